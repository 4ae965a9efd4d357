// Solving a system in integers.
#include "equations_matrix.h"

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
        matrix_swap_rows(work, first, least);
        changed = false;
        for (ptrdiff_t row = first + 1; row < work.rows - 1; row++)
            changed |=
                subtract_row(work, row, first, cell(work, row, column), cell(work, first, column));
    }
    return true;
}

// The next three shorten a lattice's steps by the algorithm of Lenstra, Lenstra and Lovász, in its
// form without fractions. Short steps at nearly right angles keep the search for the cheapest point
// small. `gram` holds the steps' Gram-Schmidt coefficients, scaled to integers: its diagonal has
// the squared volume that the steps so far span, and above that it is zero.

static void orthogonalise(Matrix lattice, Matrix gram) {
    for (ptrdiff_t row = 0; row < gram.rows; row++)
        for (ptrdiff_t step = 0; step <= row && step < gram.columns; step++) {
            mpz_ptr number = cell(gram, row, step);
            matrix_dot(number, lattice, row, lattice, step);
            for (ptrdiff_t i = 0; i < step; i++) {
                mpz_mul(number, number, cell(gram, i, i));
                mpz_submul(number, cell(gram, row, i), cell(gram, step, i));
                if (i > 0) mpz_divexact(number, number, cell(gram, i - 1, i - 1));
            }
        }
}

// Swaps a step with the one before it if that makes the volume up to there a tenth smaller.
static bool move_forward(Matrix lattice, Matrix gram, ptrdiff_t step) {
    ptrdiff_t before = step - 1;
    mpz_ptr lower = cell(gram, before, before), upper = cell(gram, step, step),
            along = cell(gram, step, before);
    mpz_t volume, old;
    mpz_init_set(volume, upper);
    if (before > 0) mpz_mul(volume, volume, cell(gram, before - 1, before - 1));
    mpz_addmul(volume, along, along);
    mpz_divexact(volume, volume, lower);
    mpz_init(old);
    mpz_cdiv_q_ui(old, lower, 10);
    mpz_add(old, old, volume);
    bool better = mpz_cmp(old, lower) <= 0;
    for (ptrdiff_t row = step + 1; better && row < gram.rows; row++) {
        mpz_ptr left = cell(gram, row, before), right = cell(gram, row, step);
        mpz_swap(old, right);
        mpz_mul(right, upper, left);
        mpz_submul(right, along, old);
        mpz_divexact(right, right, lower);
        mpz_mul(left, volume, old);
        mpz_addmul(left, along, right);
        mpz_divexact(left, left, upper);
    }
    if (better) {
        matrix_swap_rows(lattice, before, step);
        for (ptrdiff_t i = 0; i < before; i++) mpz_swap(cell(gram, before, i), cell(gram, step, i));
        mpz_swap(lower, volume);
    }
    mpz_clears(volume, old, NULL);
    return better;
}

static void shorten(Matrix lattice) {
    if (lattice.rows < 2) return;
    Matrix gram = matrix_new(lattice.rows, lattice.rows - 1);
    orthogonalise(lattice, gram);
    for (ptrdiff_t row = 1; row < lattice.rows;) {
        for (ptrdiff_t step = row - 1; step >= 0; step--)
            if (subtract_row(lattice, row, step, cell(gram, row, step), cell(gram, step, step)))
                subtract_row(gram, row, step, cell(gram, row, step), cell(gram, step, step));
        if (row == lattice.rows - 1 || !move_forward(lattice, gram, row))
            row++;
        else if (row > 1)
            row--;
    }
    matrix_clear(gram);
}

Matrix matrix_all_points(Matrix system) {
    ptrdiff_t count = system.columns - 1;
    Matrix all = matrix_new(count + 1, count + system.rows);
    for (ptrdiff_t row = 0; row <= count; row++) {
        if (row < count) mpz_set_ui(cell(all, row, row), 1);
        for (ptrdiff_t i = 0; i < system.rows; i++)
            mpz_mul_si(cell(all, row, count + i), cell(system, i, row), row < count ? 1 : -1);
    }
    return all;
}

// Each equation uses up at most one of the steps, and those that are left change no equation.
Matrix matrix_lattice(Matrix system) {
    ptrdiff_t count = system.columns - 1, used = 0;
    Matrix work = matrix_all_points(system);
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

// The steps that are left over change none of the kept columns, and are dropped.
Matrix matrix_projection(Matrix lattice, const bool *kept) {
    ptrdiff_t columns = 0, steps = 0;
    Matrix work = matrix_new(lattice.rows, lattice.columns);
    for (ptrdiff_t i = 0; i < lattice.columns; i++) {
        for (ptrdiff_t row = 0; kept[i] && row < work.rows; row++)
            mpz_set(cell(work, row, columns), cell(lattice, row, i));
        columns += kept[i];
    }
    for (ptrdiff_t i = 0; i < columns; i++) steps += gather_divisor(work, steps, i);
    matrix_swap_rows(work, steps, work.rows - 1);

    Matrix projection = matrix_new(steps + 1, columns);
    for (ptrdiff_t row = 0; row <= steps; row++)
        for (ptrdiff_t i = 0; i < columns; i++)
            mpz_swap(cell(projection, row, i), cell(work, row, i));
    matrix_clear(work);
    shorten(projection);
    return projection;
}
