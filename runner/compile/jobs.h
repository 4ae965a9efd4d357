// Runs compilers side by side, one to a core.
#pragma once

#include "compile/manifest.h"
#include "compile/toolchain.h"

// The making of one file in the cache.
typedef struct {
    const char *product;
    Words command;       // without its -o
    const char *folder;  // where it runs
    const char *listing; // -MD or -MMD, to have the compiler add to the manifest; or NULL
    Words searched;      // folders in which a new header could hide one of those
    Manifest manifest;

    // What came of it
    const char *log; // what the compiler printed, or NULL if it did not run
    Error error;
} Job;

typedef Vec(Job *) Jobs;

void jobs_run(Jobs jobs);
