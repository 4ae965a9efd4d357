// All the cheapest paths of a search. They are made of each state's own way and the ties with it.
#include "aoc/search.h"
#include "aoc/sort.h"

// The states from which a cheapest way leads into state i are from[first[i]] up to
// from[first[i + 1]], each once. A start has -1 among them.
typedef struct {
    ptrdiff_t *first;
    int32_t *from;
} Arrivals;

static bool could_still_tie(const AocFrontier *frontier, int64_t priority, AocOffer offer,
                            int64_t end_cost) {
    AocWay way = frontier->ways.items[offer.id];
    return way.version == offer.version && priority <= end_cost &&
           (way.cost < end_cost || frontier->has_free_steps);
}

static bool stopped_too_early(const AocFrontier *frontier, int64_t end_cost) {
    bool early = false;
    for (ptrdiff_t id = frontier->next; !frontier->queued && id < frontier->ways.len; id++)
        early |= could_still_tie(frontier, frontier->ways.items[id].cost,
                                 (AocOffer){(int32_t)id, 0}, end_cost);
    deque_each(queued, &frontier->queue)
        early |= could_still_tie(frontier, queued->priority, queued->offer, end_cost);
    vec_each(heaped, &frontier->heap)
        early |= could_still_tie(frontier, heaped->priority, heaped->value, end_cost);
    return early;
}

static void check_search(const AocFrontier *frontier, ptrdiff_t end, AocCaller caller) {
    if (!frontier->keeps_ties && frontier->ways.len > 0)
        aoc_misuse(caller, "this needs all the paths: declare the search with {.all_paths = true}");
    if (end >= 0 && stopped_too_early(frontier, frontier->ways.items[end].cost))
        aoc_warn(caller, "the search stopped while states that may lead to more of these paths "
                         "were waiting: let it run to its end");
}

static Arrivals find_arrivals(const AocFrontier *frontier) {
    Vec(AocTie) ties = {0};
    vec_each(tie, &frontier->ties)
        if (tie->to.version == frontier->ways.items[tie->to.id].version) vec_push(&ties, *tie);
    vec_sort_by(tie, &ties, (int64_t)tie->to.id << 32 | (tie->from + INT64_C(1)));

    ptrdiff_t states = frontier->ways.len, count = 0, at = 0;
    Arrivals arrivals = {arena_new(ptrdiff_t, states + 1), arena_new(int32_t, states + ties.len)};
    for (ptrdiff_t id = 0; id < states; id++) {
        arrivals.from[count++] = frontier->ways.items[id].from;
        for (; at < ties.len && ties.items[at].to.id == id; at++)
            if (ties.items[at].from != arrivals.from[count - 1])
                arrivals.from[count++] = ties.items[at].from;
        arrivals.first[id + 1] = count;
    }
    return arrivals;
}

static AocStateIds walk_back(Arrivals arrivals, ptrdiff_t states, ptrdiff_t end) {
    AocStateIds ids = {0};
    bool *seen = arena_new(bool, states);
    seen[end] = true;
    vec_push(&ids, end);
    for (ptrdiff_t i = 0; i < ids.len; i++)
        for (ptrdiff_t at = arrivals.first[ids.items[i]]; at < arrivals.first[ids.items[i] + 1];
             at++) {
            int32_t from = arrivals.from[at];
            if (from < 0 || seen[from]) continue;
            seen[from] = true;
            vec_push(&ids, from);
        }
    return ids;
}

AocStateIds aoc_search_ids_on_paths(const AocFrontier *frontier, ptrdiff_t end, AocCaller caller) {
    check_search(frontier, end, caller);
    if (end < 0) return (AocStateIds){0};
    AocStateIds ids = walk_back(find_arrivals(frontier), frontier->ways.len, end);
    vec_reverse(&ids);
    vec_sort_by(id, &ids, frontier->ways.items[*id].cost);
    return ids;
}

// Counts the paths from each state on to the end. A state is taken once all those after it have
// been.
static int64_t count_back(Arrivals arrivals, ptrdiff_t states, ptrdiff_t end, AocCaller caller) {
    AocStateIds ids = walk_back(arrivals, states, end), ready = {0};
    ptrdiff_t *waiting = arena_new(ptrdiff_t, states + 1) + 1; // -1 stands before every start
    int64_t *paths = arena_new(int64_t, states + 1) + 1;
    vec_each(id, &ids)
        for (ptrdiff_t at = arrivals.first[*id]; at < arrivals.first[*id + 1]; at++)
            waiting[arrivals.from[at]]++;

    paths[end] = 1;
    if (waiting[end] == 0) vec_push(&ready, end);
    vec_each(id, &ready)
        for (ptrdiff_t at = arrivals.first[*id]; at < arrivals.first[*id + 1]; at++) {
            int32_t from = arrivals.from[at];
            if (__builtin_add_overflow(paths[from], paths[*id], &paths[from]))
                aoc_misuse(caller, "overflow: the number of paths does not fit an int64_t");
            if (--waiting[from] == 0 && from >= 0) vec_push(&ready, from);
        }
    if (ready.len < ids.len)
        aoc_misuse(caller, "there are endless cheapest paths, since steps of cost 0 form a loop");
    return paths[-1];
}

int64_t aoc_search_path_count(const AocFrontier *frontier, ptrdiff_t end, AocCaller caller) {
    check_search(frontier, end, caller);
    return end < 0 ? 0 : count_back(find_arrivals(frontier), frontier->ways.len, end, caller);
}
