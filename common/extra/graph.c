// Building a graph, and looking at its nodes and edges.
#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>

#include "graph_numbers.h"

Str aoc_node_str(Str name, AocNodeName *room) {
    (void)room;
    return name;
}

Str aoc_node_c_string(const char *name, AocNodeName *room) {
    return aoc_node_str(str_of(name), room);
}

static bool has_character(const Graph *graph, int character) {
    return graph_has_node(graph, (Str){&(char){(char)character}, 1});
}

static bool has_number(const Graph *graph, int number) {
    return graph_has_node(graph, (long)number);
}

static void warn_of_two_nodes(int value, bool is_character, AocCaller caller) {
    aoc_warn(
        caller,
        "the graph takes this for the %s, but it has a node for the %s of the same value: '%c' "
        "and %d are two nodes. Cast all of them to char, as in (char)('A' + i), or all to long",
        is_character ? "character" : "number", is_character ? "number" : "character", value, value);
}

Str aoc_node_char(char name, AocNodeName *room) {
    if (isgraph((uint8_t)name) && !has_character(room->graph, name) &&
        has_number(room->graph, name))
        warn_of_two_nodes(name, true, room->caller);
    room->text[0] = name;
    return (Str){room->text, 1};
}

// To C, 'A' is an int, so only its spelling makes it a character. Any other integer that is
// narrower than a long is a number, which is doubtful if the graph has the character. It is not if
// that is a digit, or if the number or the one before it is a node already, unless it was worked
// out from a character, as in 'A' + i.
Str aoc_node_int(long long number, AocNodeName *room) {
    const Graph *graph = room->graph;
    int name = (int)number;
    if (name != number) return aoc_node_signed(number, room);
    if (*room->spelling == '\'' && strlen(room->spelling) == 3)
        return aoc_node_char((char)name, room);
    if (name > ' ' && name <= '~' && has_character(graph, name)) {
        bool is_quoted = strchr(room->spelling, '\'') && !strpbrk(room->spelling, "-[");
        if (is_quoted || !(isdigit(name) || has_number(graph, name) || has_number(graph, name - 1)))
            warn_of_two_nodes(name, false, room->caller);
    }
    return aoc_node_signed(name, room);
}

Str aoc_node_signed(long long name, AocNodeName *room) {
    return (Str){room->text, snprintf(room->text, sizeof room->text, "%lld", name)};
}

Str aoc_node_unsigned(unsigned long long name, AocNodeName *room) {
    return (Str){room->text, snprintf(room->text, sizeof room->text, "%llu", name)};
}

int node_number(const Graph *graph, Str name, AocCaller caller) {
    int node = names_find(&graph->nodes, name);
    if (node >= 0) return node;
    if (node_count(graph) == 0)
        aoc_misuse(caller, "the graph has no node \"%.*s\": it is empty", STR_ARG(name));
    aoc_misuse(caller, "the graph has no node \"%.*s\": the first of its %d is \"%s\"",
               STR_ARG(name), node_count(graph), node_name(graph, 0).data);
}

static uint64_t ends_of(int from, int to) { return (uint64_t)(uint32_t)from << 32 | (uint32_t)to; }

AocEdge *find_edge(const Graph *graph, int from, int to) {
    const int *place = map_find(&graph->places, ends_of(from, to));
    AocEdge *edge = place ? &graph->edges.items[from].items[*place] : NULL;
    return edge && !edge->removed ? edge : NULL;
}

static bool sorts_before(Str a, Str b) {
    int64_t first = 0, second = 0;
    bool a_is_integer = str_to_int(a, &first), b_is_integer = str_to_int(b, &second);
    if (a_is_integer != b_is_integer) return a_is_integer;
    return first != second ? first < second : str_compare(a, b) < 0;
}

void sort_names(Strs *names) { vec_sort_with(a, b, names, sorts_before(*a, *b)); }

void require_kind(const Graph *graph, GraphKind kind, const char *call, AocCaller caller) {
    if (graph->kind != kind)
        aoc_misuse(caller, "%s needs a graph that is %s", call,
                   kind == GRAPH_DIRECTED ? "GRAPH_DIRECTED" : "GRAPH_UNDIRECTED");
}

int64_t plain_weight(const Graph *graph, int from, const AocEdge *edge, const char *purpose,
                     AocCaller caller) {
    if (edge->weight < 0)
        aoc_misuse(caller,
                   "%s cannot have a negative weight, but the edge from \"%s\" to \"%s\" weighs "
                   "%" PRId64,
                   purpose, node_name(graph, from).data, node_name(graph, edge->to).data,
                   edge->weight);
    return edge->weight;
}

bool aoc_graph_has_node(const Graph *graph, Str node, AocCaller caller) {
    (void)caller;
    return names_find(&graph->nodes, node) >= 0;
}

static void note_change(Graph *graph) {
    static _Atomic uint64_t versions;
    graph->version = ++versions;
}

