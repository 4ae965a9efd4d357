#include "site/pace.h"

#include <aoc/arena.h>
#include <time.h>

#include "base/address.h"
#include "base/file.h"
#include "base/machine.h"
#include "base/path.h"
#include "base/say.h"
#include "workspace/events.h"

enum { GAP_MS = 3000, BURST = 2 };

int64_t pace_gap_ms(void) { return address_test_number("AOC_PACE_MS", GAP_MS); }

static void sleep_ms(int64_t ms) {
    struct timespec left = {ms / 1000, ms % 1000 * 1000000};
    while (ms > 0 && nanosleep(&left, &left) != 0) continue;
}

// The file holds the moment by which the requests so far are paid for, at one gap each.
bool pace_request(Error *error) {
    const char *path = path_join(path_state(), "pace");
    // Not events_now_ms(), which each process of a test starts afresh.
    int64_t gap = pace_gap_ms(), now = machine_time_ns() / 1000000, paid = 0;
    Str text;
    if (!file_read(path, &text, &(Error){0}) || !str_to_int(str_trim(text), &paid) || paid < now)
        paid = now;
    if (paid > now + BURST * gap) paid = now + BURST * gap; // the clock was set back
    sleep_ms(paid - (BURST - 1) * gap - now);
    return file_write(path, str_format("%lld\n", (long long)paid + gap), error);
}

// Looking at the clock every second keeps it right when the machine has been asleep.
void pace_count_down(int64_t moment_ms, const char *what) {
    for (int64_t left; (left = moment_ms - events_now_ms()) > 0;) {
        ArenaMark mark = arena_mark();
        say_progress("%s in %s", what, events_span((left + 999) / 1000));
        arena_release(mark);
        sleep_ms((left - 1) % 1000 + 1);
    }
    say_nothing();
}
