// Each column of space holds some runs of lava, with gaps of air below, between and above them. A
// gap is joined to the gaps that it touches in the next columns, and knows how many faces of lava
// it meets. Part 2 counts only the gaps that are joined to the outside. No box is flooded, so the
// cubes may lie any distance apart.
#include <aoc.h>

typedef struct {
    Intervals lava;
    ptrdiff_t first_gap; // the number of the gap above the lowest run
} Column;

typedef Map(Point, Column) Columns;

typedef struct {
    Ints faces; // of each gap
    UnionFind joined;
} Air;

enum { OUTSIDE = 0 }; // the number of every gap that has no end

// A column is cut into pieces from the bottom up. The even ones are air, and the odd ones lava.
static int64_t top_of(const Column *column, ptrdiff_t piece) {
    if (piece == 2 * column->lava.len) return INT64_MAX;
    Interval run = column->lava.items[piece / 2];
    return piece % 2 ? run.last : run.first - 1;
}

static ptrdiff_t gap_of(const Column *column, ptrdiff_t piece) {
    return piece == 0 || piece == 2 * column->lava.len ? OUTSIDE
                                                       : column->first_gap + piece / 2 - 1;
}

// Goes up two columns that stand side by side.
static void compare(Air *air, const Column *a, const Column *b) {
    int64_t done = INT32_MIN;
    for (ptrdiff_t i = 0, j = 0; done < INT64_MAX;) {
        int64_t top_a = top_of(a, i), top_b = top_of(b, j), top = math_min(top_a, top_b);
        if (i % 2 != j % 2)
            air->faces.items[i % 2 ? gap_of(b, j) : gap_of(a, i)] += top - done;
        else if (i % 2 == 0 && gap_of(a, i) != gap_of(b, j))
            unionfind_join(&air->joined, gap_of(a, i), gap_of(b, j));
        i += top_a == top;
        j += top_b == top;
        done = top;
    }
}

// Taken from the bottom up, each cube extends its column's highest run or starts another.
static Columns read_columns(Str text) {
    Vec(Point3) cubes = {0};
    parse_each_line(line, text) {
        Point3 cube;
        parse_as(line, "{},{},{}", &cube.x, &cube.y, &cube.z);
        if (point3_manhattan(cube, (Point3){0}) > INT32_MAX - 2)
            str_reject(line, "the cube is too far out");
        vec_push(&cubes, cube);
    }
    vec_sort_by(cube, &cubes, cube->z);
    Columns columns = {0};
    vec_each(cube, &cubes) {
        Intervals *lava = &map_at(&columns, (Point){cube->x, cube->y}).lava;
        if (lava->len > 0 && vec_last(lava).last >= cube->z - 1)
            vec_last(lava).last = cube->z;
        else
            vec_push(lava, (Interval){cube->z, cube->z});
    }
    return columns;
}

static void prepare(Puzzle *puzzle) {
    Columns columns = read_columns(puzzle->input);

    // Each gap starts with the faces at its ends.
    Air *air = puzzle->state = arena_new(Air, 1);
    vec_push(&air->faces, 2 * columns.len);
    map_each(column, &columns) {
        column->value.first_gap = air->faces.len;
        for (ptrdiff_t i = 1; i < column->value.lava.len; i++) vec_push(&air->faces, 2);
    }
    map_each(column, &columns)
        point_each_neighbor4(next, column->key) {
            Column *beside = map_find(&columns, next), none = {0};
            if (!beside || beside > &column->value)
                compare(air, &column->value, beside ? beside : &none);
        }
}

static Answer part1(Puzzle *puzzle) { return answer_int(math_sum(&((Air *)puzzle->state)->faces)); }

static Answer part2(Puzzle *puzzle) {
    Air *air = puzzle->state;
    int64_t faces = 0, outside = unionfind_root(&air->joined, OUTSIDE);
    for (ptrdiff_t gap = 0; gap < air->faces.len; gap++)
        if (unionfind_root(&air->joined, gap) == outside) faces += air->faces.items[gap];
    return answer_int(faces);
}

// A porous ball that is `size` across.
static void generate(PuzzleGenerator *generator) {
    Random random = {generator->seed};
    Vec(Point3) cubes = {0};
    int size = generator->size, middle = size / 2;
    for (int x = 0; x < size; x++)
        for (int y = 0; y < size; y++)
            for (int z = 0; z < size; z++) {
                Point3 out = {x - middle, y - middle, z - middle};
                int square = out.x * out.x + out.y * out.y + out.z * out.z;
                if (square == 0 || (square <= middle * middle && random_real(&random) < 0.7))
                    vec_push(&cubes, (Point3){x, y, z});
            }
    random_shuffle(&random, &cubes);
    vec_each(cube, &cubes) fprintf(generator->out, "%d,%d,%d\n", cube->x, cube->y, cube->z);
}

AOC_DAY(.prepare = prepare, .part1 = part1, .part2 = part2, .generate = generate,
        .sample_size = 20);
