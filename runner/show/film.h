// The frames of a day's `.show`, in bounded memory however many and however large they are.
#pragma once

#include <aoc/show.h>

#include "show/palette.h"

enum { FILM_FRAMES = 400, FILM_CELLS = 512 * 512, FILM_CAPTION = 200 };

// A rectangle of the day's world. An origin plus a size need not fit an int.
typedef struct {
    int64_t x, y, width, height;
} FilmArea;

typedef struct {
    int64_t number; // among all that the day emitted, from 0
    FilmArea area;
    int64_t step; // a large frame keeps one cell of each `step` by `step` square
    Palette palette;
    char caption[FILM_CAPTION]; // as the day wrote it: not safe for a terminal
    uint8_t cells[FILM_CELLS];
} Frame;

// Empty when zeroed.
typedef struct {
    Frame *frames[2 * FILM_FRAMES]; // those past `count` are unused, and can be reused
    int count;
    int64_t emitted;
    int halvings;  // how often every other frame has been dropped
    FilmArea area; // the rectangle around all frames; set by film_finish()
} Film;

// Adds a copy of a frame to the Film that is `context`. It can serve as a ShowTask's `on_frame`.
void film_add(const ShowFrame *shown, void *context);

// Leaves at most `most` frames, from 1 to FILM_FRAMES: the last one, and evenly spaced
// others, starting with the first. It may be called again. False if no frame has a cell.
bool film_finish(Film *film, int most);

// How long each frame is shown: a short film plays slowly.
int film_frame_ms(const Film *film);

// The largest picture of the film within a size, in pixels. Cells stay square, and if there is room
// each takes the same whole number of pixels.
Point film_fit(const Film *film, Point room);

// The cell at x and y, counted from the corner of the film's area; 0 outside the frame.
uint8_t film_cell(const Film *film, const Frame *frame, int64_t x, int64_t y);
