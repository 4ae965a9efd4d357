// Sorting, and the least and greatest item. Every sort is stable.
#pragma once // IWYU pragma: private, include <aoc.h>

#include "vec.h"

// Sorts a vector of numbers or strings into ascending order.
#define vec_sort(vec) aoc_with(aoc_vec_sort, AOC_FRESH, vec)

// vec_sort_by(item, &vec, key): sorts by a number, which is worked out once for each item that
// `item` points at. The least comes first:  vec_sort_by(p, &points, -p->y);
#define vec_sort_by(item, vec, ...) aoc_sort_by(AOC_FRESH, aoc_require_vec, item, vec, __VA_ARGS__)

// vec_sort_by_keys(item, &vec, keys...): sorts by 1 to 16 numbers or strings. Each key
// decides between items whose earlier keys are equal:  vec_sort_by_keys(e, &elves, -e->score,
// e->name);
#define vec_sort_by_keys(item, vec, ...) \
    aoc_sort_by_keys(AOC_FRESH, aoc_require_vec, item, vec, __VA_ARGS__)

// vec_sort_with(a, b, &vec, test): sorts by a test of whether `*a` belongs before `*b`:
//
//     vec_sort_with(a, b, &words, str_compare(*a, *b) < 0);
#define vec_sort_with(a, b, vec, ...) \
    aoc_sort_with(AOC_FRESH, aoc_require_vec, a, b, vec, __VA_ARGS__)

// vec_min(&vec) and vec_max(&vec) are the least and the greatest of the numbers in a Vec or a Set,
// which must not be empty.
#define vec_min(...) vec_min_by(aoc_item, (__VA_ARGS__), *aoc_item)
#define vec_max(...) vec_max_by(aoc_item, (__VA_ARGS__), *aoc_item)

// vec_min_by(item, &vec, key) and vec_max_by(item, &vec, key) are the first item of a Vec, Set or
// Map with the least or the greatest key, which is a number. The container must not be empty.
//
//     Point lowest = vec_max_by(p, &points, p->y);
#define vec_min_by(item, vec, ...) aoc_best_by(AOC_FRESH, <, item, vec, __VA_ARGS__)
#define vec_max_by(item, vec, ...) aoc_best_by(AOC_FRESH, >, item, vec, __VA_ARGS__)

// What the macros above expand to. An argument called `self` is a variable, and the macro `finish`
// does what the container needs once its items have moved.

// clang-format off
#define aoc_vec_sort(self)                                                                       \
    enum { aoc_texts = _Generic(*self->items, Str: 1, char *: 1, const char *: 1, default: 0) }; \
    aoc_require_vec(self);                                                                       \
    if (aoc_texts) aoc_sort_texts((void *)self->items, self->len, aoc_item_size(self));          \
    else vec_sort_by(aoc_item, self, __builtin_choose_expr(aoc_texts, 0, *aoc_item));            \
    (void)0
// clang-format on

// `size` tells a Str from a C string.
void aoc_sort_texts(void *items, ptrdiff_t len, size_t size) AOC_LINK(sort_texts);

#define aoc_best_by(self, beats, item, vec, ...)                                            \
    AOC_BLOCK(aoc_bind_to_read(self, vec); aoc_nonempty(                                    \
                  self->len, "an empty container has no least or greatest item", AOC_HERE); \
              aoc_find_best(self, AOC_JOIN(self, _at), AOC_JOIN(self, _best),               \
                            AOC_JOIN(self, _key), beats, item, __VA_ARGS__);)

// The type of the keys is known only inside the loop, so the best one is kept as bytes.
#define aoc_find_best(self, at, best, key, beats, item, ...)                                      \
    struct {                                                                                      \
        ptrdiff_t index;                                                                          \
        char bytes[16];                                                                           \
    } best = {0};                                                                                 \
    for (ptrdiff_t at = 0; at < self->len; at++) {                                                \
        __auto_type item = self->items + at;                                                      \
        aoc_take(key, (void)item, __VA_ARGS__);                                                   \
        AOC_REQUIRE(aoc_is_number(key), "only numbers are compared: give one for each item, as "  \
                                        "in vec_min_by(p, &points, p->x)");                       \
        __typeof__(key) aoc_best;                                                                 \
        memcpy(&aoc_best, best.bytes, sizeof key);                                                \
        if (at == 0 || key beats aoc_best) best.index = at, memcpy(best.bytes, &key, sizeof key); \
    }                                                                                             \
    self->items[best.index]

#define aoc_sort_by(self, finish, item, owner, ...)                             \
    AOC_BLOCK(aoc_bind(self, owner);                                            \
              aoc_rank_items(self, AOC_JOIN(self, _ranks), AOC_JOIN(self, _at), \
                             AOC_JOIN(self, _key), item, __VA_ARGS__);          \
              finish(self); (void)0;)

