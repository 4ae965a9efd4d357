#include <aoc/debug.h>
#include <aoc/graph.h>
#include <aoc/json.h>
#include <unistd.h>

#include "support/support.h"

static FILE *captured;

static void capture(void) {
    captured = tmpfile();
    ck_assert(captured && dup2(fileno(captured), STDERR_FILENO) >= 0);
}

// What was printed since the last call, after the file and the line.
static Str printed(void) {
    char *text = arena_new(char, 1000);
    ck_assert(pread(fileno(captured), text, 999, 0) > 0 && ftruncate(fileno(captured), 0) == 0);
    lseek(STDERR_FILENO, 0, SEEK_SET);
    Str rest = str_of(text), file;
    int line;
    parse_as(str_cut(&rest, " "), "{}:{1..}:", &file, &line);
    assert_text(file, __FILE__);
    return rest;
}

START_TEST(numbers_and_text) {
    capture();
    int8_t small = -3;
    const uint64_t large = UINT64_MAX;
    int once = 0;
    debug(small, large, (__int128)INT64_MIN * 4, ++once, (bool)once, math_max(once, 2));
    assert_text(printed(),
                "small = -3, large = 18446744073709551615, (__int128)INT64_MIN * 4 = "
                "-36893488147419103232, ++once = 1, (bool)once = true, math_max(once, 2) = 2\n");
    debug(0.29 * 100, 0.1F, -2.0, 1e300);
    assert_text(printed(),
                "0.29 * 100 = 28.999999999999996, 0.1F = 0.1, -2.0 = -2.0, 1e300 = 1e+300\n");

    char letter = '\'', word[3] = {'a', 'b', 'c'};
    const char *none = NULL;
    Str odd = str_of("é\"\n\033[m\xFF");
    debug("here, \"(", letter, word, none, odd, (void *)0);
    assert_text(printed(), "\"here, \\\"(\", letter = '\\'', word = \"abc\", none = NULL, "
                           "odd = \"é\\\"\\n\\x1B[m\\xFF\", (void *)0 = NULL\n");
}

START_TEST(containers) {
    capture();
    Vec(double) reals = {0};
    Set(Point3) cubes = {0};
    Map(char, Ints) lists = {0};
    Deque(short) queue = {0};
    BitSet bits = {0};
    Intervals ranges = {0};
    debug(reals, &cubes, lists, queue, bits);
    assert_text(printed(), "reals = [], &cubes = {}, lists = {}, queue = [], bits = {}\n");
    for (short i = 1; i <= 2; i++) {
        vec_push(&reals, i / 2.0);
        set_add(&cubes, (Point3){i, 0, -i});
        map_put(&lists, (char)('a' + i), parse_ints("4 5"));
        deque_push_front(&queue, i);
        bitset_add(&bits, 70 * i);
        intervals_add(&ranges, (Interval){5L * i, 6L * i});
    }
    debug(&reals, cubes, &lists, queue, bits, ranges);
    assert_text(printed(),
                "&reals = [0.5, 1.0], cubes = {(1, 0, -1), (2, 0, -2)}, &lists = {'b': [4, 5], "
                "'c': [4, 5]}, queue = [2, 1], bits = {70, 140}, ranges = [5..6, 10..12]\n");

    typedef struct {
        Point at;
        int turn;
    } State;
    Set(State) states = {0};
    set_add(&states, (State){{1, 2}, 3});
    int table[2][2] = {{1, 2}, {3, 4}};
    Point *nowhere = NULL;
    Box box = box_of(POINT_UP, POINT_LEFT);
    debug(states, table, table[1], nowhere, box, parse_words("a b"));
    assert_text(
        printed(),
        "states = {ints(1, 2, 3)}, table = [[1, 2], [3, 4]], table[1] = [3, 4], "
        "nowhere = NULL, box = (-1, -1) to (0, 0), parse_words(\"a b\") = [\"a\", \"b\"]\n");

    struct {
        int64_t mine, yours;
    } wins = {5000000000, -1};
    const double odds[2][2] = {{0.5, 1}, {2, 3}};
    debug(wins, odds);
    assert_text(printed(), "wins = int64s(5000000000, -1), odds = [[0.5, 1.0], [2.0, 3.0]]\n");
}

START_TEST(grids_graphs_and_json) {
    capture();
    Grid map = grid_parse("#.\n.S", NULL);
    GridOf(int) steps = grid_like(int, map);
    GridOf(bool) seen = grid_like(bool, map);
    steps.cells[1] = -10;
    seen.cells[2] = true;
    debug(map, steps, &seen, map.width);
    assert_text(printed(), "map = 2 x 2\n  #.\n  .S\nsteps = 2 x 2\n    0 -10\n    0   0\n"
                           "&seen = 2 x 2\n  ..\n  #.\nmap.width = 2\n");
    Graph graph = graph_parse("a-b 1\na-c 5", "{}-{} {}", GRAPH_DIRECTED);
    Json list = json_parse("[1, [2]]");
    debug(list.items[1], graph);
    assert_text(printed(), "list.items[1] = [2], graph = 3 nodes\n  a: b c=5\n  b:\n  c:\n");
}

TEST_SUITE("debug", numbers_and_text, containers, grids_graphs_and_json)
