// Breadth-first search, Dijkstra's algorithm and A*, over states of any type that can be a key (see
// <aoc/map.h>). All three are the same loop, and differ only in how it offers the next states:
//
//     Search(Point) search = {0};
//     search_start(&search, start);
//     search_each(here, &search) {
//         if (point_eq(here, goal)) return answer_int(search.cost);
//         point_each_neighbor4(next, here) if (is_open(next)) search_step(&search, next);
//     }
#pragma once // IWYU pragma: private, include <aoc.h>

#include "deque.h"
#include "heap.h"
#include "internal/frontier.h"
#include "set.h"

// What search_cost() gives for a state that has not been reached.
enum { SEARCH_UNREACHED = -1 };

// A search, empty when zeroed.
// `cost` is that of the state being visited. `items` holds the `len` states offered so far. Set
// `all_paths` before the start if you will ask about all the cheapest paths: it costs time and
// memory.
#define Search(State)         \
    struct {                  \
        Set(State);           \
        int64_t cost;         \
        AocFrontier frontier; \
        bool all_paths;       \
    }

// search_start(&search, state): adds a state to start from, at no cost. There may be several.
#define search_start(search, ...) \
    aoc_set_with(aoc_search_add_start, AOC_FRESH, AOC_FRESH, search, __VA_ARGS__)

// Runs a statement with a copy of each state that can be reached, cheapest first. After the loop,
// `cost` is that of the last state that it visited, which is no goal if none was reached.
#define search_each(state, search) aoc_search_each(AOC_FRESH, AOC_FRESH, state, search)

// search_step(&search, state) offers a state that follows the one being visited, at a cost of 1,
// and search_step_by(&search, cost, state) at a cost that is not negative.
// search_step_toward(&search, cost, estimate, state) also takes an estimate of what is left from
// there, which must not be too high. States then come in the order of their cost plus estimate.
#define search_step(search, ...) \
    aoc_search_step(AOC_FRESH, AOC_FRESH, AOC_FRESH, search, 1, 0, __VA_ARGS__)
#define search_step_by(search, cost, ...) \
    aoc_search_step(AOC_FRESH, AOC_FRESH, AOC_FRESH, search, aoc_int64(cost), 0, __VA_ARGS__)
#define search_step_toward(search, cost, estimate, ...)                                            \
    aoc_search_step(AOC_FRESH, AOC_FRESH, AOC_FRESH, search, aoc_int64(cost), aoc_int64(estimate), \
                    __VA_ARGS__)

// Empties a search, and keeps its memory and `all_paths` for the next start. States that are
// strings end with this.
#define search_clear(search) aoc_with(aoc_search_empty, AOC_FRESH, search)

// search_has(&search, state): whether a state has been reached.
#define search_has(search, ...) set_has(search, __VA_ARGS__)

// search_cost(&search, state): the lowest cost found for a state so far, or SEARCH_UNREACHED, which
// is -1.
#define search_cost(search, ...) \
    aoc_set_reading(aoc_search_cost_of, AOC_FRESH, AOC_FRESH, search, __VA_ARGS__)

// search_cost_is(&search, cost, state): whether the state has been reached, and has that cost.
// Unlike a comparison with search_cost(), this is false for an unreached state even when `cost` is
// -1.
#define search_cost_is(search, cost, ...) aoc_search_cost_is(AOC_FRESH, search, cost, __VA_ARGS__)

// search_path(&search, &path, state) fills the Vec `path` with a cheapest way from a start to the
// state, both included. It is empty if the state has not been reached.
#define search_path(search, path, ...) \
    aoc_search_list(aoc_search_path, AOC_FRESH, AOC_FRESH, AOC_FRESH, search, path, __VA_ARGS__)

// These two need `all_paths`. search_path_states(&search, &states, state) fills the Vec `states`
// with every state that is on some cheapest path to the state, each once and the cheapest first.
// search_path_count(&search, state) is the number of those paths, or 0 for an unreached state.
#define search_path_states(search, states, ...)                                              \
    aoc_search_list(aoc_search_path_states, AOC_FRESH, AOC_FRESH, AOC_FRESH, search, states, \
                    __VA_ARGS__)
#define search_path_count(search, ...) \
    aoc_set_reading(aoc_search_count_of, AOC_FRESH, AOC_FRESH, search, __VA_ARGS__)

// What the macros above expand to.

#define aoc_search_empty(self)                              \
    aoc_table_clear(&self->table, false, AOC_CHECKED_HERE); \
    self->cost = 0;                                         \
    aoc_search_clear(&self->frontier)

#define aoc_search_add_start(self, state) \
    aoc_search_start(&self->frontier, aoc_table_id(self, state), self->all_paths)

// clang-format off
#define aoc_search_each(self, id, state, search)                                \
    aoc_loop_over_items(self, id, aoc_require_changed, search)                  \
        for (__typeof__(*self->items) state;                                    \
             aoc_search_next(&self->frontier, &self->cost) &&                   \
             (state = self->items[self->frontier.current], (void)state, AOC_GO_ON);)
// clang-format on

#define aoc_search_step(self, state, given, search, cost, estimate, ...)                      \
    AOC_BLOCK(int64_t given[] = {cost, estimate}; aoc_evaluate(state, __VA_ARGS__);           \
              aoc_bind(self, search); aoc_convert_key(state, *self->items); aoc_search_offer( \
                  &self->frontier, aoc_table_id(self, state), given[0], given[1], AOC_HERE);)

#define aoc_search_cost_of(self, state) \
    aoc_search_cost(&self->frontier, aoc_table_index(self, state))

#define aoc_search_cost_is(wanted, search, cost, ...) \
    AOC_BLOCK(int64_t wanted = aoc_int64(cost);       \
              (bool)(search_cost(search, __VA_ARGS__) == wanted && wanted >= 0);)

#define aoc_search_count_of(self, state) \
    aoc_search_path_count(&self->frontier, aoc_table_index(self, state), AOC_HERE)

// `function` gives the ids of the states to list.
#define aoc_search_list(function, self, state, list, search, vec, ...)              \
    AOC_BLOCK(aoc_evaluate(state, __VA_ARGS__); aoc_bind(list, vec);                \
              aoc_bind_to_read(self, search); aoc_convert_key(state, *self->items); \
              ptrdiff_t aoc_end = aoc_table_index(self, state); list->len = 0;      \
              function(self, list, aoc_end);)

#define aoc_search_path(self, list, id)                                                       \
    for (; id >= 0; id = self->frontier.ways.items[id].from) vec_push(list, self->items[id]); \
    vec_reverse(list)

#define aoc_search_path_states(self, list, id)                                    \
    AocStateIds aoc_ids = aoc_search_ids_on_paths(&self->frontier, id, AOC_HERE); \
    vec_each(aoc_id, &aoc_ids) vec_push(list, self->items[*aoc_id]);              \
    aoc_scratch_free(aoc_ids.items)
