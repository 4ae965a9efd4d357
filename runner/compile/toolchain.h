// The compiler, and the flags that it gets.
#pragma once

#include "workspace/workspace.h"

typedef enum {
    BUILD_FAST,      // tuned for this processor
    BUILD_CHECKED,   // the same with the cheap checks, where `workspace->checks` wants them
    BUILD_QUICK,     // checked alike, but not optimised, so that it is ready sooner
    BUILD_SANITIZED, // with AddressSanitizer and UndefinedBehaviorSanitizer
    BUILD_DEBUG,     // unoptimised, and with no instruction that valgrind lacks
} BuildKind;

typedef struct {
    Words compiler;      // $CC, with its programs' paths in full
    Words toolkit_flags; // for the toolkit and the harness
    Words day_flags;
    Words link_flags;   // after the objects
    Words shared;       // the sources in the user's lib/
    const char *folder; // where days are compiled, so that relative paths in aoc.ini work
    const char *cache;
    const char *setting; // everything else that decides what the compiler makes
} Toolchain;

// Bundled days get none of the user's code, and of their flags only those about the machine.
bool toolchain_open(const Workspace *workspace, BuildKind kind, bool bundled, bool checked,
                    Toolchain *toolchain, Error *error);

// The flags that decide how a day's source is read, for editors.
Words toolchain_source_flags(const Workspace *workspace);

// The compiler's version and the user's flags, for people.
const char *toolchain_describe(const Workspace *workspace);

// The folders that `flags` name after `option`, such as "-I", as seen from `folder`.
Words toolchain_folders(Words flags, const char *option, const char *folder);

// The files that the link flags refer to, or that would be used if they existed.
Words toolchain_libraries(const Toolchain *toolchain);
