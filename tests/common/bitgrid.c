#include <aoc/bitgrid.h>

#include "support/support.h"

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

TEST_SUITE("bitgrid", reads_anywhere, adds_across_words, writes_across_words, counts_and_bounds,
           reports_misuse)
