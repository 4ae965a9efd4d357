// Graphs whose nodes are known by their names:
//
//     Graph caves = graph_parse(puzzle->input, "{}-{}", GRAPH_UNDIRECTED);
//     graph_each_neighbor(next, &caves, "start") total += graph_distance(&caves, next, "end");
//
// A node is given as a Str, a C string, a character or an integer; 47 is the node "47". Nodes
// come back as NUL-terminated Strs. Only the calls that add may be given a node that the graph
// lacks: the others take it for a typing error, and stop the program at the caller's line. A list
// of nodes is given as &strs, or without the & if it is a temporary.
#pragma once

#include "map.h"
#include "names.h"
#include "parse.h"
#include "strs.h"

typedef enum { GRAPH_UNDIRECTED, GRAPH_DIRECTED } GraphKind;

typedef struct {
    int64_t weight;
    int to;
    bool removed; // it keeps its place, so that a loop over edges may remove them
} AocEdge;

typedef Vec(AocEdge) AocEdges;

// Empty and undirected when zeroed; {.kind = GRAPH_DIRECTED} is the other kind. There is at most
// one edge from a node to another. Only `kind` and `nodes.len` are for use outside the toolkit.
typedef struct AocGraph {
    GraphKind kind;
    Names nodes;
    Vec(AocEdges) edges;       // from each node; an undirected edge is listed at both ends
    Map(uint64_t, int) places; // from the numbers of an edge's ends to its index in `edges`
    uint64_t version;          // every change gives it a new one, by which a MEMO knows the graph
} Graph;

// Reads each line with a pattern as parse_as() does. The first {} is a node, and the second lists
// the nodes that it leads to, between spaces or commas: "{}-{}", "{}: {}", "{} <-> {}". With a
// third {} a line is one edge and its weight: "{} to {} = {}". An edge may be listed again.
#define graph_parse(text, pattern, kind) aoc_graph_parse(str_of(text), pattern, kind, AOC_HERE)

// Adds a node, if it is new.
#define graph_add_node(graph, node) ((void)aoc_graph_add_node(aoc_graph(graph), aoc_node(node)))

// graph_add_edge(graph, from, to) adds an edge of weight 1 and any end that is new. A fourth
// argument is another weight. Replacing the weight of an edge that is there draws a warning.
#define graph_add_edge(graph, from, ...) aoc_graph_add_edge_(graph, from, __VA_ARGS__, 1, 0)

// Removes an edge, and says whether it was there. Its ends stay.
#define graph_remove_edge(graph, from, to) aoc_graph_pair(remove_edge, graph, from, to)

#define graph_has_node(graph, node) aoc_graph_has_node(aoc_graph(graph), aoc_node(node))

// Whether there is such an edge. If a node is missing, the answer is false, with a warning.
#define graph_has_edge(graph, from, to) aoc_graph_pair(has_edge, graph, from, to)

// The weight of an edge, which must be there.
#define graph_weight(graph, from, to) aoc_graph_pair(weight, graph, from, to)

// All the nodes, and those that a node's edges lead to, in the order in which they were added.
Strs graph_nodes(const Graph *graph) AOC_LINK(graph_nodes);
#define graph_neighbors(graph, node) aoc_graph_neighbors(aoc_graph(graph), aoc_node(node), AOC_HERE)

// The same as loops that declare a Str. The statement may add to the graph and remove from it.
#define graph_each_node(node, graph) aoc_graph_each(AOC_FRESH, node, {aoc_graph(graph), -1, 0})
#define graph_each_neighbor(next, graph, node) \
    aoc_graph_each(AOC_FRESH, next, aoc_graph_walk(aoc_graph(graph), aoc_node(node), AOC_HERE))

// New graphs: one with every edge turned round, and one of only the nodes in `nodes`.
Graph graph_reversed(const Graph *graph) AOC_LINK(graph_reversed);
#define graph_subgraph(graph, nodes) aoc_graph_subgraph(aoc_graph(graph), aoc_strs(nodes), AOC_HERE)

// A distance is the least total weight of a path. A negative weight on the way stops the program.

// The distance from one node to another, to which there must be a path.
#define graph_distance(graph, from, to) aoc_graph_pair(distance, graph, from, to)

// The nodes of a shortest path, with both ends, as Strs. It is empty if there is none.
#define graph_path(graph, from, to) aoc_graph_pair(path, graph, from, to)

// The distance to each node that can be reached, nearest first.
typedef Map(Str, int64_t) GraphDistances;
#define graph_distances(graph, from) aoc_graph_distances(aoc_graph(graph), aoc_node(from), AOC_HERE)

// An `int64_t **` in which [i][j] is the distance from item i of `nodes` to item j, or else
// GRAPH_UNREACHED.
#define graph_distance_table(graph, nodes) \
    aoc_graph_distance_table(aoc_graph(graph), aoc_strs(nodes), AOC_HERE)

