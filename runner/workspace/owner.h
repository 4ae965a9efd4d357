// Tells whose a file is.
#pragma once

#include "base/words.h"

typedef enum {
    OWNER_USER,
    OWNER_AOC,    // the toolkit, the harness and the cache. A day that comes with aoc is a user's
    OWNER_SYSTEM, // the system's and its compilers'
} Owner;

// The folders that decide it.
typedef struct {
    const char *root;      // where the day is compiled, or NULL. It may lie in a system's folder
    const char *resources; // see resources_folder(); in a checkout, this is the root too
    Words compilers;       // the folders of the compilers' own headers, as far as they are known
} Roots;

// The owner of a file or folder, which need not exist. `path` is absolute.
Owner owner_of(Roots roots, const char *path);

// Where the cache is if path_cache() cannot be written. The user's id follows.
#define SPARE_CACHE "/tmp/aoc-cache-"
