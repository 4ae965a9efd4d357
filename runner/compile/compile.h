// From modules to programs, by way of the cache. The toolkit and the harness are compiled like any
// other source, once for each compiler, set of flags and processor.
#pragma once

#include "compile/toolchain.h"
#include "workspace/modules.h"

typedef struct {
    const char *program; // NULL if it could not be made
    Error error;
    const char *log; // the compiler's whole message if it failed, or NULL
} Build;

// Brings the programs of several modules up to date, in parallel. Warnings are said as they arise.
void compile_all(const Workspace *workspace, Modules modules, BuildKind kind);

// The program of one module. It is checked only once in a process.
Build compile_module(const Workspace *workspace, const Module *module, BuildKind kind);
