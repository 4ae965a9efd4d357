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
