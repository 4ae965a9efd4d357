#include "builds.h"

TUNED_DAY(hills);

#define RAMP "bcdefghijklmnopqrstuvwxy"

START_TEST(follows_the_rules) {
    assert_parts("S" RAMP "E\n", "25", "25");
    assert_parts("Sbaa" RAMP "zE\n", "29", "26");
    // Any drop is allowed, and E is as high as z.
    assert_parts("Sbcda" RAMP "E\n", "29", "25");
    assert_parts("SbcdefghijklmnopqrstuvwxE\n", "line 1: no route", "line 1: no route");
    // S is as low as a, which leaves part 2 its answer.
    assert_parts("\nSca" RAMP "E\n", "line 2: no route leads from S to E", "25");
    assert_parts("S\nE\n", "line 1: no route leads from S", "line 2: no route leads to E");
}

static void assert_rejected(const char *input, const char *message) {
    assert_parts(input, message, message);
}

START_TEST(names_the_line_of_each_fault) {
    assert_rejected("Sab\nab\nabE\n", "line 2: ragged grid");
    assert_rejected("Sab\nabc\na7E\n", "line 3: unexpected '7' in column 2");
    assert_rejected("Day 12\nSab\nabE\n", "line 1: unexpected 'D'");
    assert_rejected("hills\nSab\nabE\n", "line 1: ragged grid");
    assert_rejected("\naab\nabE\n", "line 2: the grid that starts here has no 'S'");
    assert_rejected("Sab\nabc\n", "line 1: the grid that starts here has no 'E'");
    assert_rejected("Sab\nabE\naSc\n", "line 3: a second 'S' in column 2");
    assert_rejected("SaE\nabE\n", "line 2: a second 'E' in column 3");
    assert_rejected("Sab\n\nabE\n", "line 2: a blank line");
    assert_rejected("\n \n", "line 1: there is no grid");
}

START_TEST(reads_untidy_files) {
    const char *clean = day_generate(&hills_native, 1, 60, NULL), *saved;
    for (int way = 0; (saved = saved_untidily(clean, way)); way++)
        assert_parts(saved, outcome(PLAIN, 1, clean), outcome(PLAIN, 2, clean));
}

START_TEST(generates_around_boundaries) { assert_generates_around_boundaries(&hills_native, 150); }

START_TEST(generates_terrain_with_a_route) {
    for (int size = 1; size <= 200; size++) {
        const char *input = day_generate(&hills_native, (uint64_t)size, size, NULL);
        ck_assert_msg(day_solve(PLAIN, 1, input, NULL).text, "no route at size %d", size);
        assert_agree(input);
    }
}

static Point anywhere(Random *random, Grid grid) {
    return (Point){(int)random_int(random, 0, grid.width - 1),
                   (int)random_int(random, 0, grid.height - 1)};
}

// A cone around E on a plain, strewn with walls and pits, so that routes are long and crooked.
static const char *rubble(Random *random, int width, int height) {
    Grid grid = grid_new(width, height, 'b');
    Point start = anywhere(random, grid), goal = anywhere(random, grid);
    double walls = 0.35 * random_real(random), pits = 3.0 / (width * height);
    grid_each(p, grid) {
        int64_t out = point_manhattan(p, goal);
        double luck = random_real(random);
        if (out < 24) grid_at(grid, p) = (char)('z' - out);
        if (out > 3 && luck < walls / (out < 24 ? 4 : 1))
            grid_at(grid, p) = (char)random_int(random, 'c', 'z');
        if (luck > 1 - pits) grid_at(grid, p) = 'a';
    }
    grid_at(grid, start) = 'S';
    grid_at(grid, goal) = 'E';
    return grid_text(grid).data;
}

START_TEST(agrees_around_every_boundary) {
    // Of vectors, of tiles and of their cores.
    static const int edges[] = {2, 8, 12, 16, 24, 32, 36, 48, 52, 64, 72, 92, 96, 104, 144};
    Random random = {12};
    int routes = 0, cases = 0;
    for (int across = 0; across < 3 * AOC_COUNT(edges); across++)
        for (int down = 0; down < 3 * AOC_COUNT(edges); down++, cases++) {
            const char *input =
                rubble(&random, edges[across / 3] + across % 3 - 1, edges[down / 3] + down % 3 - 1);
            assert_agree(input);
            routes += day_solve(&hills_native, 1, input, NULL).text != NULL;
        }
    ck_assert_int_gt(routes, cases / 2);
}

// One corridor that winds through a square of odd side, with E in the first row or midway.
static Grid corridor(int side, bool midway) {
    Grid grid = grid_new(side, side, 'b');
    grid_each(p, grid) {
        if (p.y % 2 == 1 && p.x != (p.y % 4 == 1 ? side - 1 : 0)) grid_at(grid, p) = 'z';
    }
    Point goal = midway ? (Point){side / 2, side / 4 * 2} : (Point){0, 0};
    for (Point p = {0, goal.y}; p.x < side; p.x++) {
        int out = abs(p.x - goal.x);
        if (out >= 24) continue;
        // The walls are no way up, but they must be no way along the summit either.
        grid_at(grid, p) = (char)('z' - out);
        if (out < 4 && p.y > 0) grid_at(grid, point_add(p, POINT_UP)) = 'c';
        if (out < 4) grid_at(grid, point_add(p, POINT_DOWN)) = 'c';
    }
    grid_at(grid, goal) = 'E';
    grid_at(grid, (Point){side - 1, side - 1}) = 'S';
    return grid;
}

START_TEST(follows_a_winding_corridor) {
    for (int midway = 0; midway <= 1; midway++) {
        Grid grid = corridor(301, midway);
        ck_assert_int_gt((int64_t)day_solve(PLAIN, 1, grid_text(grid).data, NULL).answer.number,
                         20000);
        assert_agree(grid_text(grid).data);
        assert_agree(grid_text(grid_transpose(grid)).data);
    }
}

static StrBuf captions;

static void note_caption(const ShowFrame *frame) {
    strbuf_format(&captions, "%s\n", frame->caption);
}

START_TEST(shows_the_search_and_the_routes) {
    play(&hills_native, "Sbaa" RAMP "zE\n", note_caption);
    assert_contains(strbuf_str(&captions), "searching from E: step 29\nfrom S: step 1\n");
    assert_contains(strbuf_str(&captions), "from S: step 29\nfrom the nearest a: step 1\n");
    ck_assert(str_ends(strbuf_str(&captions), "from the nearest a: step 26\n"));

    captions.len = 0;
    play(&hills_native, "SzE\n", note_caption);
    ck_assert(str_ends(strbuf_str(&captions), "searching from E: step 1\n"));
}

TEST_SUITE("hill_climbing", follows_the_rules, names_the_line_of_each_fault, reads_untidy_files,
           generates_around_boundaries, generates_terrain_with_a_route,
           agrees_around_every_boundary, follows_a_winding_corridor,
           shows_the_search_and_the_routes)
