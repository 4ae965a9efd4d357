// Where a day was when it failed or was stopped, told in the user's own lines.
#pragma once

#include <aoc/vec.h>
#include <string.h>

typedef struct {
    const char *file, *function;
    int64_t line; // in a profile it is 0 for code that the compiler made from several lines
} SourceLine;

// The innermost comes first. Code of the toolkit or of a library counts to the line that called it.
typedef Vec(SourceLine) Calls;

// A line that took memory which was not given back. The amounts are estimates from samples.
typedef struct {
    SourceLine place;
    SourceLine caller; // of the function that it is in; its `file` may be NULL
    int64_t bytes, blocks;
    bool from_arena;
    const char *callee; // the toolkit's function that the line called, or NULL
} Taker;

typedef struct Trace {
    Calls calls;
    bool goes_on;         // the stack was too deep for its outer calls to be seen
    Vec(Taker) takers;    // if memory ran out; the largest comes first
    const char *obstacle; // what this system lacks for telling all that, or NULL
} Trace;

static inline bool source_lines_equal(SourceLine a, SourceLine b) {
    return a.line == b.line && a.file && b.file && strcmp(a.file, b.file) == 0;
}
