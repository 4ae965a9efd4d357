#include "aoc/search.h"
#include "aoc/math.h"

// The states that waited in the order of their ids go into the queue.
static void start_queueing(AocFrontier *frontier) {
    for (ptrdiff_t id = frontier->next; id < frontier->ways.len; id++)
        deque_push_back(&frontier->queue,
                        (AocQueued){frontier->ways.items[id].cost, {(int32_t)id, 0}});
    frontier->queued = true;
}

static void enqueue(AocFrontier *frontier, int64_t priority, AocOffer offer) {
    if (frontier->queue.len == 0 || deque_last(&frontier->queue).priority <= priority)
        deque_push_back(&frontier->queue, (AocQueued){priority, offer});
    else
        heap_push(&frontier->heap, priority, offer);
}

static void consider(AocFrontier *frontier, int32_t id, AocWay way, int64_t priority) {
    bool known = id != frontier->ways.len;
    if (known) {
        AocWay best = vec_at(&frontier->ways, id);
        if (frontier->keeps_ties && way.cost == best.cost && way.from != best.from &&
            way.from != id)
            vec_push(&frontier->ties, (AocTie){{id, best.version}, way.from});
        if (way.cost >= best.cost) return;
        way.version = best.version + 1;
    }
    if (!frontier->queued && (known || priority != way.cost || way.cost < frontier->highest))
        start_queueing(frontier);

    if (known)
        frontier->ways.items[id] = way;
    else
        vec_push(&frontier->ways, way);
    if (way.cost > frontier->highest) frontier->highest = way.cost;
    if (frontier->queued) enqueue(frontier, priority, (AocOffer){id, way.version});
}

void aoc_search_start(AocFrontier *frontier, ptrdiff_t id, bool all_paths) {
    if (frontier->ways.len == 0) frontier->keeps_ties = all_paths;
    consider(frontier, (int32_t)id, (AocWay){.from = -1}, 0);
    if (frontier->visiting) frontier->cost = frontier->ways.items[frontier->current].cost;
}

void aoc_search_improve(AocFrontier *frontier, ptrdiff_t id, int64_t cost, int64_t estimate,
                        AocCaller caller) {
    if (!frontier->visiting) aoc_misuse(caller, "a step outside search_each(): use search_start()");
    if (cost < 0) aoc_misuse(caller, "a step cannot cost %lld, which is negative", (long long)cost);
    frontier->has_free_steps |= cost == 0;
    AocWay way = {aoc_math_add(frontier->cost, cost, caller), (int32_t)frontier->current};
    consider(frontier, (int32_t)id, way, aoc_math_add(way.cost, estimate, caller));
}

static bool heap_is_next(const AocFrontier *frontier) {
    if (frontier->queue.len == 0) return true;
    return frontier->heap.len > 0 &&
           heap_priority(&frontier->heap) < deque_first(&frontier->queue).priority;
}

bool aoc_search_dequeue(AocFrontier *frontier) {
    while (frontier->queue.len + frontier->heap.len > 0) {
        AocOffer offer = heap_is_next(frontier) ? heap_pop(&frontier->heap)
                                                : deque_pop_front(&frontier->queue).offer;
        if (offer.version != frontier->ways.items[offer.id].version) continue;
        frontier->current = offer.id;
        return true;
    }
    return false;
}
