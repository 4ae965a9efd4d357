#include "tree.h"

Tree tree_new(int layers, int width, int colors, Scratch *scratch) {
    Tree tree = {scratch_new(scratch, Layer, layers), .stride = 1, .count = 1};
    tree.choices = scratch_new(scratch, int, colors);
    Layer first;
    first.parents = scratch_new(scratch, int, (ptrdiff_t)layers *width);
    first.colors = scratch_new(scratch, int, (ptrdiff_t)layers *width);
    if (!scratch->block) return tree;
    first.parents[0] = first.colors[0] = 0;
    tree.layers[0] = first;
    return tree;
}

// The layers follow each other without gaps, so that a wide search touches only what it uses.
void tree_extend(Tree *tree, int stride, int width) {
    for (int i = 0; i < stride; i++) {
        Layer *layer = &tree->layers[tree->depth + i];
        int length = i == 0 ? tree->count : width;
        *layer = (Layer){layer[-1].parents + length, layer[-1].colors + length};
    }
    tree->stride = stride;
    tree->count = 0;
}

static int list_choices(const Tree *tree, BitRows useful, int position) {
    int count = 0;
    for (int w = 0; w < useful.words; w++)
        for (uint64_t bits = bit_row(useful, position)[w]; bits; bits &= bits - 1)
            tree->choices[count++] = w * 64 + __builtin_ctzll(bits);
    return count;
}

bool tree_branch(Tree *tree, BitRows useful, int position, int width) {
    Layer layer = tree->layers[tree->depth];
    int choices = list_choices(tree, useful, position);
    int taken = math_min(choices, width - tree->count);
    // If not all colours fit, each layer starts with another one, so that none is always left out.
    int first = taken < choices ? (int)((int64_t)tree->depth * taken % choices) : 0;
    for (int i = first; i < first + taken; i++, tree->count++) {
        layer.parents[tree->count] = position;
        layer.colors[tree->count] = tree->choices[i < choices ? i : i - choices];
    }
    return taken == choices;
}

// Lists the colours of the last layer's best moves, best first. If there are too few, they repeat.
static void rank_colors(const Tree *tree, const Sieve *sieve, int colors[MOST_STRIDE]) {
    int count = 0, rank = 0;
    do {
        int same = 0;
        colors[count] = tree->layers[tree->depth - 1].colors[sieve->candidates[rank].index];
        while (colors[same] != colors[count]) same++;
        count += same == count;
    } while (++rank < sieve->count && count < MOST_STRIDE);
    for (int i = count; i < MOST_STRIDE; i++) colors[i] = colors[i - count];
}

// In the last few layers, as many as the width allows, every sequence of useful colours is tried.
// The layers before those play the colours that ranked next after the best in the previous layer.
void tree_fill_layers(Tree *tree, BitRows useful, const Sieve *sieve, int width) {
    const Layer *layers = &tree->layers[tree->depth];
    int ranked[MOST_STRIDE];
    rank_colors(tree, sieve, ranked);
    for (int rank = 0; rank < sieve->count && tree->count < width; rank++) {
        int position = sieve->candidates[rank].index;
        int choices = list_choices(tree, useful, position);
        int fixed = tree->stride - 1, sequences = choices;
        AOC_ASSERT(choices > 0);
        for (; fixed > 0 && sequences <= width / choices; fixed--) sequences *= choices;
        for (int n = 0; n < sequences && tree->count < width; n++, tree->count++) {
            int64_t digits = n + (int64_t)tree->depth * width;
            for (int i = tree->stride - 1; i >= 0; i--, digits /= choices) {
                layers[i].parents[tree->count] = i == 0 ? position : tree->count;
                layers[i].colors[tree->count] =
                    i < fixed ? ranked[i + 1] : tree->choices[digits % choices];
            }
        }
    }
}

Colors tree_path(const Tree *tree, int position) {
    Colors path = {0};
    for (int depth = tree->depth - 1; depth > 0; depth--) {
        vec_push(&path, tree->layers[depth].colors[position]);
        position = tree->layers[depth].parents[position];
    }
    vec_reverse(&path);
    return path;
}
