#include "parse_number.h"

#include <inttypes.h>

static bool fits(Number number, AocKind kind) {
    uint64_t most = kind_most(kind);
    most = kind_is_signed(kind) ? most + number.negative : number.negative ? 0 : most;
    return !number.huge && number.magnitude <= most;
}

static uint64_t twos_complement(Number number) {
    return (number.magnitude ^ -(uint64_t)number.negative) + number.negative;
}

AOC_INLINE uint64_t fitted(Number number, AocKind kind) {
    if (!fits(number, kind))
        str_reject(number.text, "%.*s%s does not fit in %s %d-bit integer",
                   STR_ARG(str_slice(number.text, 0, 30)), number.text.len > 30 ? "..." : "",
                   kind_is_signed(kind) ? "a signed" : "an unsigned", kind_bits(kind));
    return twos_complement(number);
}

void number_store(Number number, AocKind kind, void *variable) {
    integer_store(fitted(number, kind), kind, variable);
}

bool aoc_str_to_int(Str str, void *variable, AocKind kind) {
    if (kind == AOC_KIND_CHAR) kind = AOC_KIND_INT8;
    if (kind == AOC_KIND_OTHER) kind = AOC_KIND_INT64; // a pointer to void
    if (str.len <= 0) return false;
    const char *digits = str.data + (*str.data == '-' || *str.data == '+'),
               *end = str.data + str.len;
    Number number = number_read(str.data, digits, end);
    if (digits == end || number.text.len != str.len || !fits(number, kind)) return false;
    integer_store(twos_complement(number), kind, variable);
    return true;
}

bool(str_to_int)(Str str, int64_t *value) { return str_to_int(str, value); }

int64_t aoc_parse_any_int(Str text, int64_t least, int64_t most) {
    int64_t value = 0;
    if (!str_to_int(text, &value)) parse_as(text, "{}", &value); // trims, or says what is wrong
    if (value >= least && value <= most) return value;
    Str wanted = least == most       ? str_format("%" PRId64, least)
                 : most == INT64_MAX ? str_format("at least %" PRId64, least)
                                     : str_format("%" PRId64 " to %" PRId64, least, most);
    str_reject(str_trim(text), "expected %s, but found %" PRId64, wanted.data, value);
}

__attribute__((cold)) static void warn_of_range(Number first, const char *end, AocCaller caller) {
    const char *dash = first.text.data + first.text.len;
    Str second = number_read(dash, dash + 1, end).text;
    aoc_warn(caller, "%.*s%.*s is read as %.*s and %.*s: if the - is no sign, use parse_uints()",
             STR_ARG(first.text), STR_ARG(second), STR_ARG(first.text), STR_ARG(second));
}

static bool may_precede_sign(char c) { return is_space(c) || (c && strchr("=,;:(<[{", c)); }

// Removes the next number from `*rest`, with all that precedes it, if there is one. `is_start` says
// that `*rest` is known not to follow another number.
AOC_INLINE bool next_number(Str *rest, bool signs, bool is_start, Number *number,
                            AocCaller caller) {
    ptrdiff_t at = 0;
    while (at < rest->len && !is_digit(rest->data[at])) at++;
    if (at == rest->len) return false;

    const char *digits = rest->data + at, *end = rest->data + rest->len;
    bool dash = at > 0 && digits[-1] == '-';
    *number = number_read(digits - (signs && dash), digits, end);
    rest->data = number->text.data + number->text.len;
    rest->len = end - rest->data;

    if (signs && rest->len > 1 && rest->data[0] == '-' && is_digit(rest->data[1]))
        warn_of_range(*number, end, caller);
    if (!signs && dash && (at == 1 ? is_start : may_precede_sign(digits[-2])))
        aoc_warn(caller, "-%.*s is read as %.*s: if the - is a sign, use parse_ints()",
                 STR_ARG(number->text), STR_ARG(number->text));
    return true;
}

Ints aoc_parse_ints(Str text, bool signs, AocCaller caller) {
    Ints all = {0};
    for (Number number; next_number(&text, signs, all.len == 0, &number, caller);)
        vec_push(&all, (int64_t)fitted(number, AOC_KIND_INT64));
    return all;
}

bool aoc_parse_next(Str *rest, bool signs, const AocTargets *targets) {
    for (ptrdiff_t i = 0; i < targets->count; i++) {
        AocKind kind = target_kind(targets, i);
        if (kind > AOC_KIND_UINT64)
            aoc_misuse(targets->caller, "variable %td is not an integer", i + 1);
        Number number;
        if (next_number(rest, signs, false, &number, targets->caller))
            integer_store(fitted(number, kind), kind, target_variable(targets, i));
        else if (i == 0)
            return false;
        else
            str_reject(*rest, "expected %td integers, but found only %td", targets->count, i);
    }
    return true;
}
