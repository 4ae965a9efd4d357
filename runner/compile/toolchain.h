// Everything that decides how one module is built: the compilers, the user's flags and the cache.
#pragma once

#include "diagnose/diagnostics.h"
#include "model/module.h"
#include "workspace/workspace.h"

typedef enum {
    BUILD_FAST,      // optimised for this processor
    BUILD_CHECKED,   // the same with the run-time checks, if the module is to have them
    BUILD_QUICK,     // checked alike, but not optimised, so that it is ready sooner
    BUILD_SANITIZED, // with AddressSanitizer and UndefinedBehaviorSanitizer
    BUILD_DEBUG,     // not optimised, and with no instruction that valgrind lacks

    // For the second opinion. Each links the toolkit of a kind above, and so costs no other.
    BUILD_GUARDED,  // with AddressSanitizer alone, and a pattern in local variables that are unset
    BUILD_PORTABLE, // as BUILD_DEBUG, with the run-time checks
    BUILD_TRACED,   // the same with that pattern; it stops where it first reads the pattern
} BuildKind;

typedef struct {
    BuildKind kind;
    bool checked;   // the day's own files get the run-time checks
    bool sanitized; // a real sanitizer is linked, because of `kind` or of the user's flags
    bool bundled;   // the day gets none of the user's code

    // These follow from whether the code was written for aoc.
    bool uses_toolkit;   // so it gets the inline functions, advice, and all of our warnings
    bool starts_as_c23;  // otherwise it is first read by the compiler's own standard
    bool may_share_main; // its main() may be among the shared sources
    Words include_flags; // where it finds our headers and those of lib/

    Words cc, cxx;      // $CC and $CXX, with full paths. `cxx` is empty unless the module needs it
    Words cflags, libs; // the user's. A bundled day gets only those that describe the processor
    Words code_flags;   // those cflags that the toolkit gets too: -m... and -f...
    Words compilers_folders; // of their own headers, once they have been asked

    const char *resources; // see resources_folder()
    const char *folder;    // where days are compiled, so that relative paths in aoc.ini work
    const char *cache;
    const char *environment; // aoc's version, the processor, and the variables that compilers read
    const char *link_environment; // the variables that only linkers read
} Toolchain;

// Finds the compilers and the cache. It starts no program, since every warm run comes here.
bool toolchain_open(const Workspace *workspace, const Module *module, const Program *program,
                    BuildKind kind, Toolchain *toolchain, Error *error);

// Whether a module gets the run-time checks in a BUILD_CHECKED.
bool toolchain_checks(const Workspace *workspace, const Module *module);

// A path in the cache's folder `kind` that is the same only for the same environment and `recipe`.
// It starts with the name of `source`, for people who look into the cache.
const char *toolchain_cache_path(const Toolchain *toolchain, const char *kind, const char *source,
                                 Words recipe);

Codebase toolchain_codebase(const Toolchain *toolchain);

// Whose a file or folder is.
Owner toolchain_owner(const Toolchain *toolchain, const char *path);

// The flags that decide how a day's source is read, for editors.
Words toolchain_source_flags(const Workspace *workspace);

// The compiler's version and the user's flags, for people.
const char *toolchain_describe(const Workspace *workspace);
