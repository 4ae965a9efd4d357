#include "printout/values.h"

#include <aoc/map.h>
#include <ctype.h>

#define NO_ANSWERS                                                                               \
    "answer answers result results solution solutions total sum done ok end start todo tbd wip " \
    "none null nil n/a na unsolved unknown skipped unimplemented error fail failed pass passed " \
    "test example sample input output time finished running solving begin correct wrong "

enum { MOST_VALUES = 4096, LOOP_LINES = 5 };

void values_add(Values *values, Value value) {
    if (values->len == MOST_VALUES) {
        values->len /= 2;
        memcpy(values->items, values->items + values->len, (size_t)values->len * sizeof value);
    }
    vec_push(values, value);
}

static bool has_only(Str text, const char *characters) {
    for (ptrdiff_t i = 0; i < text.len; i++)
        if (!strchr(characters, text.data[i])) return false;
    return true;
}

// "31", or a list such as "6,1"
static bool is_numeric(Str text) { return has_only(text, "0123456789,-"); }

// "1.5e+10", as a large double is printed, with some of its digits lost.
static bool is_rounded(Str text) { return str_contains(text, "+"); }

static bool counts(const Token *token) { return !token->ignored && !token->bracketed; }

// Text is a value only at the end of its line or among other values, and not inside a sentence.
static Rank rank_of_text(Tokens tokens, ptrdiff_t at, ptrdiff_t to, Position position) {
    const Token *token = &tokens.items[at];
    if (token_is_in(token->text, NO_ANSWERS) || token_gap_introduces(token->after) ||
        str_starts(token->after, "..") || str_contains(token->text, "."))
        return RANK_NONE;
    while (++at < to && !counts(&tokens.items[at])) continue;
    Str next = at < to ? tokens.items[at].text : (Str){0};
    if (!token_is_code(token->text))
        return next.len == 0 && position != POSITION_IN_SENTENCE ? RANK_WEAK : RANK_NONE;
    bool ends = next.len == 0 || is_numeric(next) || (token_is_code(next) && at == to - 1) ||
                str_contains(token->after, ",");
    return ends ? RANK_STRONG : RANK_DOUBTFUL;
}

static Rank rank_of(Tokens tokens, ptrdiff_t at, ptrdiff_t to, Position position) {
    const Token *token = &tokens.items[at];
    bool numeric = is_numeric(token_without_zero_fraction(token->text)) ||
                   token_is_base_five(token->text) || is_rounded(token->text);
    Rank rank = numeric ? RANK_STRONG : rank_of_text(tokens, at, to, position);
    // The first number of "those under 100000: 31" only says what the second is, and so
    // does that of "top #3 31".
    bool aside = token->bracketed || str_starts(token->after, ":") ||
                 (str_ends(token->gap, " #") && token->text.len == 1);
    Rank most = token->doubted ? RANK_DOUBTFUL : aside ? RANK_WEAK : RANK_STRONG;
    return rank < most ? rank : most;
}

void values_collect(Tokens tokens, ptrdiff_t from, ptrdiff_t to, int64_t line, bool last_day,
                    Values *values) {
    bool base_five = false, alone = true;
    for (ptrdiff_t at = from; last_day && at < to; at++)
        base_five |= !tokens.items[at].ignored && token_is_base_five(tokens.items[at].text);
    for (ptrdiff_t at = from, first = from, last = -1; at < to; at++) {
        const Token *token = &tokens.items[at];
        if (token->ignored) continue;
        if (at > last)
            for (first = last = at; last + 1 < to && tokens_are_joined(tokens, last);) last++;
        Value value = {token_without_zero_fraction(token->text),
                       .position = alone                          ? POSITION_ALONE
                                   : tokens_introduce(tokens, at) ? POSITION_INTRODUCED
                                                                  : POSITION_IN_SENTENCE,
                       .line = line,
                       .whole = tokens_span(tokens, first, last),
                       .is_piece = last > first,
                       .ends_clause =
                           str_starts(token->after, ",") || str_starts(token->after, ";")};
        if (isalpha((unsigned char)*tokens.items->text.data)) value.opening = tokens.items->text;
        value.rank = rank_of(tokens, at, to, value.position);
        // The decimal number beside it is only a step on the way.
        if (base_five) value.rank = token_is_base_five(token->text) ? RANK_STRONG : RANK_NONE;
        if (value.rank) values_add(values, value);
        alone &= value.rank == RANK_STRONG || token->bracketed;
    }
}

Rank values_best_rank(Values values) {
    Rank best = RANK_NONE;
    vec_each(value, &values) best = value->rank > best ? value->rank : best;
    return best;
}

