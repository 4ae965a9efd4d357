// What the fuzz targets share. A target takes any bytes, and asserts what must hold of them.
#pragma once

#include <aoc.h>

// Each has a file and a folder of seeds of its name.
// clang-format off
#define EACH_TARGET(X) \
    X(case) \
    X(compiler) \
    X(flood) \
    X(graph) \
    X(grid) \
    X(header) \
    X(input) \
    X(json) \
    X(printout) \
    X(page) \
    X(parse) \
    X(programs) \
    X(reports) \
    X(scan) \
    X(standings) \
    X(verdict)
// clang-format on

#define DECLARE_TARGET(name) void fuzz_##name(Str bytes);
EACH_TARGET(DECLARE_TARGET)

// Runs `read` on what a day would be given for a file of these bytes, if it is given anything. It
// may reject the input, at a line that exists; any other failure is a finding.
void fuzz_as_day(Str bytes, void (*read)(Str input));

ptrdiff_t fuzz_count(Str text, char byte);

// Whether a text is valid UTF-8, with no control character but newline and tab.
bool fuzz_is_printable(Str text);
