#include "show/canvas.h"

#include <aoc/math.h>
#include <aoc/strbuf.h>
#include <math.h>
#include <stdlib.h>

#include "base/terminal.h"

enum { MOST_SAMPLES = 6, INK = 38, PAPER = 48, UNSET = -1 };

CanvasDepth canvas_depth(void) {
    if (!terminal_has_colour(stdout)) return CANVAS_SHADES;
    const char *claim = getenv("COLORTERM");
    return str_eq(claim, "truecolor") || str_eq(claim, "24bit") ? CANVAS_TRUE_COLOUR
                                                                : CANVAS_256_COLOURS;
}

// The cells under some pixels, along one side.
typedef struct {
    int64_t first, length;
    int samples;
} Span;

static Span span_of(int from, int to, int pixels, int64_t cells) {
    int64_t first = from * cells / pixels;
    int64_t length = math_max(math_min(to, pixels) * cells / pixels - first, 1);
    return (Span){first, length, (int)math_min(length, MOST_SAMPLES)};
}

// The mean of the cells under `height` pixels: picking one of them would break thin lines. Light
// goes roughly as the square of a channel, and a plain mean would lose bright dots in the dark.
static Rgb colour_at(Canvas canvas, const Frame *frame, Point pixel, int height) {
    Span across = span_of(pixel.x, pixel.x + 1, canvas.size.x, canvas.film->area.width),
         down = span_of(pixel.y, pixel.y + height, canvas.size.y, canvas.film->area.height);
    Rgb sum = {0};
    for (int j = 0; j < down.samples; j++) {
        int64_t y = down.first + j * down.length / down.samples;
        for (int i = 0; i < across.samples; i++) {
            int64_t x = across.first + i * across.length / across.samples;
            Rgb cell = palette_rgb(frame->palette.colours[film_cell(canvas.film, frame, x, y)]);
            sum.red += cell.red * cell.red;
            sum.green += cell.green * cell.green;
            sum.blue += cell.blue * cell.blue;
        }
    }
    double count = across.samples * down.samples;
    return (Rgb){(int)sqrt(sum.red / count), (int)sqrt(sum.green / count),
                 (int)sqrt(sum.blue / count)};
}

// Sets the INK or the PAPER, unless `*current` says that it has that colour already.
static void set_colour(StrBuf *text, CanvasDepth depth, int layer, Rgb colour, int *current) {
    int code = depth == CANVAS_TRUE_COLOUR ? colour.red << 16 | colour.green << 8 | colour.blue
                                           : palette_nearest_256(colour);
    if (code == *current) return;
    *current = code;
    if (depth == CANVAS_TRUE_COLOUR)
        strbuf_format(text, "\033[%d;2;%d;%d;%dm", layer, colour.red, colour.green, colour.blue);
    else
        strbuf_format(text, "\033[%d;5;%dm", layer, code);
}

Str canvas_row(Canvas canvas, const Frame *frame, int row) {
    StrBuf text = {0};
    int ink = UNSET, paper = UNSET;
    for (Point top = {0, 2 * row}; top.x < canvas.size.x; top.x++) {
        if (canvas.depth == CANVAS_SHADES) {
            strbuf_put(&text, palette_shade(colour_at(canvas, frame, top, 2)));
            continue;
        }
        set_colour(&text, canvas.depth, INK, colour_at(canvas, frame, top, 1), &ink);
        if (top.y + 1 < canvas.size.y)
            set_colour(&text, canvas.depth, PAPER,
                       colour_at(canvas, frame, (Point){top.x, top.y + 1}, 1), &paper);
        strbuf_add(&text, ink == paper ? " " : "▀");
    }
    if (canvas.depth != CANVAS_SHADES) strbuf_add(&text, "\033[0m");
    return strbuf_str(&text);
}
