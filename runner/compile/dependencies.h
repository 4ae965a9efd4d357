// Finds out which files a compiler or a linker read, and which it would have read if they existed,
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

// The files that a log lists because of the compiler's -H or the linker's -t. Returns whether it
// lists any.
bool dependencies_add_listed(Dependencies to, const char *log);

// The files that flags name, as in @flags.txt or -Wl,-T,script, and those that such @-files name in
// turn. Returns the folders that they name.
Words dependencies_add_named(Dependencies to, Words flags);

// Adds the names of the headers in `folders`, since a new one could hide one of the same name in
// another folder.
void dependencies_add_header_rivals(Dependencies to, Words folders);

// Adds the places where a new library would hide one that was linked: in one of `folders`, or as a
// shared library beside a static one.
void dependencies_add_library_rivals(Dependencies to, Words folders);
