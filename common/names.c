#include "aoc/names.h"

int aoc_names_id(Names *names, Str name, AocCaller caller) {
    if (caller.file) aoc_check_container(names, sizeof *names, caller);
    return (int)aoc_table_enter(&names->table, aoc_shape(names, name), &name, caller);
}

int aoc_names_find(const Names *names, Str name) { return (int)set_index(names, name); }
