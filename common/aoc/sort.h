// Sorting, of a Vec or anything else with `items` and `len` (but not a Map or a Set, which would
// lose track of its keys). Every sort is stable, so sort by the least important key first.
#pragma once

#include "vec.h"

// Sorts numbers into ascending order.
#define vec_sort(vec) vec_sort_by(aoc_item, vec, *aoc_item)

// Sorts by a number, which is worked out once for each `item`:  vec_sort_by(p, &points, -p->y);
#define vec_sort_by(item, vec, ...)                                                  \
    do {                                                                             \
        AocRanked *item##_ranks = aoc_sort_start((vec)->len);                        \
        vec_each(item, vec)                                                          \
            item##_ranks[item - (vec)->items] =                                      \
                (AocRanked){aoc_rank(__VA_ARGS__), item - (vec)->items};             \
        aoc_sort_ranked(item##_ranks, (vec)->items, (vec)->len, aoc_item_size(vec)); \
    } while (0)

// Sorts by a test of whether `*a` belongs before `*b`. This is a merge sort:
//
//     vec_sort_with(a, b, &words, str_compare(*a, *b) < 0);
#define vec_sort_with(a, b, vec, ...)                                                      \
    do {                                                                                   \
        AocMerge a##_merge = aoc_merge_start((vec)->items, (vec)->len, aoc_item_size(vec), \
                                             __alignof__(*(vec)->items));                  \
        while (aoc_merge_next(&a##_merge)) {                                               \
            __typeof__(*(vec)->items) *b = a##_merge.left, *a = a##_merge.right,           \
                                      *a##_out = a##_merge.out;                            \
            while (b != a##_merge.right && a != a##_merge.end) {                           \
                ptrdiff_t a##_first = (bool)(__VA_ARGS__);                                 \
                *a##_out++ = b[(a - b) & -a##_first]; /* no branch to mispredict */        \
                a += a##_first;                                                            \
                b += 1 - a##_first;                                                        \
            }                                                                              \
            while (b != a##_merge.right) *a##_out++ = *b++;                                \
            while (a != a##_merge.end) *a##_out++ = *a++;                                  \
        }                                                                                  \
    } while (0)

// What the macros above expand to.

// A key as an unsigned number of the same order, and the index of its item.
typedef struct {
    uint64_t rank;
    ptrdiff_t index;
} AocRanked;

static inline uint64_t aoc_rank_unsigned(uint64_t key) { return key; }
static inline uint64_t aoc_rank_signed(int64_t key) { return (uint64_t)key ^ (uint64_t)1 << 63; }
uint64_t aoc_rank_real(double key) AOC_LINK(rank_real);

// clang-format off
#define aoc_rank(...) _Generic((__VA_ARGS__) + 0LL, long long: aoc_rank_signed, \
    unsigned long long: aoc_rank_unsigned, float: aoc_rank_real, double: aoc_rank_real)(__VA_ARGS__)
// clang-format on

__attribute__((returns_nonnull)) AocRanked *aoc_sort_start(ptrdiff_t len) AOC_LINK(sort_start);
void aoc_sort_ranked(AocRanked *ranks, void *items, ptrdiff_t len, size_t size)
    AOC_LINK(sort_ranked);

// The caller merges the runs from `left` to `right` and from `right` to `end` into `out`.
typedef struct {
    void *left, *right, *end, *out;
    char *items, *spare, *from, *to;
    size_t bytes, run, done;
} AocMerge;

AocMerge aoc_merge_start(void *items, ptrdiff_t len, size_t size, size_t align)
    AOC_LINK(merge_start);
bool aoc_merge_next(AocMerge *merge) AOC_LINK(merge_next);
