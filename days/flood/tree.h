// The moves that a search tries, with a layer for each spent move.
#pragma once

#include "board.h"
#include "sieve.h"

enum { MOST_STRIDE = 16 };

// Move i plays colors[i] in position parents[i] of the layer before, and leads to position i.
typedef struct {
    int *parents, *colors;
} Layer;

// The layers before `depth` have been tried. Next come `count` sequences of `stride` moves each, in
// the layers from `depth` on.
typedef struct {
    Layer *layers;
    int depth, stride, count;
    int *choices; // a buffer with room for every colour
} Tree;

// Layer 0 has one move, which is not counted: it floods the start with its own colour, colour 0.
Tree tree_new(int layers, int width, int colors, Scratch *scratch);

// Starts the next `stride` layers, with no moves in them.
void tree_extend(Tree *tree, int stride, int width);

// Adds a move for each colour that is useful in a position. Returns false if not all of them fit.
bool tree_branch(Tree *tree, BitRows useful, int position, int width);

// Fills several layers at once with sequences of moves from the sieve's best candidates. This is
// for searches that have too little time to rate the positions after every move.
void tree_fill_layers(Tree *tree, BitRows useful, const Sieve *sieve, int width);

// The spent moves that lead to a position of the last layer that was tried.
Colors tree_path(const Tree *tree, int position);
