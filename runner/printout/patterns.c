#include "printout/patterns.h"

#include <aoc/strbuf.h>
#include <ctype.h>
#include <regex.h>

#include "base/text.h"
#include "printout/marks.h"

#define NUMBER "-?[0-9]+"
#define WORD "[^ ]+"
#define SPACE "[[:space:]]" // for a newline, so that the pattern stays one line

// How much context a pattern may have: tokens on either side of the value, and lines below it.
enum { MOST_TOKENS = 8, MOST_LINES = 4 };

// Without this flag, glibc measures all the rest of the text at each match. musl does not.
#ifndef REG_STARTEND
#define REG_STARTEND 0
#endif

// With `only_once`, a second match counts as none.
static Str find(Str plain, const char *pattern, bool only_once) {
    Str last = {0};
    regex_t regex;
    if (regcomp(&regex, pattern, REG_EXTENDED | REG_NEWLINE) != 0) return last;
    regmatch_t match[2];
    for (ptrdiff_t at = 0; at < plain.len; at += match[0].rm_eo ? match[0].rm_eo : 1) {
        bool starts_line = at == 0 || plain.data[at - 1] == '\n';
        match[0] = (regmatch_t){0, (regoff_t)(plain.len - at)};
        if (regexec(&regex, plain.data + at, 2, match,
                    REG_STARTEND | (starts_line ? 0 : REG_NOTBOL)) != 0)
            break;
        regmatch_t found = match[regex.re_nsub > 0];
        Str text = str_trim(str_slice(plain, at + found.rm_so, at + found.rm_eo));
        if (text.len == 0) continue;
        bool is_second = only_once && last.data;
        last = is_second ? (Str){0} : text;
        if (is_second) break;
    }
    regfree(&regex);
    return last;
}

Str patterns_find(Str plain, const char *pattern) { return find(plain, pattern, false); }

static bool has_word(Str text, Str word) {
    for (ptrdiff_t at = 0, skipped;
         (skipped = str_find(str_slice(text, at, text.len), word)) >= 0;) {
        ptrdiff_t start = at + skipped;
        at = start + word.len;
        if ((start == 0 || !isalnum((unsigned char)text.data[start - 1])) &&
            (at == text.len || !isalnum((unsigned char)text.data[at])))
            return true;
    }
    return false;
}

// Whether a token is likely to differ for another input. The tokens of a label are `ignored`.
static bool varies(const Token *token, Str input) {
    return !token->ignored &&
           (!isalpha((unsigned char)*token->text.data) || has_word(input, token->text) ||
            (token_is_code(token->text) && !token_gap_introduces(token->after)));
}

static void add_literal(StrBuf *pattern, Str text) {
    for (ptrdiff_t i = 0; i < text.len; i++) {
        bool more_spaces = str_starts(str_slice(text, i, text.len), "  ");
        if (strchr(".[\\()*+?{|^$", text.data[i])) strbuf_put(pattern, '\\');
        strbuf_put(pattern, text.data[i]);
        if (more_spaces) strbuf_put(pattern, '+');
        while (more_spaces && i + 1 < text.len && text.data[i + 1] == ' ') i++;
    }
}

// A value may be padded to a width, so the spaces before it vary with it.
static void add_gap_before_value(StrBuf *pattern, Str gap, bool starts_line) {
    while (str_ends(gap, " ")) gap.len--;
    add_literal(pattern, gap);
    strbuf_add(pattern, gap.len > 0 || starts_line ? " *" : " +");
}

// A pattern for a piece of a line, in which whatever varies is a wildcard. The piece before the
// value starts with a token or with the line.
static const char *shape_of(Str piece, bool before_value, Str input) {
    StrBuf pattern = {0};
    Tokens tokens = {0};
    tokens_split(piece, &tokens);
    labels_mark(tokens, LABELS_PART, 0);
    vec_each(token, &tokens) {
        if (varies(token, input) && token->gap.len > 0)
            add_gap_before_value(&pattern, token->gap, before_value && pattern.len == 0);
        else
            add_literal(&pattern, token->gap);
        if (varies(token, input))
            strbuf_add(&pattern, token_is_integer(token->text) ? NUMBER : WORD);
        else
            add_literal(&pattern, token->text);
    }
    Str end = tokens.len > 0 ? vec_last(&tokens).after : piece;
    if (before_value)
        add_gap_before_value(&pattern, end, pattern.len == 0);
    else
        add_literal(&pattern, end);
    return strbuf_str(&pattern).data;
}

