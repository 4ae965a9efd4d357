// A picture and a font are both turned into columns of bits, and compared from left to right.
#include "aoc/letters.h"

#include "aoc/strbuf.h"

enum { SMALL_HEIGHT = 6, SMALL_PITCH = 5, LARGE_HEIGHT = 10, LARGE_PITCH = 7 };

// Each letter's drawing takes `pitch` columns.
typedef struct {
    const char *letters;
    int pitch;
    const char *picture;
} Font;

static const Font FONTS[] = {
    {"ABCEFGHIJKLOPRSUYZ", SMALL_PITCH,
     ".##..###...##..####.####..##..#..#..###...##.#..#.#.....##..###..###...###.#..#.#...#####.\n"
     "#..#.#..#.#..#.#....#....#..#.#..#...#.....#.#.#..#....#..#.#..#.#..#.#....#..#.#...#...#.\n"
     "#..#.###..#....###..###..#....####...#.....#.##...#....#..#.#..#.#..#.#....#..#..#.#...#..\n"
     "####.#..#.#....#....#....#.##.#..#...#.....#.#.#..#....#..#.###..###...##..#..#...#...#...\n"
     "#..#.#..#.#..#.#....#....#..#.#..#...#..#..#.#.#..#....#..#.#....#.#.....#.#..#...#..#....\n"
     "#..#.###...##..####.#.....###.#..#..###..##..#..#.####..##..#....#..#.###...##....#..####."
     "\n"},
    {"ABCEFGHJ", LARGE_PITCH,
     "..##...#####...####..######.######..####..#....#....###\n"
     ".#..#..#....#.#....#.#......#......#....#.#....#.....#.\n"
     "#....#.#....#.#......#......#......#......#....#.....#.\n"
     "#....#.#....#.#......#......#......#......#....#.....#.\n"
     "#....#.#####..#......#####..#####..#......######.....#.\n"
     "######.#....#.#......#......#......#..###.#....#.....#.\n"
     "#....#.#....#.#......#......#......#....#.#....#.....#.\n"
     "#....#.#....#.#......#......#......#....#.#....#.#...#.\n"
     "#....#.#....#.#....#.#......#......#...##.#....#.#...#.\n"
     "#....#.#####...####..######.#.......###.#.#....#..###..\n"},
    {"KLNPRXZ", LARGE_PITCH,
     "#....#.#......#....#.#####..#####..#....#.######\n"
     "#...#..#......##...#.#....#.#....#.#....#......#\n"
     "#..#...#......##...#.#....#.#....#..#..#.......#\n"
     "#.#....#......#.#..#.#....#.#....#..#..#......#.\n"
     "##.....#......#.#..#.#####..#####....##......#..\n"
     "##.....#......#..#.#.#......#..#.....##.....#...\n"
     "#.#....#......#..#.#.#......#...#...#..#...#....\n"
     "#..#...#......#...##.#......#...#...#..#..#.....\n"
     "#...#..#......#...##.#......#....#.#....#.#.....\n"
     "#....#.######.#....#.#......#....#.#....#.######\n"},
};

// Bit y of a column is its pixel y rows below the picture's highest lit one.
typedef Vec(int) Columns;

// Empty if the lit pixels span more rows than any letter does.
static Columns columns_of(Str picture) {
    Columns columns = {0};
    ptrdiff_t y = 0;
    str_each_line(row, picture) {
        for (ptrdiff_t x = 0; x < row.len; x++) {
            if (row.data[x] != '#') continue;
            if (y >= LARGE_HEIGHT) return (Columns){0};
            if (x >= columns.len) vec_resize(&columns, x + 1);
            columns.items[x] |= 1 << y;
        }
        y += columns.len > 0;
    }
    return columns;
}

static int column_at(Columns columns, ptrdiff_t x) {
    return x < columns.len ? columns.items[x] : 0;
}

// The width of a font's letter if it starts at column `x` of the picture, and otherwise 0. The dark
// columns that end the letter's pitch must match too; the small Y has none, and may touch the next.
static int match(Columns picture, ptrdiff_t x, Columns font, int pitch, int letter) {
    int first = letter * pitch, end = first + pitch, width = 0;
    while (!column_at(font, first)) first++;
    for (; first + width < end; width++)
        if (column_at(picture, x + width) != column_at(font, first + width)) return 0;
    return width;
}

// Appends the letter that starts at column `x` and returns its width, or returns 0.
static int read_letter(Columns picture, ptrdiff_t x, const Columns *fonts, StrBuf *letters) {
    for (int i = 0; i < AOC_COUNT(FONTS); i++)
        for (int letter = 0; FONTS[i].letters[letter]; letter++) {
            int width = match(picture, x, fonts[i], FONTS[i].pitch, letter);
            if (width == 0) continue;
            strbuf_put(letters, FONTS[i].letters[letter]);
            return width;
        }
    return 0;
}

Str aoc_letters_match(Str picture) {
    Columns columns = columns_of(picture), fonts[AOC_COUNT(FONTS)];
    for (int i = 0; i < AOC_COUNT(FONTS); i++) fonts[i] = columns_of(str_of(FONTS[i].picture));

    StrBuf letters = {0};
    for (ptrdiff_t x = 0, width; x < columns.len; x += width) {
        width = columns.items[x] ? read_letter(columns, x, fonts, &letters) : 1;
        if (width == 0) return str_of("");
    }
    return strbuf_str(&letters);
}

Grid aoc_letters_draw(Str text, AocCaller caller) {
    Columns font = columns_of(str_of(FONTS[0].picture));
    Grid grid = grid_new(text.len * SMALL_PITCH, SMALL_HEIGHT, '.');
    grid_each(p, grid) {
        Str wanted = {&text.data[p.x / SMALL_PITCH], 1};
        ptrdiff_t letter = str_find(FONTS[0].letters, wanted);
        if (letter < 0) aoc_misuse(caller, "the font has only the letters %s", FONTS[0].letters);
        if (column_at(font, letter * SMALL_PITCH + p.x % SMALL_PITCH) >> p.y & 1)
            grid_at(grid, p) = '#';
    }
    return grid;
}
