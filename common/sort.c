#include "aoc/sort.h"

#include <string.h>

enum { FEW = 40, MOST_BITS = 10 };

uint64_t aoc_rank_real(double key) {
    uint64_t bits;
    memcpy(&bits, &(double){key + 0.0}, sizeof bits); // the sum turns -0 into 0
    return bits >> 63 ? ~bits : bits | (uint64_t)1 << 63;
}

// `to` may be `from`.
static void insertion_sort(const AocRanked *from, AocRanked *to, ptrdiff_t len) {
    for (ptrdiff_t i = 0; i < len; i++) {
        AocRanked next = from[i];
        ptrdiff_t at = i;
        for (; at > 0 && to[at - 1].rank > next.rank; at--) to[at] = to[at - 1];
        to[at] = next;
    }
}

static int bit_length(uint64_t number) { return 64 - __builtin_clzll(number); }

// Deals `from` into buckets in `other` by the highest bits in which the ranks differ, then sorts
// each bucket. The result is left in `home`, which is one of the two.
static void radix_sort(AocRanked *from, AocRanked *other, AocRanked *home, ptrdiff_t len) {
    uint64_t least = UINT64_MAX, most = 0;
    bool sorted = true;
    for (ptrdiff_t i = 0; i < len; i++) {
        sorted &= from[i].rank >= most;
        least = from[i].rank < least ? from[i].rank : least;
        most = from[i].rank > most ? from[i].rank : most;
    }
    if (sorted || len <= FEW) {
        insertion_sort(from, home, len);
        return;
    }

    int bits = len >> MOST_BITS ? MOST_BITS : bit_length((uint64_t)len);
    int shift = bit_length(most - least) > bits ? bit_length(most - least) - bits : 0;
    size_t buckets = ((most - least) >> shift) + 1;
    ptrdiff_t ends[(1 << MOST_BITS) + 1];
    memset(ends, 0, (buckets + 1) * sizeof *ends);
    for (ptrdiff_t i = 0; i < len; i++) ends[((from[i].rank - least) >> shift) + 1]++;
    for (size_t i = 1; i < buckets; i++) ends[i] += ends[i - 1];
    for (ptrdiff_t i = 0; i < len; i++) other[ends[(from[i].rank - least) >> shift]++] = from[i];

    // Small buckets that follow each other are finished together.
    ptrdiff_t done = 0, start = 0;
    for (size_t i = 0; i < buckets; start = ends[i++]) {
        if (ends[i] - start <= FEW) continue;
        insertion_sort(other + done, home + done, start - done);
        radix_sort(other + start, from + start, home + start, ends[i] - start);
        done = ends[i];
    }
    insertion_sort(other + done, home + done, len - done);
}

AocRanked *aoc_sort_start(ptrdiff_t len) {
    if (len > UINT32_MAX)
        aoc_fail((AocFailure){.kind = AOC_EXHAUSTED}, "%td items are too many to sort by a number",
                 len);
    return arena_alloc_raw(len, sizeof(AocRanked), _Alignof(AocRanked));
}

AOC_INLINE void gather(char *to, const char *items, const AocRanked *ranks, size_t len,
                       size_t size) {
    for (size_t i = 0; i < len; i++)
        memcpy(to + i * size, items + (size_t)ranks[i].index * size, size);
}

// An item's place is the number of items before it. With its index in the low bits, each rank is
// unique, and the count is a loop of constant length that the compiler turns into vector code.
AOC_INLINE void sort_by_counting(AocRanked *ranks, ptrdiff_t len, uint64_t least, int lanes) {
    int32_t keys[AOC_FEW_RANKS], places[AOC_FEW_RANKS];
    for (int i = 0; i < lanes; i++) keys[i] = places[i] = 0;
    for (int i = 0; i < len; i++) keys[i] = (int32_t)(ranks[i].rank - least) * AOC_FEW_RANKS + i;
    for (int other = 0; other < len; other++)
        for (int i = 0; i < lanes; i++) places[i] += keys[other] < keys[i];
    for (int i = 0; i < len && i < lanes; i++) ranks[places[i]].index = (uint32_t)i;
}

// Puts the indices of up to AOC_FEW_RANKS ranks in order.
static void sort_few(AocRanked *ranks, ptrdiff_t len) {
    uint64_t least = UINT64_MAX, most = 0;
    for (ptrdiff_t i = 0; i < len; i++) {
        least = ranks[i].rank < least ? ranks[i].rank : least;
        most = ranks[i].rank > most ? ranks[i].rank : most;
    }
    if (len <= 3 || most - least >= INT32_MAX / AOC_FEW_RANKS)
        insertion_sort(ranks, ranks, len);
    else if (len <= 16)
        sort_by_counting(ranks, len, least, 16);
    else
        sort_by_counting(ranks, len, least, AOC_FEW_RANKS);
}

void aoc_sort_ranked(AocRanked *ranks, void *items, ptrdiff_t len, size_t size) {
    size_t count = (size_t)len, spare_size = size > sizeof *ranks ? size : sizeof *ranks;
    AocRanked stack[4 * AOC_FEW_RANKS];
    bool on_stack = count * spare_size <= sizeof stack;
    void *spare = on_stack ? stack : arena_alloc_raw(len, spare_size, _Alignof(AocRanked));
    if (len <= AOC_FEW_RANKS)
        sort_few(ranks, len);
    else
        radix_sort(ranks, spare, ranks, len);
    switch (size) { // a copy of a constant size is one instruction
    case 1: gather(spare, items, ranks, count, 1); break;
    case 4: gather(spare, items, ranks, count, 4); break;
    case 8: gather(spare, items, ranks, count, 8); break;
    case 12: gather(spare, items, ranks, count, 12); break;
    case 16: gather(spare, items, ranks, count, 16); break;
    default: gather(spare, items, ranks, count, size);
    }
    if (len > 0) memcpy(items, spare, count * size);
    if (!on_stack) aoc_arena_return(spare, count * spare_size);
    if (len > AOC_FEW_RANKS) aoc_arena_return(ranks, count * sizeof *ranks);
}

AocMerge aoc_merge_start(void *items, ptrdiff_t len, size_t size, size_t align) {
    char *spare = arena_alloc_raw(len, size, align);
    return (AocMerge){.items = items,
                      .spare = spare,
                      .from = items,
                      .to = spare,
                      .bytes = (size_t)len * size,
                      .run = size};
}

bool aoc_merge_next(AocMerge *merge) {
    if (merge->done == merge->bytes) { // the next pass goes the other way, with runs twice as long
        char *merged = merge->to;
        merge->to = merge->from;
        merge->from = merged;
        merge->run *= 2;
        merge->done = 0;
    }
    if (merge->run >= merge->bytes) {
        if (merge->from != merge->items && merge->bytes)
            memcpy(merge->items, merge->from, merge->bytes);
        aoc_arena_return(merge->spare, merge->bytes);
        return false;
    }
    size_t start = merge->done, left = merge->bytes - start;
    merge->done += left < 2 * merge->run ? left : 2 * merge->run;
    merge->out = merge->to + start;
    merge->left = merge->from + start;
    merge->right = merge->from + start + (left < merge->run ? left : merge->run);
    merge->end = merge->from + merge->done;
    return true;
}
