// The headers that <aoc.h> leaves out.
#include "tour.h"

#include <aoc/debug.h>
#include <aoc/equations.h>
#include <aoc/graph.h>
#include <aoc/json.h>
#include <aoc/memo.h>

static void tour_undirected(void) {
    Graph wires = graph_parse("a: b c d\nb: c\nd: e f g\ne: f g\nf: g\n", "{}: {}", GRAPH_UNDIRECTED);
    SEE(wires.kind, (GraphKind)GRAPH_DIRECTED, wires.nodes.len, graph_distance(&wires, "b", "f"));
    SEE_LIST(graph_nodes(&wires));
    SEE_LIST(graph_neighbors(&wires, "d"));
    graph_each_neighbor(next, &wires, "b") SEE_TEXT(next.data);
    SEE_LIST(graph_path(&wires, "b", "f"));
    SEE_LIST(graph_largest_clique(&wires));
    GraphGroups fours = graph_cliques(&wires, 4);
    SEE(graph_cliques(&wires, 3).len, fours.len);
    SEE_LIST(&fours.items[0]);
    GraphCut cut = graph_min_cut(&wires);
    SEE(cut.weight);
    SEE_LIST(&cut.smaller);
    SEE_LIST(&cut.larger);
    Graph side = graph_subgraph(&wires, &cut.smaller);
    SEE(side.nodes.len, graph_has_edge(&side, "c", "a"), graph_has_node(&side, "d"));
    SEE(graph_remove_edge(&wires, "a", "d"));
    SEE(graph_remove_edge(&wires, "a", "d"));
    GraphGroups groups = graph_components(&wires);
    vec_each(group, &groups) SEE_LIST(group);

    Graph roads = graph_parse("Old Town to Bay = 25\n", "{} to {} = {}", GRAPH_UNDIRECTED);
    SEE(graph_weight(&roads, "Bay", "Old Town"));
    graph_write_dot(&roads, "roads.dot");
    FILE *file = fopen("roads.dot", "r");
    char dot[999] = "";
    SEE(fread(dot, 1, sizeof dot - 1, file) > 0);
    SEE(str_contains(dot, "\"Old Town\""), fclose(file), remove("roads.dot"));
}

static void tour_directed(void) {
    Graph steps = {.kind = GRAPH_DIRECTED};
    char letter = 'x';
    graph_add_edge(&steps, "mix", 47, 5);
    graph_add_edge(&steps, letter, str_of("mix"));
    graph_add_edge(&steps, 'x', "47", 9);
    graph_add_node(&steps, 8U);
    graph_each_node(node, &steps) SEE_TEXT(node);
    SEE_LIST(graph_topological_order(&steps));
    SEE(graph_count_paths(&steps, "x", 47), graph_weight(&steps, "x", "mix"));
    Graph back = graph_reversed(&steps);
    SEE(graph_has_edge(&back, 47, "mix"), graph_has_edge(&steps, 47, "mix"));
    SEE(graph_path(&steps, 47, "x").len);
    GraphDistances distances = graph_distances(&steps, "x");
    map_each(entry, &distances) SEE(entry->key.data[0], entry->value);
    int64_t **table = graph_distance_table(&steps, parse_words("x 47"));
    SEE(table[0][0], table[0][1], table[1][0] == GRAPH_UNREACHED, GRAPH_UNREACHED);
}

static int runs, bonus;
typedef struct {
    int step;
} Rules;

MEMO(int64_t, ways, (Str, design), (const Strs *, towels)) {
    int64_t count = design.len == 0;
    vec_each(towel, towels)
        if (str_starts(design, *towel))
            count += ways(str_slice(design, towel->len, design.len), towels);
    return count;
}

MEMO(Point, moved, (Point, p), (const char *, word)) {
    runs++;
    return (Point){p.x + bonus, p.y + (int)strlen(word)};
}

MEMO(int64_t, sizes, (Ints, ints), (Points, points), (Grid, grid), (BitSet, bits), (Graph, graph)) {
    runs++;
    return math_sum(&ints) + points.len + grid.width + bitset_count(&bits) + graph.nodes.len;
}

