// What the rules make of a program's output, before any known answer or pattern has a say.
#pragma once

#include "model/parts.h"
#include "printout/sections.h"

typedef struct {
    Value value; // it has no rank if nothing was found
    bool certain;
    bool contested;      // even if it is certain, words around it leave room for another reading
    bool shared;         // only the order tells it from the other part's answer
    Stretches stretches; // that could hold this part's answer
} Guess;

// Fills in the guesses of the parts that the program computes.
void guesses_read(Sections sections, PuzzleId id, Parts parts, Guess guesses[2]);
