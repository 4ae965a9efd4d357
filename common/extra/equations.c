// Stating equations and reading their solutions. Neither holds any of GMP's numbers, so that there
// is nothing for a day to free.
#include <inttypes.h>

#include "equations_matrix.h"

typedef struct AocExact {
    Str text;
    double real;
    __int128_t floor; // cut off just beyond the range of an int64_t
    bool is_integer, varies;
} Exact;

static void reach_unknown(Equations *equations, int64_t unknown, AocCaller caller) {
    if (unknown < 0) aoc_misuse(caller, "unknowns are numbered from 0, not %" PRId64, unknown);
    if (unknown > 2 * equations->costs.len) vec_reserve(&equations->costs, unknown);
    while (equations->costs.len <= unknown) vec_push(&equations->costs, 1);
}

static AocEquation *reach_equation(Equations *equations, int64_t equation, AocCaller caller) {
    if (equation < 0) aoc_misuse(caller, "equations are numbered from 0, not %" PRId64, equation);
    if (equation >= equations->rows.len) vec_resize(&equations->rows, equation + 1);
    return &equations->rows.items[equation];
}

void aoc_equations_set(Equations *equations, int64_t equation, int64_t unknown,
                       __int128_t coefficient, AocCaller caller) {
    reach_unknown(equations, unknown, caller);
    AocWideInts *row = &reach_equation(equations, equation, caller)->coefficients;
    if (unknown >= row->len) vec_resize(row, unknown + 1);
    row->items[unknown] = coefficient;
}

void aoc_equations_set_total(Equations *equations, int64_t equation, __int128_t total,
                             AocCaller caller) {
    AocEquation *row = reach_equation(equations, equation, caller);
    row->total = total;
    row->has_total = true;
}

void aoc_equations_set_cost(Equations *equations, int64_t unknown, __int128_t cost,
                            AocCaller caller) {
    reach_unknown(equations, unknown, caller);
    equations->costs.items[unknown] = cost;
}

void aoc_equations_add(Equations *equations, const __int128_t *numbers, ptrdiff_t count,
                       AocCaller caller) {
    ptrdiff_t row = equations->rows.len, unknowns = count - 1;
    if (unknowns == 0) aoc_misuse(caller, "an equation needs coefficients, and then its total");
    if (row > 0 && unknowns != equations->costs.len)
        aoc_misuse(caller,
                   "this equation has %td coefficients before its total, but there are %td "
                   "unknowns: write 0 for one that it leaves out",
                   unknowns, equations->costs.len);
    reach_unknown(equations, unknowns - 1, caller);
    reach_equation(equations, row, caller)->coefficients =
        (AocWideInts){arena_copy(numbers, unknowns), unknowns, unknowns};
    aoc_equations_set_total(equations, row, numbers[unknowns], caller);
}

static void set_wide(mpz_ptr number, __int128_t value) {
    mpz_set_si(number, (long)(value >> 64));
    mpz_mul_2exp(number, number, 64);
    mpz_add_ui(number, number, (unsigned long)value);
}

static Matrix system_of(const Equations *equations, AocCaller caller) {
    for (ptrdiff_t row = 0; row < equations->rows.len; row++)
        if (!equations->rows.items[row].has_total)
            aoc_misuse(caller, "equation %td has no total: call equations_set_total", row);
    Matrix system = matrix_new(equations->rows.len, equations->costs.len + 1);
    for (ptrdiff_t row = 0; row < system.rows; row++) {
        const AocEquation *equation = &equations->rows.items[row];
        for (ptrdiff_t i = 0; i < equation->coefficients.len; i++)
            set_wide(cell(system, row, i), equation->coefficients.items[i]);
        set_wide(cell(system, row, system.columns - 1), equation->total);
    }
    return system;
}

static Matrix costs_of(const Equations *equations) {
    Matrix costs = matrix_new(1, equations->costs.len);
    for (ptrdiff_t i = 0; i < costs.columns; i++)
        set_wide(cell(costs, 0, i), equations->costs.items[i]);
    return costs;
}

// A denominator of NULL is 1.
static Exact exact_of(mpz_srcptr numerator, mpz_srcptr denominator) {
    mpq_t fraction;
    mpq_init(fraction);
    mpz_ptr above = mpq_numref(fraction), below = mpq_denref(fraction);
    mpz_set(above, numerator);
    if (denominator) mpz_set(below, denominator);
    mpq_canonicalize(fraction);

    size_t above_digits = mpz_sizeinbase(above, 10), below_digits = mpz_sizeinbase(below, 10);
    char *text = arena_new(char, (ptrdiff_t)(above_digits + below_digits + 3));
    Exact exact = {.text = str_of(mpq_get_str(text, 10, fraction)),
                   .is_integer = mpz_cmp_ui(below, 1) == 0};
    // GMP cuts a quotient short, where dividing two exact doubles gives the nearest.
    bool fit_doubles = above_digits <= 15 && below_digits <= 15;
    exact.real = fit_doubles ? mpz_get_d(above) / mpz_get_d(below) : mpq_get_d(fraction);
    mpz_fdiv_q(above, above, below);
    exact.floor =
        mpz_fits_slong_p(above) ? mpz_get_si(above) : mpz_sgn(above) * ((__int128_t)1 << 64);
    mpq_clear(fraction);
    return exact;
}

