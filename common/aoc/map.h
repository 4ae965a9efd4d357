// A hash map, empty when zeroed:
//
//     Map(Point, int) visits = {0};
//     map_at(&visits, (Point){3, 4})++;
//     map_each(entry, &visits) total += entry->key.x * entry->value;
//
// A key is an integer, a string (Str or char *: it is compared by its text, and copied), or a
// struct of up to 256 bytes. Padding in a struct does not matter, but it must hold no union, and a
// pointer or Str inside one is compared by its address: hold a number from names_id() instead.
//
// `items` is an array of `len` entries in the order in which they were added. Adding may move them,
// and removing one moves the last into its place. The macros take a pointer to the map and may
// evaluate that argument, but no other, more than once.
#pragma once

#include "table.h"

#define Map(Key, Value)   \
    AOC_TABLE_OF(struct { \
        Key key;          \
        Value value;      \
    })

// The value of a key, which is added with a zeroed value if it is missing. It can be assigned to,
// but use map_put() if working out the new value may add to the map.
#define map_at(map, ...) (*aoc_map_value(AOC_FRESH, aoc_table_enter, map, true, __VA_ARGS__))

// A pointer to the value of a key, or NULL.
#define map_find(map, ...) aoc_map_value(AOC_FRESH, aoc_table_find, map, false, __VA_ARGS__)

#define map_has(map, ...) (aoc_map_call(aoc_table_find, map, __VA_ARGS__) >= 0)

// map_get(map, key, fallback): the value of the key, or else the fallback.
#define map_get(map, ...) aoc_map_get(AOC_FRESH, map, __VA_ARGS__)

// map_put(map, key, value): sets the value of the key, and returns it.
#define map_put(map, ...) aoc_map_put(AOC_FRESH, map, __VA_ARGS__)

// Removes a key, and says whether it was there.
#define map_remove(map, ...) aoc_map_call(aoc_table_remove, map, __VA_ARGS__)

#define map_clear(map) aoc_table_clear(&(map)->table)

// A map of the same type that shares nothing with this one.
#define map_copy(map) aoc_table_copy_of(map)

// Runs a statement with `entry` pointing at each `key` and `value`. It must not add or remove.
#define map_each(entry, map) vec_each(entry, map)

// What the macros above expand to.

#define aoc_map_call(function, map, ...) \
    aoc_table_call(function, map, (map)->items->key, __VA_ARGS__)

#define aoc_map_value(index, function, map, certain, ...)           \
    ({                                                              \
        ptrdiff_t index = aoc_map_call(function, map, __VA_ARGS__); \
        certain || index >= 0 ? &(map)->items[index].value : NULL;  \
    })

// Either of the two arguments may have commas in it, so only the compiler can tell them apart. The
// call is never made: it refuses what an initialiser would accept, such as a key's bare fields.
#define aoc_map_entry(entry, map, ...)               \
    __typeof__(*(map)->items) entry = {__VA_ARGS__}; \
    (void)(__typeof__(((int (*)(__typeof__(entry.key), __typeof__(entry.value)))0)(__VA_ARGS__)))0

#define aoc_map_get(entry, map, ...)                      \
    ({                                                    \
        aoc_map_entry(entry, map, __VA_ARGS__);           \
        __auto_type aoc_found = map_find(map, entry.key); \
        aoc_found ? *aoc_found : entry.value;             \
    })

#define aoc_map_put(entry, map, ...)            \
    ({                                          \
        aoc_map_entry(entry, map, __VA_ARGS__); \
        map_at(map, entry.key) = entry.value;   \
    })
