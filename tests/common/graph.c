#include <aoc/graph.h>
#include <unistd.h>

#include "failures.h"

#define assert_nodes(nodes, expected)                  \
    do {                                               \
        Strs listed = nodes;                           \
        assert_text(str_join(&listed, " "), expected); \
    } while (0)

START_TEST(reads_the_usual_lines) {
    Graph wires = graph_parse("\n a: b c\t\nb: c,  d\ne:\n\n", "{}: {}", GRAPH_DIRECTED);
    assert_nodes(graph_nodes(&wires), "a b c d e");
    assert_nodes(graph_neighbors(&wires, "b"), "c d");
    ck_assert(graph_has_edge(&wires, "a", "b") && !graph_has_edge(&wires, "b", "a"));
    ck_assert(graph_has_node(&wires, *"e") && !graph_has_node(&wires, 101L));
    Graph back = graph_reversed(&wires);
    assert_nodes(graph_neighbors(&back, 'c'), "a b");

    Graph pipes = graph_parse("10 <-> 2, 10\n2 <-> 10\n", "{} <-> {}", GRAPH_UNDIRECTED);
    assert_nodes(graph_neighbors(&pipes, 10), "2 10");
    assert_nodes(graph_components(&pipes).items[0], "2 10");

    Graph roads = graph_parse("New York to Köln = -7\n", "{} to {} = {}", GRAPH_UNDIRECTED);
    ck_assert_int_eq(graph_weight(&roads, "Köln", "New York"), -7);
}

START_TEST(bad_lines_are_rejected) {
    static const char *const cases[][3] = {
        {"a-b\nab\n", "{}-{}", "expected \"-\""},
        {"a-b\na-b-c\n", "{}-{}", "expected one \"-\""},
        {"a-b\na-\n", "{}-{}", "name is missing"},
        {"a-b\n-a\n", "{}-{}", "name is missing"},
        {"a: b\nDay 25: wires\n", "{}: {}", "the name of one node"},
        {"a: b\nb: c\xC2\xA0"
         "d\n",
         "{}: {}", "cannot hold U+00A0"},
        {"a-b 1\nb-a 2\n", "{}-{} {}", "gives this edge the weight 1"},
    };
    for (volatile int i = 0; i < AOC_COUNT(cases); i++) {
        Str input = str_of(cases[i][0]);
        assert_rejects(input, 2, cases[i][2], graph_parse(input, cases[i][1], GRAPH_UNDIRECTED));
    }
    assert_misuse("needs a {} for a node", graph_parse("a-b", "%s-%s", GRAPH_DIRECTED));
}

START_TEST(loops_may_change_the_graph) {
    Graph star = graph_parse("hub: a b c d", "{}: {}", GRAPH_UNDIRECTED);
    int rounds = 0;
    graph_each_neighbor(next, &star, "hub") {
        ck_assert(graph_remove_edge(&star, next, "hub") && !graph_remove_edge(&star, "hub", next));
        if (rounds++ < 20) graph_add_edge(&star, "hub", rounds);
    }
    ck_assert_int_eq(rounds, 24);
    assert_no_warning(graph_add_edge(&star, "c", "hub", 5));
    assert_nodes(graph_neighbors(&star, "hub"), "c");
    graph_each_node(node, &star)
        if (rounds--, str_eq(node, "b")) break;
    ck_assert_int_eq(rounds, 21);
}

