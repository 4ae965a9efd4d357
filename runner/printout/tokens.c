#include "printout/tokens.h"

#include <aoc/strbuf.h>
#include <ctype.h>
#include <strings.h>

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
    if (line.len > TOKENS_LONGEST_LINE) {
        line = str_slice(line, line.len - TOKENS_LONGEST_LINE, line.len);
        str_cut(&line, " "); // the rest of a value is no value
    }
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

static bool has_any(Str text, const char *characters) {
    for (ptrdiff_t at = 0; at < text.len; at++)
        if (has_at(text, at, characters)) return true;
    return false;
}

static bool is_letter(Str text) { return text.len == 1 && !digit_at(text, 0); }

// "ab" and "cd,ef", but not "3,4" and "size"
static bool continues_list(Str left, Str right) {
    bool has_list = str_contains(left, ",") || str_contains(right, ",");
    return has_list && !digit_at(left, 0) && !digit_at(right, 0) &&
           str_cut(&left, ",").len == str_cut(&right, ",").len;
}

bool tokens_are_joined(Tokens tokens, ptrdiff_t at) {
    const Token *left = tokens_at(tokens, at), *right = tokens_at(tokens, at + 1);
    Str gap = left->after;
    if (!left->text.data || !right->text.data || left->ignored || right->ignored) return false;
    if (token_gap_introduces(gap)) return digit_at(left->text, 0) && str_eq(gap, ":");
    if (is_letter(left->text) && is_letter(right->text)) // but "A B" may be both answers
        return !str_eq(gap, " ") || is_letter(tokens_at(tokens, at - 1)->text) ||
               is_letter(tokens_at(tokens, at + 2)->text);
    if (left->bracketed != right->bracketed) return false;
    if (has_any(gap, ")]}")) return left->text.len == right->text.len;
    if (str_eq(gap, ", ")) return continues_list(left->text, right->text);
    return !has_any(gap, " \t\"") && !str_contains(gap, "..") && !str_contains(gap, "…");
}

bool tokens_introduce(Tokens tokens, ptrdiff_t at) {
    return token_gap_introduces(tokens.items[at].gap) ||
           (token_is_in(tokens_at(tokens, at - 1)->text, "is are was ") &&
            !token_is_in(tokens_at(tokens, at - 2)->text, "there "));
}

Str tokens_span(Tokens tokens, ptrdiff_t first, ptrdiff_t last) {
    const Token *left = &tokens.items[first], *right = &tokens.items[last];
    // Brackets that open and close between the tokens need their partners at both ends.
    bool wrapped = last > first && has_any(left->after, ")]}") &&
                   has_at(left->gap, left->gap.len - 1, "([{") && has_at(right->after, 0, ")]}");
    const char *start = left->text.data - wrapped;
    return (Str){start, right->after.data + wrapped - start};
}

Str tokens_value_text(Str text) {
    int letters = 0;
    for (ptrdiff_t at = 0; at < text.len; at++) {
        if (!letter_at(text, at)) continue;
        if (!is_letter(str_slice(text, at, end_of_token(text, at)))) return text;
        letters++;
    }
    if (letters < 2) return text;
    StrBuf joined = {0};
    for (ptrdiff_t at = 0; at < text.len; at++)
        if (letter_at(text, at)) strbuf_put(&joined, text.data[at]);
    return strbuf_str(&joined);
}

Str tokens_line_before(Str text, const char *at) {
    const char *start = at;
    while (start > text.data && start[-1] != '\n') start--;
    return (Str){start, at - start};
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

bool token_is_code(Str text) {
    bool lower = false;
    for (ptrdiff_t i = 0; i < text.len; i++) lower |= islower((unsigned char)text.data[i]) != 0;
    return text.len > 1 && !str_contains(text, ".") && (!lower || has_any(text, "0123456789,"));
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
