// All the cheapest paths of a search. They are made of each state's own way and the ties with it.
#include "aoc/search.h"
#include "scratch.h"

// What a query knows of a state. The state -1 stands before every start.
typedef struct {
    int64_t paths;   // from it on to the end
    int32_t waiting; // the states after it on those paths that have not been counted yet
    int32_t seen_by; // the last state that listed it, so that a step offered twice counts once
} Mark;

// Runs a statement with `state` at each state from which a cheapest way leads to `id`, once.
// `stamp` differs between any two such loops, and from 0.
#define each_arrival(state, frontier, id, marks, stamp)                                          \
    for (AocTie way = {(frontier)->ways.items[id].from, (frontier)->first_ties.items[id]};       \
         way.next >= 0; way = way.next ? (frontier)->ties.items[way.next - 1] : (AocTie){0, -1}) \
        for (int32_t state = way.from; marks[state].seen_by != (stamp);                          \
             marks[state].seen_by = (stamp))

static void check_search(const AocFrontier *frontier, ptrdiff_t end, AocCaller caller) {
    if (!frontier->keeps_ties && frontier->ways.len > 0)
        aoc_misuse(caller, "this needs all the paths: declare the search with {.all_paths = true}");
    if (end >= 0 && aoc_search_may_tie(frontier, frontier->ways.items[end].cost))
        aoc_warn(caller, "the search stopped while states that may lead to more of these paths "
                         "were waiting: let it run to its end");
}

// Lists the states on the paths in `ids`, which has room for all, and returns their number.
static ptrdiff_t walk_back(const AocFrontier *frontier, ptrdiff_t end, Mark *marks, int32_t *ids) {
    ptrdiff_t count = 1;
    ids[0] = (int32_t)end;
    for (ptrdiff_t i = 0; i < count; i++)
        each_arrival(from, frontier, ids[i], marks,
                     ids[i] + 1) if (marks[from].waiting++ == 0 && from >= 0 && from != end)
            ids[count++] = from;
    return count;
}

AocStateIds aoc_search_ids_on_paths(const AocFrontier *frontier, ptrdiff_t end, AocCaller caller) {
    check_search(frontier, end, caller);
    if (end < 0) return (AocStateIds){0};
    SCRATCH(Mark, marks, frontier->ways.len + 1);
    AocStateIds ids = {aoc_scratch_new(frontier->ways.len, sizeof(int32_t))};
    ids.len = walk_back(frontier, end, marks + 1, ids.items);
    vec_reverse(&ids);
    vec_sort_by(id, &ids, frontier->ways.items[*id].cost);
    return ids;
}

// A state is taken once all those after it have been.
int64_t aoc_search_path_count(const AocFrontier *frontier, ptrdiff_t end, AocCaller caller) {
    check_search(frontier, end, caller);
    if (end < 0) return 0;
    SCRATCH(Mark, all_marks, frontier->ways.len + 1);
    SCRATCH(int32_t, ready, frontier->ways.len);
    Mark *marks = all_marks + 1;
    ptrdiff_t on_paths = walk_back(frontier, end, marks, ready), count = marks[end].waiting == 0;
    marks[end].paths = 1;
    for (ptrdiff_t i = 0; i < count; i++)
        each_arrival(from, frontier, ready[i], marks, -1 - ready[i]) {
            if (__builtin_add_overflow(marks[from].paths, marks[ready[i]].paths,
                                       &marks[from].paths))
                aoc_misuse(caller, "overflow: the number of paths does not fit an int64_t");
            if (--marks[from].waiting == 0 && from >= 0) ready[count++] = from;
        }
    if (count < on_paths)
        aoc_misuse(caller, "there are endless cheapest paths, since steps of cost 0 form a loop");
    return marks[-1].paths;
}
