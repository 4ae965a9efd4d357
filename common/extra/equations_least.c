// The cheapest point of a lattice that has no negative unknown, by branch and bound over how many
// times each of the lattice's steps is taken.
//
// GLPK's own search for integers works in floating point, and from totals of about 10^9 on it gives
// wrong answers without a sign. So only its exact simplex method is used here. That reports
// doubles, but it also tells which bounds meet at the best corner, from which we work the corner
// out exactly.
#include <glpk.h>

#include "aoc/deque.h"
#include "aoc/heap.h"
#include "equations_matrix.h"

// GLPK takes numbers as doubles, which hold every integer of this many bits.
enum { EXACT_BITS = 53 };

// The times that a step may be taken. No limit is an infinite one.
typedef struct {
    double least, most;
} Limits;

typedef struct {
    Limits *limits;
    int split;      // a step of which the best corner takes a fraction, or -1
    double *floors; // the times that the corner takes each step, rounded down
} Branch;

typedef struct {
    Matrix lattice, costs, corner; // `costs` are those of the steps, over their common divisor
    int steps, unknowns;
    double *lengths; // of the steps, squared
    const Limits *no_limits;
    glp_prob *problem;
    Least outcome; // LEAST_NONE for as long as the search goes on
    Branch best;
    int64_t level;         // no solution costs less
    Deque(Branch) current; // the branches that may have one at that cost
    Heap(Branch) later;
} Tree;

static double as_double(Tree *tree, mpz_srcptr number) {
    if (mpz_sizeinbase(number, 2) <= EXACT_BITS) return mpz_get_d(number);
    tree->outcome = LEAST_TOO_LARGE;
    return 0;
}

// GLPK counts from 1. Its columns are the steps, and its rows are the lattice's columns.
static void state_problem(Tree *tree) {
    int count = (int)tree->lattice.columns;
    SCRATCH(int, rows, count + 1);
    SCRATCH(double, changes, count + 1);
    glp_add_rows(tree->problem, count);
    glp_add_cols(tree->problem, tree->steps);
    for (int i = 0; i < count; i++) {
        double origin = as_double(tree, cell(tree->lattice, tree->steps, i));
        glp_set_row_bnds(tree->problem, rows[i + 1] = i + 1, i < tree->unknowns ? GLP_LO : GLP_FX,
                         -origin, 0);
    }
    for (int step = 0; step < tree->steps; step++) {
        for (int i = 0; i < count; i++) {
            changes[i + 1] = as_double(tree, cell(tree->lattice, step, i));
            tree->lengths[step] += changes[i + 1] * changes[i + 1];
        }
        glp_set_mat_col(tree->problem, step + 1, count, rows, changes);
    }
}

static void aim_at_least_cost(Tree *tree) {
    for (int step = 0; step < tree->steps; step++)
        glp_set_obj_coef(tree->problem, step + 1, as_double(tree, cell(tree->costs, 0, step)));
}

// Returns GLPK's status for the problem without the demand for integers.
static int relax(Tree *tree, const Limits *limits) {
    for (int step = 0; step < tree->steps; step++) {
        double least = limits[step].least, most = limits[step].most;
        int kind = __builtin_isinf(least)  ? (__builtin_isinf(most) ? GLP_FR : GLP_UP)
                   : __builtin_isinf(most) ? GLP_LO
                   : least < most          ? GLP_DB
                                           : GLP_FX;
        glp_set_col_bnds(tree->problem, step + 1, kind, least, most);
    }
    glp_smcp options;
    glp_init_smcp(&options);
    options.msg_lev = GLP_MSG_OFF;
    AOC_ASSERT(glp_exact(tree->problem, &options) == 0);
    return glp_get_status(tree->problem);
}

