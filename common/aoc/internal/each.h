// The loop behind vec_each(), set_each() and map_each(). In checked code it warns if its body
// changes a key, or shifts the items so that the loop skips or repeats some.
#pragma once // IWYU pragma: private, include <aoc.h>

#include "hash.h"
#include "stale.h"

// Starts a loop macro: evaluates a container once, makes `self` point at it, and gives the loop
// that follows an `index` from 0. That loop runs once, so `break` and `continue` in it mean what
// they say.
// clang-format off
#define aoc_loop_over(self, index, ...)                                                            \
    for (ptrdiff_t index = 0; index >= 0;)                                                         \
        for (__auto_type AOC_JOIN(self, _given) = (__VA_ARGS__); index >= 0; index = -1)           \
            for (__auto_type self = aoc_address(AOC_JOIN(self, _given)); index >= 0; index = -1)

// The same with checks, for a container that holds items. `require` is aoc_require_container, or
// aoc_require_changed if the loop changes it.
#define aoc_loop_over_items(self, index, require, ...)                                             \
    aoc_loop_over(self, index, __VA_ARGS__)                                                        \
        for (AOC_BLOCK(require(self); aoc_check_live(self);); index >= 0; index = -1)

#define aoc_require_changed(self) aoc_require_changeable(AOC_JOIN(self, _given))

// The first `key_size` bytes of each item must not change.
#define aoc_each(self, item, key_size, ...)                                                        \
    aoc_each_with(self, AOC_JOIN(self, _index), AOC_JOIN(self, _turn), item, key_size, __VA_ARGS__)

#define aoc_each_with(self, index, turn, item, key_size, ...)                                      \
    aoc_loop_over(self, index, __VA_ARGS__)                                                        \
        for (AocTurn turn = AOC_BLOCK(aoc_require_container(self); aoc_check_live(self);           \
                                      (AocTurn){0};); index >= 0; index = -1)                      \
            for (__typeof__(*self->items) *item;                                                   \
                 index < self->len && (item = self->items + index, (void)item,                     \
                                       aoc_if_checked(turn = aoc_turn_start(item, key_size)),      \
                                       AOC_GO_ON);                                                 \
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
