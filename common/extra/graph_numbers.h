// Private to the graph's sources, which know a node by its number: its index in `nodes`.
#pragma once

#include "aoc/graph.h"
#include "scratch.h"

// Runs a statement with `edge` pointing at each edge from a node.
#define each_edge(edge, graph, node)                                                \
    for (const AocEdge *edge = first_edge(&(graph)->edges.items[node], NULL); edge; \
         edge = first_edge(&(graph)->edges.items[node], edge))

// The first edge that has not been removed, after `previous` unless that is NULL; or NULL.
static inline const AocEdge *first_edge(const AocEdges *edges, const AocEdge *previous) {
    for (ptrdiff_t i = previous ? previous - edges->items + 1 : 0; i < edges->len; i++)
        if (!edges->items[i].removed) return &edges->items[i];
    return NULL;
}

static inline int node_count(const Graph *graph) { return (int)graph->nodes.len; }
static inline Str node_name(const Graph *graph, int node) { return graph->nodes.items[node]; }

// Stops the program if there is no such node.
int node_number(const Graph *graph, Str name, AocCaller caller) AOC_LINK(graph_node_number);

// The edge between two nodes, or NULL. Either may be -1.
AocEdge *find_edge(const Graph *graph, int from, int to) AOC_LINK(graph_find_edge);

void sort_names(Strs *names) AOC_LINK(graph_sort_names);

// Stops the program unless the graph is of the kind that `call` needs.
void require_kind(const Graph *graph, GraphKind kind, const char *call, AocCaller caller)
    AOC_LINK(graph_require_kind);

// The weight of an edge from a node. A negative one stops the program, as `purpose` cannot have it.
int64_t plain_weight(const Graph *graph, int from, const AocEdge *edge, const char *purpose,
                     AocCaller caller) AOC_LINK(graph_plain_weight);
