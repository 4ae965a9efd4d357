// The files of someone's repository.
#pragma once

#include "workspace/catalogue.h"

typedef struct {
    const char *path; // from the root, like every path in survey/
    Str code;         // for C and C++, without comments
    bool has_main;
} Source;

typedef Vec(const Source *) SourceList;

typedef struct {
    const char *root;
    Words files;
    SourceList sources; // the C and C++ files among those, and their headers
    PassedOvers unseen; // what a limit or a permission kept from being looked at
} Tree;

// Leaves out hidden files, what builds and package managers make, and other workspaces.
Tree tree_read(const char *root);

// The source at a path, or NULL.
const Source *tree_source(const Tree *tree, const char *path);

// A file's text, or nothing if it cannot be read.
Str tree_text(const Tree *tree, const char *path);

// How many leading folders two paths have in common.
int tree_nearness(const char *a, const char *b);
