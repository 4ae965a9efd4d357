// Names outside the reserved prefixes belong to the user, also beside <aoc.h>.
#include "tour.h"

#include "graph.h"

typedef struct {
    int own;
} Memo, Json, Node, Edge, Nested, List, Packet, Matrix, Fraction, Rational, Equation, Equations,
    Polygon, Segment, Line, Range, Rect, Cuboid, Hex, Point4, Point64, Vec2, Vec3, Grid3, Counter,
    Queue, Stack, Path, State, Direction, Dir, Pair, Cell, Table, Key, Text, Chars, Warning, Int128,
    i64, u64;
enum { UP, DOWN, LEFT, RIGHT, NORTH, INF, INFINITY, NAN, M_PI, I, DEBUG };

// <math.h>, <unistd.h>, <time.h>, <errno.h> and <assert.h> would take several of these.
static int y0 = 1, y1 = 2, j0 = 3, j1 = 4, yn = 5, gamma = 6, round = 7, floor = 8, time = 9;
static int pipe = 10, link = 11, read = 12, open = 13, sleep = 14, errno = 15, signal = 16;

#define OWN(name) \
    static int name(int a, int b) { return a * b + (int)sizeof #name; }
// clang-format off
OWN(debug) OWN(dbg) OWN(dump) OWN(print) OWN(trace) OWN(assert) OWN(min) OWN(max) OWN(swap)
OWN(sign) OWN(gcd) OWN(lcm) OWN(memo) OWN(memo_get) OWN(graph_new) OWN(json_parse) OWN(nested_parse)
OWN(parse_line) OWN(parse_grid) OWN(parse_point) OWN(parse_number) OWN(parse_hex) OWN(parse_list)
OWN(char_is_digit) OWN(chars_count) OWN(polygon_area) OWN(sort_by) OWN(table_add) OWN(key_of)
OWN(fail) OWN(solve) OWN(lanes_any) OWN(bitgrid_read)

void tour_names(void) {
    SEE(debug(1, 2), dbg(1, 2), dump(1, 2), print(1, 2), trace(1, 2), assert(1, 2), min(1, 2),
        max(1, 2), swap(1, 2), sign(1, 2), gcd(1, 2), lcm(1, 2), memo(1, 2), memo_get(1, 2),
        graph_new(1, 2), json_parse(1, 2), nested_parse(1, 2), parse_line(1, 2), parse_grid(1, 2),
        parse_point(1, 2), parse_number(1, 2), parse_hex(1, 2), parse_list(1, 2),
        char_is_digit(1, 2), chars_count(1, 2), polygon_area(1, 2), sort_by(1, 2), table_add(1, 2),
        key_of(1, 2), fail(1, 2), solve(1, 2), lanes_any(1, 2), bitgrid_read(1, 2));
    // clang-format on
    SEE(y0, y1, j0, j1, yn, gamma, round, floor, time, pipe, link, read, open, sleep, errno,
        signal);
    SEE((Memo){1}.own, (Json){2}.own, (Graph){3}.edges, parse_monkey("M"), warn(DEBUG));
    // What the standard headers in <aoc.h> declare is there without an include of one's own.
    SEE(isdigit('1') != 0, INT_MAX, abs(-2), strlen(PRId8), EOF, offsetof(Point, y));
}
