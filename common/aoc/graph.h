// Graphs whose nodes are known by their names:
//
//     Graph caves = graph_parse(puzzle->input, "{}-{}", GRAPH_UNDIRECTED);
//     graph_each_neighbor(next, &caves, "start") total += graph_distance(&caves, next, "end");
//
// A node is given as a Str, a C string, a character or an integer: 'A' is the node "A", and 47 is
// "47". To C, 'A' + i is an integer, so cast it to char. Nodes come back as NUL-terminated Strs.
// Only the calls that add may be given a node that the graph lacks: the others take it for a typing
// error, and stop the program at the caller's line.
#pragma once

#include "map.h"
#include "names.h"
#include "parse.h"

// Whether an edge leads both ways, or one.
typedef enum { GRAPH_UNDIRECTED, GRAPH_DIRECTED } GraphKind;

typedef struct {
    int64_t weight;
    int to;
    bool removed; // it keeps its place, so that a loop over edges may remove them
} AocEdge;

typedef Vec(AocEdge) AocEdges;

// A graph, empty and undirected when zeroed; {.kind = GRAPH_DIRECTED} is the other kind. There is
// at most one edge from a node to another. Only `kind` and `nodes.len` are for use outside the
// toolkit.
typedef struct AocGraph {
    GraphKind kind;
    Names nodes;
    Vec(AocEdges) edges;       // from each node; an undirected edge is listed at both ends
    Map(uint64_t, int) places; // from the numbers of an edge's ends to its index in `edges`
    uint64_t version;          // every change gives it a new one, by which a MEMO knows the graph
} Graph;

// graph_parse(text, pattern, kind): reads each line with a pattern as parse_as() does. The first {}
// is a node, and the second lists the nodes that it leads to, between spaces or commas: "{}-{}",
// "{}: {}", "{} <-> {}". With a third {} a line is one edge and its weight: "{} to {} = {}". An
// edge may be listed again.
#define graph_parse(...) aoc_text_and_two(aoc_graph_parse_of, __VA_ARGS__)

// graph_add_node(&graph, node): adds a node, if it is new.
#define graph_add_node(graph, ...) \
    ((void)aoc_graph_changing(AOC_FRESH, aoc_graph_add_one, graph, __VA_ARGS__))

// graph_add_edge(&graph, from, to): adds an edge of weight 1 and any end that is new. A fourth
// argument is another weight. Replacing the weight of an edge that is there draws a warning.
#define graph_add_edge(graph, ...) \
    aoc_graph_changing(AOC_FRESH, aoc_graph_add_two, graph, __VA_ARGS__)

// graph_remove_edge(&graph, from, to): removes an edge, and says whether it was there. Its ends
// stay.
#define graph_remove_edge(graph, ...) \
    aoc_graph_changing(AOC_FRESH, aoc_graph_remove_two, graph, __VA_ARGS__)

// Empties a graph, and keeps its kind and its memory for the next nodes.
void graph_clear(Graph *graph) AOC_LINK(graph_clear);

// graph_has_node(&graph, node): whether the graph has a node.
#define graph_has_node(graph, ...) aoc_graph_at(AOC_FRESH, has_node, graph, __VA_ARGS__)

// graph_has_edge(&graph, from, to): whether there is such an edge. If a node is missing, the answer
// is false, with a warning.
#define graph_has_edge(graph, ...) aoc_graph_between(AOC_FRESH, has_edge, graph, __VA_ARGS__)

// graph_weight(&graph, from, to): the weight of an edge, which must be there.
#define graph_weight(graph, ...) aoc_graph_between(AOC_FRESH, weight, graph, __VA_ARGS__)

// All the nodes, in the order in which they were added.
Strs graph_nodes(const Graph *graph) AOC_LINK(graph_nodes);

// graph_neighbors(&graph, node): the Strs that a node's edges lead to, in the order of those edges.
#define graph_neighbors(graph, ...) aoc_graph_at(AOC_FRESH, neighbors, graph, __VA_ARGS__)

