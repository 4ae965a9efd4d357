#include "aoc/parse.h"
#include "aoc/points.h"

// Moves the next `count` integers of a line into `coordinates`, unless it has none left.
static bool next_point(Str *line, int *coordinates, int count, AocCaller caller) {
    for (int i = 0; i < count; i++) {
        int *coordinate = coordinates + i;
        AocTargets targets = {AOC_KIND_INT32, (void *[]){coordinate}, 1, caller};
        if (aoc_parse_next(line, true, &targets)) continue;
        if (i == 0) return false;
        str_reject(*line, "a point has %d coordinates, but the last one on this line has only %d",
                   count, i);
    }
    return true;
}

Points aoc_point_parse_all(Str text, AocCaller caller) {
    Points points = {0};
    parse_each_line(line, text)
        for (int p[2]; next_point(&line, p, 2, caller);) vec_push(&points, (Point){p[0], p[1]});
    return points;
}

AocPoints3 aoc_point3_parse_all(Str text, AocCaller caller) {
    AocPoints3 points = {0};
    parse_each_line(line, text)
        for (int p[3]; next_point(&line, p, 3, caller);)
            vec_push(&points, (Point3){p[0], p[1], p[2]});
    return points;
}
