// A hash map, empty when zeroed:
//
//     Map(Point, int) visits = {0};
//     map_at(&visits, (Point){3, 4})++;
//     map_each(entry, &visits) total += entry->key.x * entry->value;
//
// A key is a number, a string (a Str or a char *, which is compared by its text, and copied), or a
// struct of up to 256 bytes with no union in it. Padding does not matter, and -0.0 equals 0.0.
//
// A pointer or a Str inside a struct is compared by its address, so hold a number from names_id()
// instead. The same goes for a Vec or a grid: use the Str from vec_key() or grid_text().
//
// `items` is an array of `len` entries in the order in which they were added. Adding may move them,
// and removing one moves the last into its place.
#pragma once // IWYU pragma: private, include <aoc.h>

#include "internal/table.h"
#include "sort.h"

// Map(Key, Value): a hash map, whose `items` are `len` entries with a `key` and a `value`.
#define Map(Key, ...)          \
    AOC_TABLE_OF(              \
        AOC_MAP, struct {      \
            Key key;           \
            __VA_ARGS__ value; \
        })

// map_at(&map, key): the value of a key, which is added with a zeroed value if it is missing. It
// can be assigned to, but use map_put() if working out the new value may add to the map.
#define map_at(map, ...) (*aoc_map_with(aoc_bind, aoc_map_at, map, __VA_ARGS__))

// map_find(&map, key): a pointer to the value of a key, or NULL.
#define map_find(map, ...) aoc_map_with(aoc_bind_to_read, aoc_map_find, map, __VA_ARGS__)

// map_has(&map, key): whether the map has a key.
#define map_has(map, ...) (aoc_map_with(aoc_bind_to_read, aoc_table_index, map, __VA_ARGS__) >= 0)

// map_get(&map, key, fallback): the value of the key, or else the fallback.
#define map_get(map, ...)                                                                   \
    aoc_map_with_value(aoc_bind_to_read, aoc_map_get, AOC_FRESH, AOC_FRESH, AOC_FRESH, map, \
                       __VA_ARGS__)

// map_put(&map, key, value): sets the value of the key, and returns it.
#define map_put(map, ...) \
    aoc_map_with_value(aoc_bind, aoc_map_put, AOC_FRESH, AOC_FRESH, AOC_FRESH, map, __VA_ARGS__)

// map_remove(&map, key): removes a key, and says whether it was there.
#define map_remove(map, ...) aoc_map_with(aoc_bind, aoc_table_drop, map, __VA_ARGS__)

// map_remove_if(entry, &map, condition): removes the entries that meet a condition, and returns how
// many those were. `entry` points at each in turn. The condition must not change the map.
#define map_remove_if(entry, map, ...) \
    aoc_remove_if(AOC_FRESH, aoc_map_drop, entry, map, __VA_ARGS__)

// Empties a map, and keeps its memory for the next keys. That includes the copies of keys that are
// strings, so copy such a key with str_cstr() if you need it for long after this.
#define map_clear(map) aoc_with(aoc_table_empty, AOC_FRESH, map)

// A map of the same type with its own copy of the entries. A Vec in an entry still shares its
// items.
#define map_copy(map) aoc_reading(aoc_table_duplicate, AOC_FRESH, map)

// map_sort_by(entry, &map, key), map_sort_by_keys(entry, &map, keys...) and
// map_sort_with(a, b, &map, test) put the entries in another order, as the vec_ calls of those
// names do.
#define map_sort_by(entry, map, ...) aoc_sort_by(AOC_FRESH, aoc_map_relist, entry, map, __VA_ARGS__)
#define map_sort_by_keys(entry, map, ...) \
    aoc_sort_by_keys(AOC_FRESH, aoc_map_relist, entry, map, __VA_ARGS__)
#define map_sort_with(a, b, map, ...) \
    aoc_sort_with(AOC_FRESH, aoc_map_relist, a, b, map, __VA_ARGS__)

// Runs a statement with `entry` pointing at each `key` and `value`, including those that it adds.
// It must not change a key, nor remove one unless it then leaves the loop.
#define map_each(entry, map) aoc_table_each(AOC_FRESH, entry, map)

// What the macros above expand to. They evaluate their arguments into the variables `self`,
// `wanted` and `given`, and then do what the macro `work` says.

#define aoc_map_with(bind, work, ...) aoc_map_with_(bind, work, AOC_FRESH, __VA_ARGS__)
#define aoc_map_with_(bind, work, self, map, ...) \
    aoc_table_with(bind, work, self, AOC_FRESH, map, self->items->key, __VA_ARGS__)

#define aoc_map_with_value(bind, work, self, wanted, given, map, ...)                            \
    AOC_BLOCK(aoc_evaluate(wanted, aoc_first_of(__VA_ARGS__));                                   \
              aoc_evaluate(given, aoc_second_of(__VA_ARGS__)); bind(self, map);                  \
              aoc_convert_key(wanted, self->items->key); aoc_convert(given, self->items->value); \
              work(self, wanted, given);)

#define aoc_map_drop(self, marks) aoc_table_drop_marked(self, self->items->key, marks)

#define aoc_map_at(self, wanted)                      \
    ptrdiff_t aoc_entry = aoc_table_id(self, wanted); \
    &self->items[aoc_entry].value

#define aoc_map_find(self, wanted)                       \
    ptrdiff_t aoc_entry = aoc_table_index(self, wanted); \
    aoc_entry >= 0 ? &self->items[aoc_entry].value : NULL

#define aoc_map_get(self, wanted, fallback)              \
    ptrdiff_t aoc_entry = aoc_table_index(self, wanted); \
    aoc_entry >= 0 ? self->items[aoc_entry].value : fallback

#define aoc_map_put(self, wanted, given)              \
    ptrdiff_t aoc_entry = aoc_table_id(self, wanted); \
    self->items[aoc_entry].value = given

#define aoc_map_relist(self) \
    self->table = aoc_table_relist(self->table, aoc_shape(self, self->items->key))
