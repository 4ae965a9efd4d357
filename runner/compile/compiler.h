// What a compiler says about itself. `cc` may be a script or a link to ccache, so its own file does
// not tell. The answer is kept in the cache, and asked for again only when there is a reason.
#pragma once

#include "compile/manifest.h"
#include "compile/toolchain.h"

typedef struct {
    Words command; // $CC or $CXX
    Language language;
    bool clang;
    int64_t version;         // the major one
    int64_t standard;        // __STDC_VERSION__ or __cplusplus, with no flags but the user's
    const char *native_flag; // has it use everything that this processor can do; or NULL
    const char *identity;    // its version, and the program that really does the work
    const char *mark;        // a text that it writes into every object file
    Words searched;          // the folders in which it looks for headers, with the user's flags
    Words own_folders;       // those of them that it brings itself
    Manifest programs;       // its programs alone
    Manifest setup;          // those, and the files and folders that the user's flags name

    // If it could not be asked, most likely because of a bad flag.
    const char *log;
    Error error;

    // Set by compiler_is_unchanged().
    bool confirmed, changed;

    const Toolchain *toolchain;
    Words question;          // the command that asks
    const char *answer_path; // where the answer is kept
} Compiler;

// The compilers that have been asked so far. Empty when zeroed.
typedef Map(Str, Compiler *) Compilers;

// Asks a compiler with `flags`, unless its answer is known.
Compiler *compiler_get(Compilers *known, const Toolchain *toolchain, Language language,
                       Words flags);

// Asks the compiler again, at most once in a run. If `cc` now leads to another one, this updates
// the cache and returns false.
bool compiler_is_unchanged(Compiler *compiler);

// What every compiler and linker gets in its environment.
Words compiler_variables(void);
