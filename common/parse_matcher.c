// Matches a text against a pattern from left to right, never going back over a field.
#include "parse_matcher.h"

#include "aoc/utf8.h"

static Str rest_of(const Matcher *matcher) {
    return (Str){matcher->at, matcher->end - matcher->at};
}

// Quotes the start of a text for a message. What may be invisible is named instead.
static const char *describe(Str text) {
    enum { LONGEST = 24 };
    if (text.len == 0 || *text.data == '\n') return "the end of the line";
    int len = 0;
    while (len < text.len && len <= LONGEST && text.data[len] >= ' ' && text.data[len] <= '~')
        len++;
    if (len == 0) return utf8_describe(text);
    return str_format("\"%.*s%s\"", len > LONGEST ? LONGEST : len, text.data,
                      len > LONGEST ? "..." : "")
        .data;
}

// Rejects the input if it must match, and otherwise returns false.
AOC_PRINTF(2) static bool expected(const Matcher *matcher, const char *format, ...) {
    if (!matcher->must) return false;
    StrBuf wanted = {0};
    va_list args;
    va_start(args, format);
    strbuf_vformat(&wanted, format, args);
    va_end(args);
    str_reject(rest_of(matcher), "expected %s, but found %s", strbuf_str(&wanted).data,
               describe(rest_of(matcher)));
}

static bool match_spaces(Matcher *matcher) {
    while (is_space(*matcher->pattern)) matcher->pattern++;
    while (matcher->at < matcher->end && is_space(*matcher->at)) matcher->at++;
    if (matcher->at == matcher->start || matcher->at == matcher->end || is_space(matcher->at[-1]))
        return true;
    return expected(matcher, *matcher->pattern ? "a space" : "nothing more");
}

static bool match_word(Matcher *matcher) {
    const char *at = matcher->at, *pattern = matcher->pattern;
    bool same = true;
    for (; *pattern && !is_space(*pattern) && !at_field(pattern);
         pattern += 1 + at_doubled_brace(pattern))
        same = same && at < matcher->end && *at++ == *pattern;
    if (!same)
        return expected(matcher, "\"%.*s\"", (int)(pattern - matcher->pattern), matcher->pattern);
    matcher->at = at;
    matcher->pattern = pattern;
    return true;
}

bool match_literal(Matcher *matcher) {
    while (*matcher->pattern && !at_field(matcher->pattern))
        if (!(is_space(*matcher->pattern) ? match_spaces(matcher) : match_word(matcher)))
            return false;
    if (*matcher->pattern || matcher->at == matcher->end) return true;
    matcher->at = str_trim_start(rest_of(matcher)).data;
    return expected(matcher, "nothing more");
}

bool range_read(Str range, int64_t *least, int64_t *most) {
    Str high = range, low = str_cut(&high, "..");
    return low.len < range.len && (!low.len || str_to_int(low, least)) &&
           (!high.len || str_to_int(high, most));
}

static bool in_range(const Matcher *matcher, Number number, Str range) {
    int64_t least = 0, most = 0;
    if (!range_read(range, &least, &most))
        aoc_misuse(matcher->targets->caller, "{%.*s} is not a range such as {1..9}",
                   STR_ARG(range));
    Str high = range, low = str_cut(&high, "..");
    __int128_t value = number.huge ? (__int128_t)1 << 64 : number.magnitude;
    if (number.negative) value = -value;
    if ((!low.len || value >= least) && (!high.len || value <= most)) return true;
    if (!high.len) return expected(matcher, "an integer of at least %.*s", STR_ARG(low));
    if (!low.len) return expected(matcher, "an integer of at most %.*s", STR_ARG(high));
    return expected(matcher, "an integer from %.*s to %.*s", STR_ARG(low), STR_ARG(high));
}

static bool match_integer(Matcher *matcher, Str range, AocKind kind, void *variable) {
    while (matcher->at < matcher->end && (*matcher->at == ' ' || *matcher->at == '\t'))
        matcher->at++;
    const char *digits = matcher->at;
    if (digits < matcher->end && (*digits == '-' || *digits == '+')) digits++;
    if (digits == matcher->end || !is_digit(*digits)) return expected(matcher, "an integer");

    Number number = number_read(matcher->at, digits, matcher->end);
    if (range.len > 0 && !in_range(matcher, number, range)) return false;
    number_store(number, kind, variable);
    matcher->at += number.text.len;
    return true;
}

// Takes from one to `most` characters of a list.
static bool match_listed(Matcher *matcher, Str list, ptrdiff_t most, Str *taken) {
    Str rest = str_slice(rest_of(matcher), 0, most);
    *taken = (Str){rest.data, 0};
    while (taken->len < rest.len && is_listed(rest.data[taken->len], list)) taken->len++;
    matcher->at += taken->len;
    return taken->len > 0 || expected(matcher, "one of [%.*s]", STR_ARG(list));
}

// A quick test of whether a pattern that goes on with `next` can match at a byte inside a text.
static bool may_end_text(const char *at, char next) {
    // Trying each space of a run again would take quadratic time.
    if (is_space(at[-1]) && is_space(*at)) return false;
    return is_space(next) ? is_space(at[-1]) || is_space(*at) : *at == next;
}

// Takes as little as lets the pattern go on. If nothing does, takes the rest of the line, after
// which the pattern fails with a message of its own.
static Str take_text(Matcher *matcher) {
    const char *first = matcher->at, *after = matcher->pattern;
    while (is_space(*after)) after++;
    if (after == matcher->pattern && at_field(after))
        aoc_misuse(matcher->targets->caller,
                   "nothing shows where a {} for a Str ends: list its characters, as in {a-z}");

    for (const char *at = first + at_field(after); at <= matcher->end; at++) {
        if (at > first && at < matcher->end && !may_end_text(at, *matcher->pattern)) continue;
        Matcher trial = {matcher->start, at, matcher->end, matcher->pattern};
        if (!match_literal(&trial)) continue;
        matcher->at = at;
        return str_trim((Str){first, at - first});
    }
    Str rest = rest_of(matcher), line = str_cut(&rest, "\n");
    matcher->at += line.len;
    return line;
}

bool match_field(Matcher *matcher, ptrdiff_t index) {
    AocKind kind = target_kind(matcher->targets, index);
    void *variable = target_variable(matcher->targets, index);
    const char *close = strchr(matcher->pattern, '}');
    if (!close) aoc_misuse(matcher->targets->caller, "a { is not closed: write {{ for a brace");
    Str limits = {matcher->pattern + 1, close - matcher->pattern - 1}, taken;
    matcher->pattern = close + 1;

    if (kind == AOC_KIND_CHAR) {
        if (!match_listed(matcher, limits.len ? limits : str_of(" -~"), 1, &taken)) return false;
        *(char *)variable = *taken.data;
        return true;
    }
    if (kind != AOC_KIND_STR) return match_integer(matcher, limits, kind, variable);
    if (limits.len > 0) return match_listed(matcher, limits, PTRDIFF_MAX, variable);
    *(Str *)variable = taken = take_text(matcher);
    return taken.len > 0 || !matcher->after_field || expected(matcher, "a word");
}
