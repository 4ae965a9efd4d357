// An elf with no neighbour does not move, so we call it asleep. Windows need to cover only the
// elves that are awake.
//
// When a window is opened, every elf in its outermost cells is asleep. Such an elf, or one outside
// the window, can be woken only by a change in the window's rim: its outermost two cells on each
// side. Until that happens, the window can be played as if nothing lay outside it.
#pragma once

#include "window.h"

enum { RIM = 2 };

// Whether the last round changed a strip's part of the rim, given the columns that it changed.
LANES_INLINE bool awake_in_rim(const Window *window, int strip, Lanes changed) {
    Frame frame = window->frame;
    const Lanes *now = window->now + strip_start(frame, strip);
    const Lanes *before = window->before + strip_start(frame, strip);
    Lanes tops = {0}, bottoms = {0}, all = ~(Lanes){0};
    LANES_UNROLL
    for (int y = 0, last = frame.rows - 1; y < RIM; y++) {
        tops |= now[y] ^ before[y];
        bottoms |= now[last - y] ^ before[last - y];
    }
    Lanes north = tops & ~lanes_from_previous(all), south = bottoms & ~lanes_from_next(all);
    Lanes sides = changed & ~(UINT64_MAX >> 2 * RIM << RIM);
    return lanes_any((north | south | sides) & strip_own_columns(frame, strip));
}

// For each band of a strip, finds a box around the elves that may be awake in its rows from `from`
// up to `to`, or an empty box.
//
// It marks one of every two elves that touch, and every cell that has just changed, since an elf
// that came there may touch one outside the window. The others are within one cell of a mark.
LANES_INLINE void awake_in_bands(const Window *window, int strip, int from, int to,
                                 Box boxes[LANE_COUNT]) {
    Frame frame = window->frame;
    const Lanes *now = window->now + strip_start(frame, strip);
    const Lanes *before = window->before + strip_start(frame, strip);
    Lanes columns = {0}, rows_above = {0}, rows_below = {0}; // the last two count unmarked rows
    for (int y = from; y < to; y++) {
        Lanes touching = now[y] & (now[y] >> 1 | now[y + 1] >> 1 | now[y + 1] | now[y + 1] << 1);
        Lanes marked = (touching | (now[y] ^ before[y])) & strip_own_columns(frame, strip);
        columns |= marked;
        rows_above += (Lanes)(columns == 0) & 1;
        rows_below = (Lanes)(marked == 0) & (rows_below + 1);
    }
    Point corner = strip_corner(frame, strip);
    for (int lane = 0; lane < LANE_COUNT; lane++, corner.y += frame.rows) {
        boxes[lane] = (Box){0};
        if (columns[lane] == 0) continue;
        Point first = {__builtin_ctzll(columns[lane]), from + (int)rows_above[lane]};
        Point last = {63 - __builtin_clzll(columns[lane]), to - 1 - (int)rows_below[lane]};
        boxes[lane] = (Box){{corner.x + first.x - 1, corner.y + first.y - 1},
                            {corner.x + last.x + 1, corner.y + last.y + 1},
                            true};
    }
}

static inline void add_box(Box *box, Box other) {
    if (!other.any) return;
    if (!box->any) *box = other;
    box->min = (Point){math_min(box->min.x, other.min.x), math_min(box->min.y, other.min.y)};
    box->max = (Point){math_max(box->max.x, other.max.x), math_max(box->max.y, other.max.y)};
}

// A box around all elves that are awake in a window, or that its last round has woken outside it.
static inline Box awake_bounds(const Window *window) {
    Box box = {0}, boxes[LANE_COUNT];
    for (int strip = 0; strip < window->frame.strips; strip++) {
        awake_in_bands(window, strip, 0, window->frame.rows, boxes);
        for (int lane = 0; lane < LANE_COUNT; lane++) add_box(&box, boxes[lane]);
    }
    return box;
}

// A frame in which these elves can spread for some rounds before they reach the rim. The margin at
// the sides is smaller because rounding up to whole strips usually adds to it.
static inline Frame awake_frame(Box awake) {
    return frame_around(awake, (Point){RIM + 1 + (int)box_width(awake) / 128,
                                       RIM + 4 + (int)box_height(awake) / 64});
}
