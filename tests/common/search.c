#include "failures.h"

enum { NODES = 25, FAR = 1000000 };

typedef struct {
    int edge[NODES][NODES], best[NODES][NODES];
} Graph;

// The best costs come from Floyd and Warshall's algorithm.
static Graph random_graph(Random *random, int least, int most) {
    Graph graph;
    for (int a = 0; a < NODES; a++)
        for (int b = 0; b < NODES; b++) {
            graph.edge[a][b] =
                random_int(random, 0, 7) ? FAR : (int)random_int(random, least, most);
            graph.best[a][b] = a == b ? 0 : graph.edge[a][b];
        }
    for (int via = 0; via < NODES; via++)
        for (int a = 0; a < NODES; a++)
            for (int b = 0; b < NODES; b++)
                graph.best[a][b] =
                    math_min(graph.best[a][b], graph.best[a][via] + graph.best[via][b]);
    return graph;
}

START_TEST(costs_and_paths_are_the_best) {
    for (uint64_t seed = 0; seed < 200; seed++) {
        Random random = {seed};
        bool unit = seed % 2;
        Graph graph = random_graph(&random, unit, unit ? 1 : 9);
        Search(int) search = {0};
        search_start(&search, 0);
        search_start(&search, 1);
        BitSet visited = {0};
        int64_t previous = 0;
        search_each(node, &search) {
            AOC_ASSERT(bitset_add(&visited, node) && search.cost >= previous);
            previous = search.cost;
            for (int next = 0; next < NODES; next++) {
                if (graph.edge[node][next] == FAR) continue;
                if (unit)
                    search_step(&search, next);
                else
                    search_step_by(&search, graph.edge[node][next], next);
            }
        }

        Vec(int) path = {0};
        for (int node = 0; node < NODES; node++) {
            int best = math_min(graph.best[0][node], graph.best[1][node]), walked = 0;
            AOC_ASSERT(search_cost(&search, node) == (best < FAR ? best : SEARCH_UNREACHED));
            search_path(&search, &path, node);
            for (int i = 1; i < path.len; i++)
                walked += graph.edge[path.items[i - 1]][path.items[i]];
            AOC_ASSERT(best < FAR
                           ? walked == best && vec_at(&path, 0) <= 1 && vec_last(&path) == node
                           : path.len == 0);
        }
    }
}

// The estimates are never too high, but they jump about, so states must be visited again.
START_TEST(any_low_estimate_finds_the_best) {
    for (uint64_t seed = 0; seed < 300; seed++) {
        Random random = {seed};
        Graph graph = random_graph(&random, 0, 9);
        int found = FAR, goal = NODES - 1;
        Search(int) search = {0};
        search_start(&search, 0);
        search_each(node, &search) {
            if (node == goal) found = (int)search.cost;
            if (node == goal) break;
            for (int next = 0; next < NODES; next++)
                if (graph.edge[node][next] < FAR)
                    search_step_toward(&search, graph.edge[node][next],
                                       random_int(&random, 0, graph.best[next][goal]), next);
        }
        ck_assert_int_eq(found, graph.best[0][goal]);
    }
}

// Tries every walk from `node` that keeps to the best costs, and marks those that reach `end`.
static int64_t walks(const Graph *graph, int node, int end, bool on_path[NODES]) {
    int64_t count = node == end;
    for (int next = 0; next < NODES; next++)
        if (graph->edge[node][next] < FAR &&
            graph->best[0][node] + graph->edge[node][next] == graph->best[0][next])
            count += walks(graph, next, end, on_path);
    on_path[node] |= count > 0;
    return count;
}

