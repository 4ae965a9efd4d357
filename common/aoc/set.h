// A hash set, empty when zeroed. Its keys and their order are as in <aoc/map.h>:
//
//     Set(Point) seen = {0};
//     if (set_add(&seen, (Point){3, 4})) puts("new");
//     set_each(p, &seen) total += p->x;
#pragma once // IWYU pragma: private, include <aoc.h>

#include "internal/table.h"
#include "sort.h"

// A hash set, whose `items` are its `len` keys.
#define Set(Key) AOC_TABLE_OF(AOC_SET, Key)

// set_add(&set, key): adds a key, and says whether it is new.
#define set_add(set, ...) aoc_set_with(aoc_set_add, AOC_FRESH, AOC_FRESH, set, __VA_ARGS__)

// set_index(&set, key): the index of a key in `items`, or -1.
#define set_index(set, ...) aoc_set_reading(aoc_table_index, AOC_FRESH, AOC_FRESH, set, __VA_ARGS__)

// set_has(&set, key): whether the set has a key.
#define set_has(set, ...) (set_index(set, __VA_ARGS__) >= 0)

// set_remove(&set, key): removes a key, and says whether it was there.
#define set_remove(set, ...) aoc_set_with(aoc_table_drop, AOC_FRESH, AOC_FRESH, set, __VA_ARGS__)

// set_remove_if(key, &set, condition): removes the keys that meet a condition, and returns how many
// those were. `key` points at each in turn. The condition must not change the set.
#define set_remove_if(key, set, ...) aoc_remove_if(AOC_FRESH, aoc_set_drop, key, set, __VA_ARGS__)

// Empties a set, and keeps its memory for the next keys. That includes the copies of keys that are
// strings, so copy such a key with str_cstr() if you need it for long after this.
#define set_clear(set) aoc_with(aoc_table_empty, AOC_FRESH, set)

// A set of the same type with its own copy of the keys.
#define set_copy(set) aoc_reading(aoc_table_duplicate, AOC_FRESH, set)

// set_sort_by(item, &set, key), set_sort_by_keys(item, &set, keys...) and
// set_sort_with(a, b, &set, test) put the items in another order, as the vec_ calls of those names
// do.
#define set_sort_by(item, set, ...) aoc_sort_by(AOC_FRESH, aoc_set_relist, item, set, __VA_ARGS__)
#define set_sort_by_keys(item, set, ...) \
    aoc_sort_by_keys(AOC_FRESH, aoc_set_relist, item, set, __VA_ARGS__)
#define set_sort_with(a, b, set, ...) \
    aoc_sort_with(AOC_FRESH, aoc_set_relist, a, b, set, __VA_ARGS__)

// Runs a statement with `key` pointing at each key, including those that it adds. It must not
// change a key, nor remove one unless it then leaves the loop.
#define set_each(key, set) aoc_table_each(AOC_FRESH, key, set)

// What the macros above expand to.

#define aoc_set_with(work, self, key, set, ...) \
    aoc_table_with(aoc_bind, work, self, key, set, *self->items, __VA_ARGS__)
#define aoc_set_reading(work, self, key, set, ...) \
    aoc_table_with(aoc_bind_to_read, work, self, key, set, *self->items, __VA_ARGS__)

#define aoc_set_drop(self, marks) aoc_table_drop_marked(self, *self->items, marks)

#define aoc_set_add(self, key)                                \
    ptrdiff_t aoc_old_len = self->len;                        \
    bool aoc_is_new = aoc_table_id(self, key) == aoc_old_len; \
    aoc_droppable(aoc_is_new)

#define aoc_set_relist(self) \
    self->table = aoc_table_relist(self->table, aoc_shape(self, *self->items))