// graph_each_node(node, &graph) and graph_each_neighbor(next, &graph, node) run a statement with
// each node, and with each that a node's edges lead to, as a Str. It may add to the graph and
// remove from it.
#define graph_each_node(node, graph) \
    aoc_graph_each(AOC_FRESH, AOC_FRESH, aoc_walk_all, node, graph, 0)
#define graph_each_neighbor(next, graph, ...) \
    aoc_graph_each(AOC_FRESH, AOC_FRESH, aoc_walk_from, next, graph, __VA_ARGS__)

// A new graph with every edge turned round.
Graph graph_reversed(const Graph *graph) AOC_LINK(graph_reversed);

// A new graph of only the nodes in a vector or a set of Strs.
#define graph_subgraph(graph, nodes) \
    aoc_call_reading(aoc_graph_subgraph, graph, aoc_strs(nodes), AOC_HERE)

// graph_distance(&graph, from, to): the least total weight of a path, of which there must be one. A
// negative weight on the way stops the program, here and in the next three.
#define graph_distance(graph, ...) aoc_graph_between(AOC_FRESH, distance, graph, __VA_ARGS__)

// graph_path(&graph, from, to): the nodes of a shortest path, with both ends, as Strs. It is empty
// if there is none.
#define graph_path(graph, ...) aoc_graph_between(AOC_FRESH, path, graph, __VA_ARGS__)

// graph_distances(&graph, from): the distance to each node that can be reached, nearest first.
typedef Map(Str, int64_t) GraphDistances;
#define graph_distances(graph, ...) aoc_graph_at(AOC_FRESH, distances, graph, __VA_ARGS__)

// An `int64_t **` in which [i][j] is the distance from item i of the Strs `nodes` to item j, or
// else GRAPH_UNREACHED.
#define graph_distance_table(graph, nodes) \
    aoc_call_reading(aoc_graph_distance_table, graph, aoc_strs(nodes), AOC_HERE)

// More than any distance. The sum of two does not overflow, and it is still very large as an int.
#define GRAPH_UNREACHED INT64_C(0x3FFFFFFF3FFFFFFF)

// Lists of nodes. Where nodes are sorted, names that are integers come first, by value, and the
// rest follow in byte order.
typedef Vec(Strs) GraphGroups;

// The groups of nodes that edges join, in either direction. Each is sorted; the largest is first.
GraphGroups graph_components(const Graph *graph) AOC_LINK(graph_components);

// All the nodes of a directed graph as Strs, each before those that it leads to. Of the nodes that
// may come next, the one that sorts first does. A cycle stops the program, and is named.
#define graph_topological_order(graph) \
    aoc_call_reading(aoc_graph_topological_order, graph, AOC_HERE)

// graph_count_paths(&graph, from, to): the number of paths in a directed graph, which must fit an
// int64_t. A path ends when it gets to `to`. A cycle on the way stops the program, and is named.
#define graph_count_paths(graph, ...) aoc_graph_between(AOC_FRESH, count_paths, graph, __VA_ARGS__)

// A largest set of nodes of an undirected graph that are all neighbours of each other, as sorted
// Strs.
#define graph_largest_clique(graph) aoc_call_reading(aoc_graph_largest_clique, graph, AOC_HERE)

// Every set of exactly `size` nodes of an undirected graph that are all neighbours of each other,
// as GraphGroups. Each is sorted.
#define graph_cliques(graph, size) \
    aoc_call_reading(aoc_graph_cliques, graph, aoc_int64(size), AOC_HERE)

// The two sides of a graph, and what the edges between them weigh.
typedef struct {
    int64_t weight;
    Strs smaller, larger; // sorted
} GraphCut;

// The GraphCut of an undirected graph that weighs least. It needs two nodes, and no negative
// weight.
#define graph_min_cut(graph) aoc_call_reading(aoc_graph_min_cut, graph, AOC_HERE)

