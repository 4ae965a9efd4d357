// A title or a comment with as many words as the board has columns would pass for a row. Any name
// can be a colour, so it takes two signs to tell them apart: the line looks like prose, and the
// rest of the board does not use its words.
#include "rows.h"

static const char COLOR_WORDS[] =
    " aqua beige black blue brown crimson cyan gold gray green grey indigo lime magenta maroon navy"
    " olive orange pink purple red silver teal turquoise violet white yellow ";

static const char PROSE_WORDS[] =
    " an and are board boards by case col color colors colour colours cols column columns comment"
    " easy example first flood for from game grid hard has header here in input is it just level"
    " line more moves my not note of on our puzzle row rows sample second seed size some test text"
    " that the this title to was with words you your ";

typedef enum {
    NO_WORDS, // only numbers, letters or symbols
    NAMES,    // words that are surely cells: they are few, repeated, or the names of colours
    WORDS,    // other words, which may be cells or a title
    SENTENCE, // words with a comment's marker, or with the capitals, stops or words of prose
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
    Str rest = str_slice(word, 1, word.len);
    return isupper((unsigned char)*word.data) && find_one_of(rest, UPPER_CASE) == rest.len;
}

// Whether a row of single characters could be a word: it has vowels, and is not in ABC order.
static bool is_pronounceable(Str row) {
    ptrdiff_t vowels = 0, ascending = 0;
    for (ptrdiff_t i = 0; i < row.len; i++) {
        vowels += is_one_of(row.data[i], "aeiuAEIU"); // o is more often a cell, as in xoxo
        ascending += i > 0 && row.data[i] >= row.data[i - 1];
    }
    return row.len >= 4 && 5 * vowels >= row.len && ascending < row.len - 1;
}

// Whether a line starts with #, //, -- or the like. If every name does, that is no comment.
static bool has_comment_marker(Str line, Str last_item) {
    return is_one_of(*line.data, "#/%-*=!<>") &&
           (last_item.data == line.data || *last_item.data != *line.data ||
            letters_in(last_item).len == 0);
}

static bool has_repeat(const Row *row) {
    for (ptrdiff_t x = 1; x < row->cells.len; x++)
        if (row->cells.items[x] == row->cells.items[x - 1]) return true;
    return false;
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
    if (words == 0) return NO_WORDS;
    if (2 * words < items || colors > 0) return NAMES;
    if (format == CELLS_CHARS)
        return stop || capital ? SENTENCE : is_pronounceable(letters_in(line)) ? WORDS : NO_WORDS;
    if (has_repeat(row)) return NAMES;
    if (words == 1 && items > 1 && !capital && !stop) return NAMES;
    bool sentence_case = capital && lower_case > 0 && items == row->cells.len;
    return stop || sentence_case ? SENTENCE : WORDS;
}

// Whether a row that looks like prose may have come about by chance, among cells that are
// characters. That depends on which letters the other rows use.
static bool letters_explain(Look look, const bool *used, const Names *names, ptrdiff_t other_rows) {
    bool upper = false, lower = false, any = false;
    for (ptrdiff_t color = 0; color < names->len; color++) {
        if (!used[color]) continue;
        Str name = names->items[color];
        upper |= isupper((unsigned char)*name.data) != 0;
        lower |= islower((unsigned char)*name.data) != 0;
        any |= letters_in(name).len > 0;
    }
    return look == WORDS || other_rows == 1 ? any : upper && lower;
}

// Whether the rest of the board has any of a row's cells. Numbers do not count, as the 1 of
// "Level 1" may well be a colour too; nor do single letters, unless every cell is one character.
static bool shares_a_word(const Row *row, CellFormat format, const bool *used, const Names *names) {
    vec_each(color, &row->cells) {
        Str name = names->items[*color];
        bool one_letter = name.len == 1 && isalpha((unsigned char)*name.data);
        if (str_to_int(name, &(int64_t){0}) || (one_letter && format != CELLS_CHARS)) continue;
        if (used[*color]) return true;
    }
    return false;
}

const Row *prose_find(Rows rows, CellFormat format, const Names *names) {
    if (all_are_numbers(names)) return NULL;
    Look *looks = arena_new(Look, rows.len);
    ptrdiff_t count[SENTENCE + 1] = {0};
    for (ptrdiff_t y = 0; y < rows.len; y++) count[looks[y] = look_of(&rows.items[y], format)]++;
    // Mere words are suspect only on a board that is mostly without them.
    bool words_stand_out =
        count[NAMES] == 0 && count[WORDS] < count[NO_WORDS] + (count[WORDS] == 1);
    Look suspect = words_stand_out ? WORDS : SENTENCE;
    ptrdiff_t others = rows.len - count[SENTENCE] - (words_stand_out ? count[WORDS] : 0);
    if (others == 0 || others == rows.len) return NULL;

    ArenaMark mark = arena_mark();
    bool *used = arena_new(bool, names->len);
    for (ptrdiff_t y = 0; y < rows.len; y++)
        vec_each(color, &rows.items[y].cells) used[*color] |= looks[y] < suspect;
    const Row *prose = NULL;
    for (ptrdiff_t y = 0; y < rows.len && !prose; y++) {
        if (looks[y] < suspect || shares_a_word(&rows.items[y], format, used, names)) continue;
        if (format != CELLS_CHARS || !letters_explain(looks[y], used, names, others))
            prose = &rows.items[y];
    }
    arena_release(mark);
    return prose;
}
