#include "printout/pictures.h"

#include <aoc/letters.h>
#include <aoc/strbuf.h>
#include <aoc/utf8.h>

enum { SMALL_ROWS = 6, LARGE_ROWS = 10, NARROWEST = 4, NARROWEST_UNREAD = 20 };

// A banner may touch a picture, but a taller run of rows is a map that was printed for debugging.
enum { MOST_ROWS = LARGE_ROWS + 2 };

typedef struct {
    Str line;
    Str pixels;       // the end of the line
    ptrdiff_t indent; // the characters before those
} Row;

static bool is_lit(int32_t code) {
    if (code > 0 && code < 0x80) return strchr("#@*XO", code);
    // █ ▓ ▒ ■ ▮ ● ⬜
    return code == 0x2588 || code == 0x2593 || code == 0x2592 || code == 0x25A0 || code == 0x25AE ||
           code == 0x25CF || code == 0x2B1C;
}

static bool is_dark(int32_t code) {
    // · ░ □ ⬛
    return code == ' ' || code == '.' || code == '_' || code == 0xB7 || code == 0x2591 ||
           code == 0x25A1 || code == 0x2B1B;
}

static bool read_row(Str line, Row *row) {
    *row = (Row){line, line};
    bool lit = false;
    ptrdiff_t column = 0;
    for (Str rest = line; rest.len > 0;) {
        int32_t code = utf8_next(&rest);
        column++;
        lit |= is_lit(code);
        if (is_lit(code) || is_dark(code)) continue;
        *row = (Row){line, rest, column};
        lit = false;
    }
    return lit && (row->indent == 0 || column - row->indent >= NARROWEST);
}

// With `aligned`, each row starts at its first pixel, as if nothing came before it on its line.
static Str draw(const Row *rows, int count, bool aligned, int pixel_width) {
    StrBuf drawing = {0};
    for (const Row *row = rows; row < rows + count; row++) {
        Str rest = aligned && row->indent ? str_trim_start(row->pixels) : row->pixels;
        for (ptrdiff_t x = aligned ? 0 : -row->indent, column = 0; rest.len > 0; x++) {
            bool lit = x >= 0 && is_lit(utf8_next(&rest));
            if (column++ % pixel_width == 0) strbuf_put(&drawing, lit ? '#' : '.');
        }
        if (row < rows + count - 1) strbuf_put(&drawing, '\n');
    }
    return strbuf_str(&drawing);
}

static bool read_letters(const Row *rows, int count, Picture *picture) {
    for (int way = 0; way < 4; way++) {
        picture->rows = draw(rows, count, way % 2 == 0, way / 2 + 1);
        picture->letters = letters_read(picture->rows);
        if (picture->letters.len > 0) return true;
    }
    picture->rows = draw(rows, count, true, 1);
    return false;
}

static void take(char *text, const Row *rows, int count, Picture picture, Pictures *pictures) {
    picture.start = rows->line.data - text;
    vec_push(pictures, picture);
    for (const Row *row = rows; row < rows + count; row++)
        memset(text + (row->pixels.data - text), ' ', (size_t)row->pixels.len);
}

static void take_from_run(char *text, const Row *rows, int count, Pictures *pictures) {
    Picture picture;
    for (int height = LARGE_ROWS; height >= SMALL_ROWS; height -= LARGE_ROWS - SMALL_ROWS) {
        for (int top = 0; top + height <= count; top++) {
            if (!read_letters(rows + top, height, &picture)) continue;
            take(text, rows + top, height, picture, pictures);
            return;
        }
    }
    if (count == SMALL_ROWS && rows->pixels.len >= NARROWEST_UNREAD)
        take(text, rows, count, picture, pictures);
}

Pictures pictures_take(char *text, ptrdiff_t len) {
    Pictures pictures = {0};
    for (Str rest = {text, len}; rest.len > 0;) {
        Row rows[MOST_ROWS], row;
        int count = 0;
        for (; rest.len > 0 && read_row(str_cut(&rest, "\n"), &row); count++)
            if (count < MOST_ROWS) rows[count] = row;
        if (count <= MOST_ROWS) take_from_run(text, rows, count, &pictures);
    }
    return pictures;
}

Picture pictures_last_letters(Str text) {
    Pictures pictures = pictures_take(str_cstr(text), text.len);
    while (pictures.len > 0 && vec_last(&pictures).letters.len == 0) pictures.len--;
    return pictures.len > 0 ? vec_last(&pictures) : (Picture){0};
}