START_TEST(all_cheapest_paths_are_found) {
    for (uint64_t seed = 0; seed < 60; seed++) {
        Random random = {seed};
        Graph graph = random_graph(&random, 1, 1 + (int)seed % 3);
        Search(int) search = {.all_paths = true};
        search_start(&search, 0);
        search_each(node, &search)
            for (int next = 0; next < 2 * NODES; next++) // an offer that is repeated counts once
                if (graph.edge[node][next % NODES] < FAR)
                    search_step_by(&search, graph.edge[node][next % NODES], next % NODES);

        Vec(int) states = {0};
        for (int end = 0; end < NODES; end++) {
            bool on_path[NODES] = {0};
            AOC_ASSERT(search_path_count(&search, end) == walks(&graph, 0, end, on_path));
            search_path_states(&search, &states, end);
            vec_each(state, &states) {
                AOC_ASSERT(on_path[*state] &&
                           search_cost_is(&search, graph.best[0][*state], *state));
                on_path[*state] = false;
            }
            AOC_ASSERT(!memchr(on_path, true, NODES));
            AOC_ASSERT(search_has(&search, end) == (states.len > 0) &&
                       !search_cost_is(&search, -1, end));
        }
    }
}

START_TEST(paths_that_cannot_be_counted_are_named) {
    static Search(int) forgetful, looping = {.all_paths = true};
    search_start(&forgetful, 0);
    assert_misuse("{.all_paths = true}", search_path_count(&forgetful, 0));
    search_start(&looping, 0);
    search_each(n, &looping) search_step_by(&looping, 0, !n);
    assert_misuse("cost 0 form a loop", search_path_count(&looping, 1));

    static Search(Point) lattice = {.all_paths = true};
    search_start(&lattice, (Point){0, 0});
    search_each(p, &lattice) {
        if (p.x == 40 && p.y == 40) break;
        search_step(&lattice, (Point){p.x + 1, p.y});
        search_step(&lattice, (Point){p.x, p.y + 1});
    }
    assert_no_warning(
        AOC_ASSERT(search_path_count(&lattice, (Point){30, 30}) == math_choose(60, 30)));
    assert_misuse("overflow", search_path_count(&lattice, (Point){40, 40}));
    assert_warns("let it run to its end", search_path_count(&lattice, (Point){81, 0}));
}

static bool not_much_higher(char from, char to) { return to <= from + 1; }

START_TEST(the_grid_search_agrees_with_the_general_one) {
    for (uint64_t seed = 0; seed < 50; seed++) {
        Random random = {seed};
        Grid grid = grid_new(1 + (int)seed % 9, 1 + (int)seed % 7, 'a');
        grid_each(p, grid) grid_at(grid, p) = random_char(&random, "abcd");
        Search(Point) search = {0};
        search_start(&search, (Point){0, grid.height / 2});
        search_each(here, &search)
            point_each_neighbor4(next, here)
                if (not_much_higher(grid_at(grid, here), grid_get(grid, next, 'z')))
                    search_step(&search, next);
        GridSteps steps = grid_bfs(grid, (Point){0, grid.height / 2}, not_much_higher);
        grid_each(p, grid) AOC_ASSERT(grid_at(steps, p) == search_cost(&search, p));
    }
}

START_TEST(cycles_foretell_the_simulation) {
    for (uint64_t seed = 0; seed < 100; seed++) {
        Random random = {seed};
        int next[NODES], visits[NODES] = {0};
        for (int i = 0; i < NODES; i++) next[i] = (int)random_int(&random, 0, NODES - 1);
        Cycle(int) cycle = {0};
        int64_t score = 0;
        for (int state = 0; !cycle_found(&cycle, state, score); state = next[state])
            score += state - 9;

        score = 0;
        for (int step = 0, state = 0; step < 100; step++, state = next[state]) {
            AOC_ASSERT(cycle_state_at(&cycle, step) == state &&
                       cycle_value_at(&cycle, step) == score);
            for (int i = 0; i < cycle.len; i++)
                AOC_ASSERT(cycle_visits(&cycle, i, step) == visits[cycle.items[i].key]);
            visits[state]++;
            score += state - 9;
        }
    }
}

