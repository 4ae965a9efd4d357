#include <aoc/equations.h>

#include "failures.h"

START_TEST(fractions_are_exact) {
    // As doubles, the two equations are the same.
    int64_t big = 100000000000000000;
    Equations close = {0};
    equations_add(&close, big, big + 1, 1);
    equations_add(&close, big + 1, big + 2, (__int128)big * big);
    EquationsSolution far = equations_solve(&close);
    ck_assert(far.found && far.unique);
    assert_text(equations_text(far, 0), "1000000000000000009999999999999999899999999999999998");
    ck_assert(equations_compare(far, 0, INT64_MAX) == 1 &&
              equations_compare(far, 1, INT64_MIN) == -1);
    assert_misuse("does not fit an int64_t", equations_int(far, 0));

    Equations tenth = {0};
    equations_add(&tenth, -20, 2);
    EquationsSolution part = equations_solve(&tenth);
    assert_text(equations_text(part, 0), "-1/10");
    ck_assert(equations_real(part, 0) == -0.1 && !equations_solve_ints(&tenth).found);
    ck_assert(equations_compare(part, 0, -1) == 1 && equations_compare(part, 0, 0) == -1);
    assert_misuse("-1/10 is not an integer", equations_int(part, 0));
}

START_TEST(traps_name_the_line) {
    Equations some = {0};
    equations_add(&some, 1, 1, 0, 5);
    equations_add(&some, 0, 0, 2, 6);
    assert_misuse("but there are 3 unknowns", equations_add(&some, 1, 1, 2));
    EquationsSolution many = equations_solve(&some);
    ck_assert(many.found && !many.unique);
    assert_no_warning(ck_assert_int_eq(equations_int(many, 2), 3));
    assert_warns("do not fix unknown 0", equations_int(many, 0));
    assert_warns("one of many solutions", equations_cost(many));
    assert_misuse("there is no unknown 3", equations_int(many, 3));
    assert_misuse("numbered from 0", equations_set(&some, 0, -1, 1));
    equations_set(&some, 2, 2, 1);
    assert_misuse("equation 2 has no total", equations_solve(&some));
    equations_set_total(&some, 2, 4);
    assert_misuse("no solution", equations_int(equations_solve(&some), 0));
    assert_misuse("no solution", equations_cost(equations_minimize(&some)));

    Equations endless = {0}, huge = {0};
    equations_add(&endless, 1, -1, 0);
    equations_set_cost(&endless, 0, -2);
    assert_misuse("no least cost", equations_minimize(&endless));
    equations_add(&huge, 3, 5, INT64_MAX);
    assert_misuse("beyond 2^53", equations_minimize(&huge));
}

// With large totals, a solver in floating point takes near misses for solutions.
START_TEST(large_totals_are_minimized_exactly) {
    Random random = {1};
    for (int round = 0; round < 100; round++) {
        int64_t a = random_int(&random, 2, 99), b = random_int(&random, a, 99),
                c = b + 1 + round % 7;
        int64_t total = random_int(&random, 1000000000000, 4000000000000000), least = INT64_MAX;
        for (int64_t x = 0; x < c; x++)
            for (int64_t y = 0, rest = total - a * x; y < c; y++, rest -= b)
                if (rest % c == 0) least = math_min(least, x + y + rest / c);
        Equations coins = {0};
        equations_add(&coins, a, b, c, total);
        EquationsSolution fewest = equations_minimize(&coins);
        ck_assert_int_eq(fewest.found ? equations_cost(fewest) : INT64_MAX, least);
    }
}

// The first three unknowns can grow for ever, by 5, 7 and 11 at a time. The rest are slack.
START_TEST(a_search_without_bounds_ends) {
    Random random = {3};
    int hopeless = 0;
    for (int round = 0; round < 400; round++) {
        Equations open = {0}, closed = {0};
        for (int i = 0; i < 3; i++) {
            int64_t a = random_int(&random, -3, 3), b = random_int(&random, -3, 3),
                    c = random_int(&random, -3, 3), total = random_int(&random, 0, 3) - (i == 0);
            int64_t x = 11 * b - 7 * c, y = 5 * c - 11 * a, z = 7 * a - 5 * b;
            equations_add(&open, x, y, z, i == 0, i == 1, i == 2, total);
            equations_add(&closed, x, y, z, i == 0, i == 1, i == 2, 0, total);
        }
        equations_add(&closed, 1, 1, 1, 0, 0, 0, 1, 500);
        equations_set_cost(&closed, 6, 0);
        EquationsSolution least = equations_minimize(&open), model = equations_minimize(&closed);
        ck_assert(least.found == model.found);
        if (least.found) {
            ck_assert_int_eq(equations_cost(least), equations_cost(model));
            continue;
        }
        equations_set_cost(&open, 0, -100);
        ck_assert(!equations_minimize(&open).found);
        hopeless++;
    }
    ck_assert_int_gt(hopeless, 10);
}

