#include "aoc/parse.h"
#include "chars.h"

Str aoc_separator(Str separator, AocCaller caller) {
    if (separator.len == 0) aoc_misuse(caller, "fields need a separator that is not empty");
    return separator;
}

bool aoc_next_field(Str *rest, Str separator, Str *piece) {
    if (str_trim_start(*rest).len == 0) return false;
    *piece = str_trim(str_cut(rest, separator));
    return true;
}

bool aoc_next_line(Str *rest, Str separator, Str *piece) {
    (void)separator;
    *rest = str_trim_start(*rest);
    *piece = str_trim_end(str_cut(rest, "\n"));
    return piece->len > 0;
}

bool aoc_next_word(Str *rest, Str separator, Str *piece) {
    (void)separator;
    *rest = str_trim_start(*rest);
    *piece = (Str){rest->data, 0};
    while (piece->len < rest->len && !is_space(rest->data[piece->len])) piece->len++;
    *rest = str_slice(*rest, piece->len, rest->len);
    return piece->len > 0;
}

bool aoc_next_block(Str *rest, Str separator, Str *piece) {
    (void)separator;
    *piece = (Str){0};
    while (rest->len > 0) {
        Str line = str_trim_end(str_cut(rest, "\n"));
        if (line.len == 0 && piece->len > 0) break;
        if (piece->len == 0) piece->data = line.data;
        piece->len = line.data + line.len - piece->data;
    }
    return piece->len > 0;
}

Str parse_end(Str str) {
    str = str_trim_end(str);
    return str_slice(str, str.len, str.len);
}

Str parse_next_block(Str *rest) {
    Str before = *rest, block;
    if (!aoc_next_block(rest, (Str){0}, &block))
        str_reject(parse_end(before), "expected a block of lines, but found no more");
    return block;
}

Strs aoc_pieces(Str text, AocNextPiece *next, Str separator) {
    Strs pieces = {0};
    for (Str piece; next(&text, separator, &piece);) vec_push(&pieces, piece);
    return pieces;
}
