// Finds the puzzles that a command line names. Each function stops with an error if it cannot.
#pragma once

#include "cli/args.h"
#include "workspace/modules.h"

// What every command starts from.
typedef struct {
    const Args *args;
    Workspace workspace;
    Catalogue catalogue; // with the programs that operands name by their paths
} Context;

Context select_context(const Args *args);

// The year of --year or AOC_YEAR, or 0.
int select_chosen_year(const Args *args);

// The puzzle that an operand names, as a day or by a path. It need not have a module; for NULL, the
// one edited last.
PuzzleId select_puzzle(const Context *context, const char *operand);

// The same for the first operand, if there is one.
PuzzleId select_first_puzzle(const Context *context);

typedef Vec(PuzzleId) PuzzleIds;

// The puzzles of the operands or of --all; or else the one edited last. Each has a module.
PuzzleIds select_puzzles(const Context *context);

// A puzzle's variants: that of --variant or of a path among the operands, or else all. There is at
// least one, but with --all a puzzle that lacks the variant has none.
Modules select_variants(const Context *context, PuzzleId id);

// Those variants for each of select_puzzles().
Puzzles select_puzzle_variants(const Context *context);

// For a command that takes one puzzle: the module of --variant, or else the default.
const Module *select_module(const Context *context);
