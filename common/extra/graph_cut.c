// The pieces of a graph: those that it is in, and the two that are cheapest to cut it into.
#include "aoc/heap.h"
#include "aoc/unionfind.h"
#include "graph_numbers.h"

GraphGroups(graph_components)(const Graph *graph) {
    UnionFind joined = {0};
    SCRATCH_ITEMS(&joined.links, node_count(graph));
    for (int node = 0; node < node_count(graph); node++)
        each_edge(edge, graph, node) unionfind_join(&joined, node, edge->to);

    GraphGroups groups = {0};
    SCRATCH(ptrdiff_t, number, node_count(graph)); // of each root's group, from 1
    for (int node = 0; node < node_count(graph); node++) {
        ptrdiff_t root = unionfind_root(&joined, node);
        if (!number[root]) {
            vec_push(&groups, (Strs){0});
            number[root] = groups.len;
        }
        vec_push(&groups.items[number[root] - 1], node_name(graph, node));
    }
    vec_each(group, &groups) sort_names(group);
    vec_sort_by(group, &groups, -group->len);
    return groups;
}

// The minimum cut is found as Nagamochi and Ibaraki do. Nodes are merged into clusters, and each
// cluster is tried as one side. A round visits the clusters, always next the one with the heaviest
// pull: the weight of its edges to those already visited. No cut between the ends of such an edge
// weighs less than the pull that the edge leaves, so if that is no better than the best cut so far,
// the ends are merged. The last edge of a round always qualifies.

typedef struct {
    int cluster;     // the node that stands for its cluster in this round
    int next_member; // of the cluster, after that node; -1 at the end
    bool visited, in_best;
    int64_t pull, border; // `border` is the weight of the edges that leave the cluster
} Node;

typedef struct {
    const Graph *graph;
    Node *nodes;
    UnionFind merged;
    Heap(int) queue;
    int64_t best;
} Cutter;

static void form_clusters(Cutter *cutter) {
    int count = node_count(cutter->graph);
    Node *nodes = cutter->nodes;
    for (int node = 0; node < count; node++)
        nodes[node] = (Node){.cluster = (int)unionfind_root(&cutter->merged, node),
                             .next_member = -1,
                             .in_best = nodes[node].in_best};
    for (int node = 0; node < count; node++) {
        Node *head = &nodes[nodes[node].cluster];
        each_edge(edge, cutter->graph, node)
            if (nodes[edge->to].cluster != nodes[node].cluster) head->border += edge->weight;
        if (head == &nodes[node]) continue;
        nodes[node].next_member = head->next_member;
        head->next_member = node;
    }
}

static void try_clusters(Cutter *cutter) {
    int count = node_count(cutter->graph), winner = -1;
    Node *nodes = cutter->nodes;
    for (int node = 0; node < count; node++)
        if (nodes[node].cluster == node &&
            (cutter->best < 0 || nodes[node].border < cutter->best)) {
            cutter->best = nodes[node].border;
            winner = node;
        }
    for (int node = 0; winner >= 0 && node < count; node++)
        nodes[node].in_best = nodes[node].cluster == winner;
}

static void merge_clusters(Cutter *cutter) {
    Node *nodes = cutter->nodes;
    heap_push(&cutter->queue, 0, nodes[0].cluster);
    while (cutter->queue.len > 0) {
        int cluster = heap_pop(&cutter->queue);
        if (nodes[cluster].visited) continue;
        nodes[cluster].visited = true;
        for (int member = cluster; member >= 0; member = nodes[member].next_member)
            each_edge(edge, cutter->graph, member) {
                int other = nodes[edge->to].cluster;
                if (nodes[other].visited) continue;
                nodes[other].pull += edge->weight;
                if (nodes[other].pull >= cutter->best)
                    unionfind_join(&cutter->merged, cluster, other);
                heap_push(&cutter->queue, -nodes[other].pull, other);
            }
    }
}

// After this, no sum of weights can overflow.
static void check_weights(const Graph *graph, AocCaller caller) {
    int64_t total = 0;
    for (int node = 0; node < node_count(graph); node++)
        each_edge(edge, graph, node) {
            int64_t weight = plain_weight(graph, node, edge, "a minimum cut", caller);
            if (edge->to > node && __builtin_add_overflow(total, weight, &total))
                aoc_misuse(caller, "overflow: the sum of the weights does not fit in 64 bits");
        }
}

GraphCut aoc_graph_min_cut(const Graph *graph, AocCaller caller) {
    require_kind(graph, GRAPH_UNDIRECTED, "graph_min_cut", caller);
    int count = node_count(graph);
    if (count < 2) aoc_misuse(caller, "a cut needs two nodes, but the graph has %d", count);
    check_weights(graph, caller);

    SCRATCH(Node, nodes, count);
    Cutter cutter = {.graph = graph, .nodes = nodes, .best = -1};
    SCRATCH_ITEMS(&cutter.merged.links, count);
    SCRATCH_ITEMS(&cutter.queue, graph->places.len + 1);
    while (cutter.best != 0 && count - cutter.merged.joins > 1) {
        form_clusters(&cutter);
        try_clusters(&cutter);
        merge_clusters(&cutter);
    }

    Strs sides[2] = {{0}};
    for (int node = 0; node < count; node++)
        vec_push(&sides[cutter.nodes[node].in_best], node_name(graph, node));
    sort_names(&sides[0]);
    sort_names(&sides[1]);
    int larger = sides[1].len > sides[0].len;
    return (GraphCut){cutter.best, sides[!larger], sides[larger]};
}
