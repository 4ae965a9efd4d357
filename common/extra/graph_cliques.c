// Cliques, by branch and bound. Nodes are ranked by their number of neighbours, and a clique is
// looked for among the later neighbours of its first node. Those are few, even in a large graph.
#include "graph_numbers.h"

typedef struct {
    const Graph *graph;
    Vec(int) members;  // the first node, and then its later neighbours
    Vec(bool) joined;  // for each pair of members
    Vec(int) clique;   // of members
    int64_t size;      // of the cliques that are wanted
    bool only_largest; // if so, `size` grows beyond each clique that is found
    GraphGroups found;
} Hunt;

static bool are_joined(const Hunt *hunt, int a, int b) {
    return hunt->joined.items[a * hunt->members.len + b];
}

static void record(Hunt *hunt) {
    Strs names = hunt->only_largest && hunt->found.len > 0 ? vec_pop(&hunt->found) : (Strs){0};
    vec_clear(&names);
    vec_reserve(&names, hunt->clique.len);
    vec_each(member, &hunt->clique)
        vec_push(&names, node_name(hunt->graph, hunt->members.items[*member]));
    vec_push(&hunt->found, names);
    hunt->size += hunt->only_largest;
}

// Gives each candidate a colour from 1 up that none of its neighbours has, and orders them by it.
// A clique among the candidates up to one of colour c has at most c nodes.
static void colour(const Hunt *hunt, int *candidates, int count, int *colours) {
    for (int done = 0, current = 1; done < count; current++)
        for (int first = done, i = done; i < count; i++) {
            int candidate = candidates[i], other = first;
            while (other < done && !are_joined(hunt, candidate, candidates[other])) other++;
            if (other < done) continue;
            candidates[i] = candidates[done];
            candidates[done] = candidate;
            colours[done++] = current;
        }
}

// Extends the clique with candidates, each of which is joined to all of it.
static void extend(Hunt *hunt, int *candidates, int count) {
    if (hunt->clique.len >= hunt->size && (count == 0 || !hunt->only_largest)) {
        hunt->size = hunt->clique.len;
        record(hunt);
        return;
    }
    SCRATCH(int, colours, 2 * (ptrdiff_t)count);
    int *next = colours + count;
    colour(hunt, candidates, count, colours);
    for (int i = count - 1; i >= 0 && hunt->clique.len + colours[i] >= hunt->size; i--) {
        int next_count = 0;
        for (int j = 0; j < i; j++)
            if (are_joined(hunt, candidates[i], candidates[j])) next[next_count++] = candidates[j];
        vec_push(&hunt->clique, candidates[i]);
        extend(hunt, next, next_count);
        hunt->clique.len--;
    }
}

static bool is_later(const Graph *graph, int a, int b) {
    ptrdiff_t more = graph->edges.items[a].len - graph->edges.items[b].len;
    return more > 0 || (more == 0 && a > b);
}

static GraphGroups find_cliques(const Graph *graph, int64_t size, bool only_largest) {
    Hunt hunt = {.graph = graph, .size = size, .only_largest = only_largest};
    SCRATCH(int, candidates, node_count(graph));
    SCRATCH_ITEMS(&hunt.members, node_count(graph));
    SCRATCH_ITEMS(&hunt.clique, node_count(graph));
    for (int first = 0; first < node_count(graph); first++) {
        hunt.members.len = hunt.joined.len = hunt.clique.len = 0;
        vec_push(&hunt.members, first);
        each_edge(edge, graph, first)
            if (is_later(graph, edge->to, first)) vec_push(&hunt.members, edge->to);
        if (hunt.members.len < hunt.size) continue;

        SCRATCH_ITEMS(&hunt.joined, hunt.members.len * hunt.members.len);
        vec_each(a, &hunt.members)
            vec_each(b, &hunt.members) vec_push(&hunt.joined, find_edge(graph, *a, *b) != NULL);
        int count = (int)hunt.members.len - 1;
        for (int i = 0; i < count; i++) candidates[i] = i + 1;
        vec_push(&hunt.clique, 0);
        extend(&hunt, candidates, count);
    }
    vec_each(clique, &hunt.found) sort_names(clique);
    return hunt.found;
}

Strs aoc_graph_largest_clique(const Graph *graph, AocCaller caller) {
    require_kind(graph, GRAPH_UNDIRECTED, "graph_largest_clique", caller);
    GraphGroups largest = find_cliques(graph, 1, true);
    return largest.len > 0 ? vec_last(&largest) : (Strs){0};
}

GraphGroups aoc_graph_cliques(const Graph *graph, int64_t size, AocCaller caller) {
    require_kind(graph, GRAPH_UNDIRECTED, "graph_cliques", caller);
    if (size < 1) aoc_misuse(caller, "a clique has at least 1 node, not %lld", (long long)size);
    return find_cliques(graph, size, false);
}
