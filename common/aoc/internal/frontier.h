// The part of a Search that does not depend on the type of its states, which it knows by their ids:
// their indices in `items`. Include <aoc/heap.h> first.
#pragma once // IWYU pragma: private, include <aoc.h>

// The cheapest way to a state that is known so far.
typedef struct {
    int64_t cost;
    int32_t from;     // -1 for a start
    uint32_t version; // how often the way has been improved
} AocWay;

// A state that waits for its visit. The offer is out of date if its way has a later version.
typedef struct {
    int32_t id;
    uint32_t version;
} AocOffer;

// Another way into a state that is as cheap as its AocWay. The ties of a state form a list, in
// which `next` is one more than an index, or 0 at the end.
typedef struct {
    int32_t from, next;
} AocTie;

// As long as each new state costs at least as much as all before it, as in a breadth-first search,
// the states wait in the order of their ids and need no queue. Once that fails, offers wait in the
// heap, and once there are many, those that are soon due wait in the wheel (see search.c).
typedef struct {
    Vec(AocWay) ways;
    ptrdiff_t current, next; // `next` is the first id that waits, unless `queued`
    int64_t cost, highest;   // the cost of `current`, and one that no way exceeds
    bool visiting, queued, keeps_ties, has_free_steps;
    Heap(AocOffer) heap;
    struct AocWheel *wheel;
    Vec(AocTie) ties;
    Vec(int32_t) first_ties; // of each state, like a tie's `next`
} AocFrontier;

void aoc_search_clear(AocFrontier *frontier) AOC_LINK(search_clear);
void aoc_search_start(AocFrontier *frontier, ptrdiff_t id, bool all_paths) AOC_LINK(search_start);

// The general cases of the two functions after them.
bool aoc_search_dequeue(AocFrontier *frontier) AOC_LINK(search_dequeue);
void aoc_search_improve(AocFrontier *frontier, ptrdiff_t id, int64_t cost, int64_t estimate,
                        AocCaller caller) AOC_LINK(search_improve);

// Moves on to the next state, and stores its cost. Returns false if there is none.
AOC_CORE bool aoc_search_next(AocFrontier *frontier, int64_t *cost) {
    if (frontier->queued) {
        frontier->visiting = aoc_search_dequeue(frontier);
    } else {
        frontier->visiting = frontier->next < frontier->ways.len;
        if (frontier->visiting) frontier->current = frontier->next++;
    }
    if (frontier->visiting) *cost = frontier->cost = frontier->ways.items[frontier->current].cost;
    return frontier->visiting;
}

AOC_CORE void aoc_search_offer(AocFrontier *frontier, ptrdiff_t id, int64_t cost, int64_t estimate,
                               AocCaller caller) {
    int64_t total;
    if (frontier->visiting && !frontier->keeps_ties && cost >= 0 &&
        !__builtin_add_overflow(frontier->cost, cost, &total)) {
        if (id < frontier->ways.len) {
            if (total >= frontier->highest || total >= frontier->ways.items[id].cost) return;
        } else if (!frontier->queued && estimate == 0 && total >= frontier->highest &&
                   id == frontier->ways.len && id < frontier->ways.cap) {
            frontier->ways.items[frontier->ways.len++] =
                (AocWay){total, (int32_t)frontier->current, 0};
            frontier->highest = total;
            return;
        }
    }
    aoc_search_improve(frontier, id, cost, estimate, caller);
}

// -1 for the id -1.
AOC_CORE int64_t aoc_search_cost(const AocFrontier *frontier, ptrdiff_t id) {
    return id < 0 ? -1 : frontier->ways.items[id].cost;
}

typedef Vec(int32_t) AocStateIds;

// The states on all the cheapest paths to `end`, in scratch memory that the caller frees; and the
// number of those paths. `end` may be -1.
AocStateIds aoc_search_ids_on_paths(const AocFrontier *frontier, ptrdiff_t end, AocCaller caller)
    AOC_LINK(search_ids_on_paths);
int64_t aoc_search_path_count(const AocFrontier *frontier, ptrdiff_t end, AocCaller caller)
    AOC_LINK(search_path_count);

// Whether a state waits that may still lead to another at `cost`.
bool aoc_search_may_tie(const AocFrontier *frontier, int64_t cost) AOC_LINK(search_may_tie);
