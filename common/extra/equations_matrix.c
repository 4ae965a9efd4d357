// Elimination, over the fractions and over the integers.
#include "equations_matrix.h"

Matrix matrix_new(ptrdiff_t rows, ptrdiff_t columns) {
    Matrix matrix = {arena_alloc_raw(rows * columns, sizeof(mpz_t), _Alignof(mpz_t)), rows,
                     columns};
    for (ptrdiff_t i = 0; i < rows * columns; i++) mpz_init(matrix.cells + i);
    return matrix;
}

void matrix_clear(Matrix matrix) {
    for (ptrdiff_t i = 0; i < matrix.rows * matrix.columns; i++) mpz_clear(matrix.cells + i);
    aoc_arena_return(matrix.cells, (size_t)(matrix.rows * matrix.columns) * sizeof(mpz_t));
}

void matrix_dot(mpz_ptr sum, Matrix a, ptrdiff_t a_row, Matrix b, ptrdiff_t b_row) {
    mpz_set_ui(sum, 0);
    for (ptrdiff_t i = 0; i < a.columns; i++) mpz_addmul(sum, cell(a, a_row, i), cell(b, b_row, i));
}

static void swap_rows(Matrix matrix, ptrdiff_t a, ptrdiff_t b) {
    for (ptrdiff_t i = 0; i < matrix.columns; i++) mpz_swap(cell(matrix, a, i), cell(matrix, b, i));
}

// One step of Bareiss's elimination, which clears a column but for its pivot. Dividing by the
// previous pivot leaves no remainder, keeps the numbers short, and makes all pivots equal.
static void eliminate(Matrix system, ptrdiff_t pivot_row, ptrdiff_t column, mpz_ptr previous) {
    mpz_srcptr pivot = cell(system, pivot_row, column);
    for (ptrdiff_t row = 0; row < system.rows; row++) {
        if (row == pivot_row) continue;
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
        swap_rows(system, row, rank);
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

// Takes the integer that is nearest to above / below times one row from another. Says whether that
// was any. The two numbers may be cells of those rows.
static bool subtract_row(Matrix matrix, ptrdiff_t row, ptrdiff_t other, mpz_srcptr above,
                         mpz_srcptr below) {
    mpz_t times, twice_rest;
    mpz_inits(times, twice_rest, NULL);
    mpz_tdiv_qr(times, twice_rest, above, below);
    mpz_mul_2exp(twice_rest, twice_rest, 1);
    if (mpz_cmpabs(twice_rest, below) > 0)
        (mpz_sgn(above) == mpz_sgn(below) ? mpz_add_ui : mpz_sub_ui)(times, times, 1);
    bool any = mpz_sgn(times) != 0;
    for (ptrdiff_t i = 0; any && i < matrix.columns; i++)
        mpz_submul(cell(matrix, row, i), times, cell(matrix, other, i));
    mpz_clears(times, twice_rest, NULL);
    return any;
}

// Euclid's algorithm on a column of the rows from `first` up to the last but one. It leaves their
// greatest common divisor in the row `first` and zeros below, and says whether that is not zero.
static bool gather_divisor(Matrix work, ptrdiff_t first, ptrdiff_t column) {
    for (bool changed = true; changed;) {
        ptrdiff_t least = -1;
        for (ptrdiff_t row = first; row < work.rows - 1; row++)
            if (mpz_sgn(cell(work, row, column)) != 0 &&
                (least < 0 || mpz_cmpabs(cell(work, row, column), cell(work, least, column)) < 0))
                least = row;
        if (least < 0) return false;
        swap_rows(work, first, least);
        changed = false;
        for (ptrdiff_t row = first + 1; row < work.rows - 1; row++)
            changed |=
                subtract_row(work, row, first, cell(work, row, column), cell(work, first, column));
    }
    return true;
}

// Shortens each row with the steps. It is the same lattice after any number of rounds, but short
// steps at nearly right angles keep the search for its cheapest point small.
static void shorten(Matrix lattice) {
    enum { MOST_ROUNDS = 200 };
    mpz_t along, square;
    mpz_inits(along, square, NULL);
    bool changed = true;
    for (int round = 0; changed && round < MOST_ROUNDS; round++) {
        changed = false;
        for (ptrdiff_t step = 0; step < lattice.rows - 1; step++) {
            matrix_dot(square, lattice, step, lattice, step);
            for (ptrdiff_t row = 0; row < lattice.rows; row++) {
                matrix_dot(along, lattice, row, lattice, step);
                if (row != step) changed |= subtract_row(lattice, row, step, along, square);
            }
        }
    }
    mpz_clears(along, square, NULL);
}

// A row of `work` holds values for the unknowns, and then what they add to each equation. The last
// row starts with the totals taken away, so it is a solution when those columns are all zero. Each
// equation uses up at most one of the other rows, and those that are left add nothing to any.
Matrix matrix_lattice(Matrix system) {
    ptrdiff_t count = system.columns - 1, used = 0;
    Matrix work = matrix_new(count + 1, count + system.rows);
    for (ptrdiff_t row = 0; row <= count; row++) {
        if (row < count) mpz_set_ui(cell(work, row, row), 1);
        for (ptrdiff_t i = 0; i < system.rows; i++)
            mpz_mul_si(cell(work, row, count + i), cell(system, i, row), row < count ? 1 : -1);
    }
    bool solvable = true;
    for (ptrdiff_t column = count; solvable && column < work.columns; column++) {
        if (gather_divisor(work, used, column)) {
            subtract_row(work, count, used, cell(work, count, column), cell(work, used, column));
            used++;
        }
        solvable = mpz_sgn(cell(work, count, column)) == 0;
    }

    Matrix lattice = matrix_new(solvable ? work.rows - used : 0, count);
    for (ptrdiff_t row = 0; row < lattice.rows; row++)
        for (ptrdiff_t i = 0; i < count; i++)
            mpz_swap(cell(lattice, row, i), cell(work, used + row, i));
    matrix_clear(work);
    shorten(lattice);
    return lattice;
}
