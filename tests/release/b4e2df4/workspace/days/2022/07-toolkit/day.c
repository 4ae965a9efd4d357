// The day interface.
#include "tour.h"

static StrBuf transcript;

void see(const char *source, const int64_t *values, ptrdiff_t count) {
    strbuf_format(&transcript, "%.50s ->", source);
    for (ptrdiff_t i = 0; i < count; i++) strbuf_format(&transcript, " %" PRId64, values[i]);
    strbuf_put(&transcript, '\n');
}

void see_text(const char *source, Str text) {
    strbuf_format(&transcript, "%.50s -> <", source);
    for (ptrdiff_t i = 0; i < text.len; i++)
        strbuf_put(&transcript, text.data[i] == '\n' ? '/' : text.data[i]);
    strbuf_add(&transcript, ">\n");
}

static Answer part1(Puzzle *puzzle) {
    SEE_TEXT(answer_string(answer_int((__int128_t)1 << 100)));
    SEE_TEXT(answer_string(answer_int(-((__int128_t)1 << 100))));
    SEE_TEXT(answer_string(answer_int(UINT64_MAX)));
    SEE_TEXT(answer_string(answer_int(12.0)));
    SEE_TEXT(answer_string(answer_str("a C string")));
    SEE_TEXT(answer_string(answer_picture(grid_text(letters_draw("HE")).data)));
    Grid digits = letters_draw("ELF");
    grid_each(p, digits) grid_at(digits, p) = grid_at(digits, p) == '#' ? '1' : '0';
    SEE_TEXT(answer_string(answer_picture(grid_text(digits))));
    tour_addresses();
    tour_core();
    tour_extras();
    return answer_str(str_trim(strbuf_str(&transcript)));
}

static Answer part2(Puzzle *puzzle) { return answer_int(AOC_CHECKED); }

AOC_DAY(.part1 = part1, .part2 = part2);