// A value, and the tokens on either side of it on its line.
typedef struct {
    Str input, plain, place, before, after;
    Tokens left, right;
} Site;

// The pattern that takes in so many tokens on each side, or the end of the line if there are fewer.
static const char *with_context(const Site *site, ptrdiff_t left, ptrdiff_t right) {
    bool starts = left > site->left.len, ends = right >= site->right.len;
    const char *from =
        starts ? site->before.data : site->left.items[site->left.len - left].text.data;
    const char *to = ends ? site->after.data + site->after.len : site->right.items[right].text.data;
    const char *value = token_is_integer(site->place)    ? NUMBER
                        : str_contains(site->place, " ") ? ".+"
                                                         : WORD;
    return text_format("%s%s(%s)%s%s", starts ? "^" : "",
                       shape_of((Str){from, site->place.data - from}, true, site->input), value,
                       shape_of((Str){site->after.data, to - site->after.data}, false, site->input),
                       ends ? "$" : "");
}

static bool finds(const Site *site, const char *pattern, bool only_once) {
    Str found = find(site->plain, pattern, only_once);
    return found.data == site->place.data && found.len == site->place.len;
}

// Other lines look the same, so this one is known as the last of them, or by the line above it, or
// as the first, or by the lines between it and the end.
static const char *by_position(const Site *site, const char *like) {
    if (finds(site, like, false)) return like;
    Str above = str_trim_end((Str){site->plain.data, site->before.data - site->plain.data});
    above = tokens_line_before(site->plain, above.data + above.len);
    const char *headed =
        text_format("%s" SPACE "+%s%s", shape_of(str_trim(above), false, site->input),
                    *like == '^' ? "" : ".*", like);
    bool is_heading = above.len > 0 && !token_is_integer(str_trim(above)) &&
                      !patterns_find(str_of(str_cstr(above)), like).data;
    if (is_heading && finds(site, headed, true)) return headed;
    const char *first = text_format("%s(.|" SPACE ")*", like);
    if (finds(site, first, true)) return first;

    const char *counted = text_format("%s%s" SPACE, like, str_ends(like, "$") ? "" : ".*$");
    Str below = str_slice(site->plain, site->after.data + site->after.len + 1 - site->plain.data,
                          site->plain.len);
    for (int lines = 0; lines < MOST_LINES && below.len > 0 && *below.data != '\n'; lines++)
        counted = text_format("%s^ *%s$" SPACE, counted,
                              shape_of(str_trim_start(str_cut(&below, "\n")), false, site->input));
    counted = text_format("%s$", counted);
    return finds(site, counted, false) ? counted : NULL;
}

const char *patterns_make(Str plain, Str place, Str input) {
    Str rest = str_slice(plain, place.data + place.len - plain.data, plain.len);
    Site site = {input, plain, place, tokens_line_before(plain, place.data), str_cut(&rest, "\n")};
    tokens_split(site.before, &site.left);
    tokens_split(site.after, &site.right);
    ptrdiff_t widest = site.left.len < MOST_TOKENS ? site.left.len + 1 : MOST_TOKENS, least = 1;
    // Numbers alone say little, so the context reaches to a word.
    while (least < widest && varies(&site.left.items[site.left.len - least], input)) least++;
    ptrdiff_t first_right = least > site.left.len;
    for (ptrdiff_t right = first_right; right <= MOST_TOKENS; right++) {
        for (ptrdiff_t left = least; left <= widest; left++) {
            const char *pattern = with_context(&site, left, right);
            if (finds(&site, pattern, true)) return pattern;
        }
        if (right >= site.right.len) break;
    }
    return by_position(&site, with_context(&site, widest, first_right));
}
