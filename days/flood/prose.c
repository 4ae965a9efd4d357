// A title or a comment with as many words as the board has columns would pass for a row. Any name
// can be a colour, so it takes two signs to tell them apart: the line looks like prose, and the
// rest of the board does not use its words.
#include "rows.h"

static const char COLOR_WORDS[] =
    " aqua beige black blue brown crimson cyan gold gray green grey indigo lime magenta maroon navy"
    " olive orange pink purple red silver teal turquoise violet white yellow ";

static const char PROSE_WORDS[] =
    " an and are board boards by case col color colors colour colours cols column columns comment"
    " easy example flood for from game grid hard header here in input is it level moves my note"
    " of on puzzle row rows sample seed size test that the this title to with ";

typedef enum {
    NO_WORDS,    // mostly numbers, letters or symbols
    COLOR_NAMES, // words, of which at least one is the English name of a colour
    WORDS,       // mostly other words, which may be a board's names too
    SENTENCE,    // words with a comment's marker, or with the capitals, stops or words of prose
} Look;

static bool is_listed(const char *list, Str word) {
    char spaced[16] = " ";
    if (word.len > AOC_COUNT(spaced) - 3) return false;
    for (ptrdiff_t i = 0; i < word.len; i++)
        spaced[i + 1] = (char)tolower((unsigned char)word.data[i]);
    spaced[word.len + 1] = ' ';
    return strstr(list, spaced);
}

// The ranges are those of the world's scripts, without the symbols and emoji between them.
static bool is_letter(int32_t code) {
    return code < 0x80 ? code > 0 && isalpha(code)
                       : (code >= 0xC0 && code < 0x2000) || (code >= 0x3040 && code < 0xD800);
}

// The first run of letters in a text, which leaves out punctuation and digits around it.
static Str letters_in(Str text) {
    Str rest = text;
    while (rest.len > 0 && !is_letter(utf8_next(&rest))) text = rest;
    Str end = rest;
    while (rest.len > 0 && is_letter(utf8_next(&rest))) end = rest;
    return str_slice(text, 0, text.len - end.len);
}

// Short runs of letters, and hexadecimal numbers, are more likely to be codes for colours.
static bool is_word(Str letters) {
    int count = 0;
    bool hexadecimal = true;
    for (; letters.len > 0; count++) {
        int32_t code = utf8_next(&letters);
        hexadecimal &= code < 0x80 && isxdigit(code);
    }
    return count >= 3 && !hexadecimal;
}

static bool is_capitalized(Str word) {
    return word.len > 1 && isupper((unsigned char)word.data[0]) &&
           islower((unsigned char)word.data[1]);
}

// Whether a line starts with #, //, -- or the like. If every name does, that is no comment.
static bool has_comment_marker(Str line, Str last_item) {
    return is_one_of(*line.data, "#/%-*=!<>") &&
           (last_item.data == line.data || *last_item.data != *line.data ||
            letters_in(last_item).len == 0);
}

static Look look_of(const Row *row, CellFormat format) {
    ptrdiff_t items = 0, words = 0, colors = 0, prose_words = 0, lower_case = 0;
    bool capital = false, stop = false;
    Str line = str_trim(row->source), last = line;
    for (Str rest = line; rest.len > 0; take(&rest, 1)) {
        Str item = take(&rest, find_one_of(rest, SEPARATORS "\n")), letters = letters_in(item);
        if (item.len == 0) continue;
        last = item;
        items++;
        if (letters.len < 2) continue;
        prose_words += is_listed(PROSE_WORDS, letters);
        if (!is_word(letters)) continue;
        capital |= words == 0 && is_capitalized(letters);
        words++;
        colors += is_listed(COLOR_WORDS, letters);
        lower_case += islower((unsigned char)*letters.data) != 0;
        stop |= is_one_of(item.data[item.len - 1], ".:!?");
    }
    if (words + prose_words > 0 && has_comment_marker(line, last)) return SENTENCE;
    if (words > 0 && 4 * prose_words >= items) return SENTENCE;
    if (2 * words < items) return NO_WORDS;
    if (colors > 0) return COLOR_NAMES;
    if (format == CELLS_CHARS) return stop || capital ? SENTENCE : NO_WORDS;
    bool sentence_case = capital && lower_case > 0 && items == row->cells.len;
    return stop || sentence_case ? SENTENCE : WORDS;
}

