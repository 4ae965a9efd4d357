// An elf with no neighbour sleeps until another comes near, so the window need only cover the rest.
//
// When it is opened, all elves in its outermost cells and beyond are asleep. They cannot wake until
// something changes in its rim, the outermost two cells, and till then it needs no look outside.
#pragma once

#include "window.h"

enum { RIM = 2 };

// Whether the last round has changed a strip's part of the rim, given the columns that it changed.
LANES_INLINE bool unrest_in_rim(const Window *window, int strip, Lanes changed) {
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

// Adds to `box` one of every two elves that touch, and any elf that has just moved, because that
// one may touch an elf outside the window.
static void unrest_in_strip(const Window *window, int strip, Box *box) {
    Frame frame = window->frame;
    const Lanes *now = window->now + strip_start(frame, strip);
    const Lanes *before = window->before + strip_start(frame, strip);
    Lanes columns = {0}, calm_above = {0}, calm_below = {0}; // the last two count rows
    for (int y = 0; y < frame.rows; y++) {
        Lanes touching = now[y] & (now[y] >> 1 | now[y + 1] >> 1 | now[y + 1] | now[y + 1] << 1);
        Lanes found = (touching | (now[y] ^ before[y])) & strip_own_columns(frame, strip);
        columns |= found;
        calm_above += (Lanes)(columns == 0) & 1;
        calm_below = (Lanes)(found == 0) & (calm_below + 1);
    }
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        if (columns[lane] == 0) continue;
        int top = lane * frame.rows, bottom = top + frame.rows - 1;
        Point first = {__builtin_ctzll(columns[lane]), top + (int)calm_above[lane]};
        Point last = {63 - __builtin_clzll(columns[lane]), bottom - (int)calm_below[lane]};
        box_add(box, point_add(strip_corner(frame, strip), first));
        box_add(box, point_add(strip_corner(frame, strip), last));
    }
}

// A box around all elves that are awake after the last round.
static Box unrest_bounds(const Window *window) {
    Box box = {0};
    for (int strip = 0; strip < window->frame.strips; strip++) unrest_in_strip(window, strip, &box);
    return box_grow(box, 1);
}

// A frame with room for some rounds. Sideways, whole strips leave most of that by themselves.
static Frame unrest_frame(Box awake) {
    return frame_around(awake, (Point){RIM + 1 + (int)box_width(awake) / 128,
                                       RIM + 4 + (int)box_height(awake) / 64});
}
