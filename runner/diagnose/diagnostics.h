// Reads the warnings and errors that gcc and clang print.
#pragma once

#include <aoc/str.h>
#include <aoc/vec.h>

#include "workspace/owner.h"

// What the choice and the wording of messages depend on.
typedef struct {
    Roots roots;
    bool advises_toolkit; // an error may come with advice about the toolkit
    bool warns_sparingly; // the code is finished, so only a few likely slips are worth a warning
} Codebase;

typedef struct {
    const char *file; // or NULL
    int64_t line, column;
} Place;

typedef struct {
    Place place;
    const char *message;
} Note;

typedef struct {
    bool is_error;
    const char *message;
    const char *option;   // the one that controls it, without -W, as in "format"; or ""
    Place origin;         // where the compiler reported it, which may be deep inside a macro
    Place place;          // the same, or the outermost use of that macro
    const char *macro;    // the name of that macro, or NULL
    Vec(Place) callers;   // where the code was inlined or instantiated, innermost first
    Vec(Place) includers; // the #include lines that lead to it
    Vec(Note) notes;      // the other notes that follow it
} Diagnostic;

typedef Vec(Diagnostic) Diagnostics;

// Other lines of the log are ignored. Relative paths start from `folder`.
Diagnostics diagnostics_parse(const char *log, const char *folder);

// The first error, or NULL if there is none.
const Diagnostic *diagnostics_first_error(Diagnostics diagnostics);

// The name in the #include that the first error could not find, or NULL.
const char *diagnostics_missing_header(Diagnostics diagnostics);

// What the first pair of single quotes in a message encloses. Empty if there is none.
Str diagnostics_quoted(Str message);