// graph_write_dot(&graph, path): writes the graph to a file in Graphviz's language, for
// `dot -Tsvg -O FILE`. A byte of a name that is not UTF-8 is written as \xFF.
#define graph_write_dot(graph, ...) \
    aoc_call_reading(aoc_graph_write_dot, graph, str_of(__VA_ARGS__), AOC_HERE)

// What the macros above expand to. An argument called `self` is a variable that points at the
// graph.

#define graph_nodes(...) aoc_call_on(graph_nodes, __VA_ARGS__)
#define graph_reversed(...) aoc_call_on(graph_reversed, __VA_ARGS__)
#define graph_components(...) aoc_call_on(graph_components, __VA_ARGS__)

#define aoc_graph_parse_of(text, pattern, kind) \
    aoc_graph_parse(str_of(text), pattern, kind, AOC_HERE)

// Room for the name of a node that is not given as a string, and what it takes to tell 'A' from 65.
typedef struct {
    const Graph *graph;
    const char *spelling;
    AocCaller caller;
    char text[24];
} AocNodeName;

// clang-format off
#define aoc_node(...) aoc_node_(__VA_ARGS__)
#define aoc_node_(self, ...) _Generic(AOC_BLOCK(                                                  \
    AOC_TYPE(__VA_ARGS__) *aoc_type = 0;                                                          \
    AOC_REQUIRE(aoc_kind(aoc_type) != AOC_KIND_OTHER,                                             \
                "a node is a string, a character or an integer: write * before a pointer to one"); \
    *aoc_type;), Str: aoc_node_str, char *: aoc_node_c_string, const char *: aoc_node_c_string,   \
    char: aoc_node_char, long: aoc_node_signed, long long: aoc_node_signed,                       \
    unsigned long: aoc_node_unsigned, unsigned long long: aoc_node_unsigned,                      \
    default: aoc_node_int)                                                                        \
    (__VA_ARGS__, &(AocNodeName){self, #__VA_ARGS__, AOC_HERE, ""})
// clang-format on

Str aoc_node_str(Str name, AocNodeName *room) AOC_LINK(node_str);
Str aoc_node_c_string(const char *name, AocNodeName *room) AOC_LINK(node_c_string);
Str aoc_node_char(char name, AocNodeName *room) AOC_LINK(node_char);
Str aoc_node_int(long long number, AocNodeName *room) AOC_LINK(node_int);
Str aoc_node_signed(long long name, AocNodeName *room) AOC_LINK(node_signed);
Str aoc_node_unsigned(unsigned long long name, AocNodeName *room) AOC_LINK(node_unsigned);

#define aoc_two_nodes(self, ...) \
    aoc_node(self, aoc_first_of(__VA_ARGS__)), aoc_node(self, aoc_second_of(__VA_ARGS__))

#define aoc_graph_at(self, verb, graph, ...) \
    AOC_BLOCK(aoc_to_read(self, graph);      \
              aoc_graph_##verb(self, aoc_node(self, __VA_ARGS__), AOC_HERE);)

#define aoc_graph_between(self, verb, graph, ...) \
    AOC_BLOCK(aoc_to_read(self, graph);           \
              aoc_graph_##verb(self, aoc_two_nodes(self, __VA_ARGS__), AOC_HERE);)

#define aoc_graph_changing(self, work, graph, ...)                          \
    AOC_BLOCK(aoc_take(AOC_JOIN(self, _given), graph);                      \
              AOC_REQUIRE(aoc_is_pointer(AOC_JOIN(self, _given)),           \
                          "this changes a graph: write & before its name"); \
              Graph *self = AOC_JOIN(self, _given); work(self, __VA_ARGS__);)

#define aoc_graph_add_one(self, ...) aoc_graph_add_node(self, aoc_node(self, __VA_ARGS__))
#define aoc_graph_remove_two(self, ...) \
    aoc_graph_remove_edge(self, aoc_two_nodes(self, __VA_ARGS__), AOC_HERE)

// Three pieces are two nodes and a weight.
#define aoc_graph_add_two(self, ...)                                                    \
    aoc_if_two(aoc_unweighted, aoc_if_three(aoc_weighted, aoc_unweighted, __VA_ARGS__), \
               __VA_ARGS__)(self, __VA_ARGS__)
#define aoc_unweighted(self, ...) \
    aoc_graph_add_edge(self, aoc_two_nodes(self, __VA_ARGS__), 1, AOC_HERE)
#define aoc_weighted(self, from, to, weight) \
    aoc_graph_add_edge(self, aoc_two_nodes(self, from, to), aoc_int64(weight), AOC_HERE)

// A loop's place among the edges of the node `from`, or among all nodes if that is -1.
typedef struct {
    const Graph *graph;
    int from;
    ptrdiff_t index;
} AocGraphWalk;

// clang-format off
#define aoc_graph_each(self, walk, start, node, given, ...)                               \
    aoc_loop_over(self, AOC_JOIN(self, _index), given)                                    \
        for (AocGraphWalk walk = start(self, __VA_ARGS__); walk.graph; walk.graph = NULL) \
            for (Str node; aoc_graph_next(&walk, &node);)

#define aoc_walk_all(self, unused) {self, -1, 0}
// clang-format on
#define aoc_walk_from(self, ...) aoc_graph_walk(self, aoc_node(self, __VA_ARGS__), AOC_HERE)

AocGraphWalk aoc_graph_walk(const Graph *graph, Str from, AocCaller caller) AOC_LINK(graph_walk);
bool aoc_graph_next(AocGraphWalk *walk, Str *node) AOC_LINK(graph_next);

Graph aoc_graph_parse(Str text, const char *pattern, GraphKind kind, AocCaller caller)
    AOC_LINK(graph_parse);
bool aoc_graph_has_node(const Graph *graph, Str node, AocCaller caller) AOC_LINK(graph_has_node);
int aoc_graph_add_node(Graph *graph, Str node) AOC_LINK(graph_add_node);
void aoc_graph_add_edge(Graph *graph, Str from, Str to, int64_t weight, AocCaller caller)
    AOC_LINK(graph_add_edge);
bool aoc_graph_remove_edge(Graph *graph, Str from, Str to, AocCaller caller)
    AOC_LINK(graph_remove_edge);
bool aoc_graph_has_edge(const Graph *graph, Str from, Str to, AocCaller caller)
    AOC_LINK(graph_has_edge);
int64_t aoc_graph_weight(const Graph *graph, Str from, Str to, AocCaller caller)
    AOC_LINK(graph_weight);
Strs aoc_graph_neighbors(const Graph *graph, Str node, AocCaller caller) AOC_LINK(graph_neighbors);
Graph aoc_graph_subgraph(const Graph *graph, AocStrList nodes, AocCaller caller)
    AOC_LINK(graph_subgraph);
int64_t aoc_graph_distance(const Graph *graph, Str from, Str to, AocCaller caller)
    AOC_LINK(graph_distance);
Strs aoc_graph_path(const Graph *graph, Str from, Str to, AocCaller caller) AOC_LINK(graph_path);
GraphDistances aoc_graph_distances(const Graph *graph, Str from, AocCaller caller)
    AOC_LINK(graph_distances);
int64_t **aoc_graph_distance_table(const Graph *graph, AocStrList nodes, AocCaller caller)
    AOC_LINK(graph_distance_table);
Strs aoc_graph_topological_order(const Graph *graph, AocCaller caller)
    AOC_LINK(graph_topological_order);
int64_t aoc_graph_count_paths(const Graph *graph, Str from, Str to, AocCaller caller)
    AOC_LINK(graph_count_paths);
Strs aoc_graph_largest_clique(const Graph *graph, AocCaller caller) AOC_LINK(graph_largest_clique);
GraphGroups aoc_graph_cliques(const Graph *graph, int64_t size, AocCaller caller)
    AOC_LINK(graph_cliques);
GraphCut aoc_graph_min_cut(const Graph *graph, AocCaller caller) AOC_LINK(graph_min_cut);
void aoc_graph_write_dot(const Graph *graph, Str path, AocCaller caller) AOC_LINK(graph_write_dot);
