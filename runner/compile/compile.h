// From modules to programs, by way of the cache. The toolkit and the harness are compiled like any
// other source, once for each compiler, set of flags and processor.
#pragma once

#include "compile/toolchain.h"
#include "model/module.h"
#include "model/warning.h"

typedef struct {
    Module module;
    BuildKind kind;
    const char *program; // NULL if it could not be made
    Warnings warnings;   // the compiler's, whether or not it had to run this time
    Error error;
    const char *log; // the compiler's message if it failed, or NULL
} Build;

typedef Vec(Build) Builds;

// Brings the programs of several modules up to date, in parallel. There is a build for each module,
// in their order.
Builds compile_modules(const Workspace *workspace, Modules modules, BuildKind kind);

Build compile_module(const Workspace *workspace, const Module *module, BuildKind kind);
