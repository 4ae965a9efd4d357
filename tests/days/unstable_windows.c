// The bounds of 2022/23's windows, checked cell by cell. Frames have generous margins, so a bound
// that is off by one changes an answer only on very rare inputs.
#include "../../days/2022/23-unstable-diffusion/clusters.h"
#include "support/support.h"

static const Frame FRAME = {.strips = 3, .rows = 5, .corner = {-70, -3}};

static bool has_elf(const Ground *ground, Point p) {
    uint64_t row;
    ground_read(ground, p, 1, &row);
    return row & 1;
}

static void add_elf(Ground *ground, Point p) {
    uint64_t row;
    ground_read(ground, p, 1, &row);
    ground_write(ground, p, 1, &(uint64_t){row | 1});
}

static Ground ground_of(const Point *elves, int count) {
    Ground ground = {0};
    for (int i = 0; i < count; i++) add_elf(&ground, elves[i]);
    return ground;
}

// A window as a round leaves it that has turned one ground into the other.
static Window window_between(Ground before, Ground now, Frame frame) {
    Window earlier = {0}, window = {0};
    window_open(&earlier, &before, frame);
    window_open(&window, &now, frame);
    memcpy(window.before, earlier.now, (size_t)window_size(frame) / 2 * sizeof(Lanes));
    return window;
}

static Box frame_box(Frame frame) {
    Point end = point_add(frame.corner, frame_size(frame));
    return (Box){frame.corner, {end.x - 1, end.y - 1}, true};
}

// The number of cells between `p` and the nearest side of a box. It is negative outside the box.
static int depth_in(Box box, Point p) {
    return math_min(math_min(p.x - box.min.x, box.max.x - p.x),
                    math_min(p.y - box.min.y, box.max.y - p.y));
}

#define each_cell(p, box)                                \
    for (Point p = (box).min; p.y <= (box).max.y; p.y++) \
        for (p.x = (box).min.x; p.x <= (box).max.x; p.x++)

static bool reports_rim(const Window *window) {
    bool reported = false;
    for (int strip = 0; strip < window->frame.strips; strip++) {
        Lanes changed = {0};
        ptrdiff_t start = strip_start(window->frame, strip);
        for (int y = 0; y < window->frame.rows; y++)
            changed |= window->now[start + y] ^ window->before[start + y];
        reported |= awake_in_rim(window, strip, changed);
    }
    return reported;
}

START_TEST(a_change_is_reported_exactly_in_the_outer_two_cells) {
    Box box = frame_box(FRAME);
    each_cell(p, box) {
        ArenaMark mark = arena_mark();
        Window window = window_between((Ground){0}, ground_of(&p, 1), FRAME);
        if (reports_rim(&window) != (depth_in(box, p) < 2)) ck_abort_msg("at %d, %d", p.x, p.y);
        arena_release(mark);
    }
}

START_TEST(an_elf_that_has_moved_wakes_exactly_the_cells_around_it) {
    Box box = frame_box(FRAME);
    each_cell(p, box) {
        ArenaMark mark = arena_mark();
        Window window = window_between((Ground){0}, ground_of(&p, 1), FRAME);
        Box awake = awake_bounds(&window);
        if (depth_in(awake, p) != 1 || box_area(awake) != 9) ck_abort_msg("at %d, %d", p.x, p.y);
        arena_release(mark);
    }
}

START_TEST(elves_that_have_not_moved_are_awake_if_they_touch) {
    Box box = frame_box(FRAME);
    static const Point APART[] = {{1, 0}, {-1, 1}, {0, 1}, {1, 1}, {2, 0}, {0, 2}};
    each_cell(p, box) for (int i = 0; i < AOC_COUNT(APART); i++) {
        Point pair[] = {p, point_add(p, APART[i])};
        if (!box_contains(box, pair[1])) continue;
        ArenaMark mark = arena_mark();
        Ground ground = ground_of(pair, 2);
        Window window = window_between(ground, ground, FRAME);
        Box awake = awake_bounds(&window);
        bool both = box_contains(awake, pair[0]) && box_contains(awake, pair[1]);
        if (point_chebyshev(pair[0], pair[1]) == 1 ? !both : awake.any)
            ck_abort_msg("at %d, %d and %d, %d", p.x, p.y, pair[1].x, pair[1].y);
        arena_release(mark);
    }
}

START_TEST(a_frame_keeps_the_awake_elves_out_of_its_rim) {
    for (int length = 1; length <= 700; length++) {
        Box awake = {{-9, 4}, {-9 + length - 1, 4 + (700 - length)}, true};
        Frame frame = awake_frame(awake);
        ck_assert(depth_in(frame_box(frame), awake.min) > 2 &&
                  depth_in(frame_box(frame), awake.max) > 2);
        Box row = {awake.min, {awake.max.x, awake.min.y}, true};
        ck_assert_int_ge(frame_around(row, (Point){0, 0}).rows, 3);
    }
}