START_TEST(traps_name_the_line) {
    Graph loop = graph_parse("s: a t\na: b\nb: c t\nc: a\nt: s\n", "{}: {}", GRAPH_DIRECTED);
    assert_misuse("no node \"T\": the first of its 5 is \"s\"", graph_distance(&loop, "s", "T"));
    assert_warns("no node \"x\"", ck_assert(!graph_has_edge(&loop, "s", "x")));
    assert_misuse("no edge from \"a\" to \"s\"", graph_weight(&loop, "a", "s"));
    assert_misuse("be counted: a -> b -> c -> a", graph_count_paths(&loop, "s", "t"));
    assert_misuse("have no order: a -> b -> c -> a", graph_topological_order(&loop));
    assert_misuse("GRAPH_UNDIRECTED", graph_largest_clique(&loop));
    assert_misuse("GRAPH_UNDIRECTED", graph_min_cut(&loop));
    graph_remove_edge(&loop, "b", "t");
    ck_assert_int_eq(graph_count_paths(&loop, "s", "t"), 1); // the cycle leads nowhere now
    assert_misuse("no path from \"a\" to \"t\"", graph_distance(&loop, "a", "t"));

    Graph pair = {0};
    assert_misuse("needs two nodes", graph_min_cut(&pair));
    ck_assert_int_eq(graph_largest_clique(&pair).len, 0);
    graph_add_edge(&pair, "a", "b", INT64_MAX);
    assert_misuse("GRAPH_DIRECTED", graph_count_paths(&pair, "a", "b"));
    assert_misuse("overflow: the distance to \"b\"", graph_distances(&pair, "a"));
    graph_add_edge(&pair, "b", "c");
    assert_misuse("overflow: the sum", graph_min_cut(&pair));
    assert_warns("weighed 1 and now weighs -2", graph_add_edge(&pair, "c", "b", -2));
    assert_misuse("from \"b\" to \"c\" weighs -2", graph_min_cut(&pair));
    assert_misuse("negative weight", graph_path(&pair, "c", "a"));
    assert_misuse("at least 1 node", graph_cliques(&pair, 0));
}

START_TEST(long_chains_and_large_counts) {
    Graph chain = {.kind = GRAPH_DIRECTED}, diamonds = {.kind = GRAPH_DIRECTED};
    for (int i = 0; i < 50000; i++) graph_add_edge(&chain, i, i + 1);
    ck_assert_int_eq(graph_count_paths(&chain, 0, 50000), 1);
    size_t used = arena_mark().used;
    ck_assert_int_eq(graph_distance(&chain, 7, 50000), 49993);
    ck_assert_uint_lt(arena_mark().used, used + 64);
    graph_add_edge(&chain, 50000, 0);
    assert_misuse("11 -> 12 -> ... -> 0", graph_topological_order(&chain));

    for (int i = 0; i < 2 * 63; i += 2) {
        graph_add_edge(&diamonds, i, i + 1);
        graph_add_edge(&diamonds, i, i + 2);
        graph_add_edge(&diamonds, i + 1, i + 2);
    }
    ck_assert_int_eq(graph_count_paths(&diamonds, 0, 2 * 62), (int64_t)1 << 62);
    assert_misuse("overflow", graph_count_paths(&diamonds, 0, 2 * 63));
}

START_TEST(graphviz_keeps_names_as_text) {
    Graph graph = {0};
    graph_add_edge(&graph, "a\"];", "&b\\", 3);
    graph_add_node(&graph, "x\n\033");
    char path[] = "/tmp/aoc-graph-XXXXXX", text[200] = {0};
    int file = mkstemp(path);
    graph_write_dot(&graph, path);
    ck_assert_int_gt(read(file, text, sizeof text - 1), 0);
    assert_text(text,
                "graph {\n  overlap=false;\n  \"a\\\"];\";\n  \"&amp;b\\\\\";\n  \"x\\n&#9243;\";\n"
                "  \"a\\\"];\" -- \"&amp;b\\\\\" [label=3];\n}\n");

    Graph odd = {0};
    graph_add_edge(&odd, "é\xFF\xC3", "é\\xFF\xEF\xBF\xBF");
    graph_write_dot(&odd, path);
    text[pread(file, text, sizeof text - 1, 0)] = '\0';
    assert_contains(text, "\"é&#92;&#92;xFF&#92;&#92;xC3\" -- \"é\\\\xFF&#92;&#92;uFFFF\";");
    assert_misuse("cannot write", graph_write_dot(&graph, str_format("%s/a", path)));
    close(file);
    unlink(path);
}

