// Finds out which files a compiler read, and which it would have read if they existed,
// and adds them to a manifest. Relative paths start from `folder`, where the tool ran.
#pragma once

#include "compile/manifest.h"

typedef struct {
    Manifest *manifest;
    const char *folder;
    int64_t started;   // see manifest_add_file()
    const char *cache; // files in here are skipped, as their own manifests stand for them; or NULL
} Dependencies;

// The files in a compiler's -MD output.
void dependencies_add_depfile(Dependencies to, Str depfile);

// The headers that a log lists because of the compiler's -H.
void dependencies_add_listed(Dependencies to, const char *log);

// The files that flags name, as in @flags.txt or -Wl,-T,script, and those that such @-files name in
// turn. Returns the folders that they name.
Words dependencies_add_named(Dependencies to, Words flags);

// The places in `folders` where a new header would hide one that was read from another of them.
void dependencies_add_shadows(Dependencies to, Words folders);

// The files that a source asks about with __has_include, beside it and in `folders`. No compiler
// lists those.
void dependencies_add_probed(Dependencies to, const char *source, Words folders);