static bool has_upper_bound(Tree *tree, int unknown) {
    for (int step = 0; step < tree->steps; step++)
        glp_set_obj_coef(tree->problem, step + 1, -mpz_get_d(cell(tree->lattice, step, unknown)));
    bool bounded = relax(tree, tree->no_limits) != GLP_UNBND;
    aim_at_least_cost(tree);
    return bounded;
}

// Where unknowns have no upper bound, a search that finds no solution goes on for ever. But those
// unknowns can all be raised together without changing the rest. So there is a solution if the rest
// alone have one, and a search of those does end.
static bool is_hopeless(Tree *tree) {
    SCRATCH(bool, kept, tree->lattice.columns);
    int bounded = 0;
    for (int i = 0; i < tree->lattice.columns; i++) {
        kept[i] = i >= tree->unknowns || has_upper_bound(tree, i);
        bounded += kept[i] && i < tree->unknowns;
    }
    if (bounded == tree->unknowns) return false;
    Matrix rest = matrix_projection(tree->lattice, kept), costs = matrix_new(1, bounded);
    bool hopeless = matrix_least(rest, costs) == LEAST_NONE;
    matrix_clear(costs);
    matrix_clear(rest);
    return hopeless;
}

static void find_corner(Tree *tree) {
    int steps = tree->steps, row = 0;
    Matrix met = matrix_new(steps, steps + 1);
    for (int i = 0; i < tree->lattice.columns; i++) {
        if (glp_get_row_stat(tree->problem, i + 1) == GLP_BS) continue;
        for (int step = 0; step <= steps; step++)
            mpz_mul_si(cell(met, row, step), cell(tree->lattice, step, i), step < steps ? 1 : -1);
        row++;
    }
    for (int step = 0; step < steps; step++) {
        if (glp_get_col_stat(tree->problem, step + 1) == GLP_BS) continue;
        mpz_set_ui(cell(met, row, step), 1);
        mpz_set_d(cell(met, row++, steps), glp_get_col_prim(tree->problem, step + 1));
    }
    AOC_ASSERT(matrix_solve(met, tree->corner, NULL));
    matrix_clear(met);
}

// Fills in a branch from its corner, and returns the least that a solution in it can cost. It is
// split along its longest fractional step, since that has the fewest values to try.
static int64_t read_corner(Tree *tree, Branch *branch) {
    mpz_srcptr denominator = cell(tree->corner, 0, tree->steps);
    mpz_t number;
    mpz_init(number);
    for (int step = 0; step < tree->steps; step++) {
        mpz_fdiv_q(number, cell(tree->corner, 0, step), denominator);
        branch->floors[step] = as_double(tree, number);
        if (!mpz_divisible_p(cell(tree->corner, 0, step), denominator) &&
            (branch->split < 0 || tree->lengths[step] > tree->lengths[branch->split]))
            branch->split = step;
    }
    matrix_dot(number, tree->costs, 0, tree->corner, 0);
    mpz_cdiv_q(number, number, denominator);
    if (!mpz_fits_slong_p(number)) tree->outcome = LEAST_TOO_LARGE;
    int64_t bound = mpz_get_si(number);
    mpz_clear(number);
    return bound;
}

static void offer(Tree *tree, const Limits *limits) {
    if (tree->outcome != LEAST_NONE) return;
    int status = relax(tree, limits);
    if (status == GLP_UNBND) tree->outcome = LEAST_UNBOUNDED;
    if (status != GLP_OPT) return;
    find_corner(tree);
    Branch branch = {aoc_scratch_new(tree->steps, sizeof *limits + sizeof(double)), -1};
    memcpy(branch.limits, limits, (size_t)tree->steps * sizeof *limits);
    branch.floors = (double *)(branch.limits + tree->steps);
    int64_t bound = read_corner(tree, &branch);
    if (bound > tree->level)
        heap_push(&tree->later, bound, branch);
    else
        deque_push_back(&tree->current, branch);
}

