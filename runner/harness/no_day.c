// The entries that a module without AOC_DAY is linked with. It is a file of its own so that the
// compiler cannot take these entries for the final ones.
#include "harness.h"

void no_day_prepare(Puzzle *puzzle) {
    (void)puzzle;
    aoc_fail((AocFailure){.kind = AOC_MISUSED}, "the module has neither AOC_DAY(...) nor main()");
}

__attribute__((weak)) const AocDay aoc_day_entries = {.prepare = no_day_prepare};
