// Shortest paths, by Dijkstra's algorithm.
#include "aoc/heap.h"
#include "graph_numbers.h"

typedef struct {
    int64_t distance;
    int previous; // on a shortest path, or -1
} Way;

// One block of scratch memory, which can be given back: days ask for distances in long loops.
typedef struct {
    Way *ways;    // to each node
    int *reached; // nearest first
    int reached_count;
} Survey;

static size_t survey_bytes(const Graph *graph) {
    return (size_t)node_count(graph) * (sizeof(Way) + sizeof(int64_t));
}

static void survey_end(const Graph *graph, Survey survey) {
    aoc_arena_return(survey.ways, survey_bytes(graph));
}

static Survey survey_from(const Graph *graph, int start, AocCaller caller) {
    Survey survey = {arena_alloc_raw(1, survey_bytes(graph), _Alignof(Way))};
    survey.reached = (int *)(survey.ways + node_count(graph));
    for (int node = 0; node < node_count(graph); node++)
        survey.ways[node] = (Way){GRAPH_UNREACHED, -1};

    Heap(int) queue = {.cap = graph->places.len + 1}; // each edge adds to it at most once
    queue.items = arena_alloc_raw(queue.cap, sizeof *queue.items, _Alignof(int64_t));
    survey.ways[start].distance = 0;
    heap_push(&queue, 0, start);
    while (queue.len > 0) {
        int64_t distance = heap_priority(&queue);
        int from = heap_pop(&queue);
        if (distance > survey.ways[from].distance) continue;
        survey.reached[survey.reached_count++] = from;
        each_edge(edge, graph, from) {
            int64_t weight = plain_weight(graph, from, edge, "a shortest path", caller);
            Way *way = &survey.ways[edge->to];
            if (way->previous < 0) way->previous = from;
            if (weight >= way->distance - distance) continue;
            *way = (Way){distance + weight, from};
            heap_push(&queue, way->distance, edge->to);
        }
    }
    aoc_arena_return(queue.items, (size_t)queue.cap * sizeof *queue.items);

    survey.ways[start].previous = -1;
    for (int node = 0; node < node_count(graph); node++)
        if (survey.ways[node].previous >= 0 && survey.ways[node].distance == GRAPH_UNREACHED)
            aoc_misuse(caller, "overflow: the distance to \"%s\" is not below GRAPH_UNREACHED",
                       node_name(graph, node).data);
    return survey;
}

int64_t aoc_graph_distance(const Graph *graph, Str from, Str to, AocCaller caller) {
    Survey survey = survey_from(graph, node_number(graph, from, caller), caller);
    int64_t distance = survey.ways[node_number(graph, to, caller)].distance;
    survey_end(graph, survey);
    if (distance == GRAPH_UNREACHED)
        aoc_misuse(caller,
                   "there is no path from \"%.*s\" to \"%.*s\": graph_distances tells which nodes "
                   "can be reached",
                   STR_ARG(from), STR_ARG(to));
    return distance;
}

Strs aoc_graph_path(const Graph *graph, Str from, Str to, AocCaller caller) {
    Survey survey = survey_from(graph, node_number(graph, from, caller), caller);
    Strs path = {0};
    int node = node_number(graph, to, caller);
    if (survey.ways[node].distance == GRAPH_UNREACHED) return path;
    for (; node >= 0; node = survey.ways[node].previous) vec_push(&path, node_name(graph, node));
    vec_reverse(&path);
    return path;
}

GraphDistances aoc_graph_distances(const Graph *graph, Str from, AocCaller caller) {
    Survey survey = survey_from(graph, node_number(graph, from, caller), caller);
    GraphDistances distances = {0};
    for (int i = 0; i < survey.reached_count; i++) {
        int node = survey.reached[i];
        map_put(&distances, node_name(graph, node), survey.ways[node].distance);
    }
    return distances;
}

int64_t **aoc_graph_distance_table(const Graph *graph, AocStrList nodes, AocCaller caller) {
    int *numbers = arena_new(int, nodes.len);
    for (ptrdiff_t i = 0; i < nodes.len; i++)
        numbers[i] = node_number(graph, nodes.items[i], caller);

    int64_t **table = arena_new(int64_t *, nodes.len);
    for (ptrdiff_t i = 0; i < nodes.len; i++) {
        table[i] = arena_new(int64_t, nodes.len);
        Survey survey = survey_from(graph, numbers[i], caller);
        for (ptrdiff_t j = 0; j < nodes.len; j++) table[i][j] = survey.ways[numbers[j]].distance;
        survey_end(graph, survey);
    }
    return table;
}
