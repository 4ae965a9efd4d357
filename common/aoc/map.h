// A hash map, empty when zeroed:
//
//     Map(Point, int) visits = {0};
//     map_at(&visits, (Point){3, 4})++;
//     map_each(entry, &visits) total += entry->key.x * entry->value;
//
// A key is an integer, a string (Str or char *: it is compared by its text, and copied), or a
// struct of up to 256 bytes. Padding in a struct does not matter, but it must hold no union, and a
// pointer or Str inside one is compared by its address: hold a number from names_id() instead.
// So is a Vec or a grid: use the Str from vec_key() or grid_text().
//
// `items` is an array of `len` entries in the order in which they were added. Adding may move them,
// and removing one moves the last into its place.
#pragma once

#include "sort.h"
#include "table.h"

#define Map(Key, ...)      \
    AOC_TABLE_OF(struct {  \
        Key key;           \
        __VA_ARGS__ value; \
    })

// The value of a key, which is added with a zeroed value if it is missing. It can be assigned to,
// but use map_put() if working out the new value may add to the map.
#define map_at(map, ...) \
    (*aoc_map_value(AOC_FRESH, AOC_FRESH, aoc_table_enter, map, true, __VA_ARGS__))

// A pointer to the value of a key, or NULL.
#define map_find(map, ...) \
    aoc_map_value(AOC_FRESH, AOC_FRESH, aoc_table_find, map, false, __VA_ARGS__)

#define map_has(map, ...) (aoc_map_apply(aoc_table_find, map, __VA_ARGS__) >= 0)

// map_get(map, key, fallback): the value of the key, or else the fallback.
#define map_get(map, ...) aoc_map_get(AOC_FRESH, AOC_FRESH, map, __VA_ARGS__)

// map_put(map, key, value): sets the value of the key, and returns it.
#define map_put(map, ...) aoc_map_put(AOC_FRESH, map, __VA_ARGS__)

// Removes a key, and says whether it was there.
#define map_remove(map, ...) aoc_map_apply(aoc_table_remove, map, __VA_ARGS__)

#define map_clear(map) aoc_table_clear(&(map)->table)

// A map of the same type that shares nothing with this one.
#define map_copy(map) aoc_table_copy_of(AOC_FRESH, map)

// Put the entries in another order, as vec_sort_by() and vec_sort_with() do.
#define map_sort_by(entry, map, ...) aoc_map_sort(map, aoc_sort_by(entry, aoc_map, __VA_ARGS__))
#define map_sort_with(a, b, map, ...) aoc_map_sort(map, aoc_sort_with(a, b, aoc_map, __VA_ARGS__))

// Runs a statement with `entry` pointing at each `key` and `value`, including those that it adds.
// It must not change a key, or remove one.
#define map_each(entry, map) vec_each(entry, map)

// What the macros above expand to.

#define aoc_map_apply(function, map, ...) \
    aoc_table_apply(function, map, (map)->items->key, __VA_ARGS__)

#define aoc_map_value(self, wanted, function, map, certain, ...)              \
    ({                                                                        \
        __typeof__(((void)0, (map)->items->key)) wanted = (__VA_ARGS__);      \
        __auto_type self = (map);                                             \
        ptrdiff_t aoc_entered = aoc_table_call(function, self, wanted);       \
        certain || aoc_entered >= 0 ? &self->items[aoc_entered].value : NULL; \
    })

#define aoc_map_sort(map, ...)                                                     \
    do {                                                                           \
        __auto_type aoc_map = (map);                                               \
        __VA_ARGS__;                                                               \
        aoc_table_relist(aoc_map->table, aoc_shape(aoc_map, aoc_map->items->key)); \
    } while (0)

// Either of the two arguments may have commas in it, so only the compiler can tell them apart. The
// call is never made: it refuses what an initialiser would accept, such as a key's bare fields.
#define aoc_map_entry(entry, map, ...)               \
    __typeof__(*(map)->items) entry = {__VA_ARGS__}; \
    (void)(__typeof__(((int (*)(__typeof__(entry.key), __typeof__(entry.value)))0)(__VA_ARGS__)))0

#define aoc_map_get(entry, found, map, ...)           \
    ({                                                \
        aoc_map_entry(entry, map, __VA_ARGS__);       \
        __auto_type found = map_find(map, entry.key); \
        found ? *found : entry.value;                 \
    })

#define aoc_map_put(entry, map, ...)            \
    ({                                          \
        aoc_map_entry(entry, map, __VA_ARGS__); \
        map_at(map, entry.key) = entry.value;   \
    })
