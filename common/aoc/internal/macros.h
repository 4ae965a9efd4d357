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

// Under -Wpedantic clang objects to __COUNTER__, and to __auto_type at the start of a loop.
// __extension__ cannot reach either.
#ifdef __has_warning
#pragma clang diagnostic ignored "-Wgnu-auto-type"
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
// slower. AOC_GO_ON ends a loop's condition. If gcc saw at -O0 that it is true, it would move the
// start of the body behind the rest, and a breakpoint on that line would miss most turns.
#ifdef __OPTIMIZE__
#define AOC_FORCE_INLINE __attribute__((always_inline))
#define AOC_GO_ON true
#else
#define AOC_FORCE_INLINE
#define AOC_GO_ON ((volatile bool){true})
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

// For a function that returns a changed copy, and so does nothing unless its result is used.
#define AOC_USE_RESULT __attribute__((warn_unused_result))

#define AOC_PRINTF(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

// A declaration that stops the compilation with `advice` unless the constant `condition` holds. Put
// it before anything else that the mistake would break, since the runner shows only the first
// error. __builtin_choose_expr keeps clang from quoting the condition, which has private names in
// it.
#define AOC_REQUIRE(condition, advice) \
    _Static_assert(__builtin_choose_expr(condition, 1, 0), advice)

// The same as an expression of type void:  (aoc_require(...), the_real_work(...))
#define aoc_require(condition, advice) ((void)sizeof(AOC_BLOCK(AOC_REQUIRE(condition, advice); 0;)))

// What __builtin_classify_type() answers, and the groups that macros ask about, with a bit for
// each.
enum {
    AOC_CLASS_INTEGER = 1,
    AOC_CLASS_CHAR = 2,
    AOC_CLASS_ENUM = 3,
    AOC_CLASS_BOOL = 4,
    AOC_CLASS_POINTER = 5,
    AOC_CLASS_REAL = 8,
    AOC_CLASS_STRUCT = 12,
    AOC_CLASS_UNION = 13,
    AOC_INTEGERS =
        1 << AOC_CLASS_INTEGER | 1 << AOC_CLASS_CHAR | 1 << AOC_CLASS_ENUM | 1 << AOC_CLASS_BOOL,
    AOC_NUMBERS = AOC_INTEGERS | 1 << AOC_CLASS_REAL,
    AOC_STRUCTS = 1 << AOC_CLASS_STRUCT | 1 << AOC_CLASS_UNION,
};

// What kind of type an expression has. These are constants, and do not evaluate the expression. An
// array counts as a pointer. The class of a vector type may be -1, hence the mask.
#define aoc_is_among(classes, ...) (classes >> (__builtin_classify_type(__VA_ARGS__) & 31) & 1)
#define aoc_is_integer(...) aoc_is_among(AOC_INTEGERS, __VA_ARGS__)
#define aoc_is_number(...) aoc_is_among(AOC_NUMBERS, __VA_ARGS__)
#define aoc_is_struct(...) aoc_is_among(AOC_STRUCTS, __VA_ARGS__) // or a union
#define aoc_is_union(...) (__builtin_classify_type(__VA_ARGS__) == AOC_CLASS_UNION)
#define aoc_is_pointer(...) (__builtin_classify_type(__VA_ARGS__) == AOC_CLASS_POINTER)
#define aoc_is_real(...) (__builtin_classify_type(__VA_ARGS__) == AOC_CLASS_REAL)
#define aoc_has_type(value, ...) __builtin_types_compatible_p(__typeof__(value), __VA_ARGS__)

// C++ has no _Noreturn, and <aoc/day.h> is also for C++.
#define AOC_NORETURN __attribute__((noreturn))

// A view of bytes that someone else owns. <aoc/str.h> calls it Str.
typedef struct {
    const char *data;
    ptrdiff_t len;
} AocStr;
