// Prepares text for a terminal: adds colour where it is wanted, replaces control characters, and
// measures widths.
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

// `text` with visible symbols in place of invalid UTF-8 and of control characters other than
// newline and tab.
const char *terminal_safe(Str text);

// The same on one line: newlines and tabs become spaces.
const char *terminal_line(Str text);

// The number of columns that a result of terminal_line() takes.
int terminal_width(Str line);

// Such a line, cut and ended with an ellipsis if it takes more than `columns`.
const char *terminal_fit(const char *line, int columns);

// Removes and returns as many words of such a line as fit. Colours take no room. A first word that
// is too wide is returned whole, unless `splits_words`.
Str terminal_take_line(Str *rest, int columns, bool splits_words);
