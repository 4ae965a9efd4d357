#include "printout/choices.h"

#include <aoc/map.h>
#include <ctype.h>

#include "model/whole_number.h"
#include "printout/pictures.h"

enum { LINES_ALIKE = 3 };

// A walk over values. It keeps those that are the answer, or without one those that could be.
typedef struct {
    Str answer;
    Tokens tokens;
    Choices found;
} Walk;

// An answer such as (3,4) has punctuation that the tokens leave out.
static Str with_punctuation(Str place, Str answer, const Token *first, const Token *last) {
    ptrdiff_t before = str_find(answer, place);
    if (before < 0 || place.data - before < first->gap.data ||
        place.data - before + answer.len > last->after.data + last->after.len)
        return place;
    return (Str){place.data - before, answer.len};
}

static void consider(Walk *walk, Str place, ptrdiff_t first, ptrdiff_t last, bool is_likely) {
    const Token *tokens = walk->tokens.items;
    Choice choice = {tokens_value_text(place), place, tokens[first].bracketed};
    if (walk->answer.data) {
        Str piece = with_punctuation(place, walk->answer, tokens + first, tokens + last);
        if (str_eq(piece, walk->answer)) choice.text = choice.place = piece;
        is_likely = str_eq(choice.text, walk->answer) ||
                    str_eq(whole_number_read(choice.text).text, walk->answer);
    }
    if (is_likely) vec_push(&walk->found, choice);
}

// A number counts by itself whatever touches it, as in "31/100". "31,29" may be one answer, so only
// the user may take it apart.
static void consider_numbers(Walk *walk, ptrdiff_t at, bool is_joined) {
    Str text = walk->tokens.items[at].text, second = text;
    Str first = str_cut(&second, walk->answer.data || str_contains(text, "/") ? "/" : ",");
    if (is_joined && token_is_integer(text)) consider(walk, text, at, at, true);
    if (!token_is_integer(first) || !token_is_integer(second)) return;
    consider(walk, first, at, at, true);
    consider(walk, second, at, at, true);
}

static void walk_stretch(Walk *walk, Str stretch) {
    tokens_split(stretch, &walk->tokens);
    Tokens tokens = walk->tokens;
    for (ptrdiff_t first = 0, last = 0, end = tokens.len - 1; first <= end; first = ++last) {
        while (tokens_are_joined(tokens, last)) last++;
        Str place = tokens_span(tokens, first, last);
        bool introduced = tokens_introduce(tokens, first);
        Str text = tokens_value_text(place);
        consider(walk, place, first, last,
                 !token_gap_introduces(tokens.items[last].after) &&
                     (isdigit((unsigned char)*text.data) || token_is_code(text) ||
                      (last == end && (introduced || first == 0))));
        for (ptrdiff_t at = first; at <= last; at++) consider_numbers(walk, at, last > first);
        // Several words are one value only if they are in quotes, or are the rest of their line.
        bool quoted = str_ends(tokens.items[first].gap, "\"");
        ptrdiff_t stop = last;
        while (stop < end && !(quoted && str_contains(tokens.items[stop].after, "\""))) stop++;
        Str words = tokens_span(tokens, first, stop);
        if (stop > last && (quoted || introduced || first == 0))
            consider(walk, words, first, stop,
                     (quoted || introduced) && !strpbrk(str_cstr(words), "0123456789"));
    }
}

Choices choices_equal_to(Stretches stretches, Str answer) {
    Walk walk = {answer};
    vec_each(stretch, &stretches) walk_stretch(&walk, *stretch);
    return walk.found;
}

static bool is_like_row(Str line, Str answer) {
    bool alike = line.len == str_find(answer, "\n");
    for (ptrdiff_t i = 0; alike && i < line.len; i++)
        alike = str_contains(answer, str_slice(line, i, i + 1));
    return alike;
}

bool choices_have_rows(Str plain, Str answer) {
    for (ptrdiff_t at = 0, skipped;
         (skipped = str_find(str_slice(plain, at, plain.len), answer)) >= 0; at++) {
        at += skipped;
        Str lead = tokens_line_before(plain, plain.data + at);
        Str above = tokens_line_before(plain, lead.data - (lead.data > plain.data));
        Str below = str_slice(plain, at + answer.len, plain.len), trail = str_cut(&below, "\n");
        if ((str_trim(lead).len == 0 || token_gap_introduces(lead)) && str_trim(trail).len == 0 &&
            !is_like_row(above, answer) && !is_like_row(str_cut(&below, "\n"), answer))
            return true;
    }
    return false;
}

static Str opening_of(Str line) {
    line = str_trim(line);
    ptrdiff_t len = 0;
    while (len < line.len && isalpha((unsigned char)line.data[len])) len++;
    return str_slice(line, 0, len);
}

Choices choices_to_offer(Str plain) {
    Map(Str, int64_t) lines_left = {0};
    Walk walk = {0};
    str_each_line(line, plain) map_at(&lines_left, opening_of(line))++;
    str_each_line(line, plain) {
        if (map_at(&lines_left, opening_of(line))-- <= LINES_ALIKE) walk_stretch(&walk, line);
    }
    Str letters = pictures_last_letters(plain).letters;
    if (letters.len > 0) vec_push(&walk.found, (Choice){letters});
    return walk.found;
}
