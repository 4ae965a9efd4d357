// Private to the equations' sources: matrices of GMP's integers, and the three ways to solve one.
// They lie outside the arena, so every matrix is cleared before the program is stopped.
#pragma once

#include <gmp.h>

#include "aoc/equations.h"
#include "scratch.h"

typedef struct {
    mpz_ptr cells;
    ptrdiff_t rows, columns;
} Matrix;

// All zeros.
Matrix matrix_new(ptrdiff_t rows, ptrdiff_t columns) AOC_LINK(matrix_new);
void matrix_clear(Matrix matrix) AOC_LINK(matrix_clear);

static inline mpz_ptr cell(Matrix matrix, ptrdiff_t row, ptrdiff_t column) {
    return matrix.cells + row * matrix.columns + column;
}

void matrix_swap_rows(Matrix matrix, ptrdiff_t a, ptrdiff_t b) AOC_LINK(matrix_swap_rows);

// The sum of the products of two rows' cells, over the columns of `a`.
void matrix_dot(mpz_ptr sum, Matrix a, ptrdiff_t a_row, Matrix b, ptrdiff_t b_row)
    AOC_LINK(matrix_dot);

// A system has a row for each equation: its coefficients, and then its total. A point is one row:
// the numerator of each unknown, and then their common denominator, which is positive.

// Says whether a system has a solution in fractions, and if so stores one in `point`. `varies`, if
// it is not NULL, is set for each unknown that has other values too. The system is overwritten.
bool matrix_solve(Matrix system, Matrix point, bool *varies) AOC_LINK(matrix_solve);

// All of a system's solutions in integers. The last row is one of them, and adding any integer
// multiples of the other rows, the steps, gives the rest. There are no rows if there is no
// solution.
Matrix matrix_lattice(Matrix system) AOC_LINK(matrix_lattice);

// The lattice of all integers, solutions or not. After the unknowns it has a column for each
// equation, with how far a point is from the total.
Matrix matrix_all_points(Matrix system) AOC_LINK(matrix_all_points);

// A lattice's points with only the columns that are marked in `kept`.
Matrix matrix_projection(Matrix lattice, const bool *kept) AOC_LINK(matrix_projection);

typedef enum { LEAST_FOUND, LEAST_NONE, LEAST_UNBOUNDED, LEAST_TOO_LARGE } Least;

// Moves a lattice's last row to its cheapest solution with no negative unknown. `costs` is one row.
// Any columns beyond those of the unknowns must become 0.
Least matrix_least(Matrix lattice, Matrix costs) AOC_LINK(matrix_least);
