// Small aids for any C. Every header of the toolkit brings them.
#pragma once // IWYU pragma: private, include <aoc.h>

#include "internal/caller.h"

// The number of elements of an array.
#define AOC_COUNT(array) ((ptrdiff_t)(sizeof(array) / sizeof *(array)))

// An assertion that no build turns off. It ends the step, and names your line.
#define AOC_ASSERT(condition) \
    ((condition) ? (void)0 : aoc_misuse(AOC_HERE, "assertion failed: %s", #condition))

// In place of `static`, for a function that is fast only when it is compiled together with its
// caller's constants.
#define AOC_INLINE static inline AOC_FORCE_INLINE
