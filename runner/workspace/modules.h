// Discovery: which files in days/ solve which puzzle.
#pragma once

#include "model/module.h"
#include "workspace/workspace.h"

typedef struct {
    const char *path, *reason;
} PassedOver;

typedef struct {
    Modules modules; // by puzzle, the default variant first
    Vec(PassedOver) passed_over;
    int year; // the one that a bare day number means
} Catalogue;

// Every module that can be seen from a workspace. `year` is the user's choice, or 0.
Catalogue modules_discover(const Workspace *workspace, int year);

// The variants of one puzzle, which may be none.
Modules modules_of(const Catalogue *catalogue, PuzzleId id);

// The module whose source was saved last, of `year` unless that is 0; or NULL.
const Module *modules_last_edited(const Catalogue *catalogue, int year);