static void split(Tree *tree, Branch branch) {
    double below = branch.floors[branch.split];
    Limits *limits = &branch.limits[branch.split], whole = *limits;
    *limits = (Limits){below + 1, whole.most};
    offer(tree, branch.limits);
    *limits = (Limits){whole.least, below};
    offer(tree, branch.limits);
}

// Among branches of one cost the newest is taken, which soon leads to integers. Now and then the
// oldest is, in case the newest leads on for ever.
static void run(Tree *tree) {
    enum { LONG_SEARCH = 200 };
    offer(tree, tree->no_limits);
    if (tree->outcome == LEAST_UNBOUNDED && is_hopeless(tree)) tree->outcome = LEAST_NONE;
    for (int64_t turn = 1; tree->outcome == LEAST_NONE; turn++) {
        if (turn == LONG_SEARCH && is_hopeless(tree)) return;
        if (tree->current.len == 0) {
            if (tree->later.len == 0) return;
            tree->level = heap_priority(&tree->later);
            deque_push_back(&tree->current, heap_pop(&tree->later));
        }
        aoc_scratch_free(tree->best.limits);
        tree->best = turn % 64 ? deque_pop_back(&tree->current) : deque_pop_front(&tree->current);
        if (tree->best.split < 0)
            tree->outcome = LEAST_FOUND;
        else
            split(tree, tree->best);
    }
}

static Matrix costs_of_steps(Matrix lattice, Matrix costs) {
    Matrix of_steps = matrix_new(1, lattice.rows - 1);
    mpz_t divisor;
    mpz_init(divisor);
    for (ptrdiff_t step = 0; step < of_steps.columns; step++) {
        matrix_dot(cell(of_steps, 0, step), costs, 0, lattice, step);
        mpz_gcd(divisor, divisor, cell(of_steps, 0, step));
    }
    for (ptrdiff_t step = 0; mpz_sgn(divisor) != 0 && step < of_steps.columns; step++)
        mpz_divexact(cell(of_steps, 0, step), cell(of_steps, 0, step), divisor);
    mpz_clear(divisor);
    return of_steps;
}

Least matrix_least(Matrix lattice, Matrix costs) {
    if (lattice.rows == 0) return LEAST_NONE;
    int steps = (int)lattice.rows - 1;
    if (steps == 0) {
        for (ptrdiff_t i = 0; i < lattice.columns; i++)
            if (mpz_sgn(cell(lattice, 0, i)) < 0) return LEAST_NONE;
        return LEAST_FOUND;
    }

    SCRATCH(double, lengths, steps);
    SCRATCH(Limits, no_limits, steps);
    for (int step = 0; step < steps; step++)
        no_limits[step] = (Limits){-__builtin_inf(), __builtin_inf()};
    Tree tree = {.lattice = lattice,
                 .costs = costs_of_steps(lattice, costs),
                 .corner = matrix_new(1, steps + 1),
                 .steps = steps,
                 .unknowns = (int)costs.columns,
                 .lengths = lengths,
                 .no_limits = no_limits,
                 .problem = glp_create_prob(),
                 .outcome = LEAST_NONE,
                 .level = INT64_MIN};
    state_problem(&tree);
    aim_at_least_cost(&tree);
    run(&tree);
    for (int step = 0; tree.outcome == LEAST_FOUND && step < steps; step++) {
        mpz_ptr times = cell(tree.corner, 0, step);
        mpz_set_d(times, tree.best.floors[step]);
        for (ptrdiff_t i = 0; i < lattice.columns; i++)
            mpz_addmul(cell(lattice, steps, i), times, cell(lattice, step, i));
    }
    aoc_scratch_free(tree.best.limits);
    deque_each(branch, &tree.current) aoc_scratch_free(branch->limits);
    vec_each(waiting, &tree.later) aoc_scratch_free(waiting->value.limits);
    glp_delete_prob(tree.problem);
    matrix_clear(tree.corner);
    matrix_clear(tree.costs);
    return tree.outcome;
}
