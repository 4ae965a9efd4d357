#include <aoc/bitgrid.h>

#include "failures.h"

static Grid scatter(Random *random, int width, int height, double share) {
    Grid grid = grid_new(width, height, '.');
    grid_each(p, grid) {
        if (random_real(random) < share) grid_at(grid, p) = '#';
    }
    return grid;
}

static uint64_t cells_from(Grid grid, Point p) {
    uint64_t cells = 0;
    for (int bit = 0; bit < 64; bit++, p.x++)
        cells |= (uint64_t)(grid_contains(grid, p) && grid_at(grid, p) == '#') << bit;
    return cells;
}

static void assert_same(BitGrid bits, Grid grid) {
    for (Point p = {0, -1}; p.y <= grid.height; p.y++)
        for (p.x = -66; p.x < grid.width + 2; p.x++) {
            uint64_t cells = cells_from(grid, p);
            if (bitgrid_read(bits, p) != cells || bitgrid_has(bits, p) != (cells & 1))
                ck_abort_msg("wrong at (%d, %d) with width %d", p.x, p.y, grid.width);
        }
}

START_TEST(reads_anywhere) {
    Random random = {1};
    for (int width = 0; width <= 130; width++) {
        Grid grid = scatter(&random, width, 3, 0.5);
        assert_same(bitgrid_from(grid, '#'), grid);
    }
}

START_TEST(adds_across_words) {
    Random random = {2};
    for (int width = 1; width <= 130; width++) {
        Grid grid = scatter(&random, width, 2, 0.5);
        BitGrid bits = bitgrid_new(width, 2);
        grid_each(p, grid) {
            if (p.x % 37 == 0) bitgrid_add(bits, cells_from(grid, p), p);
        }
        assert_same(bits, grid);
        bitgrid_clear(bits);
        assert_same(bits, grid_new(width, 2, '.'));
    }
}

START_TEST(writes_across_words) {
    Random random = {4};
    Grid grid = scatter(&random, 192, 2, 0.5);
    BitGrid bits = bitgrid_from(grid, '#');
    for (Point p = {0, 1}; p.x + 64 <= grid.width; p.x++) {
        Grid cells = scatter(&random, 64, 1, 0.5);
        memcpy(&grid_at(grid, p), cells.cells, 64);
        bitgrid_write(bits, cells_from(cells, (Point){0, 0}), p);
        assert_same(bits, grid);
    }
}

START_TEST(counts_and_bounds) {
    Random random = {3};
    for (int width = 1; width <= 200; width++) {
        Grid grid = scatter(&random, width, 9, 0.01);
        Box expected = {0};
        int count = 0;
        grid_each(p, grid) {
            if (grid_at(grid, p) == '#') box_add(&expected, p), count++;
        }
        BitGrid bits = bitgrid_from(grid, '#');
        Box box = bitgrid_bounds(bits);
        ck_assert_int_eq(bitgrid_count(bits), count);
        ck_assert(box.any == expected.any);
        ck_assert(point_eq(box.min, expected.min) && point_eq(box.max, expected.max));
    }
}

START_TEST(reports_misuse) {
    BitGrid bits = bitgrid_new(70, 2);
    assert_contains(FAILURE_OF(bitgrid_add(bits, 5, (Point){68, 1})).message, "(70, 1) is outside");
    assert_contains(FAILURE_OF(bitgrid_add(bits, 2, (Point){-1, 0})).message, "(-1, 0) is outside");
    assert_contains(FAILURE_OF(bitgrid_write(bits, 1, (Point){7, 0})).message,
                    "(70, 0) is outside");
    assert_contains(FAILURE_OF(bitgrid_new(-1, 2)).message, "cannot be -1 by 2");
    ck_assert_int_eq(bitgrid_count(bits), 0);
}

// The widest grids are too large for the copies that are kept on the stack.
static const int WIDTHS[] = {1, 2, 63, 64, 65, 120, 128, 129, 191, 260, 600, 4200};

static void assert_cells(BitGrid bits, Grid grid) {
    size_t size = (size_t)bits.stride * (size_t)bits.height * sizeof *bits.words;
    ck_assert_msg(memcmp(bits.words, bitgrid_from(grid, '#').words, size) == 0, "wrong at %d by %d",
                  grid.width, grid.height);
}

START_TEST(spreads_to_four_neighbours) {
    Random random = {6};
    for (int round = 0; round < 5 * AOC_COUNT(WIDTHS); round++) {
        Grid grid = scatter(&random, WIDTHS[round / 5], 1 + round % 5 * (round % 5), 0.15),
             after = grid_copy(grid);
        grid_each(p, grid)
            point_each_neighbor4(next, p)
                if (grid_get(grid, next, '.') == '#') grid_at(after, p) = '#';
        BitGrid bits = bitgrid_from(grid, '#');
        bitgrid_spread(bits);
        assert_cells(bits, after);
    }
}

START_TEST(combines_with_a_shifted_grid) {
    Random random = {7};
    for (int round = 0; round < 30 * (AOC_COUNT(WIDTHS) - 1); round++) {
        int width = WIDTHS[round / 30], height = (int)random_int(&random, 1, 14);
        Grid a = scatter(&random, width, height, 0.5), after = grid_copy(a);
        Grid b = round % 7 ? scatter(&random, width, height, 0.5) : a;
        Point shift = {(int)random_int(&random, -700, 700), 0};
        shift.y = round % 2 ? (int)random_int(&random, -20, 20) : 0;
        if (round % 5 == 0) shift.x = round % 4 * 64;
        grid_each(p, a) {
            bool own = grid_at(a, p) == '#',
                 other = grid_at(b, grid_wrap(b, point_sub(p, shift))) == '#';
            bool results[] = {own || other, own && other, own && !other};
            grid_at(after, p) = results[round % 3] ? '#' : '.';
        }
        BitGrid bits = bitgrid_from(a, '#'), other = round % 7 ? bitgrid_from(b, '#') : bits;
        if (round % 3 == 0) bitgrid_unite(bits, other, shift);
        if (round % 3 == 1) bitgrid_intersect(bits, other, shift);
        if (round % 3 == 2) bitgrid_subtract(bits, other, shift);
        assert_cells(bits, after);
    }
    BitGrid wide = bitgrid_new(3, 2), tall = bitgrid_new(2, 3);
    assert_misuse("differ in size", bitgrid_unite(wide, tall, (Point){0}));
}

TEST_SUITE("bitgrid", reads_anywhere, adds_across_words, writes_across_words, counts_and_bounds,
           reports_misuse, spreads_to_four_neighbours, combines_with_a_shifted_grid)