#define aoc_sort_by_keys(self, finish, item, owner, ...)                         \
    AOC_BLOCK(aoc_bind(self, owner);                                             \
              aoc_key_items(self, AOC_JOIN(self, _keys), AOC_JOIN(self, _at),    \
                            AOC_ARGUMENT_COUNT(__VA_ARGS__), item, __VA_ARGS__); \
              finish(self); (void)0;)

#define aoc_key_items(self, keys, at, count, item, ...)                                    \
    AocValue *keys = arena_alloc_raw(self->len * count, sizeof *keys, _Alignof(AocValue)); \
    for (ptrdiff_t at = 0; at < self->len; at++) {                                         \
        __attribute__((unused)) __auto_type item = self->items + at;                       \
        aoc_sort_keep(keys + at * count, aoc_values(__VA_ARGS__), AOC_HERE);               \
    }                                                                                      \
    aoc_sort_keyed(keys, count, self->items, self->len, aoc_item_size(self))

// The first stores the `count` keys of one item, and the second sorts by those of all.
void aoc_sort_keep(AocValue *kept, const AocValue *keys, ptrdiff_t count, AocCaller caller)
    AOC_LINK(sort_keep);
void aoc_sort_keyed(AocValue *keys, ptrdiff_t count, void *items, ptrdiff_t len, size_t size)
    AOC_LINK(sort_keyed);

#define AOC_NEGATED_ZERO "the negation of an unsigned 0 sorts first: cast it to int64_t"

#define aoc_rank_items(self, ranks, at, key, item, ...)                                      \
    AocRanked AOC_JOIN(ranks, _few)[AOC_FEW_RANKS];                                          \
    AocRanked *ranks =                                                                       \
        self->len <= AOC_FEW_RANKS ? AOC_JOIN(ranks, _few) : aoc_sort_start(self->len);      \
    for (ptrdiff_t at = 0; at < self->len; at++) {                                           \
        __auto_type item = self->items + at;                                                 \
        __auto_type key = ((void)item, __VA_ARGS__);                                         \
        AOC_REQUIRE(                                                                         \
            aoc_is_number(key) && sizeof key <= 8,                                           \
            "this sorts by a number of up to 64 bits. For other items write vec_sort_by(p, " \
            "&points, p->x) or vec_sort_by_keys(word, &words, *word)");                      \
        if (aoc_starts_with(#__VA_ARGS__, "-") && aoc_is_unsigned(key) && key == 0)          \
            aoc_warn(AOC_HERE, AOC_NEGATED_ZERO);                                            \
        ranks[at] = (AocRanked){aoc_rank(key), (uint32_t)at};                                \
    }                                                                                        \
    aoc_sort_ranked(ranks, self->items, self->len, aoc_item_size(self))

// clang-format off
#define aoc_is_unsigned(number) \
    _Generic(number, unsigned: 1, unsigned long: 1, unsigned long long: 1, default: 0)
// clang-format on

#define aoc_sort_with(self, finish, a, b, owner, ...)                         \
    AOC_BLOCK(aoc_bind(self, owner); aoc_merge_sort(a, b, self, __VA_ARGS__); \
              if (AOC_CHECKED) aoc_check_test(a, b, self, __VA_ARGS__); finish(self); (void)0;)

// Detects a comparison in the style of qsort(), whose results for the two orders are both nonzero
// and differ.
#define aoc_check_test(a, b, self, ...)                                                  \
    for (ptrdiff_t aoc_at = 1; aoc_at < self->len; aoc_at++) {                           \
        double aoc_results[2];                                                           \
        for (int aoc_way = 0; aoc_way < 2; aoc_way++) {                                  \
            __typeof__(*self->items) *a = self->items + aoc_at - aoc_way,                \
                                     *b = self->items + aoc_at - !aoc_way;               \
            __auto_type aoc_result = ((void)a, (void)b, __VA_ARGS__);                    \
            aoc_results[aoc_way] =                                                       \
                (double)__builtin_choose_expr(aoc_is_number(aoc_result), aoc_result, 0); \
        }                                                                                \
        aoc_check_results(aoc_results[0], aoc_results[1], AOC_HERE);                     \
    }

AOC_CORE void aoc_check_results(double forwards, double backwards, AocCaller caller) {
    if (forwards != 0 && backwards != 0 && forwards != backwards)
        aoc_warn(caller, "this sort needs a test of whether *a belongs before *b, but it was given "
                         "a comparison: add < 0");
}

// Each step of a merge waits for the one before, so it works from both ends at once, without a
// branch to mispredict. The ends cross only if the test is not an order, and then it starts again.
#define aoc_merge_sort(a, b, self, ...)                                                       \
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

// Up to this many ranks are on the stack, and more come from aoc_sort_start().
enum { AOC_FEW_RANKS = 64 };

AOC_CORE uint64_t aoc_rank_unsigned(uint64_t key) { return key; }
AOC_CORE uint64_t aoc_rank_signed(int64_t key) { return (uint64_t)key ^ (uint64_t)1 << 63; }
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