// For each colour, the number of rows that have it. Rows that look like a sentence are not counted.
static int *rows_with_each_color(Rows rows, const Look *looks, const Names *names) {
    int *counts = arena_new(int, names->len);
    ptrdiff_t *last_row = arena_new(ptrdiff_t, names->len); // plus one
    for (ptrdiff_t y = 0; y < rows.len; y++)
        vec_each(color, &rows.items[y].cells) {
            counts[*color] += looks[y] != SENTENCE && last_row[*color] != y + 1;
            last_row[*color] = y + 1;
        }
    return counts;
}

// Where cells are characters of both cases, a row such as Xyz comes about by chance.
static bool has_both_cases(const int *counts, const Names *names) {
    bool upper = false, lower = false;
    for (ptrdiff_t color = 0; color < names->len; color++) {
        upper |= counts[color] > 0 && isupper((unsigned char)*names->items[color].data);
        lower |= counts[color] > 0 && islower((unsigned char)*names->items[color].data);
    }
    return upper && lower;
}

// Whether the rest of the board has any of a row's cells. Numbers do not count, as the 1 of
// "Level 1" may well be a colour too; nor do single letters, unless every cell is one character.
static bool shares_a_word(const Row *row, CellFormat format, const int *counts,
                          const Names *names) {
    vec_each(color, &row->cells) {
        Str name = names->items[*color];
        bool one_letter = name.len == 1 && isalpha((unsigned char)*name.data);
        if (str_to_int(name, &(int64_t){0}) || (one_letter && format != CELLS_CHARS)) continue;
        if (counts[*color] > 0) return true;
    }
    return false;
}

// Whether no other row has any of this row's colours, and no two neighbours in it are the same.
static bool is_unrelated(const Row *row, const int *counts) {
    vec_each(color, &row->cells) {
        if (counts[*color] > 1 || (color > row->cells.items && *color == color[-1])) return false;
    }
    return true;
}

static bool has_letters(const Names *names) {
    set_each(name, names) {
        if (letters_in(*name).len > 0) return true;
    }
    return false;
}

const Row *prose_find(Rows rows, CellFormat format, const Names *names) {
    if (!has_letters(names)) return NULL;

    Look *looks = arena_new(Look, rows.len);
    ptrdiff_t rows_that_look[SENTENCE + 1] = {0};
    for (ptrdiff_t y = 0; y < rows.len; y++)
        rows_that_look[looks[y] = look_of(&rows.items[y], format)]++;
    if (rows_that_look[NO_WORDS] == rows.len || rows_that_look[SENTENCE] == rows.len) return NULL;

    const int *counts = rows_with_each_color(rows, looks, names);
    if (format == CELLS_CHARS && has_both_cases(counts, names)) return NULL;
    // Among rows of words, one more with words of its own is nothing unusual.
    bool words_stand_out =
        rows_that_look[WORDS] + rows_that_look[COLOR_NAMES] <= rows_that_look[NO_WORDS];
    for (ptrdiff_t y = 0; y < rows.len; y++) {
        const Row *row = &rows.items[y];
        if (looks[y] == SENTENCE && !shares_a_word(row, format, counts, names)) return row;
        if (looks[y] == WORDS && words_stand_out && is_unrelated(row, counts)) return row;
    }
    return NULL;
}

// That is so if only the first row has its colours, while the other rows use theirs again and
// again.
bool prose_may_be_header(Rows rows, const Names *names) {
    ptrdiff_t width = rows.items->cells.len;
    if (rows.len < 3 || width < 2 || !has_letters(names)) return false;
    const int *counts = rows_with_each_color(rows, arena_new(Look, rows.len), names);
    ptrdiff_t colors = 0;
    for (ptrdiff_t color = 0; color < names->len; color++) colors += counts[color] > 0;
    return is_unrelated(rows.items, counts) && 2 * (colors - width) <= (rows.len - 1) * width;
}
