// What needs a directed graph without cycles: an order of its nodes, and the number of its paths.
// Nothing here recurses, so a graph may be one chain of millions of nodes.
#include "aoc/heap.h"
#include "aoc/strbuf.h"
#include "graph_numbers.h"

typedef enum { UNSEEN, ON_PATH, DONE } Progress;

// What a depth-first search knows of a node.
typedef struct {
    Progress progress;
    int parent;          // the node before it on the path
    const AocEdge *edge; // the last one that was followed from it
    int64_t paths;       // from it to the end
    int loop_end;        // 1 + a later node of the path with an edge back to it, or 0
} Visit;

// Names the cycle that runs from `first` down the search's path to `last`, and back.
_Noreturn static void report_cycle(const Graph *graph, const Visit *visits, int first, int last,
                                   const char *consequence, AocCaller caller) {
    enum { MOST_SHOWN = 12 };
    Strs cycle = {0};
    for (int node = last; node != first; node = visits[node].parent)
        vec_push(&cycle, node_name(graph, node));
    StrBuf text = {0};
    for (int shown = 0; cycle.len > 0 && shown < MOST_SHOWN; shown++)
        strbuf_format(&text, "%s -> ", vec_pop(&cycle).data);
    const char *name = node_name(graph, first).data;
    aoc_misuse(caller, "the graph has a cycle, so %s: %s -> %s%s%s", consequence, name,
               strbuf_str(&text).data, cycle.len > 0 ? "... -> " : "", name);
}

// Visits what can be reached from `start` without passing `end`, which may be -1, and counts each
// node's paths to `end`. A cycle matters only if it is on the way there. That is known for the node
// at which the search entered it, once that node is done.
static void search(const Graph *graph, Visit *visits, int start, int end, AocCaller caller) {
    visits[start] = (Visit){.progress = ON_PATH, .parent = -1};
    for (int node = start; node >= 0;) {
        Visit *visit = &visits[node];
        visit->edge = node == end ? NULL : first_edge(&graph->edges.items[node], visit->edge);
        if (visit->edge) {
            Visit *next = &visits[visit->edge->to];
            if (next->progress == ON_PATH) next->loop_end = 1 + node;
            if (next->progress != UNSEEN) continue;
            *next = (Visit){.progress = ON_PATH, .parent = node};
            node = visit->edge->to;
            continue;
        }

        int64_t paths = node == end;
        if (node != end)
            each_edge(edge, graph, node)
                if (__builtin_add_overflow(paths, visits[edge->to].paths, &paths))
                    aoc_misuse(caller, "overflow: the number of paths does not fit in 64 bits");
        if (visit->loop_end && (end < 0 || paths > 0))
            report_cycle(graph, visits, node, visit->loop_end - 1,
                         end < 0 ? "its nodes have no order" : "its paths cannot be counted",
                         caller);
        visit->paths = paths;
        visit->progress = DONE;
        node = visit->parent;
    }
}

int64_t aoc_graph_count_paths(const Graph *graph, Str from, Str to, AocCaller caller) {
    require_kind(graph, GRAPH_DIRECTED, "graph_count_paths", caller);
    int start = node_number(graph, from, caller), end = node_number(graph, to, caller);
    SCRATCH(Visit, visits, node_count(graph));
    search(graph, visits, start, end, caller);
    return visits[start].paths;
}

Strs aoc_graph_topological_order(const Graph *graph, AocCaller caller) {
    require_kind(graph, GRAPH_DIRECTED, "graph_topological_order", caller);
    int count = node_count(graph);
    SCRATCH(Visit, visits, count);
    SCRATCH(int, waiting, count);
    SCRATCH(int, rank, count);
    Strs order = graph_nodes(graph);
    sort_names(&order);
    for (int node = 0; node < count; node++) {
        if (visits[node].progress == UNSEEN) search(graph, visits, node, -1, caller);
        each_edge(edge, graph, node) waiting[edge->to]++;
        rank[node_number(graph, order.items[node], caller)] = node;
    }

    Heap(int) ready = {0};
    SCRATCH_ITEMS(&ready, count);
    for (int node = 0; node < count; node++)
        if (waiting[node] == 0) heap_push(&ready, rank[node], node);
    for (order.len = 0; ready.len > 0;) {
        int node = heap_pop(&ready);
        vec_push(&order, node_name(graph, node));
        each_edge(edge, graph, node)
            if (--waiting[edge->to] == 0) heap_push(&ready, rank[edge->to], edge->to);
    }
    return order;
}
