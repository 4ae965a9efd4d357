#include "aoc/internal/each.h"

#include "aoc/base.h"

typedef struct {
    const void *items;
    ptrdiff_t index;
    AocCaller caller;
} Shift;

_Thread_local unsigned long long aoc_shifts;
static _Thread_local Shift latest[16]; // a ring

void aoc_note_shift(const void *items, ptrdiff_t index, AocCaller caller) {
    if (caller.file) latest[aoc_shifts++ % AOC_COUNT(latest)] = (Shift){items, index, caller};
}

void aoc_check_shifts(unsigned long long known, const void *items, ptrdiff_t index) {
    if (aoc_shifts - known > AOC_COUNT(latest)) known = aoc_shifts - AOC_COUNT(latest);
    for (; known < aoc_shifts; known++) {
        Shift shift = latest[known % AOC_COUNT(latest)];
        if (shift.items == items && shift.index <= index)
            aoc_warn(shift.caller, "this moves the items under an _each loop, which then skips or "
                                   "repeats some: loop over a copy, or make the change afterwards");
    }
}
