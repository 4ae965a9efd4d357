#include "model/puzzle_id.h"

#include <ctype.h>
#include <strings.h>

#include "base/text.h"

const char *puzzle_id_text(PuzzleId id) {
    return id.name ? id.name : text_format("%d/%02d", id.year, id.day);
}

int puzzle_id_compare(PuzzleId a, PuzzleId b) {
    if (a.name && b.name) return strcmp(a.name, b.name);
    if (a.name || b.name) return a.name ? 1 : -1;
    return a.year != b.year ? a.year - b.year : a.day - b.day;
}

int puzzle_id_take_day(Str *rest) {
    Str text = *rest;
    if (text.len > 3 && strncasecmp(text.data, "day", 3) == 0) {
        text = str_slice(text, 3, text.len);
        if (!str_skip(&text, "_")) str_skip(&text, "-");
    }
    int digits = 0, day = 0;
    for (; digits < 3 && digits < text.len && isdigit((unsigned char)text.data[digits]); digits++)
        day = day * 10 + text.data[digits] - '0';
    if (digits == 0 || digits == 3) return -1;
    *rest = str_slice(text, digits, text.len);
    return day;
}

int puzzle_id_year(Str text) {
    int64_t year;
    return text.len == 4 && str_to_int(text, &year) && year >= FIRST_YEAR ? (int)year : 0;
}

bool puzzle_id_is_name(Str text) {
    for (ptrdiff_t i = 0; i < text.len; i++) {
        unsigned char c = (unsigned char)text.data[i];
        if (!isalpha(c) && c < 0x80 && (i == 0 || !(isdigit(c) || c == '-' || c == '_')))
            return false;
    }
    return text.len > 0;
}

bool puzzle_id_parse(const char *text, PuzzleId *id) {
    Str rest = str_of(text);
    int year = 0;
    if (str_contains(rest, "/") && !(year = puzzle_id_year(str_cut(&rest, "/")))) return false;

    int day = puzzle_id_take_day(&rest);
    *id = day < 0 ? (PuzzleId){.name = text} : (PuzzleId){year, day};
    return day < 0 ? !year && puzzle_id_is_name(rest)
                   : rest.len == 0 && day >= 1 && day <= LAST_DAY;
}
