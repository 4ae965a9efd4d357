// A case is an input, NAME.txt, with what NAME.ini beside it says about it.
#pragma once

#include "base/ini.h"
#include "model/params.h"
#include "model/parts.h"

// The case that holds the user's own input.
#define OWN_CASE "input"
// The case that the day's generator made.
#define SAMPLE_CASE "sample"
// The first of the cases that are taken from the puzzle's page.
#define FIRST_EXAMPLE "example"

// Where an expected answer comes from, in rising order of trust.
typedef enum {
    TRUST_NONE,     // there is no expected answer
    TRUST_GUESSED,  // guessed from the puzzle's page: a different answer only draws a warning
    TRUST_COMPUTED, // given by another run of the same input; it is never stored
    TRUST_RECORDED, // recorded by the user
    TRUST_ACCEPTED, // accepted by the site
} Trust;

typedef struct {
    Trust trust;
    Str text;
} Expected;

typedef struct {
    const char *name;   // NULL for a file from elsewhere, which has no .ini
    const char *path;   // "-" for standard input
    bool bundled;       // it comes with aoc, and is never written to
    int generated_size; // if not 0, it has no files, and `path` only repeats the name

    // From case_read_ini()
    Ini ini;
    Params params;
    Expected expected[2]; // for part 1 and part 2

    // From case_read()
    Str input;        // as the day sees it
    Str bytes;        // as the file has it; empty if it was generated
    const char *hash; // input_hash(), for the user's own case; else NULL
} Case;

typedef Vec(Case) Cases;

// Whether it is a small case, from the page or written by hand: example… or test…
bool case_is_example(const Case *input_case);

// The parts for which it has an answer that is trusted at least as much as `least`.
Parts case_answered_parts(const Case *input_case, Trust least);

// The input as a program gets it: cleaned, unless it wants it `raw`.
Str case_input_for(const Case *input_case, bool raw);

// The section of input.ini that holds what is known about the input with that hash.
const char *case_section_for(const char *hash);

// The same for the user's own case, which must have been read.
const char *case_section(const Case *own);
