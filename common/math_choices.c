// A loop can declare variables of only one type, so n and k are kept just before the k indices.
#include <limits.h>

#include "aoc/arena.h"
#include "aoc/math.h"
#include "swap.h"

enum { AT_N = -2, AT_K = -1, BEFORE = 2 };

int *aoc_first_combination(ptrdiff_t n, ptrdiff_t k, AocCaller caller) {
    if (n < 0 || n > INT_MAX || k < 0) aoc_misuse(caller, "cannot choose %td of %td things", k, n);
    if (k > n) return NULL;
    int *chosen = (int *)arena_alloc_raw(BEFORE + k, sizeof(int), _Alignof(int)) + BEFORE;
    chosen[AT_N] = (int)n;
    chosen[AT_K] = (int)k;
    for (int i = 0; i < k; i++) chosen[i] = i;
    return chosen;
}

int *aoc_first_permutation(ptrdiff_t n, AocCaller caller) {
    return aoc_first_combination(n, n, caller);
}

static int *finish(int *indices) {
    aoc_arena_return(indices - BEFORE, (size_t)(BEFORE + indices[AT_K]) * sizeof *indices);
    return NULL;
}

int *aoc_next_combination(int *chosen) {
    int n = chosen[AT_N], k = chosen[AT_K], at = k - 1;
    while (at >= 0 && chosen[at] == n - k + at) at--;
    if (at < 0) return finish(chosen);
    for (chosen[at]++; at + 1 < k; at++) chosen[at + 1] = chosen[at] + 1;
    return chosen;
}

// The index before the descending tail trades places with the next larger one, and the tail turns.
int *aoc_next_permutation(int *order) {
    int last = order[AT_N] - 1, at = last - 1, larger = last;
    while (at >= 0 && order[at] > order[at + 1]) at--;
    if (at < 0) return finish(order);
    while (order[larger] < order[at]) larger--;
    swap_items(order, at, larger, sizeof *order);
    for (at++; at < last; at++, last--) swap_items(order, at, last, sizeof *order);
    return order;
}
