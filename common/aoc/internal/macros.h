// What the toolkit's macros and functions are made of. docs/macros.md explains how they fit
// together.
#pragma once // IWYU pragma: private, include <aoc.h>

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define AOC_QUOTE_(text) #text
#define AOC_QUOTE(text) AOC_QUOTE_(text)

#define AOC_JOIN_(a, b) a##b
#define AOC_JOIN(a, b) AOC_JOIN_(a, b)

// A fresh name for a macro's local variable, so that macros nest without shadowing.
#define AOC_FRESH AOC_JOIN(aoc_local_, __COUNTER__)

// Newer versions of clang object to __COUNTER__ under -Wpedantic, where __extension__ cannot reach.
#ifdef __has_warning
#if __has_warning("-Wc2y-extensions")
#pragma clang diagnostic ignored "-Wc2y-extensions"
#endif
#endif

// The type of an expression's value: without `const`, and a pointer in place of an array.
#define AOC_TYPE(...) __typeof__(((void)0, __VA_ARGS__))

// Statements as an expression, whose value is that of the last. Macros keep their GNU C in one of
// these, where -Wpedantic does not object to it. Other warnings still apply to the user's code.
#define AOC_BLOCK(...) __extension__({__VA_ARGS__})

// Ends an AOC_BLOCK with a value that the caller may ignore: clang never calls an assignment
// unused.
#define aoc_droppable(...)                                    \
    __attribute__((unused)) AOC_TYPE(__VA_ARGS__) aoc_result; \
    aoc_result = (__VA_ARGS__)

// Starts a loop macro: evaluates `owner` once, into `self`, and gives the loop that follows an
// `index` from 0. That loop runs once, so `break` and `continue` in it mean what they say.
#define aoc_loop_over(self, index, owner)  \
    for (ptrdiff_t index = 0; index >= 0;) \
        for (AOC_TYPE(owner) self = (owner); index >= 0; index = -1)

// The runner defines this as 1 when it compiles a day with its checks on. Checks that would slow a
// benchmark depend on it. The library is compiled without it, so it must not change any type.
#ifndef AOC_CHECKED
#define AOC_CHECKED 0
#endif

// 1 under AddressSanitizer, and otherwise 0.
#if defined(__SANITIZE_ADDRESS__)
#define AOC_SANITIZED 1
#elif defined(__has_feature)
#define AOC_SANITIZED __has_feature(address_sanitizer)
#else
#define AOC_SANITIZED 0
#endif

// Inlining is forced only when optimising: at -O0 it would make the compilation several times
// slower.
#ifdef __OPTIMIZE__
#define AOC_FORCE_INLINE __attribute__((always_inline))
#else
#define AOC_FORCE_INLINE
#endif

// AOC_INLINE for a function in a header of <aoc.h>. At -O0 a day does not compile it at all, but
// calls the library's copy, which inline.c makes. Its name starts with `aoc_`, and it uses nothing
// static. That copy is hardly optimised, so do not pass such a function by its address.
#ifndef AOC_CORE
#define AOC_CORE extern inline __attribute__((gnu_inline)) AOC_FORCE_INLINE
#endif

// Ends the declaration of every function of ours. It links under a private name, so a user's
// function of the same name can neither replace it nor clash with it.
#define AOC_LINK(name) __asm__(AOC_QUOTE(__USER_LABEL_PREFIX__) "aoc__" #name)

#define AOC_PRINTF(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

// A declaration that stops the compilation with `advice` unless the constant `condition` holds. Put
// it before anything else that the mistake would break, since the runner shows only the first
// error. __builtin_choose_expr keeps clang from quoting the condition, which has private names in
// it.
#define AOC_REQUIRE(condition, advice) \
    _Static_assert(__builtin_choose_expr(condition, 1, 0), advice)

// The same as an expression of type void:  (aoc_require(...), the_real_work(...))
// The condition stays outside the assertion: inside, clang would not see that a format in it is a
// literal, and would warn.
#define aoc_require(condition, advice)                                                             \
    ((void)sizeof(AOC_BLOCK(__typeof__(__builtin_choose_expr(condition, (char)0, 0)) *aoc_met = 0; \
                            AOC_REQUIRE(sizeof *aoc_met == 1, advice); 0;)))

// What kind of type an expression has. These are constants, and do not evaluate the expression. An
// array counts as a pointer, and a character, a bool or an enum as an integer.
#define aoc_is_integer(...) ((unsigned)__builtin_classify_type(__VA_ARGS__) - 1 < 4)
#define aoc_is_pointer(...) (__builtin_classify_type(__VA_ARGS__) == 5)
#define aoc_is_real(...) (__builtin_classify_type(__VA_ARGS__) == 8)
#define aoc_is_struct(...) (__builtin_classify_type(__VA_ARGS__) >> 1 == 6) // or a union
#define aoc_is_number(...) (0x11E >> (__builtin_classify_type(__VA_ARGS__) & 31) & 1)
#define aoc_has_type(value, ...) __builtin_types_compatible_p(__typeof__(value), __VA_ARGS__)

// C++ has no _Noreturn, and <aoc/day.h> is also for C++.
#define AOC_NORETURN __attribute__((noreturn))

// A view of bytes that someone else owns. <aoc/str.h> calls it Str.
typedef struct {
    const char *data;
    ptrdiff_t len;
} AocStr;