enum { MOST = 5 };

typedef struct {
    Equations equations;
    int rows, count;
    int64_t numbers[MOST][MOST], totals[MOST], costs[MOST];
} Model;

static bool satisfies(const Model *model, const int64_t *values) {
    for (int row = 0; row < model->rows; row++) {
        __int128 sum = 0;
        for (int i = 0; i < model->count; i++) sum += (__int128)model->numbers[row][i] * values[i];
        if (sum != model->totals[row]) return false;
    }
    return true;
}

static int64_t cost_of(const Model *model, const int64_t *values) {
    int64_t cost = 0;
    for (int i = 0; i < model->count; i++) cost += model->costs[i] * values[i];
    return satisfies(model, values) ? cost : INT64_MAX;
}

// The first equation's coefficients are positive, so it bounds every unknown.
static int64_t least_by_trying(const Model *model, int64_t *values, int index, int64_t left) {
    if (index == model->count) return left == 0 ? cost_of(model, values) : INT64_MAX;
    int64_t least = INT64_MAX;
    for (values[index] = 0; left >= 0; values[index]++, left -= model->numbers[0][index])
        least = math_min(least, least_by_trying(model, values, index + 1, left));
    return least;
}

// The totals are those of `planted`, unless the seed says to spoil one.
static Model random_model(uint64_t seed, int64_t most, int64_t *planted) {
    Random random = {seed};
    Model model = {.rows = (int)random_int(&random, 1, MOST),
                   .count = (int)random_int(&random, 1, MOST)};
    for (int i = 0; i < model.count; i++) {
        planted[i] = random_int(&random, 0, 3);
        model.costs[i] = random_int(&random, -2, 5);
        equations_set_cost(&model.equations, i, model.costs[i]);
        for (int row = 0; row < model.rows; row++) {
            model.numbers[row][i] = random_int(&random, row ? -most / 2 : 1, row ? most / 2 : most);
            model.totals[row] += model.numbers[row][i] * planted[i];
            equations_set(&model.equations, row, i, model.numbers[row][i]);
        }
    }
    model.totals[0] += seed % 3 == 0;
    for (int row = 0; row < model.rows; row++)
        equations_set_total(&model.equations, row, model.totals[row]);
    return model;
}

static int64_t *values_of(EquationsSolution solution) {
    int64_t *values = arena_new(int64_t, MOST);
    for (int i = 0; i < solution.count; i++) values[i] = equations_int(solution, i);
    return values;
}

START_TEST(small_systems_agree_with_trying_all) {
    listen_for_warnings();
    for (uint64_t seed = 0; seed < 600; seed++) {
        int64_t values[MOST];
        Model model = random_model(seed, 5, values);
        int64_t least = least_by_trying(&model, values, 0, model.totals[0]);
        EquationsSolution cheapest = equations_minimize(&model.equations);
        EquationsSolution any = equations_solve_ints(&model.equations);
        ck_assert_int_eq(cheapest.found ? equations_cost(cheapest) : INT64_MAX, least);
        AOC_ASSERT(any.found ? satisfies(&model, values_of(any)) : !cheapest.found);
        if (!cheapest.found) continue;
        AOC_ASSERT(cost_of(&model, values_of(cheapest)) == least && cheapest.unique == any.unique);
        for (int i = 0; i < model.count; i++) AOC_ASSERT(equations_compare(cheapest, i, 0) >= 0);
    }
}

START_TEST(large_coefficients_give_back_what_was_planted) {
    for (uint64_t seed = 1; seed < 300; seed += 3) {
        int64_t planted[MOST] = {0};
        Model model = random_model(seed, 1000000000000000, planted);
        EquationsSolution solution = equations_solve_ints(&model.equations);
        ck_assert(solution.found && solution.unique == (model.rows >= model.count));
        if (solution.unique) ck_assert_mem_eq(values_of(solution), planted, sizeof planted);
        int64_t *cheapest = values_of(equations_minimize(&model.equations));
        ck_assert(cost_of(&model, cheapest) <= cost_of(&model, planted));
    }
}

TEST_SUITE("equations", fractions_are_exact, traps_name_the_line,
           large_totals_are_minimized_exactly, a_search_without_bounds_ends,
           small_systems_agree_with_trying_all, large_coefficients_give_back_what_was_planted)
