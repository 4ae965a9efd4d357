// What every other header needs. Each name here starts with `aoc` in some case.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define AOC_QUOTE_(text) #text
#define AOC_QUOTE(text) AOC_QUOTE_(text)

#define AOC_JOIN_(a, b) a##b
#define AOC_JOIN(a, b) AOC_JOIN_(a, b)

// A fresh name for a macro's local variable, so that macros nest without shadowing.
#define AOC_FRESH AOC_JOIN(aoc_local_, __COUNTER__)

// Starts a loop macro: evaluates `owner` once, into `self`, and gives the loop that follows an
// `index` from 0. That loop runs once, so `break` and `continue` in it mean what they say.
#define aoc_loop_over(self, index, owner)  \
    for (ptrdiff_t index = 0; index >= 0;) \
        for (__auto_type self = (owner); index >= 0; index = -1)

// 1 under AddressSanitizer, and otherwise 0.
#if defined(__SANITIZE_ADDRESS__)
#define AOC_SANITIZED 1
#elif defined(__has_feature)
#define AOC_SANITIZED __has_feature(address_sanitizer)
#else
#define AOC_SANITIZED 0
#endif

// For the core of a generic container, which must be compiled with its caller's constants.
#define AOC_INLINE static inline __attribute__((always_inline))

// Ends the declaration of every function of ours. It links under a private name, so a user's
// function of the same name can neither replace it nor clash with it.
#define AOC_LINK(name) __asm__(AOC_QUOTE(__USER_LABEL_PREFIX__) "aoc__" #name)

#define AOC_PRINTF(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

// The number of elements of an array.
#define AOC_COUNT(array) ((ptrdiff_t)(sizeof(array) / sizeof *(array)))

// A view of bytes that someone else owns. <aoc/str.h> calls it Str.
typedef struct {
    const char *data;
    ptrdiff_t len;
} AocStr;
