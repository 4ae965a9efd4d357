// Finds where a simulation starts to repeat, and so gives its state after any number of steps. The
// state is of any type that can be a key (see <aoc/map.h>), and with each goes a number, such as a
// score:
//
//     Cycle(int) cycle = {0};
//     for (int state = 1; !cycle_found(&cycle, state, score); state = next(state)) score += state;
//     return answer_int(cycle_value_at(&cycle, 1000000000));
#pragma once // IWYU pragma: private, include <aoc.h>

#include "map.h"

// A cycle finder, empty when zeroed.
// `items[step]` has the `key` (the state) and `value` of each of the `len` steps recorded.
#define Cycle(State)         \
    struct {                 \
        Map(State, int64_t); \
        CycleLoop loop;      \
    }

// Zero until the loop is found. `gain` is what the value grows by in each lap.
typedef struct {
    int64_t start, length, gain;
} CycleLoop;

// cycle_found(&cycle, state, value): records the next step, counting from step 0, unless its state
// has been seen before. Then it fills `loop` and returns true.
#define cycle_found(cycle, ...)                                                           \
    aoc_map_with_value(aoc_bind, aoc_cycle_found, AOC_FRESH, AOC_FRESH, AOC_FRESH, cycle, \
                       __VA_ARGS__)

// The state and the value at a step, which must have been recorded unless the loop has been found.
#define cycle_state_at(cycle, step) \
    aoc_reading_at(aoc_cycle_state_at, AOC_FRESH, AOC_FRESH, cycle, step)
#define cycle_value_at(cycle, step) \
    aoc_reading_at(aoc_cycle_value_at, AOC_FRESH, AOC_FRESH, cycle, step)

// How many of the first `steps` steps have the state of `items[index]`.
#define cycle_visits(cycle, index, steps) \
    aoc_cycle_visits_of(AOC_FRESH, AOC_FRESH, cycle, index, steps)

// Forgets all the steps, and keeps the memory for the next ones. States that are strings end with
// this.
#define cycle_clear(cycle) aoc_with(aoc_cycle_clear, AOC_FRESH, cycle)

// What the macros above expand to.

#define aoc_cycle_clear(self)    \
    self->loop = (CycleLoop){0}; \
    aoc_table_clear(&self->table, false, AOC_CHECKED_HERE)

#define aoc_cycle_found(self, state, given)                                                 \
    ptrdiff_t aoc_known = self->len, aoc_step = aoc_table_id(self, state);                  \
    aoc_cycle_record(&self->loop, aoc_known, aoc_step, &self->items[aoc_step].value, given, \
                     AOC_HERE)

#define aoc_cycle_state_at(self, at) \
    self->items[aoc_cycle_index(self->loop, self->len, at, AOC_HERE)].key

#define aoc_cycle_value_at(self, at)                                           \
    ptrdiff_t aoc_step = aoc_cycle_index(self->loop, self->len, at, AOC_HERE); \
    aoc_cycle_value(self->loop, at, self->items[aoc_step].value, AOC_HERE)

#define aoc_cycle_visits_of(self, given, cycle, index, steps)             \
    AOC_BLOCK(int64_t given[] = {aoc_integer(index), aoc_integer(steps)}; \
              aoc_bind_to_read(self, cycle);                              \
              aoc_cycle_visits(self->loop, self->len, given[0], given[1], AOC_HERE);)

bool aoc_cycle_record(CycleLoop *loop, ptrdiff_t len, ptrdiff_t step, int64_t *held, int64_t value,
                      AocCaller caller) AOC_LINK(cycle_record);
ptrdiff_t aoc_cycle_index(CycleLoop loop, ptrdiff_t len, int64_t step, AocCaller caller)
    AOC_LINK(cycle_index);
int64_t aoc_cycle_value(CycleLoop loop, int64_t step, int64_t first_value, AocCaller caller)
    AOC_LINK(cycle_value);
int64_t aoc_cycle_visits(CycleLoop loop, ptrdiff_t len, ptrdiff_t index, int64_t steps,
                         AocCaller caller) AOC_LINK(cycle_visits);
