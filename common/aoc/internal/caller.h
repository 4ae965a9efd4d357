// Reports a misuse or a doubt at the caller's line. This is the part of <aoc/fail.h> that
// <aoc/day.h> needs.
#pragma once // IWYU pragma: private, include <aoc.h>

#include "macros.h"

#ifdef __cplusplus
extern "C" {
#endif

// A line of source. Macros pass AOC_HERE on, so that misuse is reported at the caller's line.
typedef struct {
    const char *file;
    int line;
} AocCaller;

#ifdef __cplusplus
#define AOC_HERE (AocCaller{__FILE__, __LINE__})
#else
#define AOC_HERE ((AocCaller){__FILE__, __LINE__})
#endif

__attribute__((cold)) AOC_NORETURN void aoc_misuse(AocCaller caller, const char *format, ...)
    AOC_LINK(misuse) AOC_PRINTF(2);

// Reports a doubt about the answer, and lets the program go on. Each line of source is reported
// once. Any thread may call it.
__attribute__((cold)) void aoc_warn(AocCaller caller, const char *format, ...) AOC_LINK(warn)
    AOC_PRINTF(2);

// Whether a warning at this line would be dropped. Ask before preparing a message that is costly.
bool aoc_has_warned(AocCaller caller) AOC_LINK(has_warned);

// Replaces the default handling of warnings, which prints them. Calls of the handler never overlap.
void aoc_on_warning(void (*handler)(AocCaller caller, const char *message)) AOC_LINK(on_warning);

AOC_CORE int64_t aoc_fit_int64(__int128_t value, AocCaller caller) {
    if (value != (int64_t)value) aoc_misuse(caller, "overflow: a number does not fit an int64_t");
    return (int64_t)value;
}

// Returns `index` if it is in 0 ... len - 1.
AOC_CORE ptrdiff_t aoc_index(ptrdiff_t index, ptrdiff_t len, AocCaller caller) {
    if ((size_t)index >= (size_t)len)
        aoc_misuse(caller, "index %td is out of range: the length is %td", index, len);
    return index;
}

// Returns `len` if it is positive. `action` reads like "pop from an empty vector".
AOC_CORE ptrdiff_t aoc_nonempty(ptrdiff_t len, const char *action, AocCaller caller) {
    if (len <= 0) aoc_misuse(caller, "%s", action);
    return len;
}

#ifdef __cplusplus
}
#endif
