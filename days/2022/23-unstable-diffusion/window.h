// A window is a copy of a rectangle of the ground, laid out so that a round needs only shifts
// within the lanes of a vector.
//
// The rectangle is cut into overlapping strips of 64 columns. Each strip is cut into as many bands
// as a vector has lanes, and each band has `rows` rows:
//
//     vector y of a strip = { row y, row y + rows, row y + 2 * rows, ... }
#pragma once

#include <aoc/lanes.h>

#include "ground.h"

// Whether an elf moves depends on a rival two cells away, whose choice depends on the cell beyond.
enum { REACH = 3 };

// So when a strip is played without its neighbours, each round makes three more columns on either
// side of it wrong. Strips have a halo of columns that belong to their neighbours, wide enough that
// it has to be copied from them only every second round.
enum { ROUNDS_PER_JOIN = 2, HALO = ROUNDS_PER_JOIN * REACH, STRIDE = 64 - 2 * HALO };

// The place and size of a window.
typedef struct {
    int strips, rows; // `rows` is the height of one band
    Point corner;     // where the first cell lies on the ground
} Frame;

typedef struct {
    Frame frame;
    Lanes *now, *before; // the strips, and the same a round ago
    bool rim_changed;    // in the last round: see awake.h
    Vec(Lanes) memory;
} Window;

// Where a strip starts in `now` and `before`. It has REACH more vectors above and below it.
static inline ptrdiff_t strip_start(Frame frame, int strip) {
    return (ptrdiff_t)strip * (frame.rows + 2 * REACH) + REACH;
}

static inline Point strip_corner(Frame frame, int strip) {
    return (Point){frame.corner.x + strip * STRIDE, frame.corner.y};
}

// A strip's columns without its halo. Each column of the window belongs to exactly one strip.
static inline uint64_t strip_own_columns(Frame frame, int strip) {
    return (strip > 0 ? UINT64_MAX << HALO : UINT64_MAX) &
           (strip < frame.strips - 1 ? UINT64_MAX >> HALO : UINT64_MAX);
}

static inline Point frame_size(Frame frame) {
    return (Point){frame.strips * STRIDE + 2 * HALO, frame.rows * LANE_COUNT};
}

// The number of vectors that a round has to play.
static inline int64_t frame_work(Frame frame) { return (int64_t)frame.strips * frame.rows; }

static inline bool frames_overlap(Frame a, Frame b) {
    Point a_end = point_add(a.corner, frame_size(a)), b_end = point_add(b.corner, frame_size(b));
    return a.corner.x < b_end.x && b.corner.x < a_end.x && a.corner.y < b_end.y &&
           b.corner.y < a_end.y;
}

// The smallest frame that has `box` in its middle and at least `margin` around it.
static inline Frame frame_around(Box box, Point margin) {
    int width = (int)box_width(box), height = (int)box_height(box);
    Frame frame = {.strips = math_max(width + 2 * margin.x - 2 * HALO - 1, 0) / STRIDE + 1,
                   .rows = math_max((height + 2 * margin.y - 1) / LANE_COUNT + 1, REACH)};
    Point size = frame_size(frame);
    frame.corner = point_sub(box.min, (Point){(size.x - width) / 2, (size.y - height) / 2});
    return frame;
}

// Copies each strip's halo from the strips next to it.
LANES_INLINE void window_join_strips(Window *window) {
    Frame frame = window->frame;
    for (int strip = 1; strip < frame.strips; strip++) {
        Lanes *west = window->now + strip_start(frame, strip - 1);
        Lanes *east = window->now + strip_start(frame, strip);
        for (int y = 0; y < frame.rows; y++) {
            Lanes differing = west[y] >> STRIDE ^ east[y];
            east[y] ^= differing & ~(UINT64_MAX << HALO);
            west[y] ^= differing >> HALO << (64 - HALO);
        }
    }
}

// Fills the extra vectors above and below each band with the rows of the bands next to it.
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

// The number of vectors in the `memory` of a window with this frame.
static inline ptrdiff_t window_size(Frame frame) { return 2 * strip_start(frame, frame.strips); }

// Copies the ground into `now`. It uses `before` as a buffer, so that is valid only after a round.
static inline void window_open(Window *window, const Ground *ground, Frame frame) {
    if (window_size(frame) > window->memory.len) vec_resize(&window->memory, window_size(frame));
    window->frame = frame;
    window->now = window->memory.items;
    window->before = window->now + window_size(frame) / 2;
    window->rim_changed = false;

    for (int strip = 0; strip < frame.strips; strip++) {
        Lanes *now = window->now + strip_start(frame, strip);
        uint64_t *rows = &lanes_at(*window->before, 0);
        ground_read(ground, strip_corner(frame, strip), frame_size(frame).y, rows);
        for (int y = 0; y < frame.rows; y++) {
            LANES_UNROLL
            for (int lane = 0; lane < LANE_COUNT; lane++)
                lanes_at(now[y], lane) = rows[lane * frame.rows + y];
        }
    }
    window_join_bands(window);
}

// Brings the ground up to date. The window stays open, but this too overwrites `before`.
static inline void window_save(Window *window, Ground *ground) {
    window_join_strips(window);
    Frame frame = window->frame;
    for (int strip = 0; strip < frame.strips; strip++) {
        const Lanes *now = window->now + strip_start(frame, strip);
        uint64_t *rows = &lanes_at(*window->before, 0);
        for (int y = 0; y < frame.rows; y++) {
            LANES_UNROLL
            for (int lane = 0; lane < LANE_COUNT; lane++)
                rows[lane * frame.rows + y] = lanes_at(now[y], lane);
        }
        ground_write(ground, strip_corner(frame, strip), frame_size(frame).y, rows);
    }
}
