// Shortest paths, by Dijkstra's algorithm.
#include "aoc/heap.h"
#include "graph_numbers.h"

typedef struct {
    int64_t distance;
    int previous; // on a shortest path, or -1
} Way;

// Fills `ways` for each node, and lists the nodes that can be reached, nearest first, in `reached`
// unless that is NULL. Returns how many it has listed.
static int survey(const Graph *graph, int start, Way *ways, int *reached, AocCaller caller) {
    int count = 0;
    for (int node = 0; node < node_count(graph); node++) ways[node] = (Way){GRAPH_UNREACHED, -1};

    Heap(int) queue = {0};
    SCRATCH_ITEMS(&queue, graph->places.len + 1); // each edge adds to it at most once
    ways[start].distance = 0;
    heap_push(&queue, 0, start);
    while (queue.len > 0) {
        int64_t distance = heap_priority(&queue);
        int from = heap_pop(&queue);
        if (distance > ways[from].distance) continue;
        if (reached) reached[count++] = from;
        each_edge(edge, graph, from) {
            int64_t weight = plain_weight(graph, from, edge, "a shortest path", caller);
            Way *way = &ways[edge->to];
            if (way->previous < 0) way->previous = from;
            if (weight >= way->distance - distance) continue;
            *way = (Way){distance + weight, from};
            heap_push(&queue, way->distance, edge->to);
        }
    }

    ways[start].previous = -1;
    for (int node = 0; node < node_count(graph); node++)
        if (ways[node].previous >= 0 && ways[node].distance == GRAPH_UNREACHED)
            aoc_misuse(caller, "overflow: the distance to \"%s\" is not below GRAPH_UNREACHED",
                       node_name(graph, node).data);
    return count;
}

int64_t aoc_graph_distance(const Graph *graph, Str from, Str to, AocCaller caller) {
    SCRATCH(Way, ways, node_count(graph));
    survey(graph, node_number(graph, from, caller), ways, NULL, caller);
    int64_t distance = ways[node_number(graph, to, caller)].distance;
    if (distance == GRAPH_UNREACHED)
        aoc_misuse(caller,
                   "there is no path from \"%.*s\" to \"%.*s\": graph_distances tells which nodes "
                   "can be reached",
                   STR_ARG(from), STR_ARG(to));
    return distance;
}

Strs aoc_graph_path(const Graph *graph, Str from, Str to, AocCaller caller) {
    SCRATCH(Way, ways, node_count(graph));
    survey(graph, node_number(graph, from, caller), ways, NULL, caller);
    Strs path = {0};
    int node = node_number(graph, to, caller);
    if (ways[node].distance == GRAPH_UNREACHED) return path;
    for (; node >= 0; node = ways[node].previous) vec_push(&path, node_name(graph, node));
    vec_reverse(&path);
    return path;
}

GraphDistances aoc_graph_distances(const Graph *graph, Str from, AocCaller caller) {
    SCRATCH(Way, ways, node_count(graph));
    SCRATCH(int, reached, node_count(graph));
    int count = survey(graph, node_number(graph, from, caller), ways, reached, caller);
    GraphDistances distances = {0};
    for (int i = 0; i < count; i++)
        map_put(&distances, node_name(graph, reached[i]), ways[reached[i]].distance);
    return distances;
}

int64_t **aoc_graph_distance_table(const Graph *graph, AocStrList nodes, AocCaller caller) {
    SCRATCH(Way, ways, node_count(graph));
    SCRATCH(int, numbers, nodes.len);
    for (ptrdiff_t i = 0; i < nodes.len; i++)
        numbers[i] = node_number(graph, nodes.items[i], caller);

    int64_t **table = arena_new(int64_t *, nodes.len);
    for (ptrdiff_t i = 0; i < nodes.len; i++) {
        table[i] = arena_new(int64_t, nodes.len);
        survey(graph, numbers[i], ways, NULL, caller);
        for (ptrdiff_t j = 0; j < nodes.len; j++) table[i][j] = ways[numbers[j]].distance;
    }
    return table;
}
