// A hash set, empty when zeroed. Keys, order and arguments are as in <aoc/map.h>:
//
//     Set(Point) seen = {0};
//     if (set_add(&seen, (Point){3, 4})) puts("new");
//     set_each(p, &seen) total += p->x;
#pragma once

#include "table.h"

#define Set(Key) AOC_TABLE_OF(Key)

// Adds a key, and says whether it is new.
#define set_add(set, ...) aoc_set_call(aoc_table_add, set, __VA_ARGS__)

// The index of a key in `items`, or -1.
#define set_index(set, ...) aoc_set_call(aoc_table_find, set, __VA_ARGS__)

#define set_has(set, ...) (set_index(set, __VA_ARGS__) >= 0)

// Removes a key, and says whether it was there.
#define set_remove(set, ...) aoc_set_call(aoc_table_remove, set, __VA_ARGS__)

#define set_clear(set) aoc_table_clear(&(set)->table)

// A set of the same type that shares nothing with this one.
#define set_copy(set) aoc_table_copy_of(set)

// Runs a statement with `key` pointing at each key. It must not change the set or the key.
#define set_each(key, set) vec_each(key, set)

// What the macros above expand to.

#define aoc_set_call(function, set, ...) aoc_table_call(function, set, *(set)->items, __VA_ARGS__)
