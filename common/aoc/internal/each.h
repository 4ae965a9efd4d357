// The loop behind vec_each(), set_each() and map_each(). In checked code it warns if its body
// changes a key, or shifts the items so that the loop skips or repeats some.
#pragma once // IWYU pragma: private, include <aoc.h>

#include "hash.h"
#include "stale.h"

// aoc_loop_over() for a pointer to a container.
#define aoc_loop_over_container(self, index, container) \
    for (ptrdiff_t index = 0; index >= 0;)              \
        for (AOC_TYPE(container) self = (container);    \
             aoc_require_container(self), index >= 0 && (aoc_check_live(self), true); index = -1)

// The first `key_size` bytes of each item must not change.
#define aoc_each(self, item, container, key_size) \
    aoc_each_with(self, AOC_JOIN(self, _index), AOC_JOIN(self, _turn), item, container, key_size)

// clang-format off
#define aoc_each_with(self, index, turn, item, container, key_size)                                \
    aoc_loop_over_container(self, index, container)                                                \
        for (AocTurn turn; index >= 0; index = -1)                                                 \
            for (__typeof__(*self->items) *item;                                                   \
                 index < self->len && (item = self->items + index, (void)item,                     \
                                       aoc_if_checked(turn = aoc_turn_start(item, key_size)), true); \
                 aoc_if_checked(aoc_turn_end(turn, self->items, self->len, index, sizeof *item,    \
                                             key_size, AOC_HERE)), index++)
// clang-format on

// What one turn of a loop started with.
typedef struct {
    unsigned long long shifts;
    uint64_t checksum;
} AocTurn;

// How often this thread has called aoc_note_shift(). No item is likely to have this type, so the
// compiler can keep the count out of a loop that only writes to items.
extern _Thread_local unsigned long long aoc_shifts AOC_LINK(shifts);

// Records that the items from `index` on have changed places. A caller without a file is ignored.
void aoc_note_shift(const void *items, ptrdiff_t index, AocCaller caller) AOC_LINK(note_shift);

// Warns if a shift after the first `known` ones has disturbed a loop that is at `index`.
void aoc_check_shifts(unsigned long long known, const void *items, ptrdiff_t index)
    AOC_LINK(check_shifts);

// Quicker than a hash, both to compute and to compile. A change of any one word changes it.
AOC_CORE uint64_t aoc_key_checksum(const char *key, size_t size) {
    uint64_t sum = 0;
    for (size_t at = 0; at < size; at += 8)
        sum = sum * AOC_HASH_SEED + aoc_key_word(key + at, size - at);
    return sum;
}

AOC_CORE AocTurn aoc_turn_start(const void *item, size_t key_size) {
    return (AocTurn){aoc_shifts, aoc_key_checksum(item, key_size)};
}

AOC_CORE void aoc_turn_end(AocTurn turn, const void *items, ptrdiff_t len, ptrdiff_t index,
                           size_t size, size_t key_size, AocCaller caller) {
    if (index >= len) return;
    if (__builtin_expect(aoc_shifts != turn.shifts, 0))
        aoc_check_shifts(turn.shifts, items, index);
    else if (aoc_key_checksum((const char *)items + (size_t)index * size, key_size) !=
             turn.checksum)
        aoc_warn(caller, "this loop changed a key, which can then no longer be found: add the new "
                         "keys to another set or map");
}
