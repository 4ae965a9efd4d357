// Decides which pixels of a picture are lit, whatever characters it is drawn with.
#include "aoc/day.h"
#include "aoc/letters.h"
#include "aoc/utf8.h"

// In place of a character: every one that is not dark by convention.
enum { ANY_INK = INT32_MIN };

// The characters of a picture that are not dark by convention, if they are few.
typedef struct {
    int32_t inks[4];
    ptrdiff_t counts[4];
    int len;
    bool has_dark;
} Palette;

static bool is_dark(int32_t pixel) { return pixel == '.' || pixel == ' ' || pixel == '\0'; }

// The picture as '#' on '.', without a final newline.
static Str redraw(Str rows, int32_t ink) {
    StrBuf pixels = {0};
    str_each_line(row, rows) {
        if (pixels.len > 0) strbuf_put(&pixels, '\n');
        while (row.len > 0) {
            int32_t pixel = utf8_next(&row);
            strbuf_put(&pixels, (ink == ANY_INK ? !is_dark(pixel) : pixel == ink) ? '#' : '.');
        }
    }
    return strbuf_str(&pixels);
}

// Its `len` is 0 for a picture with more inks than it has room for.
static Palette palette_of(Str rows) {
    Palette palette = {0};
    while (rows.len > 0) {
        int32_t pixel = utf8_next(&rows);
        palette.has_dark |= is_dark(pixel);
        if (is_dark(pixel) || pixel == '\n') continue;
        int i = 0;
        while (i < palette.len && palette.inks[i] != pixel) i++;
        if (i == AOC_COUNT(palette.inks)) return (Palette){0};
        palette.len += i == palette.len;
        palette.inks[i] = pixel;
        palette.counts[i]++;
    }
    return palette;
}

// Of two inks, the one that is lit: 1 against 0, and otherwise the rarer.
static int32_t foreground(Palette palette) {
    if (palette.inks[0] == '0' || palette.inks[1] == '0')
        return palette.inks[palette.inks[0] == '0'];
    return palette.inks[palette.counts[1] < palette.counts[0]];
}

static bool is_plain(Str rows) {
    bool plain = rows.len > 0 && rows.data[0] != '\n';
    for (ptrdiff_t i = 0; i < rows.len; i++)
        plain &= (rows.data[i] == '#') | (rows.data[i] == '.') | (rows.data[i] == '\n');
    return plain;
}

static Str pixels_of(Str rows) {
    if (is_plain(rows)) {
        rows.len -= rows.data[rows.len - 1] == '\n';
        return (Str){str_cstr(rows), rows.len};
    }
    Palette palette = palette_of(rows);
    Str usual = redraw(rows, ANY_INK);
    if (palette.len < 2 || aoc_letters_match(usual).len > 0) return usual;
    for (int i = 0; i < palette.len; i++) {
        Str pixels = redraw(rows, palette.inks[i]);
        if (aoc_letters_match(pixels).len > 0) return pixels;
    }
    return palette.len == 2 && !palette.has_dark ? redraw(rows, foreground(palette)) : usual;
}

Answer(answer_picture)(Str rows) { return (Answer){AOC_PICTURE, .text = pixels_of(rows)}; }

Answer aoc_picture_of_chars(const char *rows) { return answer_picture(str_of(rows)); }
Answer aoc_picture_of_grid(Grid grid) { return answer_picture(grid_text(grid)); }

Str(letters_read)(Str picture) {
    Str letters = aoc_letters_match(picture);
    return letters.len > 0 || is_plain(picture) ? letters : aoc_letters_match(pixels_of(picture));
}
