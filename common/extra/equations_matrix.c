// Matrices, and solving a system in fractions.
#include "equations_matrix.h"

Matrix matrix_new(ptrdiff_t rows, ptrdiff_t columns) {
    Matrix matrix = {aoc_scratch_new(rows * columns, sizeof(mpz_t)), rows, columns};
    for (ptrdiff_t i = 0; i < rows * columns; i++) mpz_init(matrix.cells + i);
    return matrix;
}

void matrix_clear(Matrix matrix) {
    for (ptrdiff_t i = 0; i < matrix.rows * matrix.columns; i++) mpz_clear(matrix.cells + i);
    aoc_scratch_free(matrix.cells);
}

void matrix_dot(mpz_ptr sum, Matrix a, ptrdiff_t a_row, Matrix b, ptrdiff_t b_row) {
    mpz_set_ui(sum, 0);
    for (ptrdiff_t i = 0; i < a.columns; i++) mpz_addmul(sum, cell(a, a_row, i), cell(b, b_row, i));
}

void matrix_swap_rows(Matrix matrix, ptrdiff_t a, ptrdiff_t b) {
    for (ptrdiff_t i = 0; i < matrix.columns; i++) mpz_swap(cell(matrix, a, i), cell(matrix, b, i));
}

// One step of Bareiss's elimination, which clears a column but for its pivot. Dividing by the
// previous pivot leaves no remainder, keeps the numbers short, and makes all pivots equal.
static void eliminate(Matrix system, ptrdiff_t pivot_row, ptrdiff_t column, mpz_ptr previous) {
    mpz_srcptr pivot = cell(system, pivot_row, column);
    for (ptrdiff_t row = 0; row < system.rows; row++) {
        bool stays = mpz_sgn(cell(system, row, column)) == 0 && mpz_cmp(pivot, previous) == 0;
        if (row == pivot_row || stays) continue;
        for (ptrdiff_t i = 0; i < system.columns; i++) {
            if (i == column) continue;
            mpz_ptr number = cell(system, row, i);
            mpz_mul(number, number, pivot);
            mpz_submul(number, cell(system, row, column), cell(system, pivot_row, i));
            mpz_divexact(number, number, previous);
        }
        mpz_set_ui(cell(system, row, column), 0);
    }
    mpz_set(previous, pivot);
}

// The first column from `from` on in which a row is not zero, or the number of columns.
static ptrdiff_t next_nonzero(Matrix matrix, ptrdiff_t row, ptrdiff_t from) {
    while (from < matrix.columns && mpz_sgn(cell(matrix, row, from)) == 0) from++;
    return from;
}

bool matrix_solve(Matrix system, Matrix point, bool *varies) {
    ptrdiff_t count = system.columns - 1, rank = 0;
    mpz_ptr denominator = cell(point, 0, count);
    mpz_set_ui(denominator, 1);
    for (ptrdiff_t column = 0; column < count; column++) {
        mpz_set_ui(cell(point, 0, column), 0);
        if (varies) varies[column] = true;
        ptrdiff_t row = rank;
        while (row < system.rows && mpz_sgn(cell(system, row, column)) == 0) row++;
        if (row == system.rows) continue;
        matrix_swap_rows(system, row, rank);
        eliminate(system, rank++, column, denominator);
    }
    for (ptrdiff_t row = 0; row < system.rows; row++) {
        ptrdiff_t column = next_nonzero(system, row, 0);
        if (column == count) return false; // the row says that 0 is something else
        if (column > count) continue;
        mpz_mul_si(cell(point, 0, column), cell(system, row, count), mpz_sgn(denominator));
        if (varies) varies[column] = next_nonzero(system, row, column + 1) < count;
    }
    mpz_abs(denominator, denominator);
    return true;
}
