// Turns modules into programs, by way of the cache. docs/architecture.md describes the steps.
#pragma once

#include "compile/toolchain.h"
#include "model/module.h"
#include "model/warning.h"

typedef struct Build {
    Module module;
    BuildKind kind;
    const char *program; // NULL if it could not be made
    Warnings warnings;   // the compiler's, whether or not it had to run this time
    Error error;         // the first error, at the user's line
    const char *log;     // if a compiler or linker failed: that line, or its own words; else NULL
    Words files_read;    // if it failed: see build_inputs()

    // The fields above describe the module's first program. This is the next one's build, or NULL.
    const struct Build *second;
} Build;

typedef Vec(Build) Builds;

// Brings the programs of several modules up to date, in parallel. There is a build for each module,
// in their order. A quick build and an optimised one can be made by two processes at once.
Builds compile_modules(const Workspace *workspace, Modules modules, BuildKind kind);

Build compile_module(const Workspace *workspace, const Module *module, BuildKind kind);

// The same for a module that will be built after every save, as a quick build always is. <aoc.h> is
// precompiled, which repays its cost after a few builds, and a faster linker is tried. It shows no
// progress.
Build compile_watched_module(const Workspace *workspace, const Module *module, BuildKind kind);

// The build of the program that answers part 1 or 2, or NULL if the module has none for that part.
const Build *build_of_part(const Build *build, int part);

// The user's files whose change or appearance could change a build, whether or not it succeeded.
// The paths are absolute, and some may not exist.
Words build_inputs(const Workspace *workspace, const Build *build);
