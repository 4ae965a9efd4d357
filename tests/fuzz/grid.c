// The grid readers: a grid is the same when it is indented and padded.
#include "fuzz.h"

static void read_padded(Str input, const char *allowed) {
    Grid grid = grid_parse(input, allowed);
    AOC_ASSERT(grid.width > 0 && grid.height > 0 && grid_area(grid) < input.len);
    if (str_contains(grid_text(grid), " \n")) return; // its spaces are cells, and so is padding

    StrBuf padded = {0};
    for (Str rest = input; rest.len > 0;)
        strbuf_format(&padded, "  %s \n", str_cstr(str_cut(&rest, "\n")));
    Grid again = grid_parse(strbuf_str(&padded), allowed);
    AOC_ASSERT(again.width == grid.width && again.height == grid.height);
    AOC_ASSERT(memcmp(again.cells, grid.cells, (size_t)grid_area(grid)) == 0);
}

static void read_any(Str input) { read_padded(input, NULL); }

static void read_heights(Str input) {
    Grid grid = grid_parse(input, "a-zSE");
    grid_each(p, grid) AOC_ASSERT(islower(grid_at(grid, p)) || strchr("SE", grid_at(grid, p)));
    read_padded(input, "a-zSE");
}

static void read_drawing(Str input) {
    Grid grid = grid_parse_ragged(input, '#');
    ptrdiff_t letters = 0;
    grid_each(p, grid) letters += grid_at(grid, p) == 'a';
    AOC_ASSERT(letters == fuzz_count(input, 'a'));
    AOC_ASSERT(answer_string(answer_picture(input)).data);
}

void fuzz_grid(Str bytes) {
    fuzz_as_day(bytes, read_any);
    fuzz_as_day(bytes, read_heights);
    fuzz_as_day(bytes, read_drawing);
}
