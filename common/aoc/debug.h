// Prints values to stderr, with their expressions and the line:
//
//     debug(steps, at, &seen);   // day.c:12: steps = 3, at = (4, 5), &seen = {(0, 0), (4, 5)}
//
// It takes 1 to 16 numbers, characters, strings, points, boxes, arrays, vectors, deques, sets,
// maps, grids, graphs and JSON values; containers with or without &. For a struct of your own, pass
// the fields. Put a compound literal that has commas in parentheses.
#pragma once

#include <stdio.h>

#include "deque.h"
#include "grid.h"
#include "internal/variadic.h"
#include "intervals.h"
#include "map.h"
#include "point3.h"

// debug(values...): prints 1 to 16 values of the toolkit's types or of C's to stderr, with
// their expressions and the line.
#define debug(...)                                                       \
    AOC_BLOCK(aoc_require_few(__VA_ARGS__); AocDebugLine aoc_debug_line; \
              aoc_debug_start(&aoc_debug_line, #__VA_ARGS__, AOC_HERE);  \
              AOC_APPLY(aoc_debug_argument, AOC_NOTHING, __VA_ARGS__)    \
                  aoc_debug_end(&aoc_debug_line);)

// What the macros above expand to.

typedef enum {
    AOC_DEBUG_SIGNED,
    AOC_DEBUG_UNSIGNED,
    AOC_DEBUG_REAL,
    AOC_DEBUG_BOOL,
    AOC_DEBUG_CHAR,
    AOC_DEBUG_C_STRING,
    AOC_DEBUG_CHARS,
    AOC_DEBUG_STR,
    AOC_DEBUG_POINTER,
    AOC_DEBUG_POINT,
    AOC_DEBUG_BOX,
    AOC_DEBUG_BOX3,
    AOC_DEBUG_INTERVAL,
    AOC_DEBUG_INTS,
    AOC_DEBUG_STRS,
    AOC_DEBUG_POINTS,
    AOC_DEBUG_POINTS3,
    AOC_DEBUG_BITSET,
    AOC_DEBUG_GRID,
    AOC_DEBUG_JSON,
    AOC_DEBUG_GRAPH,
    AOC_DEBUG_UNKNOWN
} AocDebugKind;

typedef struct {
    AocDebugKind kind;
    size_t size, align;
} AocDebugType;

typedef enum {
    AOC_DEBUG_ONE,
    AOC_DEBUG_ARRAY,
    AOC_DEBUG_VEC,
    AOC_DEBUG_DEQUE,
    AOC_DEBUG_TABLE,
    AOC_DEBUG_GRID_OF
} AocDebugForm;

// `item` is the type of the one value, or of a container's items. A map's item is `entry_size`
// bytes: a key of that type, and a `value` at `value_offset`. For all else that offset is 0.
// `cell` is the type of what an item holds if it is an array, and otherwise the same as `item`.
typedef struct {
    const void *at;
    AocDebugForm form;
    size_t size;
    AocDebugType item, cell, value;
    size_t entry_size, value_offset;
} AocDebugArgument;

typedef struct {
    FILE *out;
    char *text;
    size_t len;
    const char *expressions; // those that are still to come
    const char *separator;
} AocDebugLine;

struct AocBitSet;
struct AocGraph;
struct AocInts;
struct AocJson;
struct AocStrBuf;
struct AocStrs;

// clang-format off
#define aoc_debug_kind(pointer) ( \
    aoc_is_array(*(pointer)) ? _Generic(*(pointer), char *: AOC_DEBUG_CHARS, \
                                        const char *: AOC_DEBUG_CHARS, default: AOC_DEBUG_UNKNOWN) \
    : _Generic((AOC_TYPE(*(pointer)) *)0, bool *: AOC_DEBUG_BOOL, char *: AOC_DEBUG_CHAR, \
        unsigned char *: AOC_DEBUG_UNSIGNED, unsigned short *: AOC_DEBUG_UNSIGNED, \
        unsigned *: AOC_DEBUG_UNSIGNED, unsigned long *: AOC_DEBUG_UNSIGNED, \
        unsigned long long *: AOC_DEBUG_UNSIGNED, __uint128_t *: AOC_DEBUG_UNSIGNED, \
        char **: AOC_DEBUG_C_STRING, const char **: AOC_DEBUG_C_STRING, Str *: AOC_DEBUG_STR, \
        struct AocStrBuf *: AOC_DEBUG_STR, Point *: AOC_DEBUG_POINT, Point3 *: AOC_DEBUG_POINT, \
        Box *: AOC_DEBUG_BOX, Box3 *: AOC_DEBUG_BOX3, Interval *: AOC_DEBUG_INTERVAL, \
        struct AocInts *: AOC_DEBUG_INTS, struct AocStrs *: AOC_DEBUG_STRS, \
        Points *: AOC_DEBUG_POINTS, AocPoints3 *: AOC_DEBUG_POINTS3, \
        struct AocBitSet *: AOC_DEBUG_BITSET, Grid *: AOC_DEBUG_GRID, \
        struct AocJson *: AOC_DEBUG_JSON, struct AocGraph *: AOC_DEBUG_GRAPH, \
        default: aoc_is_integer(*(pointer)) ? AOC_DEBUG_SIGNED \
                 : aoc_is_real(*(pointer)) ? AOC_DEBUG_REAL \
                 : aoc_is_pointer(*(pointer)) ? AOC_DEBUG_POINTER : AOC_DEBUG_UNKNOWN))

