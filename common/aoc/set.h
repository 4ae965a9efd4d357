// A hash set, empty when zeroed. Its keys and their order are as in <aoc/map.h>:
//
//     Set(Point) seen = {0};
//     if (set_add(&seen, (Point){3, 4})) puts("new");
//     set_each(p, &seen) total += p->x;
#pragma once

#include "sort.h"
#include "table.h"

#define Set(Key) AOC_TABLE_OF(Key)

// Adds a key, and says whether it is new.
#define set_add(set, ...) aoc_set_apply(aoc_table_add, set, __VA_ARGS__)

// The index of a key in `items`, or -1.
#define set_index(set, ...) aoc_set_apply(aoc_table_find, set, __VA_ARGS__)

#define set_has(set, ...) (set_index(set, __VA_ARGS__) >= 0)

// Removes a key, and says whether it was there.
#define set_remove(set, ...) aoc_set_apply(aoc_table_remove, set, __VA_ARGS__)

#define set_clear(set) aoc_table_clear(&(set)->table)

// A set of the same type that shares nothing with this one.
#define set_copy(set) aoc_table_copy_of(AOC_FRESH, set)

// Put the keys in another order, as vec_sort_by() and vec_sort_with() do.
#define set_sort_by(key, set, ...) aoc_set_sort(set, aoc_sort_by(key, aoc_set, __VA_ARGS__))
#define set_sort_with(a, b, set, ...) aoc_set_sort(set, aoc_sort_with(a, b, aoc_set, __VA_ARGS__))

// Runs a statement with `key` pointing at each key, including those that it adds. It must not
// change a key, or remove one.
#define set_each(key, set) vec_each(key, set)

// What the macros above expand to.

#define aoc_set_apply(function, set, ...) aoc_table_apply(function, set, *(set)->items, __VA_ARGS__)

#define aoc_set_sort(set, ...)                                                 \
    do {                                                                       \
        __auto_type aoc_set = (set);                                           \
        __VA_ARGS__;                                                           \
        aoc_table_relist(aoc_set->table, aoc_shape(aoc_set, *aoc_set->items)); \
    } while (0)
