#include "aoc/names.h"

int aoc_names_id(Names *names, Str name) {
    return (int)aoc_set_apply(aoc_table_enter, names, name);
}

int aoc_names_find(const Names *names, Str name) { return (int)set_index(names, name); }
