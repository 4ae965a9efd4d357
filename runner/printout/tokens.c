#include "printout/tokens.h"

#include <ctype.h>
#include <strings.h>

// A line is split from this far before its end, so that memory does not grow with the output.
enum { LONGEST_LINE = 1 << 16 };

static bool has_at(Str text, ptrdiff_t at, const char *characters) {
    return at >= 0 && at < text.len && text.data[at] && strchr(characters, text.data[at]);
}

static bool digit_at(Str text, ptrdiff_t at) {
    return at >= 0 && at < text.len && isdigit((unsigned char)text.data[at]);
}

// The bytes of the letter or digit at an index, or 0. Both spellings of the µ in µs are letters.
static int letter_at(Str text, ptrdiff_t at) {
    if (at < 0 || at >= text.len) return 0;
    if (isalnum((unsigned char)text.data[at])) return 1;
    Str rest = {text.data + at, text.len - at};
    return str_starts(rest, "\xC2\xB5") || str_starts(rest, "\xCE\xBC") ? 2 : 0;
}

static bool starts_token(Str line, ptrdiff_t at) {
    return letter_at(line, at) ||
           (line.data[at] == '-' && digit_at(line, at + 1) && !has_at(line, at - 1, "-"));
}

// The plus of 1.5e+10
static bool is_exponent_sign(Str line, ptrdiff_t at) {
    return digit_at(line, at - 2) && has_at(line, at - 1, "eE") && has_at(line, at, "+") &&
           digit_at(line, at + 1);
}

static ptrdiff_t end_of_token(Str line, ptrdiff_t start) {
    ptrdiff_t end = start;
    while (has_at(line, end, "012=-")) end++;
    if (!letter_at(line, end) && token_is_base_five(str_slice(line, start, end))) return end;

    for (end = start + (line.data[start] == '-');;) {
        if (letter_at(line, end))
            end += letter_at(line, end);
        else if (has_at(line, end, "_.,-'/") && letter_at(line, end + 1) &&
                 // In "31,part2" and "part1,29" the comma parts two things.
                 (line.data[end] != ',' ||
                  digit_at(line, start + (line.data[start] == '-')) == digit_at(line, end + 1)))
            end++;
        else if (is_exponent_sign(line, end) ||
                 (has_at(line, end, ",") && has_at(line, end + 1, "-") && digit_at(line, end + 2)))
            end += 2;
        else
            return end;
    }
}

void tokens_split(Str line, Tokens *tokens) {
    if (line.len > LONGEST_LINE) line = str_slice(line, line.len - LONGEST_LINE, line.len);
    tokens->len = 0;
    int depth = 0;
    for (ptrdiff_t at = 0, gap = 0; at < line.len;) {
        if (!starts_token(line, at)) {
            depth += has_at(line, at, "([{") - (depth > 0 && has_at(line, at, ")]}"));
            at++;
            continue;
        }
        ptrdiff_t end = end_of_token(line, at);
        Token token = {str_slice(line, at, end), str_slice(line, gap, at),
                       str_slice(line, end, line.len), depth > 0};
        if (tokens->len > 0) vec_last(tokens).after = token.gap;
        vec_push(tokens, token);
        at = gap = end;
    }
}

const Token *tokens_at(Tokens tokens, ptrdiff_t index) {
    static const Token none;
    return index >= 0 && index < tokens.len ? &tokens.items[index] : &none;
}

bool token_is_in(Str word, const char *list) {
    if (word.len == 0) return false;
    for (const char *end; (end = strchr(list, ' ')); list = end + 1)
        if (end - list == word.len && strncasecmp(list, word.data, (size_t)word.len) == 0)
            return true;
    return false;
}

bool token_gap_introduces(Str gap) {
    return str_contains(gap, ":") || str_contains(gap, "->") || str_contains(gap, "→") ||
           (str_contains(gap, "=") && !str_contains(gap, "=="));
}

bool token_is_integer(Str text) {
    str_skip(&text, "-");
    for (ptrdiff_t at = 0; at < text.len; at++)
        if (!digit_at(text, at)) return false;
    return text.len > 0;
}

Str token_without_zero_fraction(Str text) {
    Str fraction = text, whole = str_cut(&fraction, ".");
    while (str_skip(&fraction, "0")) continue;
    return fraction.len == 0 && token_is_integer(whole) ? whole : text;
}

bool token_is_base_five(Str text) {
    for (ptrdiff_t at = 0; at < text.len; at++)
        if (!has_at(text, at, "012=-")) return false;
    return has_at(text, 0, "12") && !token_is_integer(text);
}
