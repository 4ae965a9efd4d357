// Text for a person: colour where it is wanted, and nothing that a terminal would take as an order.
#pragma once

#include <aoc/str.h>
#include <stdio.h>

typedef enum {
    STYLE_PLAIN,
    STYLE_BOLD,
    STYLE_DIM,
    STYLE_RED,
    STYLE_GREEN,
    STYLE_YELLOW,
    STYLE_CYAN
} Style;

// Whether a stream is a terminal that can move its cursor, and whether it should get colour.
bool terminal_is(FILE *stream);
bool terminal_has_colour(FILE *stream);

// The size of a stream's terminal, or 80 by 24.
typedef struct {
    int columns, rows;
} TerminalSize;

TerminalSize terminal_size(FILE *stream);

// `text` in a style if the stream gets colour, and otherwise as it is.
const char *terminal_paint(FILE *stream, Style style, const char *text);

// `text` with invalid UTF-8 and control characters, but for newline and tab, made visible.
const char *terminal_safe(Str text);

// The same on one line: newlines and tabs become spaces.
const char *terminal_line(Str text);

// The columns that a safe line takes.
int terminal_width(Str line);

// A safe line, cut and ended with an ellipsis if it takes more than `columns`.
const char *terminal_fit(const char *line, int columns);
