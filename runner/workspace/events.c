#include "workspace/events.h"

#include <time.h>

int64_t events_now(void) { return time(NULL); }

int64_t events_unlock(PuzzleId id) {
    return timegm(
        &(struct tm){.tm_year = id.year - 1900, .tm_mon = 11, .tm_mday = id.day, .tm_hour = 5});
}

int events_latest_year(void) {
    int64_t now = events_now();
    int year = FIRST_YEAR;
    while (year < LAST_YEAR && events_unlock((PuzzleId){year + 1, 1}) <= now) year++;
    return year;
}
