// A graph as text: read from a puzzle's lines, and written for Graphviz.
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>

#include "aoc/utf8.h"
#include "chars.h"
#include "graph_numbers.h"

static int count_fields(const char *pattern) {
    int fields = 0;
    for (; *pattern; pattern++) {
        if (*pattern == '{' && pattern[1] == '{')
            pattern++;
        else
            fields += *pattern == '{';
    }
    return fields;
}

static bool ends_name(char c) { return is_space(c) || c == ','; }

// Removes the first name of a list, and returns it. It is empty if there is none.
static Str take_name(Str *list) {
    ptrdiff_t start = 0;
    while (start < list->len && ends_name(list->data[start])) start++;
    ptrdiff_t end = start;
    while (end < list->len && !ends_name(list->data[end])) end++;
    Str name = str_slice(*list, start, end);
    *list = str_slice(*list, end, list->len);
    return name;
}

// A name that holds an invisible character would pass for another node without being it.
static void check_name(Str name, Str line) {
    if (name.len == 0) str_reject(line, "a node's name is missing");
    for (Str rest = name; rest.len > 0;) {
        Str here = rest;
        int32_t code = utf8_next(&rest);
        if (code < ' ' || (code >= 0x7F && code <= 0xA0) || (code >= 0x2000 && code <= 0x200F) ||
            code == 0x202F || code == 0x3000 || code == 0xFEFF)
            str_reject(line, "a node's name cannot hold %s", utf8_describe(here));
    }
}

static void read_list(Graph *graph, Str line, const char *pattern) {
    Str from, list;
    parse_as(line, pattern, &from, &list);
    check_name(from, line);
    Str words = from;
    if (take_name(&words).len < from.len)
        str_reject(line, "expected the name of one node, but found \"%.*s\"", STR_ARG(from));
    graph_add_node(graph, from);

    // A sign such as the - of "{}-{}" cannot be in the first name, so it is in no other either.
    Str sign = str_trim(str_slice(line, from.data + from.len - line.data, list.data - line.data));
    if (sign.len == 0 || is_listed(*sign.data, str_of("a-zA-Z0-9"))) sign = str_of(" ");
    if (list.len == 0 && str_eq(sign, "-")) check_name(list, line);
    for (Str to; (to = take_name(&list)).len > 0;) {
        check_name(to, line);
        if (str_contains(to, sign))
            str_reject(line, "expected one \"%.*s\" on a line, but found another", STR_ARG(sign));
        graph_add_edge(graph, from, to);
    }
}

static void read_weighted(Graph *graph, Str line, const char *pattern) {
    Str from, to;
    int64_t weight;
    parse_as(line, pattern, &from, &to, &weight);
    check_name(from, line);
    check_name(to, line);
    int start = aoc_graph_add_node(graph, from), end = aoc_graph_add_node(graph, to);
    const AocEdge *old = find_edge(graph, start, end);
    if (old && old->weight != weight)
        str_reject(line, "an earlier line gives this edge the weight %" PRId64, old->weight);
    graph_add_edge(graph, from, to, weight);
}

Graph aoc_graph_parse(Str text, const char *pattern, GraphKind kind, AocCaller caller) {
    int fields = count_fields(pattern);
    if (fields != 2 && fields != 3)
        aoc_misuse(caller,
                   "the pattern \"%s\" needs a {} for a node, one for the nodes that it leads to, "
                   "and perhaps one for a weight",
                   pattern);
    Graph graph = {.kind = kind};
    parse_each_line(line, text) (fields == 2 ? read_list : read_weighted)(&graph, line, pattern);
    return graph;
}

// Graphviz shows a name as a label, in which backslashes and HTML's entities have a meaning. What
// it cannot take is shown as an escape, whose backslash is an entity so that two names stay two
// nodes.
static void write_name(FILE *file, Str name) {
    fputc('"', file);
    while (name.len > 0) {
        const char *start = name.data;
        int32_t c = utf8_next(&name);
        if (c == UTF8_INVALID)
            fprintf(file, "&#92;&#92;x%02X", (uint8_t)*start);
        else if (c == '"' || c == '\\')
            fprintf(file, "\\%c", c);
        else if (c == '&')
            fputs("&amp;", file);
        else if (c == '\n')
            fputs("\\n", file);
        else if (c < ' ')
            fprintf(file, "&#%d;", 0x2400 + c); // Unicode's picture of the control character
        else if (c == 0xFFFE || c == 0xFFFF)    // which no SVG may hold
            fprintf(file, "&#92;&#92;u%04X", c);
        else
            fwrite(start, 1, (size_t)(name.data - start), file);
    }
    fputc('"', file);
}

static void write_dot(FILE *file, const Graph *graph) {
    bool directed = graph->kind == GRAPH_DIRECTED, weighted = false;
    fputs(directed ? "digraph {\n" : "graph {\n", file);
    fputs("  overlap=false;\n", file); // or neato draws nodes on top of each other
    for (int node = 0; node < node_count(graph); node++) {
        fputs("  ", file);
        write_name(file, node_name(graph, node));
        fputs(";\n", file);
        each_edge(edge, graph, node) weighted |= edge->weight != 1;
    }
    for (int from = 0; from < node_count(graph); from++)
        each_edge(edge, graph, from) {
            if (!directed && edge->to < from) continue;
            fputs("  ", file);
            write_name(file, node_name(graph, from));
            fputs(directed ? " -> " : " -- ", file);
            write_name(file, node_name(graph, edge->to));
            if (weighted) fprintf(file, " [label=%" PRId64 "]", edge->weight);
            fputs(";\n", file);
        }
    fputs("}\n", file);
}

void aoc_graph_write_dot(const Graph *graph, Str path, AocCaller caller) {
    FILE *file = fopen(str_cstr(path), "w");
    if (file) {
        write_dot(file, graph);
        bool failed = ferror(file);
        if (fclose(file) == 0 && !failed) return;
    }
    aoc_misuse(caller, "cannot write %.*s: %s", STR_ARG(path), strerror(errno));
}
