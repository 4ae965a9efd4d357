// A window is a rectangle of the ground, laid out so that a round needs only shifts within lanes.
//
// It is cut into overlapping strips of 64 columns, and each strip is folded into as many bands as a
// vector has lanes:
//
//     vector y of a strip = { row y, row y + rows, row y + 2 * rows, ... }
#pragma once

#include <aoc/lanes.h>

#include "ground.h"

// An elf's fate depends on a rival two cells away, whose choice depends on the cell beyond.
enum { REACH = 3 };

// So a strip that is played on its own frays: each round spoils three more columns on either side.
// Strips overlap by enough to go two rounds without mending.
enum { ROUNDS_APART = 2, FRAY = ROUNDS_APART * REACH, STRIDE = 64 - 2 * FRAY };

typedef struct {
    int strips, rows; // rows in a band
    Point corner;     // where the first cell lies in the scan
} Frame;

typedef struct {
    Frame frame;
    Lanes *now, *before; // the strips, and the same a round ago
    Vec(Lanes) memory;
} Window;

// Where a strip starts in `now` and `before`. It has REACH more vectors above and below.
static inline ptrdiff_t strip_start(Frame frame, int strip) {
    return (ptrdiff_t)strip * (frame.rows + 2 * REACH) + REACH;
}

static inline Point strip_corner(Frame frame, int strip) {
    return (Point){frame.corner.x + strip * STRIDE, frame.corner.y};
}

// The columns that never fray. Each column of the window is one of these in exactly one strip.
static inline uint64_t strip_own_columns(Frame frame, int strip) {
    return (strip > 0 ? UINT64_MAX << FRAY : UINT64_MAX) &
           (strip < frame.strips - 1 ? UINT64_MAX >> FRAY : UINT64_MAX);
}

static inline Point frame_size(Frame frame) {
    return (Point){frame.strips * STRIDE + 2 * FRAY, frame.rows * LANE_COUNT};
}

// The smallest frame that has `box` in its middle and at least `margin` around it.
static Frame frame_around(Box box, Point margin) {
    int width = (int)box_width(box), height = (int)box_height(box);
    Frame frame = {.strips = math_max(width + 2 * margin.x - 2 * FRAY - 1, 0) / STRIDE + 1,
                   .rows = math_max((height + 2 * margin.y - 1) / LANE_COUNT + 1, REACH)};
    Point size = frame_size(frame);
    frame.corner = point_sub(box.min, (Point){(size.x - width) / 2, (size.y - height) / 2});
    return frame;
}

// Mends the frayed columns of each strip from the strips next to it.
LANES_INLINE void window_join_strips(Window *window) {
    Frame frame = window->frame;
    for (int strip = 1; strip < frame.strips; strip++) {
        Lanes *west = window->now + strip_start(frame, strip - 1);
        Lanes *east = window->now + strip_start(frame, strip);
        for (int y = 0; y < frame.rows; y++) {
            Lanes disputed = west[y] >> STRIDE ^ east[y];
            east[y] ^= disputed & ~(UINT64_MAX << FRAY);
            west[y] ^= disputed >> FRAY << (64 - FRAY);
        }
    }
}

// Continues each band, both ways, with the rows of the bands next to it.
LANES_INLINE void window_join_bands(Window *window) {
    Frame frame = window->frame;
    for (int strip = 0; strip < frame.strips; strip++) {
        Lanes *first = window->now + strip_start(frame, strip), *end = first + frame.rows;
        LANES_UNROLL
        for (int y = 0; y < REACH; y++) {
            first[-1 - y] = lanes_from_previous(end[-1 - y]);
            end[y] = lanes_from_next(first[y]);
        }
    }
}

static void window_open(Window *window, Ground *ground, Frame frame) {
    ground_cover(ground, (Box){frame.corner, point_add(frame.corner, frame_size(frame)), true});
    ptrdiff_t vectors = strip_start(frame, frame.strips);
    if (2 * vectors > window->memory.len) vec_resize(&window->memory, 2 * vectors);
    window->frame = frame;
    window->now = window->memory.items;
    window->before = window->now + vectors;

    BitGrid elves = ground->elves;
    for (int strip = 0; strip < frame.strips; strip++) {
        Lanes *now = window->now + strip_start(frame, strip);
        Point p = point_sub(strip_corner(frame, strip), ground->origin);
        for (int lane = 0; lane < LANE_COUNT; lane++)
            for (int y = 0; y < frame.rows; y++, p.y++)
                lanes_at(now[y], lane) = bitgrid_read(elves, p);
    }
    window_join_bands(window);
}

// Brings the ground up to date. The window stays open.
static void window_save(Window *window, Ground *ground) {
    window_join_strips(window);
    Frame frame = window->frame;
    BitGrid elves = ground->elves;
    for (int strip = 0; strip < frame.strips; strip++) {
        const Lanes *now = window->now + strip_start(frame, strip);
        Point p = point_sub(strip_corner(frame, strip), ground->origin);
        for (int lane = 0; lane < LANE_COUNT; lane++)
            for (int y = 0; y < frame.rows; y++, p.y++)
                bitgrid_write(elves, lanes_at(now[y], lane), p);
    }
}
