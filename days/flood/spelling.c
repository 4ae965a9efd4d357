// Colours are compared as text. Two names that differ only in their spelling, such as Red and red
// or 1 and 1.0, are therefore two colours, which the user may not intend.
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

bool spelling_find_pair(const Names *names, int pair[2]) {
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
