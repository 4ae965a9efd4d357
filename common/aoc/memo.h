// Functions that remember their results:
//
//     MEMO(int64_t, ways, (Str, design), (int, left)) {
//         return left == 0 ? design.len == 0 : ways(str_slice(design, 1, design.len), left - 1);
//     }
//
// That defines `static int64_t ways(Str design, int left)`, whose body runs once for each set of
// arguments. It may call itself and other such functions. Each thread has results of its own.
//
// Strings (Str, char *), Ints, Strs, Points, a Grid, a BitSet and a Graph are compared by their
// contents, and so is a pointer to one of those. Numbers and structs are compared as a Map's keys.
// Any other pointer is compared by its address and, if it leads to a struct, by that struct's first
// KiB. Nothing tells how much more lies behind it, so each call from outside the recursion that has
// such a pointer starts afresh. For anything else that the result depends on, such as a global,
// call memo_clear().
#pragma once

#include "arena.h"
#include "internal/key.h"
#include "internal/variadic.h"
#include "str.h"

// MEMO(result's type, name, (type, name), ...) with 1 to 16 parameters, followed by the body.
#define MEMO(Result, name, ...)                                                            \
    aoc_memo_define(Result, name, (AOC_APPLY(aoc_memo_parameter, AOC_COMMA, __VA_ARGS__)), \
                    __VA_ARGS__)

// Makes a function forget the results that it has worked out on this thread.
#define memo_clear(name) aoc_memo_clear(&aoc_memo_of_##name)

// What the macros above expand to.

typedef enum {
    AOC_MEMO_BYTES,
    AOC_MEMO_STRUCT,
    AOC_MEMO_C_STRING,
    AOC_MEMO_STR,
    AOC_MEMO_INTS,
    AOC_MEMO_STRS,
    AOC_MEMO_POINTS,
    AOC_MEMO_POINTS3,
    AOC_MEMO_GRID,
    AOC_MEMO_BITSET,
    AOC_MEMO_GRAPH
} AocMemoKind;

// For a pointer, all of this describes what it points to.
typedef struct {
    const void *at;
    size_t size, align;
    AocMemoKind kind;
    bool is_pointer;
} AocMemoArgument;

typedef struct AocMemo {
    struct AocMemoStore *store; // NULL until the first call, and after an arena_release() took it
    struct AocMemo *next;       // in the list of this thread's memos
    const char *highest;        // of the arena's addresses that the store or a result has
    uintptr_t first_frame;      // where the stack stood at the call from outside the recursion
    bool listed;
    int64_t depth, clearings;
    AocCaller caller;
} AocMemo;

typedef struct {
    struct AocMemoEntry *entry;
    int64_t clearings;
} AocMemoCall;

