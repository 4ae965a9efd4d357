#include "aoc/search.h"

#include "aoc/math.h"

// The wheel has a slot for each priority from `base` on, modulo SLOTS, so an offer goes in and out
// with no comparison. A small search stays in the heap, and is spared the wheel's memory.
enum { SLOTS = 1024, FEW_OFFERS = 16 };

// The offers of a slot form a ring in which the last leads to the first. Unused links form a list.
typedef struct {
    AocOffer offer;
    int32_t next;
} Link;

typedef struct AocWheel {
    int64_t base;
    ptrdiff_t count;
    Vec(Link) links;
    int32_t unused;                // one more than the index of the first, or 0
    uint64_t occupied[SLOTS / 64]; // a bit for each slot that has offers
    int32_t last[SLOTS];
} Wheel;

static bool is_occupied(const Wheel *wheel, size_t slot) {
    return wheel->occupied[slot / 64] >> slot % 64 & 1;
}

AOC_INLINE void wheel_push(Wheel *wheel, int64_t priority, AocOffer offer) {
    int32_t index = wheel->unused - 1;
    if (index < 0) {
        index = (int32_t)wheel->links.len;
        vec_push(&wheel->links, (Link){0});
    }
    Link *links = wheel->links.items;
    size_t slot = (size_t)priority % SLOTS;
    wheel->unused = links[index].next;
    links[index] = (Link){offer, index};
    if (is_occupied(wheel, slot)) {
        links[index].next = links[wheel->last[slot]].next;
        links[wheel->last[slot]].next = index;
    }
    wheel->last[slot] = index;
    wheel->occupied[slot / 64] |= UINT64_C(1) << slot % 64;
    wheel->count++;
}

// The lowest priority in a wheel that is not empty.
static int64_t wheel_priority(const Wheel *wheel) {
    for (uint64_t at = (uint64_t)wheel->base;; at = (at | 63) + 1) {
        uint64_t ahead = wheel->occupied[at % SLOTS / 64] >> at % 64;
        if (ahead) return (int64_t)(at + (unsigned)__builtin_ctzll(ahead));
    }
}

static AocOffer wheel_pop(Wheel *wheel, int64_t priority) {
    Link *links = wheel->links.items;
    size_t slot = (size_t)priority % SLOTS;
    int32_t last = wheel->last[slot], first = links[last].next;
    wheel->occupied[slot / 64] ^= (uint64_t)(first == last) << slot % 64;
    links[last].next = links[first].next;
    links[first].next = wheel->unused;
    wheel->unused = first + 1;
    wheel->count--;
    return links[first].offer;
}

__attribute__((noinline)) static void push_on_heap(AocFrontier *frontier, int64_t priority,
                                                   AocOffer offer) {
    heap_push(&frontier->heap, priority, offer);
    if (frontier->heap.len > FEW_OFFERS && !frontier->wheel) frontier->wheel = arena_new(Wheel, 1);
}

AOC_INLINE void enqueue(AocFrontier *frontier, int64_t priority, AocOffer offer) {
    Wheel *wheel = frontier->wheel;
    if (wheel && priority >= wheel->base && priority - wheel->base < SLOTS)
        wheel_push(wheel, priority, offer);
    else
        push_on_heap(frontier, priority, offer);
}

bool aoc_search_dequeue(AocFrontier *frontier) {
    for (Wheel *wheel = frontier->wheel;;) {
        bool turns = wheel && wheel->count > 0;
        if (!turns && frontier->heap.len == 0) return false;
        int64_t priority = turns ? wheel_priority(wheel) : INT64_MAX;
        AocOffer offer;
        if (frontier->heap.len > 0 && heap_priority(&frontier->heap) <= priority) {
            priority = heap_priority(&frontier->heap);
            offer = heap_pop(&frontier->heap);
        } else {
            offer = wheel_pop(wheel, priority);
        }
        if (wheel && priority > wheel->base) wheel->base = priority;
        if (offer.version != frontier->ways.items[offer.id].version) continue;
        frontier->current = offer.id;
        return true;
    }
}

// The states that waited in the order of their ids become offers.
__attribute__((noinline)) static void start_queueing(AocFrontier *frontier) {
    for (ptrdiff_t id = frontier->next; id < frontier->ways.len; id++)
        enqueue(frontier, frontier->ways.items[id].cost, (AocOffer){(int32_t)id, 0});
    frontier->queued = true;
}

__attribute__((noinline)) static void note_tie(AocFrontier *frontier, int32_t id, AocWay way) {
    if (id == frontier->ways.len) {
        vec_push(&frontier->first_ties, 0);
        return;
    }
    AocWay best = frontier->ways.items[id];
    int32_t *first = &frontier->first_ties.items[id];
    if (way.cost < best.cost) *first = 0;
    if (way.cost != best.cost || way.from == best.from || way.from == id) return;
    vec_push(&frontier->ties, (AocTie){way.from, *first});
    *first = (int32_t)frontier->ties.len;
}

AOC_INLINE void consider(AocFrontier *frontier, int32_t id, AocWay way, int64_t priority) {
    bool known = id != frontier->ways.len;
    if (known) way.version = vec_at(&frontier->ways, id).version + 1;
    if (frontier->keeps_ties) note_tie(frontier, id, way);
    if (known && way.cost >= frontier->ways.items[id].cost) return;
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

void aoc_search_clear(AocFrontier *frontier) {
    *frontier = (AocFrontier){.ways = frontier->ways,
                              .heap = frontier->heap,
                              .wheel = frontier->wheel,
                              .ties = frontier->ties,
                              .first_ties = frontier->first_ties};
    frontier->ways.len = frontier->heap.len = frontier->ties.len = frontier->first_ties.len = 0;
    Wheel *wheel = frontier->wheel;
    if (!wheel) return;
    wheel->base = wheel->count = wheel->links.len = wheel->unused = 0;
    memset(wheel->occupied, 0, sizeof wheel->occupied);
}

static bool may_tie(const AocFrontier *frontier, int64_t priority, AocOffer offer, int64_t cost) {
    AocWay way = frontier->ways.items[offer.id];
    return way.version == offer.version && priority <= cost &&
           (way.cost < cost || frontier->has_free_steps);
}

bool aoc_search_may_tie(const AocFrontier *frontier, int64_t cost) {
    for (ptrdiff_t id = frontier->next; !frontier->queued && id < frontier->ways.len; id++)
        if (may_tie(frontier, frontier->ways.items[id].cost, (AocOffer){(int32_t)id, 0}, cost))
            return true;
    vec_each(heaped, &frontier->heap)
        if (may_tie(frontier, heaped->priority, heaped->value, cost)) return true;
    const Wheel *wheel = frontier->wheel;
    for (size_t slot = 0; wheel && wheel->count > 0 && slot < SLOTS; slot++) {
        if (!is_occupied(wheel, slot)) continue;
        int64_t priority = wheel->base + (int64_t)((slot - (size_t)wheel->base) % SLOTS);
        for (int32_t at = wheel->last[slot];;) {
            if (may_tie(frontier, priority, wheel->links.items[at].offer, cost)) return true;
            if ((at = wheel->links.items[at].next) == wheel->last[slot]) break;
        }
    }
    return false;
}
