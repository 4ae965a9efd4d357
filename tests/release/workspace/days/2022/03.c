// A day on <aoc/day.h> alone, to which the toolkit's names are free.
#include <aoc/day.h>
#include <graph.h>

typedef struct {
    double latitude, longitude;
} Point;
typedef char Grid[2][2];
typedef const char *Str;
typedef int Box, Vec, Map, Set, Heap, Deque, Search, Random, Ints, Names;

int grid_parse(Grid grid) { return grid[1][1]; }
int str_trim(Str text) { return text[0]; }
int arena_alloc(void) { return 7; }
static int vec_push(Vec a, Vec b) { return a + b; }
static double point_add(Point p) { return p.latitude + p.longitude; }
static int read(int open) { return open; }

static Answer part1(Puzzle *puzzle) {
    Graph graph = {0};
    graph_add(&graph, 1, 2);
    return answer_text("%d %d %d %d %g %d %d %d", grid_parse((Grid){{1, 2}, {3, 4}}), str_trim("a"),
                       arena_alloc(), vec_push(1, read(2)), point_add((Point){0.5, 2}), graph.edges,
                       parse_monkey(puzzle->input.data), warn(1));
}

static Answer part2(Puzzle *puzzle) { return answer_picture(puzzle->input); }

AOC_DAY(.part1 = part1, .part2 = part2);
