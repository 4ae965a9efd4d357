// Sorting. Every sort is stable, so sort by the least important key first.
#pragma once

#include "vec.h"

// Sorts numbers into ascending order.
#define vec_sort(vec) vec_sort_by(aoc_item, vec, *aoc_item)

// Sorts by a number, which is worked out once for each `item`:  vec_sort_by(p, &points, -p->y);
#define vec_sort_by(item, vec, ...)                 \
    do {                                            \
        __auto_type aoc_sorted = aoc_only_vec(vec); \
        aoc_sort_by(item, aoc_sorted, __VA_ARGS__); \
    } while (0)

// Sorts by a test of whether `*a` belongs before `*b`. This is a merge sort:
//
//     vec_sort_with(a, b, &words, str_compare(*a, *b) < 0);
#define vec_sort_with(a, b, vec, ...)                 \
    do {                                              \
        __auto_type aoc_sorted = aoc_only_vec(vec);   \
        aoc_sort_with(a, b, aoc_sorted, __VA_ARGS__); \
    } while (0)

// What the macros above expand to. An argument called `self` is a variable.

#define aoc_sort_by(item, self, ...)                                              \
    AocRanked *aoc_ranks = aoc_sort_start(self->len);                             \
    for (ptrdiff_t aoc_at = 0; aoc_at < self->len; aoc_at++) {                    \
        __auto_type item = self->items + aoc_at;                                  \
        (void)item;                                                               \
        aoc_ranks[aoc_at] = (AocRanked){aoc_rank(__VA_ARGS__), (uint32_t)aoc_at}; \
    }                                                                             \
    aoc_sort_ranked(aoc_ranks, self->items, self->len, aoc_item_size(self))

// Each step of a merge waits for the one before, so it works from both ends at once, without a
// branch to mispredict. The ends cross only if the test is not an order, and then it starts again.
#define aoc_sort_with(a, b, self, ...)                                                        \
    for (AocMerge aoc_merge = aoc_merge_start(self->items, self->len, aoc_item_size(self),    \
                                              __alignof__(*self->items));                     \
         aoc_merge_next(&aoc_merge);) {                                                       \
        __typeof__(*self->items) *aoc_left = aoc_merge.left, *aoc_left_end = aoc_merge.right, \
                                 *aoc_right = aoc_left_end, *aoc_right_end = aoc_merge.end,   \
                                 *aoc_out = aoc_merge.out,                                    \
                                 *aoc_out_end = aoc_out + (aoc_right_end - aoc_left);         \
        for (ptrdiff_t aoc_steps = aoc_right_end - aoc_right; aoc_steps > 0; aoc_steps--) {   \
            aoc_merge_front(a, b, __VA_ARGS__);                                               \
            aoc_merge_back(a, b, __VA_ARGS__);                                                \
        }                                                                                     \
        if (aoc_left > aoc_left_end || aoc_right > aoc_right_end) {                           \
            aoc_left = aoc_merge.left;                                                        \
            aoc_left_end = aoc_right = aoc_merge.right;                                       \
            aoc_right_end = aoc_merge.end;                                                    \
            aoc_out = aoc_merge.out;                                                          \
        }                                                                                     \
        while (aoc_left < aoc_left_end && aoc_right < aoc_right_end)                          \
            aoc_merge_front(a, b, __VA_ARGS__);                                               \
        while (aoc_left < aoc_left_end) *aoc_out++ = *aoc_left++;                             \
        while (aoc_right < aoc_right_end) *aoc_out++ = *aoc_right++;                          \
    }

#define aoc_merge_front(a, b, ...)                       \
    do {                                                 \
        __typeof__(aoc_out) a = aoc_right, b = aoc_left; \
        ptrdiff_t aoc_swap = (bool)(__VA_ARGS__);        \
        *aoc_out++ = b[(a - b) & -aoc_swap];             \
        aoc_right += aoc_swap;                           \
        aoc_left += 1 - aoc_swap;                        \
    } while (0)

#define aoc_merge_back(a, b, ...)                                        \
    do {                                                                 \
        __typeof__(aoc_out) a = aoc_right_end - 1, b = aoc_left_end - 1; \
        ptrdiff_t aoc_swap = (bool)(__VA_ARGS__);                        \
        *--aoc_out_end = a[(b - a) & -aoc_swap];                         \
        aoc_left_end -= aoc_swap;                                        \
        aoc_right_end -= 1 - aoc_swap;                                   \
    } while (0)

// A key as an unsigned number of the same order, and the index of its item.
typedef struct __attribute__((packed, aligned(4))) {
    uint64_t rank;
    uint32_t index;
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

// The caller merges the runs from `left` to `right` and from `right` to `end` into `out`. The
// second is never the longer.
typedef struct {
    void *left, *right, *end, *out;
    char *items, *spare, *from, *to;
    size_t bytes, run, done;
} AocMerge;

AocMerge aoc_merge_start(void *items, ptrdiff_t len, size_t size, size_t align)
    AOC_LINK(merge_start);
bool aoc_merge_next(AocMerge *merge) AOC_LINK(merge_next);
