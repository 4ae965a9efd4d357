// Linear equations with integer coefficients, solved without rounding:
//
//     Equations claw = {0};
//     equations_add(&claw, 94, 22, 8400); // 94 a + 22 b = 8400
//     equations_add(&claw, 34, 67, 5400);
//     EquationsSolution presses = equations_solve_ints(&claw);
//     if (presses.found) tokens += 3 * equations_int(presses, 0) + equations_int(presses, 1);
//
// Equations and unknowns are numbered from 0. Coefficients, totals and costs are integers of any
// type up to __int128. This header needs the libraries GMP and GLPK.
#pragma once

#include "internal/variadic.h"
#include "vec.h"

typedef Vec(__int128_t) AocWideInts;

typedef struct {
    AocWideInts coefficients; // those beyond the end are 0
    __int128_t total;
    bool has_total;
} AocEquation;

// A system of equations. Empty when zeroed. The fields are private.
typedef struct {
    Vec(AocEquation) rows;
    AocWideInts costs; // one for each unknown
} Equations;

// equations_add(&equations, coefficient, ..., total): adds an equation as it is written, with a
// coefficient for every unknown. This form takes up to 15 unknowns.
#define equations_add(equations, ...)                                                           \
    (aoc_require(AOC_ARGUMENT_COUNT(__VA_ARGS__) <= 16,                                         \
                 "for more than 15 unknowns, use equations_set"),                               \
     aoc_equations_add(equations, (__int128_t[]){AOC_APPLY(aoc_exact, AOC_COMMA, __VA_ARGS__)}, \
                       AOC_ARGUMENT_COUNT(__VA_ARGS__), AOC_HERE))

// Set one coefficient, and one equation's total, in any order. The system grows as needed.
// Coefficients are 0 until they are set, but every equation must be given a total.
#define equations_set(equations, equation, unknown, coefficient)                                  \
    aoc_equations_set(equations, aoc_int64(equation), aoc_int64(unknown), aoc_exact(coefficient), \
                      AOC_HERE)
#define equations_set_total(equations, equation, total) \
    aoc_equations_set_total(equations, aoc_int64(equation), aoc_exact(total), AOC_HERE)

// Sets what each unit of an unknown costs, which is 1 at first.
#define equations_set_cost(equations, unknown, cost) \
    aoc_equations_set_cost(equations, aoc_int64(unknown), aoc_exact(cost), AOC_HERE)

// What a solver returns. Only one that was `found` can be read: any other stops the program.
typedef struct {
    bool found;
    bool unique;                   // whether the equations alone fix every unknown
    const struct AocExact *values; // private: those of the unknowns, and then the cost
    ptrdiff_t count;               // of the unknowns
} EquationsSolution;

// A solution in fractions, and one in integers. If there are many, reading an unknown that is not
// the same in all of them draws a warning.
#define equations_solve(equations) aoc_call_reading(aoc_equations_solve, equations, AOC_HERE)
#define equations_solve_ints(equations) \
    aoc_call_reading(aoc_equations_solve_ints, equations, AOC_HERE)

// A solution of the least cost in integers that are not negative. It is proven in exact arithmetic.
// The program stops if the cost has no lower bound, or if the search needs a number beyond 2^53.
#define equations_minimize(equations) aoc_call_reading(aoc_equations_minimize, equations, AOC_HERE)

// An unknown, which must be an integer that fits an int64_t; and the cost of them all, likewise.
#define equations_int(solution, unknown) aoc_equations_int(aoc_unknown(solution, unknown), AOC_HERE)
#define equations_cost(solution) aoc_equations_cost(solution, AOC_HERE)

// An unknown as a Str such as "-7/2" or "3", in lowest terms and of any length; and as a double.
#define equations_text(solution, unknown) aoc_equations_text(aoc_unknown(solution, unknown))
#define equations_real(solution, unknown) aoc_equations_real(aoc_unknown(solution, unknown))

// -1, 0 or 1, as an unknown is less than, equal to or more than an int64_t. This is exact.
#define equations_compare(solution, unknown, integer) \
    aoc_equations_compare(aoc_unknown(solution, unknown), aoc_int64(integer))

// What the macros above expand to.

#define aoc_exact(number) \
    (__int128_t)          \
        aoc_checked(aoc_is_integer, "equations take integers: multiply fractions out", number)

#define aoc_unknown(solution, unknown) aoc_equations_unknown(solution, aoc_int64(unknown), AOC_HERE)

void aoc_equations_add(Equations *equations, const __int128_t *numbers, ptrdiff_t count,
                       AocCaller caller) AOC_LINK(equations_add);
void aoc_equations_set(Equations *equations, int64_t equation, int64_t unknown,
                       __int128_t coefficient, AocCaller caller) AOC_LINK(equations_set);
void aoc_equations_set_total(Equations *equations, int64_t equation, __int128_t total,
                             AocCaller caller) AOC_LINK(equations_set_total);
void aoc_equations_set_cost(Equations *equations, int64_t unknown, __int128_t cost,
                            AocCaller caller) AOC_LINK(equations_set_cost);
EquationsSolution aoc_equations_solve(const Equations *equations, AocCaller caller)
    AOC_LINK(equations_solve);
EquationsSolution aoc_equations_solve_ints(const Equations *equations, AocCaller caller)
    AOC_LINK(equations_solve_ints);
EquationsSolution aoc_equations_minimize(const Equations *equations, AocCaller caller)
    AOC_LINK(equations_minimize);
const struct AocExact *aoc_equations_unknown(EquationsSolution solution, int64_t unknown,
                                             AocCaller caller) AOC_LINK(equations_unknown);
int64_t aoc_equations_int(const struct AocExact *value, AocCaller caller) AOC_LINK(equations_int);
int64_t aoc_equations_cost(EquationsSolution solution, AocCaller caller) AOC_LINK(equations_cost);
Str aoc_equations_text(const struct AocExact *value) AOC_LINK(equations_text);
double aoc_equations_real(const struct AocExact *value) AOC_LINK(equations_real);
int aoc_equations_compare(const struct AocExact *value, int64_t integer)
    AOC_LINK(equations_compare);
