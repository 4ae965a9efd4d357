// Runs a program that has its own main() again, with a change, to learn what it does.
#pragma once

#include "compile/compile.h"
#include "model/result.h"
#include "solve/options.h"

// A run that was made with that workspace and those options.
typedef struct {
    const Workspace *workspace;
    SolveOptions options;
    const Result *result;
} Subject;

// A line of aoc.ini.
typedef struct {
    ProgramKey key;
    const char *value;
} Line;

typedef Vec(Line) Lines;

// How far a run got, in rising order.
typedef enum { NOT_BUILT, IGNORES_INPUT, FAILS, ANSWERS_BADLY, WORKS } Progress;

Progress trial_progress(const Result *result);

// Whether a part lacks its answer, or a program for each part gives the same one twice.
bool trial_gives_one_value(const Result *result);

// The section that sets a key for the module, or NULL; and the value there, or "".
const ProgramSection *trial_section(Subject subject, ProgramKey key);
const char *trial_value(Subject subject, ProgramKey key);

// The lines that might take the program further, the likeliest first.
Lines trial_lines(Subject subject);

// The result with that line in the day's section. It has no parts if the line is not allowed there.
Result trial_run(Subject subject, Line line);

// Whether a line that passes the part gave two answers only because the program takes a number for
// some other purpose, such as a count of rounds.
bool trial_is_false_part(Subject subject, Line line, const Result *trial);

// Whether a program that gets the input as an argument gives the same answers for a piece of it.
// Nothing is run if it has given a known answer.
bool trial_ignores_text(Subject subject, const Build *build);
