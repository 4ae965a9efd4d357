// Every header can be included. Every new function has an address, and keeps its type.
#include "tour.h"

#include <aoc/advice.h>
#include <aoc/arena.h>
#include <aoc/argument.h>
#include <aoc/base.h>
#include <aoc/bitgrid.h>
#include <aoc/bitset.h>
#include <aoc/caller.h>
#include <aoc/clock.h>
#include <aoc/coordinate.h>
#include <aoc/cycle.h>
#include <aoc/day.h>
#include <aoc/day_cpp.h>
#include <aoc/debug.h>
#include <aoc/deque.h>
#include <aoc/each.h>
#include <aoc/equations.h>
#include <aoc/fail.h>
#include <aoc/frontier.h>
#include <aoc/graph.h>
#include <aoc/grid.h>
#include <aoc/hash.h>
#include <aoc/heap.h>
#include <aoc/host.h>
#include <aoc/intervals.h>
#include <aoc/json.h>
#include <aoc/key.h>
#include <aoc/key_box.h>
#include <aoc/kinds.h>
#include <aoc/lanes.h>
#include <aoc/letters.h>
#include <aoc/map.h>
#include <aoc/math.h>
#include <aoc/md5.h>
#include <aoc/memo.h>
#include <aoc/names.h>
#include <aoc/number.h>
#include <aoc/padding.h>
#include <aoc/parallel.h>
#include <aoc/parse.h>
#include <aoc/pattern.h>
#include <aoc/point.h>
#include <aoc/point3.h>
#include <aoc/points.h>
#include <aoc/random.h>
#include <aoc/search.h>
#include <aoc/set.h>
#include <aoc/show.h>
#include <aoc/sort.h>
#include <aoc/stale.h>
#include <aoc/str.h>
#include <aoc/strbuf.h>
#include <aoc/strs.h>
#include <aoc/table.h>
#include <aoc/table_short.h>
#include <aoc/unionfind.h>
#include <aoc/utf8.h>
#include <aoc/variadic.h>
#include <aoc/vec.h>

#define ADDRESS(Result, name, ...)                                                          \
    do {                                                                                    \
        _Static_assert(__builtin_types_compatible_p(__typeof__(name), Result(__VA_ARGS__)), \
                       #name);                                                              \
        Result (*volatile pointer)(__VA_ARGS__) = name;                                     \
        count += pointer != NULL;                                                           \
    } while (0)

void tour_addresses(void) {
    int count = 0;
    ADDRESS(size_t, arena_room, void);
    ADDRESS(void, bitgrid_spread, BitGrid);
    ADDRESS(Strs, graph_nodes, const Graph *);
    ADDRESS(Graph, graph_reversed, const Graph *);
    ADDRESS(GraphGroups, graph_components, const Graph *);
    ADDRESS(int64_t, json_int, Json);
    ADDRESS(double, json_real, Json);
    ADDRESS(bool, json_bool, Json);
    ADDRESS(Str, json_str, Json);
    ADDRESS(Json, json_at, Json, ptrdiff_t);
    ADDRESS(int64_t, point_distance_squared, Point, Point);
    ADDRESS(Box, box_of, Point, Point);
    ADDRESS(Box, box_intersect, Box, Box);
    ADDRESS(bool, box_overlaps, Box, Box);
    ADDRESS(int64_t, point3_distance_squared, Point3, Point3);
    ADDRESS(Box3, box3_of, Point3, Point3);
    ADDRESS(Box3, box3_intersect, Box3, Box3);
    ADDRESS(bool, box3_overlaps, Box3, Box3);
    SEE(count);
}
