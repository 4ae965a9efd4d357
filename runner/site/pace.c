#include "site/pace.h"

#include <aoc/arena.h>
#include <aoc/math.h>
#include <time.h>

#include "base/file.h"
#include "base/machine.h"
#include "base/path.h"
#include "base/say.h"
#include "site/address.h"
#include "workspace/events.h"

enum { GAP_MS = 3000, BURST = 2 };

int64_t pace_gap_ms(void) { return address_test_number("AOC_PACE_MS", GAP_MS); }

static void sleep_ms(int64_t ms) {
    struct timespec left = {ms / 1000, ms % 1000 * 1000000};
    while (ms > 0 && nanosleep(&left, &left) != 0) continue;
}

static const char *schedule_path(void) { return path_join(path_state(), "pace"); }

// Not events_now_ms(), which can differ from one process to the next.
static int64_t now_ms(void) { return machine_time_ns() / 1000000; }

// The earliest time for the next request if every request took a whole gap. The file holds it.
static int64_t next_slot_ms(void) {
    int64_t now = now_ms(), slot;
    Str text;
    if (!file_read(schedule_path(), &text, &(Error){0}) || !str_to_int(str_trim(text), &slot) ||
        slot < now)
        return now;
    return math_min(slot,
                    now + BURST * pace_gap_ms()); // it is later only if the clock was set back
}

// A request may come before its slot by so much that BURST of them need not wait.
static void wait_for(int64_t slot_ms) {
    sleep_ms(slot_ms - (BURST - 1) * pace_gap_ms() - now_ms());
}

void pace_wait(void) { wait_for(next_slot_ms()); }

bool pace_request(Error *error) {
    int64_t slot = next_slot_ms();
    wait_for(slot);
    return file_write(schedule_path(), str_format("%lld\n", (long long)slot + pace_gap_ms()),
                      error);
}

// Reading the clock every second keeps the count right after the machine has been asleep.
void pace_count_down(int64_t moment_ms, const char *what) {
    for (int64_t left; (left = moment_ms - events_now_ms()) > 0;) {
        ArenaMark mark = arena_mark();
        say_progress("%s in %s", what, events_span((left + 999) / 1000));
        arena_release(mark);
        sleep_ms((left - 1) % 1000 + 1);
    }
    say_clear_progress();
}
