#include "model/warning.h"

#include <aoc/str.h>

// Warnings without a line have no place, and only their messages tell them apart.
static bool same_place(Warning a, Warning b) {
    return a.line == b.line && str_eq(a.file, b.file) && (a.line || str_eq(a.message, b.message));
}

bool warnings_add(Warnings *warnings, Warning warning) {
    vec_each(known, warnings) {
        if (same_place(*known, warning)) return false;
    }
    vec_push(warnings, warning);
    return true;
}

void warnings_extend(Warnings *warnings, Warnings more) {
    vec_each(warning, &more) warnings_add(warnings, *warning);
}