// The model is a matrix, with -1 for no edge. Sets of nodes are bits.
enum { MOST = 9 };

typedef struct {
    Graph graph;
    int count;
    int64_t weight[MOST][MOST];
} Model;

static Model random_model(uint64_t seed, GraphKind kind, bool acyclic) {
    Random random = {seed};
    Model model = {{.kind = kind}, (int)random_int(&random, 2, MOST)};
    memset(model.weight, -1, sizeof model.weight);
    for (int i = model.count - 1; i >= 0; i--) graph_add_node(&model.graph, i);
    for (int64_t left = random_int(&random, 0, 5 * model.count); left > 0; left--) {
        int64_t a = random_int(&random, 0, model.count - 1),
                b = random_int(&random, 0, model.count - 1);
        if (acyclic && a * 5 % 11 >= b * 5 % 11) continue;
        ck_assert(graph_remove_edge(&model.graph, a, b) == (model.weight[a][b] >= 0));
        model.weight[a][b] = random_int(&random, -1, 6);
        if (kind == GRAPH_UNDIRECTED) model.weight[b][a] = model.weight[a][b];
        if (model.weight[a][b] >= 0) graph_add_edge(&model.graph, a, b, model.weight[a][b]);
    }
    return model;
}

static unsigned bits_of(Strs nodes) {
    unsigned bits = 0;
    vec_each(node, &nodes) {
        AOC_ASSERT(bits >> parse_int(*node) == 0); // so they are sorted
        bits |= 1U << parse_int(*node);
    }
    return bits;
}

START_TEST(distances_agree_with_floyd_and_warshall) {
    for (uint64_t seed = 0; seed < 100; seed++) {
        Model model = random_model(seed, seed % 2, false);
        int count = model.count;
        int64_t least[MOST][MOST] = {0};
        Strs nodes = graph_nodes(&model.graph);
        vec_reverse(&nodes);
        for (int i = 0; i < count * count; i++) {
            int a = i / count, b = i % count;
            least[a][b] = a == b                   ? 0
                          : model.weight[a][b] < 0 ? GRAPH_UNREACHED
                                                   : model.weight[a][b];
        }
        for (int i = 0; i < count * count * count; i++) {
            int via = i / count / count, a = i / count % count, b = i % count;
            least[a][b] = math_min(least[a][b], least[a][via] + least[via][b]);
        }
        int64_t **table = graph_distance_table(&model.graph, &nodes);
        for (int i = 0; i < count * count; i++) {
            int a = i / count, b = i % count;
            GraphDistances from_a = graph_distances(&model.graph, a);
            Strs path = graph_path(&model.graph, a, b);
            int64_t length = path.len > 0 ? 0 : GRAPH_UNREACHED;
            for (int step = 1; step < path.len; step++)
                length += graph_weight(&model.graph, path.items[step - 1], path.items[step]);
            AOC_ASSERT(table[a][b] == least[a][b] && length == least[a][b]);
            AOC_ASSERT(map_get(&from_a, nodes.items[b], GRAPH_UNREACHED) == least[a][b]);
            if (model.graph.kind == GRAPH_DIRECTED) continue;
            GraphGroups groups = graph_components(&model.graph);
            vec_each(group, &groups)
                if (bits_of(*group) >> a & 1)
                    AOC_ASSERT((bits_of(*group) >> b & 1) == (path.len > 0));
        }
    }
}

static int64_t simple_paths(const Model *model, int from, int to, unsigned seen) {
    int64_t paths = from == to;
    for (int next = 0; from != to && next < model->count; next++)
        if (model->weight[from][next] >= 0 && !((seen | 1U << from) >> next & 1))
            paths += simple_paths(model, next, to, seen | 1U << from);
    return paths;
}

