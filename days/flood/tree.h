// The moves that a search tries, with a layer for each spent move.
#pragma once

#include "board.h"
#include "sieve.h"

enum { MOST_STRIDE = 16 };

// Move i plays colors[i] in position parents[i] of the layer before, and leads to position i.
typedef struct {
    int *parents, *colors;
} Layer;

// The moves to try next are `count` sequences, through the `stride` layers that start at `depth`.
typedef struct {
    Layer *layers;
    int depth, stride, count;
    int *choices; // room for every colour
} Tree;

// Layer 0 has the one free move: colour 0, the start's own, played in position 0.
Tree tree_new(int layers, int width, int colors, Scratch *scratch);

// Starts the next `stride` layers, with no moves in them.
void tree_extend(Tree *tree, int stride, int width);

// Adds a move for each colour that is useful in a position. False if not all of them fit.
bool tree_branch(Tree *tree, BitRows useful, int position, int width);

// Fills several layers at once, from the best of the sieve's candidates.
void tree_leap(Tree *tree, BitRows useful, const Sieve *sieve, int width);

// The spent moves that lead to a position of the last layer that was tried.
Colors tree_path(const Tree *tree, int position);