START_TEST(misuse_names_the_line) {
    static Search(Point) search;
    assert_misuse("use search_start()", search_step(&search, (Point){1, 2}));
    search = (__typeof__(search)){0};
    search_start(&search, (Point){0, 0});
    assert_misuse("negative", search_each(p, &search) search_step_by(&search, -1, p));
    assert_misuse("outside", grid_bfs(grid_new(2, 2, 'a'), (Point){2, 0}, not_much_higher));

    static Cycle(Point) cycle;
    cycle_found(&cycle, (Point){1, 2}, 0);
    assert_misuse("the first 1 have no cycle", cycle_value_at(&cycle, 1));
    ck_assert(cycle_found(&cycle, (Point){1, 2}, 3));
    assert_misuse("overflow", cycle_value_at(&cycle, INT64_MAX));
    assert_misuse("no step -1", (void)cycle_state_at(&cycle, -1));
}

// So many states wait that the wheel is used, and some steps cost more than it spans. One search
// serves all rounds, and some of them stop early. The best costs come from Bellman and Ford.
START_TEST(a_large_search_is_right_and_can_be_cleared) {
    enum { STATES = 300, STEPS = 4 };
    Search(int) search = {.all_paths = true};
    size_t used = 0;
    for (int round = 0; round < 24; round++) {
        if (round == 12) used = arena_mark().used;
        Random random = {(uint64_t)round % 12};
        int to[STATES][STEPS], cost[STATES][STEPS], best[STATES];
        for (int i = 0; i < STATES; i++) {
            best[i] = i ? FAR : 0;
            for (int j = 0; j < STEPS; j++) {
                to[i][j] = (int)random_int(&random, 0, STATES - 1);
                cost[i][j] = (int)random_int(&random, 1, 1 << round % 12) + 1;
            }
        }
        for (int pass = 0; pass < 40; pass++)
            for (int i = 0; i < STATES; i++)
                for (int j = 0; j < STEPS; j++)
                    best[to[i][j]] = math_min(best[to[i][j]], best[i] + cost[i][j]);

        search_clear(&search);
        search_start(&search, 0);
        int visits = 0;
        search_each(state, &search) {
            AOC_ASSERT(search.cost == best[state]);
            if (++visits == 100 && round % 3 == 1) break;
            for (int j = 0; j < STEPS; j++) search_step_by(&search, cost[state][j], to[state][j]);
        }
        if (round == 4) {
            int far = vec_max_by(state, &search, search_cost(&search, *state));
            assert_warns("its end", search_path_count(&search, far));
        }
        if (round % 3 == 1) continue;
        for (int i = 0; i < STATES; i++)
            AOC_ASSERT((search_path_count(&search, i) > 0) == (best[i] < FAR));
        ck_assert_int_eq(visits, search.len);
    }
    ck_assert_uint_eq(arena_mark().used, used);
}

START_TEST(whatever_is_cleared_starts_again_in_the_same_memory) {
    Search(Str) search = {0};
    Cycle(Str) cycle = {0};
    Deque(int) deque = {0};
    Heap(int) heap = {0};
    UnionFind groups = {0};
    StrBuf text = {0};
    size_t used = 0;
    for (int round = 100; round < 200; round++) {
        if (round == 110) used = arena_mark().used;
        search_clear(&search), cycle_clear(&cycle), deque_clear(&deque), heap_clear(&heap);
        unionfind_clear(&groups);
        for (int i = 0; i <= 50; i++) {
            strbuf_clear(&text);
            strbuf_format(&text, "%d/%d", round, i % 50);
            search_start(&search, strbuf_str(&text));
            AOC_ASSERT(cycle_found(&cycle, strbuf_str(&text), i) == (i == 50));
            deque_push_front(&deque, i);
            heap_push(&heap, round, i);
            unionfind_join(&groups, 0, i);
        }
        AOC_ASSERT(search.len == 50 && deque.len == 51 && heap.len == 51 && groups.joins == 50);
    }
    ck_assert_uint_eq(arena_mark().used, used);
}

TEST_SUITE("search", a_large_search_is_right_and_can_be_cleared,
           whatever_is_cleared_starts_again_in_the_same_memory, costs_and_paths_are_the_best,
           any_low_estimate_finds_the_best, all_cheapest_paths_are_found,
           paths_that_cannot_be_counted_are_named, the_grid_search_agrees_with_the_general_one,
           cycles_foretell_the_simulation, misuse_names_the_line)
