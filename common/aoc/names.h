// Numbers names 0, 1, 2 ... in the order in which they are first seen, so that arrays and bit sets
// can stand in for maps. Empty when zeroed. `items[id]` is a NUL-terminated copy of a name, and
// `len` is how many there are.
#pragma once

#include "set.h"

typedef Set(Str) Names;

// The number of a name (a Str or a C string), which is added if it is new.
#define names_id(names, text...) aoc_names_id(names, str_of(text))

// The number of a name, or -1.
#define names_find(names, text...) aoc_names_find(names, str_of(text))

// What the macros above expand to.

int aoc_names_id(Names *names, Str name) AOC_LINK(names_id);
int aoc_names_find(const Names *names, Str name) AOC_LINK(names_find);