static int64_t other(int n, const Rules *rules);
MEMO(int64_t, one, (int, n), (const Rules *, rules)) {
    return n < 2 ? n : other(n - rules->step, rules) + one(n - 2, rules);
}
MEMO(int64_t, other, (int, n), (const Rules *, rules)) { return one(n, rules); }

static void tour_memos(void) {
    Strs towels = parse_words("w ww b");
    SEE(ways(str_repeat("w", 80), &towels), one(80, &(Rules){1}));
    for (; bonus < 3; bonus++) {
        if (bonus == 2) memo_clear(moved);
        Point p = moved((Point){1, 2}, str_cstr("abc"));
        SEE(XY(p), runs);
    }
    Graph graph = {0};
    BitSet bits = {0};
    bitset_add(&bits, 70);
    for (int i = 0; i < 3; i++) {
        Ints ints = parse_ints(i < 2 ? "1 2" : "1 3");
        int64_t size = sizes(ints, point_parse_all("1,2"), grid_new(2, 1, '#'), bits, graph);
        SEE(size, runs);
    }
}

static void tour_json(void) {
    Json shop = json_parse("{\"name\": \"t\\u00f6ys\", \"stock\": [1, [2.5]], \"open\": true, "
                           "\"owner\": null}");
    SEE((JsonKind)JSON_NULL, JSON_BOOL, JSON_NUMBER, JSON_STRING, JSON_LIST, JSON_OBJECT);
    SEE(shop.kind, shop.len, json_has(shop, "open"), json_has(shop, "shut"));
    json_each(member, shop) SEE(member.kind, member.key.data[0], member.len);
    Json stock = json_get(shop, "stock");
    SEE_TEXT(stock.text);
    SEE_TEXT(json_str(shop.items[0]));
    SEE(json_int(json_at(stock, 0)), json_real(stock.items[1].items[0]) * 2);
    SEE(json_bool(json_get(shop, "open")), json_is_str(shop.items[0], "t\u00f6ys"));
    SEE(json_is_str(stock, "red"));
}

static void tour_equations(void) {
    Equations lines = {0};
    equations_add(&lines, (__int128_t)1 << 70, 0, (__int128_t)3 << 70);
    equations_add(&lines, 3, 2, 2);
    EquationsSolution crossing = equations_solve(&lines);
    SEE(crossing.found, crossing.unique, crossing.count, equations_int(crossing, 0));
    SEE_TEXT(equations_text(crossing, 1));
    SEE(equations_real(crossing, 1) * 2, equations_solve_ints(&lines).found);
    SEE(equations_compare(crossing, 1, -3), equations_compare(crossing, 0, 3));

    Equations coins = {0};
    equations_set(&coins, 0, 1, 5);
    equations_set(&coins, 0, 0, 3);
    equations_set_total(&coins, 0, 30);
    SEE(equations_cost(equations_minimize(&coins)), equations_solve_ints(&coins).unique);
    equations_set_cost(&coins, 1, 4);
    EquationsSolution cheapest = equations_minimize(&coins);
    SEE(equations_cost(cheapest), equations_int(cheapest, 0), equations_int(cheapest, 1));
}

// This goes to stderr, and so is not in the answer.
static void tour_debug(void) {
    Map(Str, Point) homes = {0};
    map_put(&homes, "elf", (Point){3, 4});
    Deque(int) queue = {0};
    Set(char) seen = {0};
    BitSet bits = {0};
    Intervals ranges = {0};
    Graph graph = {0};
    Grid yard = grid_parse("#.\n..", NULL);
    GridOf(int) counts = grid_like(int, yard);
    int array[] = {1, 2};
    debug("start", homes.len * 0.5, &homes, parse_ints("1 2"), yard, counts, array, ((Rules){1}));
    debug(queue, &seen, bits, ranges, &graph, json_parse("[1]"), ((Point3){1, 2, 3}), ((Box){0}));
}

void tour_extras(void) {
    tour_undirected();
    tour_directed();
    tour_memos();
    tour_json();
    tour_equations();
    tour_debug();
}