int aoc_graph_add_node(Graph *graph, Str node) {
    int count = node_count(graph), number = names_id(&graph->nodes, node);
    if (number < count) return number;
    if (number == graph->edges.len) vec_push(&graph->edges, (AocEdges){0});
    graph->edges.items[number].len = 0; // the list may be from before graph_clear()
    note_change(graph);
    return number;
}

void graph_clear(Graph *graph) {
    names_clear(&graph->nodes);
    map_clear(&graph->places);
    note_change(graph);
}

// Adds or replaces the edge in one direction.
static void put_edge(Graph *graph, int from, int to, int64_t weight) {
    AocEdges *edges = &graph->edges.items[from];
    AocEdge edge = {.weight = weight, .to = to};
    const int *place = map_find(&graph->places, ends_of(from, to));
    if (place) {
        edges->items[*place] = edge;
    } else {
        map_put(&graph->places, ends_of(from, to), (int)edges->len);
        vec_push(edges, edge);
    }
    note_change(graph);
}

void aoc_graph_add_edge(Graph *graph, Str from, Str to, int64_t weight, AocCaller caller) {
    int start = aoc_graph_add_node(graph, from), end = aoc_graph_add_node(graph, to);
    const AocEdge *old = find_edge(graph, start, end);
    if (old && old->weight != weight)
        aoc_warn(caller,
                 "the edge from \"%.*s\" to \"%.*s\" weighed %" PRId64 " and now weighs %" PRId64
                 ": if that is meant, call graph_remove_edge first",
                 STR_ARG(from), STR_ARG(to), old->weight, weight);
    put_edge(graph, start, end, weight);
    if (graph->kind == GRAPH_UNDIRECTED) put_edge(graph, end, start, weight);
}

bool aoc_graph_remove_edge(Graph *graph, Str from, Str to, AocCaller caller) {
    int start = node_number(graph, from, caller), end = node_number(graph, to, caller);
    AocEdge *edge = find_edge(graph, start, end);
    if (!edge) return false;
    if (graph->kind == GRAPH_UNDIRECTED) find_edge(graph, end, start)->removed = true;
    edge->removed = true;
    note_change(graph);
    return true;
}

bool aoc_graph_has_edge(const Graph *graph, Str from, Str to, AocCaller caller) {
    int start = names_find(&graph->nodes, from), end = names_find(&graph->nodes, to);
    Str missing = start < 0 ? from : to;
    if (start < 0 || end < 0)
        aoc_warn(caller, "the graph has no node \"%.*s\": if that may be, ask graph_has_node first",
                 STR_ARG(missing));
    return find_edge(graph, start, end) != NULL;
}

int64_t aoc_graph_weight(const Graph *graph, Str from, Str to, AocCaller caller) {
    int start = node_number(graph, from, caller), end = node_number(graph, to, caller);
    const AocEdge *edge = find_edge(graph, start, end);
    if (!edge)
        aoc_misuse(caller, "the graph has no edge from \"%.*s\" to \"%.*s\"", STR_ARG(from),
                   STR_ARG(to));
    return edge->weight;
}

AocGraphWalk aoc_graph_walk(const Graph *graph, Str from, AocCaller caller) {
    return (AocGraphWalk){.graph = graph, .from = node_number(graph, from, caller)};
}

bool aoc_graph_next(AocGraphWalk *walk, Str *node) {
    const Graph *graph = walk->graph;
    if (walk->from < 0) {
        if (walk->index == graph->nodes.len) return false;
        *node = graph->nodes.items[walk->index++];
        return true;
    }
    const AocEdges *edges = &graph->edges.items[walk->from];
    const AocEdge *edge = first_edge(edges, walk->index ? &edges->items[walk->index - 1] : NULL);
    if (!edge) return false;
    walk->index = edge - edges->items + 1;
    *node = node_name(graph, edge->to);
    return true;
}

Strs(graph_nodes)(const Graph *graph) {
    Strs nodes = {0};
    vec_append(&nodes, graph->nodes.items, graph->nodes.len);
    return nodes;
}

Strs aoc_graph_neighbors(const Graph *graph, Str node, AocCaller caller) {
    Strs neighbors = {0};
    int from = node_number(graph, node, caller);
    each_edge(edge, graph, from) vec_push(&neighbors, node_name(graph, edge->to));
    return neighbors;
}

Graph(graph_reversed)(const Graph *graph) {
    Graph reversed = {.kind = graph->kind};
    graph_each_node(node, graph) graph_add_node(&reversed, node);
    for (int from = 0; from < node_count(graph); from++)
        each_edge(edge, graph, from) put_edge(&reversed, edge->to, from, edge->weight);
    return reversed;
}

Graph aoc_graph_subgraph(const Graph *graph, AocStrList nodes, AocCaller caller) {
    Graph part = {.kind = graph->kind};
    for (ptrdiff_t i = 0; i < nodes.len; i++) graph_add_node(&part, nodes.items[i]);
    for (int from = 0; from < node_count(&part); from++) {
        int original = node_number(graph, node_name(&part, from), caller);
        each_edge(edge, graph, original) {
            int to = names_find(&part.nodes, node_name(graph, edge->to));
            if (to >= 0) put_edge(&part, from, to, edge->weight);
        }
    }
    return part;
}
