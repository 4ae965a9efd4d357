// Breadth-first search, Dijkstra's algorithm and A*, over states of any type that can be a key (see
// <aoc/map.h>). They are one loop, which differs only in how it offers the next states:
//
//     Search(Point) search = {0};
//     search_start(&search, start);
//     search_each(here, &search) {
//         if (point_eq(here, goal)) return answer_int(search.cost);
//         point_each_neighbor4(next, here) if (is_open(next)) search_step(&search, next);
//     }
#pragma once

#include "deque.h"
#include "heap.h"
#include "set.h"

enum { SEARCH_UNREACHED = -1 };

// `cost` is that of the state being visited. `items` holds the `len` states offered so far.
#define Search(State)         \
    struct {                  \
        Set(State);           \
        int64_t cost;         \
        AocFrontier frontier; \
    }

// Adds a state to start from, at no cost. There may be several.
#define search_start(search, ...)                                                 \
    do {                                                                          \
        __typeof__(*(search)->items) aoc_state = (__VA_ARGS__);                   \
        __auto_type aoc_search = (search);                                        \
        aoc_search_start(&aoc_search->frontier,                                   \
                         aoc_table_call(aoc_table_enter, aoc_search, aoc_state)); \
    } while (0)

// Runs a statement with a copy of each state that can be reached, cheapest first.
#define search_each(state, search) aoc_search_each(AOC_FRESH, AOC_FRESH, state, search)

// Offer a state that follows the one being visited: at a cost of 1; at a cost that is not negative;
// or at such a cost and with an estimate of what is left from there, which must not be too high.
// With estimates, states come in the order of their cost plus estimate.
#define search_step(search, ...) search_step_toward(search, 1, 0, __VA_ARGS__)
#define search_step_by(search, cost, ...) search_step_toward(search, cost, 0, __VA_ARGS__)
#define search_step_toward(search, cost, estimate, ...)                                    \
    do {                                                                                   \
        int64_t aoc_cost = aoc_int64(cost), aoc_estimate = aoc_int64(estimate);            \
        __typeof__(*(search)->items) aoc_state = (__VA_ARGS__);                            \
        __auto_type aoc_search = (search);                                                 \
        aoc_search_offer(&aoc_search->frontier,                                            \
                         aoc_table_call(aoc_table_enter, aoc_search, aoc_state), aoc_cost, \
                         aoc_estimate, AOC_HERE);                                          \
    } while (0)

// The lowest cost found for a state so far, or SEARCH_UNREACHED.
#define search_cost(search, ...) aoc_search_cost_of(AOC_FRESH, AOC_FRESH, search, __VA_ARGS__)

// search_path(search, path, state) fills the Vec at `path` with a cheapest way from a start to the
// state, both included. It is empty if the state has not been reached.
#define search_path(search, path, ...)                              \
    do {                                                            \
        __typeof__(*(search)->items) aoc_state = (__VA_ARGS__);     \
        __auto_type aoc_path = (path);                              \
        __auto_type aoc_search = (search);                          \
        ptrdiff_t aoc_id = set_index(aoc_search, aoc_state);        \
        for (aoc_path->len = 0; aoc_id >= 0;                        \
             aoc_id = aoc_search->frontier.ways.items[aoc_id].from) \
            vec_push(aoc_path, aoc_search->items[aoc_id]);          \
        vec_reverse(aoc_path);                                      \
    } while (0)

// What the macros above expand to. A state's id is its index in `items`.

typedef struct {
    int64_t cost;
    ptrdiff_t from; // -1 for a start
} AocWay;

typedef struct {
    int64_t priority, cost;
    ptrdiff_t id;
} AocOffer;

typedef struct {
    Vec(AocWay) ways; // the best to each state
    Deque(AocOffer) queue;
    Heap(AocOffer) heap;
    ptrdiff_t current;
    bool visiting;
} AocFrontier;

#define aoc_search_each(self, id, state, search)                                \
    aoc_loop_over(self, id,                                                     \
                  search) for (__typeof__(*self->items) state;                  \
                               aoc_search_next(&self->frontier, &self->cost) && \
                               (state = self->items[self->frontier.current], (void)state, true);)

#define aoc_search_cost_of(self, state, search, ...)              \
    ({                                                            \
        __typeof__(*(search)->items) state = (__VA_ARGS__);       \
        __auto_type self = (search);                              \
        aoc_search_cost(&self->frontier, set_index(self, state)); \
    })

void aoc_search_start(AocFrontier *frontier, ptrdiff_t id) AOC_LINK(search_start);
bool aoc_search_next(AocFrontier *frontier, int64_t *cost) AOC_LINK(search_next);
void aoc_search_offer(AocFrontier *frontier, ptrdiff_t id, int64_t cost, int64_t estimate,
                      AocCaller caller) AOC_LINK(search_offer);
int64_t aoc_search_cost(const AocFrontier *frontier, ptrdiff_t id) AOC_LINK(search_cost);
