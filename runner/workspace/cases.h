// A case is an input, NAME.txt, with what NAME.ini beside it says about it.
#pragma once

#include "workspace/modules.h"

// The case that holds the user's own input.
#define OWN_CASE "input"
// The case that the day's generator made.
#define SAMPLE_CASE "sample"

// A set of parts, in which a part's number is its bit: `parts & 2`.
typedef int Parts;
enum { BOTH_PARTS = 3 };

typedef struct {
    const char *name, *value;
} Param;

typedef Vec(Param) Params;

typedef enum {
    TRUST_NONE,     // there is no answer
    TRUST_GUESSED,  // from the puzzle's page, and unconfirmed: a difference only warns
    TRUST_RECORDED, // by the user
    TRUST_ACCEPTED, // by the site
} Trust;

typedef struct {
    Trust trust;
    Str text;
} Expected;

typedef struct {
    const char *name;   // NULL for a file from elsewhere, which has no .ini
    const char *path;   // "-" for standard input
    bool bundled;       // it comes with aoc, and is not written to
    int generated_size; // if not 0, it has no files, and `path` only repeats the name

    // From case_read_ini()
    Ini ini;
    Params params;
    Expected expected[2]; // by part, less one

    // From case_read()
    Str input;        // as the day sees it
    const char *hash; // input_hash(), for the user's own case; else NULL
} Case;

typedef Vec(Case) Cases;

// The folder of the user's cases of a puzzle.
const char *cases_folder(const Workspace *workspace, PuzzleId id);

// The user's case of that name, whether or not it exists.
Case case_of_user(const Workspace *workspace, PuzzleId id, const char *name);

// Every case of a module that has either of its files: examples, then others, then the user's own.
Cases cases_of(const Workspace *workspace, const Module *module);

// The one of that name, or NULL.
Case *cases_find(Cases cases, const char *name);

// Whether it is a small case, from the page or written by hand: example… or test…
bool case_is_example(const Case *subject);

// The parts for which it has an answer that is trusted at least so much.
Parts case_answered_parts(const Case *subject, Trust least);

// Reads the .ini alone, or both files.
bool case_read_ini(Case *subject, Error *error);
bool case_read(Case *subject, Error *error);

// Sets a parameter, in place of any of the same name.
void params_set(Params *params, const char *name, const char *value);

// Each as NAME=VALUE.
Words params_pairs(Params params);
