// The search as a whole: solve.c, or solve.plain.c in the variant that checks it.
#pragma once

#include "board.h"
#include "scratch.h"

typedef struct {
    int64_t nanoseconds; // for one board; 0 for no limit
    int threads;
    Scratch *scratch;
    Puzzle *puzzle;
    bool tell_progress;
} Budget;

typedef struct {
    Colors moves;
    int at_least; // no list is shorter
    bool proven;  // shortest, and the list that every run gives, whatever its budget
    bool cramped; // if not proven: for want of memory, and not of time
} Plan;

Plan board_solve(const Board *board, Budget budget);