static Values ranked(Values values, Rank least) {
    Values kept = {0};
    vec_collect(&kept, vec_each(value, &values) if (value->rank >= least), *value);
    return kept;
}

static Values placed(Values values, Position position) {
    Values kept = {0};
    vec_collect(&kept, vec_each(value, &values) if (value->position == position), *value);
    return kept;
}

Values values_outside_loops(Values values) {
    Map(Str, int) lines = {0};
    vec_each(value, &values)
        map_at(&lines, value->opening) += value == values.items || value[-1].line != value->line;
    Values kept = {0};
    bool any = false;
    vec_each(value, &values) {
        bool outside = map_at(&lines, value->opening) < LOOP_LINES || value->picture.len > 0;
        any |= outside && value->rank == RANK_STRONG;
        if (outside || value == &vec_last(&values)) vec_push(&kept, *value);
    }
    return any ? kept : values;
}

static bool same(Value a, Value b) { return a.text.data == b.text.data; }

// "1,234" may be a pair of numbers, or one number that is grouped in thousands.
static bool may_be_thousands(Str text) {
    return is_numeric(text) && text.len > 4 && text.data[text.len - 4] == ',' &&
           str_find(text, ",") <= 3 && token_is_integer(str_slice(text, text.len - 3, text.len));
}

static bool is_exact(Value value) {
    return !may_be_thousands(value.text) && !is_rounded(value.text);
}

Value values_choose_one(Values all, bool *certain) {
    *certain = false;
    Values values = ranked(all, values_best_rank(all));
    if (values.len == 0) return (Value){0};
    Value chosen = vec_last(&values);
    Values alone = placed(values, POSITION_ALONE), introduced = placed(values, POSITION_INTRODUCED);
    bool agree = true, listed = false;
    vec_each(value, &values) {
        agree &= str_eq(value->text, chosen.text);
        listed |= value->ends_clause && value->line == chosen.line && !same(*value, chosen);
    }
    if (agree) {
        *certain = true;
    } else if (alone.len == 1) { // on a line of its own, after lines that are sentences
        *certain = same(alone.items[0], chosen) && introduced.len == 0;
        chosen = alone.items[0];
    } else if (introduced.len > 0) { // "the sum of those under 100000: 31"
        *certain =
            introduced.len == 1 && same(introduced.items[0], chosen) && !listed && alone.len == 0;
        chosen = vec_last(&introduced);
    }
    *certain &= chosen.rank > RANK_DOUBTFUL && is_exact(chosen);
    return chosen;
}

// "31,29" and "31/29" hold both answers.
static bool split_pair(Value value, Value chosen[2]) {
    Str second = value.text, first = str_cut(&second, str_contains(second, ",") ? "," : "/");
    if (second.len == 0 || str_contains(second, ",") || value.picture.len > 0) return false;
    chosen[0] = chosen[1] = value;
    chosen[0].text = first;
    chosen[1].text = second;
    return true;
}

void values_choose_two(Values all, Value chosen[2], bool *certain) {
    Values values = ranked(all, RANK_STRONG);
    if (values.len == 1 && split_pair(values.items[0], chosen)) {
        *certain = is_exact(values.items[0]);
        return;
    }
    *certain = false;
    if (values.len < 2) values = ranked(all, RANK_WEAK);
    if (values.len == 0) values = all;
    if (values.len < 2 && ranked(all, RANK_DOUBTFUL).len > 0 && vec_last(&all).picture.len > 0)
        values = all;
    if (values.len < 2) {
        chosen[0] = values_choose_one(all, &(bool){false});
        chosen[1] = (Value){0};
        return;
    }
    Values likeliest = placed(values, POSITION_ALONE);
    if (likeliest.len != 2) likeliest = placed(values, POSITION_INTRODUCED);
    if (likeliest.len != 2) likeliest = values;
    Value first = chosen[0] = likeliest.items[likeliest.len - 2];
    Value second = chosen[1] = vec_last(&likeliest);

    // Two values that are printed in different ways may be one answer and one statistic.
    bool alike =
        first.position == second.position || first.line == second.line || second.picture.len > 0;
    bool stand_out = values.len == 2 || (likeliest.len == 2 && first.position == POSITION_ALONE &&
                                         same(first, values.items[values.len - 2]));
    bool plausible = (first.rank == RANK_STRONG && second.rank == RANK_STRONG) ||
                     (all.len == 2 && first.rank == RANK_WEAK && second.rank == RANK_WEAK);
    *certain = alike && stand_out && plausible && is_exact(first) && is_exact(second);
}
