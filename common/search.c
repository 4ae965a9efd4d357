// Offers wait in a plain queue for as long as that keeps it in order, and otherwise in a heap. So a
// breadth-first search never touches the heap, and nobody has to say which search this is.
#include "aoc/search.h"

#include "aoc/math.h"

static void improve(AocFrontier *frontier, AocOffer offer, ptrdiff_t from) {
    AocWay way = {offer.cost, from};
    if (offer.id == frontier->ways.len)
        vec_push(&frontier->ways, way);
    else if (way.cost < vec_at(&frontier->ways, offer.id).cost)
        frontier->ways.items[offer.id] = way;
    else
        return;

    if (frontier->queue.len == 0 || deque_last(&frontier->queue).priority <= offer.priority)
        deque_push_back(&frontier->queue, offer);
    else
        heap_push(&frontier->heap, offer.priority, offer);
}

void aoc_search_start(AocFrontier *frontier, ptrdiff_t id) {
    improve(frontier, (AocOffer){.id = id}, -1);
}

void aoc_search_offer(AocFrontier *frontier, ptrdiff_t id, int64_t cost, int64_t estimate,
                      AocCaller caller) {
    if (!frontier->visiting) aoc_misuse(caller, "a step outside search_each(): use search_start()");
    if (cost < 0) aoc_misuse(caller, "a step cannot cost %lld, which is negative", (long long)cost);
    cost = aoc_math_add(frontier->ways.items[frontier->current].cost, cost, caller);
    improve(frontier, (AocOffer){aoc_math_add(cost, estimate, caller), cost, id},
            frontier->current);
}

static bool heap_is_next(const AocFrontier *frontier) {
    if (frontier->queue.len == 0) return true;
    return frontier->heap.len > 0 &&
           heap_priority(&frontier->heap) < deque_first(&frontier->queue).priority;
}

bool aoc_search_next(AocFrontier *frontier, int64_t *cost) {
    while (frontier->queue.len + frontier->heap.len > 0) {
        AocOffer offer =
            heap_is_next(frontier) ? heap_pop(&frontier->heap) : deque_pop_front(&frontier->queue);
        if (offer.cost > frontier->ways.items[offer.id].cost) continue; // bettered since
        frontier->current = offer.id;
        *cost = offer.cost;
        return frontier->visiting = true;
    }
    return frontier->visiting = false;
}

int64_t aoc_search_cost(const AocFrontier *frontier, ptrdiff_t id) {
    return id < 0 ? SEARCH_UNREACHED : frontier->ways.items[id].cost;
}
