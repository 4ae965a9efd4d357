// Reads the errors of GNU ld, gold, lld, mold and Apple's ld, each of which has its own words for
// them.
#pragma once

#include "diagnose/diagnostics.h"

typedef enum {
    LINK_UNKNOWN,
    LINK_UNDEFINED,  // `name` is used but not defined
    LINK_DUPLICATE,  // `name` is defined twice
    LINK_NO_LIBRARY, // `name` is a flag such as -lgmp, or a path
    LINK_TOO_LARGE,  // the static variables are
} LinkFault;

typedef struct {
    LinkFault fault;
    const char *name;
    Place place; // if the linker gives one
} LinkError;

// The first error in a log. Relative paths start from `folder`.
LinkError link_errors_first(const char *log, const char *folder);