START_TEST(orders_and_counts_agree_with_trying_all) {
    for (uint64_t seed = 0; seed < 200; seed++) {
        Model model = random_model(seed, GRAPH_DIRECTED, true);
        Strs order = graph_topological_order(&model.graph);
        ck_assert_int_eq(order.len, model.count);
        unsigned done = 0;
        vec_each(node, &order) {
            int first = 0;
            for (int other = 0; other < model.count; other++)
                if (done >> first & 1 || (!(done >> other & 1) && model.weight[other][first] >= 0))
                    first++, other = -1;
            AOC_ASSERT(parse_int(*node) == first);
            done |= 1U << first;
            for (int to = 0; to < model.count; to++)
                AOC_ASSERT(graph_count_paths(&model.graph, first, to) ==
                           simple_paths(&model, first, to, 0));
        }
    }
}

// Whether a walk from node 1 can pass a node twice before it first gets to node 0.
static bool can_loop(Model model) {
    for (int next = 0; next < model.count; next++) model.weight[0][next] = -1;
    for (int i = 0; i < model.count * model.count; i++) {
        int a = i / model.count, b = i % model.count;
        if (model.weight[a][b] >= 0 && simple_paths(&model, b, a, 0) &&
            simple_paths(&model, 1, a, 0) && simple_paths(&model, a, 0, 0))
            return true;
    }
    return false;
}

static void check_count(const Model *model) {
    if (can_loop(*model))
        assert_misuse("has a cycle", graph_count_paths(&model->graph, 1, 0));
    else
        ck_assert_int_eq(graph_count_paths(&model->graph, 1, 0), simple_paths(model, 1, 0, 0));
}

START_TEST(only_a_cycle_on_the_way_stops_a_count) {
    for (uint64_t seed = 0; seed < 200; seed++) {
        Model model = random_model(seed, GRAPH_DIRECTED, false);
        check_count(&model);
    }
}

static bool is_clique(const Model *model, unsigned bits) {
    for (int a = 0; a < model->count; a++)
        for (int b = 0; b < a; b++)
            if (bits >> a & bits >> b & 1 && model->weight[a][b] < 0) return false;
    return true;
}

static int64_t cut_weight(const Model *model, unsigned bits) {
    int64_t weight = 0;
    for (int a = 0; a < model->count; a++)
        for (int b = 0; b < a; b++)
            if ((bits >> a ^ bits >> b) & 1) weight += math_max(model->weight[a][b], 0);
    return weight;
}

START_TEST(cliques_and_cuts_agree_with_trying_all) {
    for (uint64_t seed = 0; seed < 300; seed++) {
        Model model = random_model(seed, GRAPH_UNDIRECTED, false);
        unsigned all = (1U << model.count) - 1;
        int of_size[MOST + 2] = {0}, largest = 0;
        int64_t lightest = INT64_MAX;
        for (unsigned bits = 1; bits <= all; bits++) {
            of_size[__builtin_popcount(bits)] += is_clique(&model, bits);
            if (bits < all) lightest = math_min(lightest, cut_weight(&model, bits));
        }
        do {
            GraphGroups cliques = graph_cliques(&model.graph, ++largest);
            Set(unsigned) seen = {0};
            vec_each(clique, &cliques)
                AOC_ASSERT(clique->len == largest && is_clique(&model, bits_of(*clique)) &&
                           set_add(&seen, bits_of(*clique)));
            AOC_ASSERT(cliques.len == of_size[largest]);
        } while (of_size[largest] > 0);
        Strs clique = graph_largest_clique(&model.graph);
        AOC_ASSERT(clique.len == largest - 1 && is_clique(&model, bits_of(clique)));
        Graph part = graph_subgraph(&model.graph, graph_largest_clique(&model.graph));
        AOC_ASSERT(part.nodes.len == clique.len && graph_cliques(&part, clique.len).len == 1);

        GraphCut cut = graph_min_cut(&model.graph);
        ck_assert_int_eq(cut.weight, lightest);
        AOC_ASSERT(cut_weight(&model, bits_of(cut.smaller)) == lightest);
        AOC_ASSERT((bits_of(cut.smaller) ^ bits_of(cut.larger)) == all);
        AOC_ASSERT(cut.smaller.len > 0 && cut.smaller.len <= cut.larger.len);
    }
}