// The solution in the last row of `points`. `varies` may be NULL.
static EquationsSolution solution_of(const Equations *equations, Matrix points,
                                     mpz_srcptr denominator, const bool *varies) {
    ptrdiff_t count = equations->costs.len;
    Exact *values = arena_new(Exact, count + 1);
    EquationsSolution solution = {.found = true, .unique = true, .values = values, .count = count};
    for (ptrdiff_t i = 0; i < count; i++) {
        values[i] = exact_of(cell(points, points.rows - 1, i), denominator);
        values[i].varies = varies && varies[i];
        if (values[i].varies) solution.unique = false;
    }
    mpz_t cost;
    mpz_init(cost);
    Matrix costs = costs_of(equations);
    matrix_dot(cost, costs, 0, points, points.rows - 1);
    matrix_clear(costs);
    values[count] = exact_of(cost, denominator);
    values[count].varies = !solution.unique;
    mpz_clear(cost);
    return solution;
}

EquationsSolution aoc_equations_solve(const Equations *equations, AocCaller caller) {
    ptrdiff_t count = equations->costs.len;
    Matrix system = system_of(equations, caller), point = matrix_new(1, count + 1);
    SCRATCH(bool, varies, count);
    EquationsSolution solution = {0};
    if (matrix_solve(system, point, varies))
        solution = solution_of(equations, point, cell(point, 0, count), varies);
    matrix_clear(point);
    matrix_clear(system);
    return solution;
}

static Matrix lattice_of(const Equations *equations, AocCaller caller) {
    Matrix system = system_of(equations, caller), lattice = matrix_lattice(system);
    matrix_clear(system);
    return lattice;
}

// Fractions are tried first, since a lattice is much slower to find for a large system.
EquationsSolution aoc_equations_solve_ints(const Equations *equations, AocCaller caller) {
    EquationsSolution solution = aoc_equations_solve(equations, caller);
    SCRATCH(bool, varies, solution.count);
    for (ptrdiff_t i = 0; i < solution.count; i++) {
        varies[i] = solution.values[i].varies;
        if (!varies[i] && !solution.values[i].is_integer) return (EquationsSolution){0};
    }
    if (!solution.found || solution.unique) return solution;

    Matrix lattice = lattice_of(equations, caller);
    solution =
        lattice.rows ? solution_of(equations, lattice, NULL, varies) : (EquationsSolution){0};
    matrix_clear(lattice);
    return solution;
}

EquationsSolution aoc_equations_minimize(const Equations *equations, AocCaller caller) {
    Matrix lattice = lattice_of(equations, caller), costs = costs_of(equations);
    bool unique = lattice.rows == 1;
    Least outcome = matrix_least(lattice, costs);
    if (outcome == LEAST_TOO_LARGE) { // a lattice's steps can be far longer than any coefficient
        Matrix system = system_of(equations, caller);
        matrix_clear(lattice);
        lattice = matrix_all_points(system);
        matrix_clear(system);
        outcome = matrix_least(lattice, costs);
    }
    EquationsSolution solution = {0};
    if (outcome == LEAST_FOUND) solution = solution_of(equations, lattice, NULL, NULL);
    solution.unique &= unique;
    matrix_clear(costs);
    matrix_clear(lattice);
    if (outcome == LEAST_UNBOUNDED)
        aoc_misuse(caller, "there is no least cost: with these negative costs it has no bound");
    if (outcome == LEAST_TOO_LARGE)
        aoc_misuse(caller, "the least cost cannot be proven: that needs numbers beyond 2^53");
    return solution;
}

static void require_found(EquationsSolution solution, AocCaller caller) {
    if (!solution.found) aoc_misuse(caller, "the equations have no solution: look at .found first");
}

const Exact *aoc_equations_unknown(EquationsSolution solution, int64_t unknown, AocCaller caller) {
    require_found(solution, caller);
    if (unknown < 0 || unknown >= solution.count)
        aoc_misuse(caller, "there is no unknown %" PRId64 ": the equations have %td", unknown,
                   solution.count);
    if (solution.values[unknown].varies)
        aoc_warn(caller, "the equations do not fix unknown %" PRId64 ": %s is one of many values",
                 unknown, solution.values[unknown].text.data);
    return &solution.values[unknown];
}

int64_t aoc_equations_int(const Exact *value, AocCaller caller) {
    if (!value->is_integer)
        aoc_misuse(caller, "%s is not an integer: equations_solve_ints finds only those",
                   value->text.data);
    if (value->floor != (int64_t)value->floor)
        aoc_misuse(caller, "overflow: %s does not fit an int64_t", value->text.data);
    return (int64_t)value->floor;
}

int64_t aoc_equations_cost(EquationsSolution solution, AocCaller caller) {
    require_found(solution, caller);
    if (solution.values[solution.count].varies)
        aoc_warn(caller, "this is the cost of one of many solutions: equations_minimize finds the "
                         "least");
    return aoc_equations_int(&solution.values[solution.count], caller);
}

Str aoc_equations_text(const Exact *value) { return value->text; }
double aoc_equations_real(const Exact *value) { return value->real; }

int aoc_equations_compare(const Exact *value, int64_t integer) {
    return value->floor < integer ? -1 : value->floor > integer || !value->is_integer;
}
