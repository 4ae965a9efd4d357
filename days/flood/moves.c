// A list of moves as text: names with spaces between them, quoted if they hold a space themselves.
#include "board.h"

// How the colour " is written if a space is a colour too. Otherwise " " could mean either the
// space, or two moves of ".
#define QUOTED_QUOTE "'\"'"

void moves_write(StrBuf *text, Colors moves, const Names *names) {
    vec_each(move, &moves) {
        Str name = names->items[*move];
        if (move > moves.items) strbuf_put(text, ' ');
        if (str_contains(name, " "))
            strbuf_format(text, "\"%s\"", name.data);
        else if (str_eq(name, "\"") && names_find(names, " ") >= 0)
            strbuf_add(text, QUOTED_QUOTE);
        else
            strbuf_add(text, name);
    }
}

// A quote can be a colour itself, so it opens a quoted name only if a colour has that name.
static int take_move(Str *rest, const Names *names) {
    if (str_skip(rest, QUOTED_QUOTE)) return names_find(names, "\"");
    Str after = *rest;
    if (str_skip(&after, "\"")) {
        int color = names_find(names, str_cut(&after, "\""));
        if (color >= 0) {
            *rest = after;
            return color;
        }
    }
    return names_find(names, str_cut(rest, " "));
}

Colors moves_read(Str line, const Names *names) {
    Colors moves = {0};
    while (line.len > 0)
        if (!str_skip(&line, " ")) vec_push(&moves, take_move(&line, names));
    return moves;
}
