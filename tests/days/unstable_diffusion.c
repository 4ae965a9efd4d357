#include "builds.h"

TUNED_DAY(elves);

START_TEST(follows_the_rules) {
    assert_parts("...\n", "0", "1");
    assert_parts("#\n", "0", "1");
    // Elves that are settled from the start still have a rectangle.
    assert_parts("#..\n...\n..#\n", "7", "1");
    // One goes north and one south.
    assert_parts("#\n#\n", "2", "2");
    // Both go north, both go south, and then they part.
    assert_parts("##\n", "2", "4");
}

START_TEST(names_the_line_of_each_fault) {
    static const char *const faults[][2] = {
        {"#.#\n##\n...\n", "line 2: ragged grid"},
        {"#.#\n.#.\n.o.\n", "line 3: unexpected 'o' in column 2"},
        {"Day 23\n#.#\n.#.\n", "line 1: unexpected 'D'"},
        {"#.#\n\n.#.\n", "line 2: a blank line"},
        {"\n", "line 1: there is no grid"},
    };
    for (int i = 0; i < AOC_COUNT(faults); i++)
        assert_parts(faults[i][0], faults[i][1], faults[i][1]);
}

START_TEST(reads_untidy_files) {
    const char *clean = day_generate(&elves_native, 1, 12, NULL), *saved;
    for (int way = 0; (saved = saved_untidily(clean, way)); way++)
        assert_parts(saved, outcome(PLAIN, 1, clean), outcome(PLAIN, 2, clean));
}

START_TEST(generates_around_boundaries) { assert_generates_around_boundaries(&elves_native, 150); }

START_TEST(agrees_on_generated_ground) {
    for (int size = 1; size <= 32; size++)
        assert_agree(day_generate(&elves_native, (uint64_t)size, size, NULL));
    assert_agree(day_generate(&elves_native, 1, elves_native.sample_size, NULL));
}

static void scatter(Random *random, Grid grid, Point corner, Point size, double share) {
    grid_each(p, grid) {
        Point in = point_sub(p, corner);
        if (in.x >= 0 && in.x < size.x && in.y >= 0 && in.y < size.y && random_real(random) < share)
            grid_at(grid, p) = '#';
    }
}

static void assert_agree_both_ways(Grid grid) {
    assert_agree(grid_text(grid).data);
    assert_agree(grid_text(grid_transpose(grid)).data);
}

// Every length puts the seams between strips and between bands somewhere else.
START_TEST(agrees_at_every_width_and_height) {
    Random random = {23};
    for (int length = 1; length <= 200; length++) {
        Point size = {length, (int)random_int(&random, 1, 6)};
        Grid grid = grid_new(size.x, size.y, '.');
        scatter(&random, grid, (Point){0, 0}, size, 0.3 + 0.6 * random_real(&random));
        assert_agree_both_ways(grid);
    }
}

START_TEST(agrees_where_elves_travel_far) {
    assert_agree_both_ways(grid_new(150, 1, '#'));
    assert_agree_both_ways(grid_new(70, 2, '#'));
    assert_agree_both_ways(grid_new(30, 28, '#'));

    Random random = {4};
    Grid corners = grid_new(300, 200, '.');
    scatter(&random, corners, (Point){0, 0}, (Point){15, 15}, 0.9);
    scatter(&random, corners, (Point){285, 185}, (Point){15, 15}, 0.9);
    assert_agree_both_ways(corners);
}

// Blocks of elves get windows of their own, and then spread until those meet. Lone elves between
// them are woken from either side.
START_TEST(agrees_where_clusters_part_and_meet) {
    Random random = {15};
    for (int trial = 0; trial < 6; trial++) {
        Grid grid = grid_new(420, 260, '.');
        grid_at(grid, (Point){0, 0}) = grid_at(grid, (Point){419, 259}) = '#';
        for (int i = 0; i < 12; i++) {
            Point corner = {(int)random_int(&random, 100, 300), (int)random_int(&random, 80, 150)};
            Point size = i % 4 == 0   ? (Point){40, 1}
                         : i % 4 == 1 ? (Point){1, 30}
                                      : (Point){10, 10};
            scatter(&random, grid, corner, size, 1);
        }
        scatter(&random, grid, (Point){100, 80}, (Point){200, 80}, 0.01 * (trial % 3));
        assert_agree_both_ways(grid);
    }
}

static size_t memory_for(Grid grid, const char *rounds) {
    const char *input = grid_text(grid).data;
    ArenaMark mark = arena_mark();
    assert_text(outcome(&elves_native, 2, input), rounds);
    return arena_mark().used - mark.used;
}

// A line of elves drifts sideways while its ends drop elves, and so sweeps over a square area. The
// numbers of rounds are those of `plain`.
START_TEST(a_long_line_needs_memory_only_for_its_length) {
    ck_assert_uint_lt(memory_for(grid_new(2000, 1, '#'), "2670"), 1 << 20);
    ck_assert_uint_lt(memory_for(grid_new(1, 2000, '#'), "2668"), 1 << 20);
}

// Elves that are asleep with one cell between them wake each other fastest. The movement then
// spreads two cells a round, and leaves any window.
START_TEST(agrees_where_sleeping_elves_are_woken) {
    Random random = {7};
    for (int trial = 0; trial < 60; trial++) {
        Grid grid =
            grid_new((int)random_int(&random, 70, 190), (int)random_int(&random, 1, 24), '.');
        double share = 0.5 + 0.5 * random_real(&random);
        grid_each(p, grid) {
            if (p.x % 2 == 0 && p.y % 2 == 0 && random_real(&random) < share)
                grid_at(grid, p) = '#';
        }
        Point corner = {(int)random_int(&random, 0, grid.width), grid.height / 2};
        scatter(&random, grid, corner, (Point){1 + trial % 8, 1 + trial % 5}, 0.9);
        assert_agree_both_ways(grid);
    }
}

static const char *last_caption;
static Box last_elves;

// At the end the footprints are gone, so that whatever is not bare ground is an elf.
static void note_frame(const ShowFrame *frame) {
    last_caption = str_cstr(str_of(frame->caption));
    last_elves = (Box){0};
    grid_each(p, frame->grid) {
        if (grid_at(frame->grid, p)) box_add(&last_elves, point_add(p, frame->origin));
    }
}

START_TEST(shows_the_elves_where_they_are) {
    play(&elves_native, "....\n.##.\n", note_frame);
    assert_text(last_caption, "round 4: nobody moves");
    ck_assert(point_eq(last_elves.min, (Point){0, 1}) && point_eq(last_elves.max, (Point){3, 1}));

    play(&elves_native, ".\n", note_frame);
    assert_text(last_caption, "round 1: nobody moves");
    ck_assert(!last_elves.any);
}

TEST_SUITE("unstable_diffusion", follows_the_rules, names_the_line_of_each_fault,
           reads_untidy_files, generates_around_boundaries, agrees_on_generated_ground,
           agrees_at_every_width_and_height, agrees_where_elves_travel_far,
           agrees_where_sleeping_elves_are_woken, agrees_where_clusters_part_and_meet,
           a_long_line_needs_memory_only_for_its_length, shows_the_elves_where_they_are)
