// What discovery found in a workspace.
#pragma once

#include "model/module.h"

typedef struct {
    const char *path, *reason;
} PassedOver;

typedef struct {
    Modules modules; // by puzzle, the default variant first
    Vec(PassedOver) passed_over;
    Words folders; // in which a new day's file or folder could appear, whether or not they exist
    int year;      // the one that a bare day number means
} Catalogue;

// Notes a file that looks like a day but is not run, and why.
static inline void catalogue_pass_over(Catalogue *catalogue, const char *path, const char *reason) {
    vec_push(&catalogue->passed_over, (PassedOver){path, reason});
}