// Neither function is inlined, so that `first_frame` lies between the body's variables and the
// caller's. clang-format off
#define aoc_memo_define(Result, name, parameters, ...)                                           \
    AOC_REQUIRE(AOC_ARGUMENT_COUNT(__VA_ARGS__) <= 16, "MEMO takes up to 16 parameters");        \
    static _Thread_local AocMemo aoc_memo_of_##name;                                             \
    __attribute__((noinline)) static Result aoc_body_of_##name parameters;                       \
    __attribute__((unused, noinline)) static Result name parameters {                            \
        AOC_APPLY(aoc_memo_tidy, AOC_NOTHING, __VA_ARGS__)                                       \
        const AocMemoArgument aoc_arguments[] = {                                                \
            AOC_APPLY(aoc_memo_argument, AOC_COMMA, __VA_ARGS__)};                               \
        AocMemo *aoc_memo = &aoc_memo_of_##name;                                                 \
        if (aoc_memo->depth == 0) aoc_memo->first_frame = (uintptr_t)__builtin_frame_address(0); \
        AocMemoCall aoc_call;                                                                    \
        Result aoc_result;                                                                       \
        if (aoc_memo_recall(aoc_memo, aoc_arguments, AOC_COUNT(aoc_arguments), &aoc_result,      \
                            sizeof(Result), &aoc_call, #name, AOC_HERE))                         \
            return aoc_result;                                                                   \
        aoc_result = aoc_body_of_##name(AOC_APPLY(aoc_memo_name, AOC_COMMA, __VA_ARGS__));       \
        aoc_memo_keep(aoc_memo, aoc_call, &aoc_result, sizeof(Result));                          \
        return aoc_result;                                                                       \
    }                                                                                            \
    static Result aoc_body_of_##name parameters

#define aoc_memo_parameter(pair) aoc_memo_declare pair
#define aoc_memo_declare(Type, name) Type name
#define aoc_memo_name(pair) aoc_memo_second pair
#define aoc_memo_second(Type, name) name
#define aoc_memo_tidy(pair) aoc_memo_tidy_ pair
#define aoc_memo_argument(pair) aoc_memo_argument_ pair

// The key is made from a copy, whose padding is cleared if it is a struct.
#define aoc_memo_tidy_(Type, name)            \
    AOC_TYPE(name) aoc_copy_of_##name = name; \
    aoc_clear_padding(aoc_copy_of_##name);

#define aoc_memo_argument_(Type, name)                                                \
    aoc_memo_describe(                                                                \
        aoc_memo_is_followed(name),                                                   \
        __builtin_choose_expr(aoc_memo_is_followed(name), name, &aoc_copy_of_##name), \
        _Generic(name, void * : 1, const void * : 1, default : 0))

#define aoc_memo_is_followed(name) \
    (aoc_is_pointer(name) && _Generic(name, char * : 0, const char * : 0, default : 1))

#define aoc_memo_describe(followed, pointer, is_void)                  \
    {                                                                  \
        pointer, sizeof(aoc_memo_target(pointer, is_void)),            \
            __alignof__(aoc_memo_target(pointer, is_void)),            \
            aoc_memo_kind(aoc_memo_target(pointer, is_void)), followed \
    }

#define aoc_memo_target(pointer, is_void) AOC_TYPE(*__builtin_choose_expr(is_void, "", pointer))

struct AocBitSet;
struct AocGraph;
struct AocGrid;
struct AocInts;
struct AocPoints;
struct AocPoints3;
struct AocStrBuf;
struct AocStrs;
// The pointers are never followed, but newer versions of clang would warn of a null one.
#define aoc_memo_kind(Type) \
    _Generic((Type *)0, Str *: AOC_MEMO_STR, \
    struct AocStrBuf *: AOC_MEMO_STR, char **: AOC_MEMO_C_STRING, \
    const char **: AOC_MEMO_C_STRING, struct AocInts *: AOC_MEMO_INTS, \
    struct AocStrs *: AOC_MEMO_STRS, struct AocPoints *: AOC_MEMO_POINTS, \
    struct AocPoints3 *: AOC_MEMO_POINTS3, struct AocGrid *: AOC_MEMO_GRID, \
    struct AocBitSet *: AOC_MEMO_BITSET, struct AocGraph *: AOC_MEMO_GRAPH, \
    default: aoc_is_struct(*(Type *)1) ? AOC_MEMO_STRUCT : AOC_MEMO_BYTES)
// clang-format on

void aoc_memo_clear(AocMemo *memo) AOC_LINK(memo_clear);

// Copies a known result and returns true. Otherwise it starts `call`, which aoc_memo_keep() ends.
bool aoc_memo_recall(AocMemo *memo, const AocMemoArgument *arguments, ptrdiff_t count, void *result,
                     size_t size, AocMemoCall *call, const char *name, AocCaller caller)
    AOC_LINK(memo_recall);
void aoc_memo_keep(AocMemo *memo, AocMemoCall call, const void *result, size_t size)
    AOC_LINK(memo_keep);
