// Passes on what a day prints. On a terminal that is only its start and its end, so that a printf
// in a loop cannot push the results off the screen; all of it then goes to a file in the cache.
#pragma once

#include <aoc/strbuf.h>

typedef struct {
    const char *label; // names the file
    int columns;
    int64_t shown_rows; // at each end; 0 to show everything

    int64_t rows, lines; // so far: on the screen, where long lines wrap, and in the text
    int column;
    StrBuf start;     // what has been shown
    StrBuf held;      // the latest of the rest
    bool overflowed;  // the file has been started
    int file;         // or -1
    const char *path; // of that file
    int64_t first_line;
} Printed;

// `spare_rows` are rows of the window that hold something else which should stay in sight.
Printed printed_start(const char *label, int spare_rows);

void printed_add(Printed *printed, Str bytes);

// Shows the end.
void printed_finish(Printed *printed);
