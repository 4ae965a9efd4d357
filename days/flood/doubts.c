// Finds things in a board that are valid, but may not be what the user meant. They draw warnings.
#include "rows.h"

// A name in lower case, without repeated spaces or a final stop; or a decimal number in its
// shortest form. Short names are left alone, because codes such as aB and Ab differ on purpose.
static Str usual_spelling(Str name) {
    if (str_contains(name, ".")) {
        char *end;
        double number = strtod(name.data, &end);
        if (*end == '\0') return str_format("%.15g", number);
    }
    if (name.len < 3 || !isalpha((unsigned char)*name.data)) return name;
    StrBuf usual = {0};
    for (const char *at = name.data; *at; at++) {
        bool surplus = (*at == ' ' && at[1] == ' ') || (*at == '.' && at[1] == '\0');
        if (!surplus) strbuf_put(&usual, (char)tolower((unsigned char)*at));
    }
    return strbuf_str(&usual);
}

bool doubt_spelling(const Names *names, int pair[2]) {
    Map(Str, int) respelled = {0};
    for (int color = 0; color < names->len; color++) {
        Str name = names->items[color], usual = usual_spelling(name);
        if (str_eq(usual, name)) continue;
        pair[0] = map_get(&respelled, usual, names_find(names, usual));
        pair[1] = color;
        if (pair[0] >= 0) return true;
        map_put(&respelled, usual, color);
    }
    return false;
}

static bool row_is_numbers(const Row *row, const Names *names) {
    vec_each(color, &row->cells) {
        if (!str_to_int(names->items[*color], &(int64_t){0})) return false;
    }
    return true;
}

// On a board of numbers, a line such as 3x3 or --- that stands out, alone or with copies of itself.
static const Row *odd_among_numbers(Rows rows, const Names *names) {
    const Row *odd = NULL;
    ptrdiff_t copies = 0;
    vec_each(row, &rows) {
        if (row_is_numbers(row, names)) continue;
        if (!odd) odd = row;
        if (!str_eq(row->source, odd->source)) return NULL;
        copies++;
    }
    return 3 * copies <= rows.len ? odd : NULL;
}

// Whether each cell of the first row has a colour of its own, while the other rows repeat theirs.
static bool starts_with_header(Rows rows, const Names *names) {
    ptrdiff_t width = rows.items->cells.len, colors = 0;
    if (rows.len < 3 || width < 2 || row_is_numbers(rows.items, names)) return false;
    int *cells_of = arena_new(int, names->len);
    vec_each(row, &rows)
        vec_each(color, &row->cells) colors += cells_of[*color]++ == 0;
    vec_each(color, &rows.items->cells) {
        if (cells_of[*color] > 1) return false;
    }
    return 2 * (colors - width) <= (rows.len - 1) * width;
}

const Row *doubt_row(Rows rows, const Names *names) {
    if (all_are_numbers(names)) return NULL;
    ArenaMark mark = arena_mark();
    bool header = starts_with_header(rows, names);
    arena_release(mark);
    return header ? rows.items : odd_among_numbers(rows, names);
}

// How many pieces a mark cuts a row into, if they are equally long and not single cells; else 0.
static ptrdiff_t equal_pieces(Str row, const char *mark) {
    Strs pieces = {0};
    parse_each_field(piece, row, mark) {
        if (piece.len > 0) vec_push(&pieces, piece);
    }
    vec_each(piece, &pieces) {
        if (piece->len < 2 || piece->len != pieces.items->len) return 0;
    }
    return pieces.len;
}

// A separator also stands between ordinary names, so with one of those the board must be square.
bool doubt_single_row(Rows rows) {
    enum { LONGEST_TYPED = 4096 };
    Str row = rows.items->source;
    if (rows.len > 1 || row.len > LONGEST_TYPED) return false;
    parse_each_word(mark, "/ | \\n") {
        if (equal_pieces(row, str_cstr(mark)) > 1) return true;
    }
    ptrdiff_t side = find_one_of(row, SEPARATORS);
    bool is_word = side > 0 && islower((unsigned char)row.data[side - 1]);
    return side > 2 && side < row.len && !is_word &&
           equal_pieces(row, (char[]){row.data[side], '\0'}) == side;
}

bool doubt_bars(Rows rows) {
    vec_each(row, &rows) {
        Str text = row->source;
        if (!str_starts(text, "|") || !str_ends(text, "|") || str_contains(text, "||") ||
            str_count(text, "|") < 3)
            return false;
    }
    return true;
}
