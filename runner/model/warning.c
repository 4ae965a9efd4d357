#include "model/warning.h"

#include <aoc/str.h>

#include "base/text.h"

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

void warnings_join(Warnings *warnings, Warning warning) {
    if (warnings_add(warnings, warning)) return;
    vec_each(known, warnings) {
        if (!same_place(*known, warning) || str_contains(known->message, warning.message)) continue;
        known->message = text_format("%s; %s", known->message, warning.message);
        known->is_suspicion &= warning.is_suspicion;
    }
}

void warnings_extend(Warnings *warnings, Warnings more) {
    vec_each(warning, &more) warnings_add(warnings, *warning);
}

Warnings warnings_certain(Warnings warnings) {
    Warnings certain = {0};
    vec_each(warning, &warnings) {
        if (!warning->is_suspicion) vec_push(&certain, *warning);
    }
    return certain;
}
