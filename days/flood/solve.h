// The interface of the search. solve.c implements it, and so does solve.plain.c, for the variant
// that checks the default.
#pragma once

#include "board.h"
#include "scratch.h"

// A board needs two greedy games before the search starts, and one more after each pass of it.
enum { FIRST_GAMES = 2, ALL_GAMES = 8 };

typedef struct {
    int64_t nanoseconds; // for one board; 0 for no limit
    int threads;
    Scratch *scratch;
    size_t room; // the bytes that are free in all, for the graph and for `scratch`
    Puzzle *puzzle;
    bool report_progress;
} Budget;

typedef struct {
    Colors moves;
    int at_least;       // no list is shorter
    bool proven;        // the list is a shortest one, and the same on every run
    bool out_of_memory; // if it is not proven: memory was the limit, and not time
} Plan;

Plan board_solve(const Board *board, Budget budget);

// A long list that takes little memory to find.
Plan round_robin_plan(const Board *board);