START_TEST(one_value_as_two_nodes_draws_a_warning) {
    Graph letters = graph_parse("A-B\nB-C", "{}-{}", GRAPH_UNDIRECTED), mixed = {0};
    int one = 1, code = 'C';
    assert_no_warning(AOC_ASSERT(graph_distance(&letters, 'A', (char)('B' + one)) == 2));
    assert_warns("'A' and 65", (void)graph_has_node(&letters, ('A')));
    assert_warns("'C' and 67", (void)graph_has_node(&letters, code));
    assert_warns("'C' and 67", (void)graph_has_node(&letters, (uint8_t)code));
    assert_warns("'C' and 67", (void)graph_has_node(&letters, (unsigned)code));
    assert_no_warning(graph_add_node(&letters, UINT32_MAX); (void)graph_has_node(&letters, 67L));
    ck_assert(graph_has_node(&letters, "4294967295"));
    assert_warns("'C' and 67", graph_add_edge(&letters, 'A', 'B' + one));
    assert_no_warning(graph_add_edge(&mixed, 'A' + one, 'B' + one));
    assert_warns("'B' and 66", graph_add_node(&mixed, 'B'));

    Graph numbered = {0};
    assert_no_warning(for (int i = 0; i < 200; i++) graph_add_edge(&numbered, "S", i));
    assert_no_warning(graph_add_edge(&numbered, 'S', '7'));
}

static bool any_step(char from, char to) { return from == to; }

// A query takes about as much of the arena as its result, however large the graph.
START_TEST(queries_keep_no_scratch) {
    Graph chain = {.kind = GRAPH_DIRECTED}, line = {0};
    for (int i = 0; i < 2000; i++)
        graph_add_edge(&chain, i, i + 1), graph_add_edge(&line, i, i + 1);
    Grid grid = grid_new(100, 100, '.');
    size_t used = arena_mark().used;
    ck_assert(graph_distance(&chain, 0, 9) == 9 && graph_count_paths(&chain, 0, 9) == 1);
    ck_assert(graph_path(&chain, 0, 3).len == 4 && graph_path(&chain, 3, 0).len == 0);
    ck_assert(graph_distances(&chain, 1999).len == 2 && graph_largest_clique(&line).len == 2);
    ck_assert_uint_lt(arena_mark().used - used, 2000);
    ck_assert_int_eq(grid_bfs(grid, (Point){0, 0}, any_step).cells[9999], 198);
    ck_assert_uint_lt(arena_mark().used - used,
                      2000 + 100 * 100 * sizeof(int) + AOC_SANITIZED * 8192);
}

START_TEST(a_cleared_graph_uses_its_memory_again) {
    Graph graph = {.kind = GRAPH_DIRECTED};
    size_t used = 0;
    for (int turn = 0; turn < 20000; turn++) {
        if (turn == 15000) used = arena_mark().used;
        graph_clear(&graph);
        for (int node = 0; node < 20; node++) graph_add_edge(&graph, turn + node, turn + node + 1);
    }
    ck_assert_uint_lt(arena_mark().used - used, 1 << 20);
    ck_assert_int_eq(graph.nodes.len, 21);
    ck_assert_int_eq(math_count_of(graph_each_neighbor(next, &graph, 19999), next.len > 0), 1);
    ck_assert(!graph_has_node(&graph, 19998) && !graph_has_edge(&graph, 20000, 19999));
}

TEST_SUITE("graph", a_cleared_graph_uses_its_memory_again, queries_keep_no_scratch,
           reads_the_usual_lines, bad_lines_are_rejected, loops_may_change_the_graph,
           traps_name_the_line, long_chains_and_large_counts, graphviz_keeps_names_as_text,
           distances_agree_with_floyd_and_warshall, orders_and_counts_agree_with_trying_all,
           only_a_cycle_on_the_way_stops_a_count, cliques_and_cuts_agree_with_trying_all,
           one_value_as_two_nodes_draws_a_warning)
