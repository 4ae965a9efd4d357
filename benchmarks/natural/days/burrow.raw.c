#include "burrow.h"
#include "raw.h"

enum { SLOT_BITS = 19, MOST_STATES = 1 << 18 };

static struct {
    Burrow burrow;
    int cost;
} states[MOST_STATES];
static int slots[1 << SLOT_BITS], count, waiting; // state 0 is not used
static uint64_t heap[MOST_STATES];

static void offer(const Burrow *burrow, int cost) {
    uint64_t words[4] = {0}, hash = 0;
    memcpy(words, burrow, sizeof *burrow);
    for (int i = 0; i < 4; i++) hash = ((hash << 26 | hash >> 38) ^ words[i]) * 0x9E3779B97F4A7C15U;
    uint64_t at = hash >> (64 - SLOT_BITS);
    while (slots[at] && memcmp(&states[slots[at]].burrow, burrow, sizeof *burrow) != 0)
        at = (at + 1) % (1 << SLOT_BITS);
    if (slots[at] && states[slots[at]].cost <= cost) return;
    if (!slots[at]) states[slots[at] = ++count].burrow = *burrow;
    states[slots[at]].cost = cost;
    push_number(heap, &waiting, (uint64_t)cost << 32 | (uint64_t)slots[at]);
}

static Answer part1(Puzzle *puzzle) {
    Burrow here;
    memcpy(here.cells, puzzle->input.data, CELLS);
    offer(&here, 0);
    while (waiting > 0) {
        uint64_t top = pop_number(heap, &waiting);
        int cost = (int)(top >> 32);
        if (cost > states[top & UINT32_MAX].cost) continue;
        here = states[top & UINT32_MAX].burrow;
        if (memcmp(here.cells + CELLS - 4, "ABCD", 4) == 0) return answer_int(cost);
        for (int from = 0; from < CELLS; from++)
            for (int direction = 0; here.cells[from] >= 'A' && direction < 4; direction++) {
                int to = free_neighbor(&here, from, direction);
                if (to < 0) continue;
                Burrow next = here;
                next.cells[to] = here.cells[from];
                next.cells[from] = '.';
                offer(&next, cost + ENERGY[here.cells[from] - 'A']);
            }
    }
    return answer_unsolved();
}

AOC_DAY(.part1 = part1);
