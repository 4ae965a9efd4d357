// A frame as rows of characters. Each character is two pixels, one above the other.
#pragma once

#include <aoc/str.h>

#include "show/film.h"

typedef enum { CANVAS_SHADES, CANVAS_256_COLOURS, CANVAS_TRUE_COLOUR } CanvasDepth;

typedef struct {
    const Film *film;
    Point size; // in pixels
    CanvasDepth depth;
} Canvas;

// The colours that the terminal on stdout is known to support.
CanvasDepth canvas_depth(void);

static inline int canvas_rows(Canvas canvas) { return (canvas.size.y + 1) / 2; }

// One row, which leaves the terminal's colours as they were.
Str canvas_row(Canvas canvas, const Frame *frame, int row);