// More than any distance. The sum of two does not overflow, and it is still very large as an int.
#define GRAPH_UNREACHED INT64_C(0x3FFFFFFF3FFFFFFF)

// Where nodes are said to be sorted, names that are integers come first, by value, and the rest
// follow in byte order.

typedef Vec(Strs) GraphGroups;

// The groups of nodes that edges join, in either direction. Each is sorted; the largest is first.
GraphGroups graph_components(const Graph *graph) AOC_LINK(graph_components);

// The next two take a directed graph. A cycle in their way stops the program, and is named.

// All the nodes as Strs, each before those that it leads to. Of the nodes that may come next, the
// one that sorts first does.
#define graph_topological_order(graph) aoc_graph_topological_order(aoc_graph(graph), AOC_HERE)

// The number of paths, which must fit an int64_t. A path ends when it gets to `to`.
#define graph_count_paths(graph, from, to) aoc_graph_pair(count_paths, graph, from, to)

// The next three take an undirected graph.

// A largest set of nodes that are all neighbours of each other, as sorted Strs.
#define graph_largest_clique(graph) aoc_graph_largest_clique(aoc_graph(graph), AOC_HERE)

// Every such set of exactly `size` nodes, as GraphGroups. Each is sorted.
#define graph_cliques(graph, size) aoc_graph_cliques(aoc_graph(graph), aoc_int64(size), AOC_HERE)

// A way to split the nodes in two for which the edges between the sides weigh least. The graph
// needs two nodes, and no negative weight.
typedef struct {
    int64_t weight;
    Strs smaller, larger; // sorted
} GraphCut;

#define graph_min_cut(graph) aoc_graph_min_cut(aoc_graph(graph), AOC_HERE)

// Writes the graph to a file in Graphviz's language, for `dot -Tsvg -O FILE`.
#define graph_write_dot(graph, path) aoc_graph_write_dot(aoc_graph(graph), str_of(path), AOC_HERE)

// What the macros above expand to.

#define aoc_graph(graph) aoc_pointer_to(Graph, graph)

// Room for the name of a node that is not given as a string. To C, a literal such as 'A' is an int.
typedef struct {
    bool is_character_literal;
    char text[24];
} AocNodeName;

// clang-format off
#define aoc_node(node) (aoc_require(aoc_kind((AOC_TYPE(node) *)0) != AOC_KIND_OTHER, \
    "a node is a string, a character or an integer: write * before a pointer to one"), \
    _Generic((node), Str: aoc_node_str, char *: aoc_node_c_string, \
    const char *: aoc_node_c_string, char: aoc_node_char, unsigned long: aoc_node_unsigned, \
    unsigned long long: aoc_node_unsigned, default: aoc_node_signed) \
    (node, &(AocNodeName){.is_character_literal = sizeof #node == 4 && *#node == '\''}))
// clang-format on

Str aoc_node_str(Str name, AocNodeName *room) AOC_LINK(node_str);
Str aoc_node_c_string(const char *name, AocNodeName *room) AOC_LINK(node_c_string);
Str aoc_node_char(char name, AocNodeName *room) AOC_LINK(node_char);
Str aoc_node_signed(long long name, AocNodeName *room) AOC_LINK(node_signed);
Str aoc_node_unsigned(unsigned long long name, AocNodeName *room) AOC_LINK(node_unsigned);

#define aoc_graph_pair(verb, graph, from, to) \
    aoc_graph_##verb(aoc_graph(graph), aoc_node(from), aoc_node(to), AOC_HERE)

#define aoc_graph_add_edge_(graph, from, to, weight, ...) \
    aoc_graph_add_edge(aoc_graph(graph), aoc_node(from), aoc_node(to), aoc_int64(weight), AOC_HERE)

// A loop's place among the edges of the node `from`, or among all nodes if that is -1.
typedef struct {
    const Graph *graph;
    int from;
    ptrdiff_t index;
} AocGraphWalk;

#define aoc_graph_each(walk, node, ...)                                  \
    for (AocGraphWalk walk = __VA_ARGS__; walk.graph; walk.graph = NULL) \
        for (Str node; aoc_graph_next(&walk, &node);)

AocGraphWalk aoc_graph_walk(const Graph *graph, Str from, AocCaller caller) AOC_LINK(graph_walk);
bool aoc_graph_next(AocGraphWalk *walk, Str *node) AOC_LINK(graph_next);

Graph aoc_graph_parse(Str text, const char *pattern, GraphKind kind, AocCaller caller)
    AOC_LINK(graph_parse);
bool aoc_graph_has_node(const Graph *graph, Str node) AOC_LINK(graph_has_node);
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
