// Numbers names 0, 1, 2 ... in the order in which they are first seen, so that arrays and bit sets
// can stand in for maps. Empty when zeroed. `items[id]` is a NUL-terminated copy of a name, and
// `len` is how many there are.
#pragma once // IWYU pragma: private, include <aoc.h>

#include "set.h"

// A Set(Str), whose indices are the numbers.
typedef Set(Str) Names;

// names_id(&names, name): the number of a name, which is added if it is new.
#define names_id(names, ...) aoc_names_id(names, str_of(__VA_ARGS__), AOC_CHECKED_HERE)

// names_find(&names, name): the number of a name, or -1.
#define names_find(names, ...) aoc_call_reading(aoc_names_find, names, str_of(__VA_ARGS__))

// Forgets all the names, as set_clear() does.
#define names_clear(names) set_clear(names)

// What the macros above expand to.

int aoc_names_id(Names *names, Str name, AocCaller caller) AOC_LINK(names_id);
int aoc_names_find(const Names *names, Str name) AOC_LINK(names_find);