START_TEST(frames_overlap_exactly_if_they_share_a_cell) {
    Frame small = {.strips = 1, .rows = 3};
    Box fixed = frame_box(FRAME), around = box_grow(fixed, 70);
    each_cell(p, around) {
        small.corner = p;
        Box box = frame_box(small);
        bool shared = math_max(box.min.x, fixed.min.x) <= math_min(box.max.x, fixed.max.x) &&
                      math_max(box.min.y, fixed.min.y) <= math_min(box.max.y, fixed.max.y);
        if (frames_overlap(small, FRAME) != shared || frames_overlap(FRAME, small) != shared)
            ck_abort_msg("at %d, %d", p.x, p.y);
    }
}

START_TEST(saving_a_window_replaces_exactly_its_cells) {
    Random random = {3};
    Ground old = {0}, other = {0}, saved = {0};
    Box box = frame_box(FRAME), around = box_grow(box, 66);
    each_cell(p, around) {
        uint64_t bits = random_bits(&random);
        if (bits & 1) add_elf(&old, p), add_elf(&saved, p);
        if (bits & 2) add_elf(&other, p);
    }
    Window window = {0};
    window_open(&window, &other, FRAME);
    window_save(&window, &saved);
    each_cell(p, around) {
        if (has_elf(&saved, p) != has_elf(box_contains(box, p) ? &other : &old, p))
            ck_abort_msg("at %d, %d", p.x, p.y);
    }
}

START_TEST(the_ground_keeps_only_tiles_with_elves) {
    Ground ground = {0};
    for (Point p = {-1000, -1000}; p.x < 1000; p = point_add(p, (Point){1, 1})) {
        ground_write(&ground, p, 2, (uint64_t[]){0, 2});
        if (ground_count(&ground) != 1 || ground.tiles.len + ground.spare.len > 3)
            ck_abort_msg("at %d, %d", p.x, p.y);
    }
    Box box = ground_bounds(&ground);
    ck_assert(point_eq(box.min, (Point){1000, 1000}) && point_eq(box.max, box.min));
}

// Leaves the windows as a round would in which nobody moves.
static void stand_still(Clusters *clusters) {
    vec_each(window, &clusters->open)
        memcpy(window->before, window->now, (size_t)window_size(window->frame) / 2 * sizeof(Lanes));
}

// Every elf has a neighbour here, so each must be in one window, and away from its rim.
static void assert_covered_once(const Clusters *clusters, Points elves) {
    vec_each(elf, &elves) {
        int windows = 0;
        vec_each(window, &clusters->open) windows += depth_in(frame_box(window->frame), *elf) >= 2;
        if (windows != 1) ck_abort_msg("%d, %d is in %d windows", elf->x, elf->y, windows);
    }
    vec_each(a, &clusters->open)
        for (const Window *b = clusters->open.items; b < a; b++) {
            if (frames_overlap(a->frame, b->frame)) ck_abort_msg("two windows overlap");
        }
}

START_TEST(distant_clusters_get_small_windows_that_never_overlap) {
    Random random = {15};
    for (int trial = 0; trial < 20; trial++) {
        Grid scan = grid_new(900, 700, '.');
        int pairs = 2 + 8 * trial;
        for (int i = 0; i < pairs; i++) {
            Point p = {(int)random_int(&random, 1, 898), (int)random_int(&random, 1, 698)};
            Point next = point_add(p, POINT_STEPS8[i % 8]);
            grid_at(scan, p) = grid_at(scan, next) = '#';
        }
        Points elves = grid_find_all(scan, '#');
        Clusters clusters = clusters_from(scan);
        stand_still(&clusters);
        clusters_follow(&clusters, true);
        assert_covered_once(&clusters, elves);
        int64_t cells = 0;
        vec_each(window, &clusters.open) cells += box_area(frame_box(window->frame));
        if (pairs < 70) ck_assert_int_lt(cells, pairs * 64 * 32);

        // Windows that are moved to a wider area take in all those that are in the way.
        Box wide = {{300, 300}, {300 + 10 * trial, 400}, true};
        clusters.waiting.len = 0;
        cluster_add(&clusters.waiting, wide);
        stand_still(&clusters);
        clusters_make_room(&clusters);
        vec_each(cluster, &clusters.waiting) clusters_open(&clusters, cluster->frame);
        assert_covered_once(&clusters, elves);
        ck_assert_int_eq(ground_count(clusters_ground(&clusters)), elves.len);
    }
}

TEST_SUITE("unstable windows", a_change_is_reported_exactly_in_the_outer_two_cells,
           an_elf_that_has_moved_wakes_exactly_the_cells_around_it,
           elves_that_have_not_moved_are_awake_if_they_touch,
           a_frame_keeps_the_awake_elves_out_of_its_rim,
           frames_overlap_exactly_if_they_share_a_cell, saving_a_window_replaces_exactly_its_cells,
           the_ground_keeps_only_tiles_with_elves,
           distant_clusters_get_small_windows_that_never_overlap)
