// A face counts if the cell beyond it is air; in part 2, air that is joined to the outside.
// Flooding a box around the lava would cost its volume, so only the skin of air that touches lava
// is looked at. A cell of it is joined to its neighbours, and to the next one below it unless lava
// is between them. Below the lowest cell of each column is the outside.
#include <aoc.h>

typedef Set(Point3) Cells;

static void prepare(Puzzle *puzzle) {
    Cells *lava = puzzle->state = arena_new(Cells, 1);
    parse_each_line(line, puzzle->input) {
        Point3 cube;
        parse_as(line, "{},{},{}", &cube.x, &cube.y, &cube.z);
        if (point3_manhattan(cube, (Point3){0}) > INT32_MAX - 2)
            str_reject(line, "the cube is too far out");
        set_add(lava, cube);
    }
}

static Answer part1(Puzzle *puzzle) {
    Cells *lava = puzzle->state;
    int64_t faces = 0;
    set_each(cube, lava)
        point3_each_neighbor6(next, *cube) faces += !set_has(lava, next);
    return answer_int(faces);
}

static Answer part2(Puzzle *puzzle) {
    Cells *lava = puzzle->state, cells = set_copy(lava); // so indices from lava->len on are air
    set_each(cube, lava)
        point3_each_neighbor26(next, *cube) set_add(&cells, next);
    Vec(Point3) upwards = {0};
    vec_append(&upwards, cells.items, cells.len);
    vec_sort_by(cell, &upwards, cell->z);

    UnionFind air = {0};
    Map(Point, ptrdiff_t) highest = {0}; // so far, in each column
    ptrdiff_t outside = cells.len, faces = 0;
    vec_each(cell, &upwards) {
        Point column = {cell->x, cell->y};
        ptrdiff_t below = map_get(&highest, column, outside);
        ptrdiff_t here = map_put(&highest, column, set_index(&cells, *cell));
        if (here < lava->len) continue;
        if (below >= lava->len) unionfind_join(&air, here, below);
        point3_each_neighbor6(next, *cell) {
            ptrdiff_t beside = set_index(&cells, next);
            if (beside >= lava->len) unionfind_join(&air, here, beside);
        }
    }
    set_each(cube, lava)
        point3_each_neighbor6(next, *cube)
            faces += unionfind_root(&air, set_index(&cells, next)) == unionfind_root(&air, outside);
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