#define aoc_is_array(value) (!aoc_has_type(value, AOC_TYPE(value)))
#define aoc_debug_type(pointer) \
    {aoc_debug_kind(pointer), sizeof(__typeof__(*(pointer))), __alignof__(*(pointer))}

// Each Vec(T) is a type of its own, so a container is known only by its size and by whether it is a
// union. It is then asked for its items' type, and any other value has a stand-in asked instead.
#define aoc_debug_form(pointer) \
    (aoc_debug_kind(pointer) != AOC_DEBUG_UNKNOWN || \
     __alignof__(*(pointer)) != __alignof__(void *) ? AOC_DEBUG_ONE \
     : aoc_debug_is_like(*(pointer), Vec(char)) ? AOC_DEBUG_VEC \
     : aoc_debug_is_like(*(pointer), Deque(char)) ? AOC_DEBUG_DEQUE \
     : aoc_debug_is_like(*(pointer), Map(char, char)) ? AOC_DEBUG_TABLE \
     : aoc_debug_is_like(*(pointer), Grid) ? AOC_DEBUG_GRID_OF : AOC_DEBUG_ONE)

// The pointer is never followed, but newer versions of clang would warn of a null one.
#define aoc_debug_is_like(value, ...) \
    (sizeof(__typeof__(value)) == sizeof(__VA_ARGS__) && \
     __builtin_classify_type(value) == __builtin_classify_type(*(__VA_ARGS__ *)1))

typedef struct {
    union { char key, value; } *items;
    char *ring, *cells;
} AocDebugStandIn;

#define aoc_debug_if(condition) __builtin_choose_expr(condition, aoc_self, (AocDebugStandIn *)0)
#define aoc_debug_as(form) aoc_debug_if(aoc_form == (int)form)

// `aoc_self` points at what is shown: the value, an array's first item, or the struct that a
// pointer leads to.
#define aoc_debug_argument(argument) { \
    __auto_type aoc_given = (argument); \
    __auto_type aoc_target = __builtin_choose_expr(aoc_is_pointer(aoc_given) && \
        _Generic(aoc_given, void *: 0, const void *: 0, default: 1), aoc_given, &aoc_given); \
    enum { aoc_array = aoc_is_array(argument) }; \
    __auto_type aoc_self = __builtin_choose_expr(aoc_array || aoc_is_struct(*aoc_target), \
                                                 aoc_target, &aoc_given); \
    enum { aoc_form = aoc_array ? AOC_DEBUG_ARRAY : aoc_debug_form(aoc_self) }; \
    enum { aoc_kind = aoc_table_kind(aoc_debug_as(AOC_DEBUG_TABLE)) }; \
    typedef __typeof__(*aoc_debug_if(aoc_kind == (int)AOC_MAP)->items) AocEntry; \
    typedef __typeof__(*__builtin_choose_expr(aoc_form <= (int)AOC_DEBUG_ARRAY, aoc_self, \
        __builtin_choose_expr(aoc_form == (int)AOC_DEBUG_VEC, aoc_debug_as(AOC_DEBUG_VEC)->items, \
        __builtin_choose_expr(aoc_form == (int)AOC_DEBUG_DEQUE, aoc_debug_as(AOC_DEBUG_DEQUE)->ring, \
        __builtin_choose_expr(aoc_kind == (int)AOC_MAP, &((AocEntry *)1)->key, \
        __builtin_choose_expr(aoc_kind == (int)AOC_SET, aoc_debug_as(AOC_DEBUG_TABLE)->items, \
                              aoc_debug_as(AOC_DEBUG_GRID_OF)->cells)))))) AocItem; \
    typedef __typeof__(*__builtin_choose_expr(aoc_is_array(*(AocItem *)1), *(AocItem *)1, \
                                              (AocItem *)1)) AocCell; \
    aoc_debug_add(&aoc_debug_line, &(AocDebugArgument){ \
        aoc_self, (AocDebugForm)aoc_form, sizeof(__typeof__(argument)), \
        aoc_debug_type((AocItem *)1), aoc_debug_type((AocCell *)1), \
        aoc_debug_type((__typeof__(((AocEntry *)0)->value) *)1), \
        sizeof(AocEntry), offsetof(AocEntry, value)}); \
}
// clang-format on

void aoc_debug_start(AocDebugLine *line, const char *expressions, AocCaller caller)
    AOC_LINK(debug_start);
void aoc_debug_add(AocDebugLine *line, const AocDebugArgument *argument) AOC_LINK(debug_add);
void aoc_debug_show(FILE *out, const AocDebugArgument *argument) AOC_LINK(debug_show);
void aoc_debug_end(AocDebugLine *line) AOC_LINK(debug_end);
