// Finds the line of aoc.ini that helps a failing program with its own main(), by building and
// running the program with each line that might.
#pragma once

#include "model/result.h"
#include "solve/options.h"

typedef struct {
    Words messages; // each names lines that worked, with their sections
    Words paths;    // of the modules that those lines help
} Suggestions;

// The results were got with those options. An answer that a suggested line changes becomes a guess.
Suggestions suggest_settings(const Workspace *workspace, Results results, SolveOptions options);
