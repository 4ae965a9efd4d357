// The reader of graphs: a graph reads back from its own lists of neighbours.
#include <aoc/graph.h>

#include "fuzz.h"

static void read_lists(Str input) {
    Graph graph = graph_parse(input, "{}: {}", GRAPH_DIRECTED);
    StrBuf text = {0};
    graph_each_node(node, &graph)
        strbuf_format(&text, " %s:  %s\n", node.data,
                      str_join(graph_neighbors(&graph, node), ",").data);
    Graph again = graph_parse(strbuf_str(&text), "{}: {}", GRAPH_DIRECTED);
    AOC_ASSERT(again.nodes.len == graph.nodes.len);
    graph_each_node(node, &graph)
        graph_each_neighbor(next, &graph, node) AOC_ASSERT(graph_has_edge(&again, node, next));
}

static void read_undirected(Str input, const char *pattern) {
    Graph graph = graph_parse(input, pattern, GRAPH_UNDIRECTED);
    graph_each_node(node, &graph) {
        AOC_ASSERT(node.len > 0 && fuzz_is_printable(node) && str_contains(input, node));
        graph_each_neighbor(next, &graph, node)
            AOC_ASSERT(graph_weight(&graph, node, next) == graph_weight(&graph, next, node));
    }
}

static void read_pairs(Str input) { read_undirected(input, "{}-{}"); }
static void read_weights(Str input) { read_undirected(input, "{} to {} = {}"); }

void fuzz_graph(Str bytes) {
    fuzz_as_day(bytes, read_lists);
    fuzz_as_day(bytes, read_pairs);
    fuzz_as_day(bytes, read_weights);
}
