#include "printout/marks.h"

#include <ctype.h>

#define SHORT_UNITS                                                                            \
    "ns us µs μs ms s nsec usec msec sec secs nanos micros millis nanoseconds microseconds " \
    "milliseconds "
// Some puzzles ask for a number of seconds.
#define LONG_UNITS "second seconds "
#define SIZE_UNITS "kb kib mb mib gb gib "
#define CLOCK_WORDS "elapsed runtime took duration timing timings execution benchmark cpu wall "
#define INPUT_VERBS "read reading loaded loading parsed parsing processed processing opened "
#define INPUT_NOUNS "lines bytes "
#define EXAMPLE_WORDS "example sample test "
#define DEBUG_WORDS "debug dbg trace log info warn warning verbose "

static bool speaks_of_time(Str word) { return token_is_in(word, "time times " CLOCK_WORDS); }

static bool starts_with_digit(Str word) {
    return word.len > 0 && isdigit((unsigned char)*word.data);
}

void noise_mark_lines(Tokens tokens) {
    const Token *first = tokens_at(tokens, 0);
    bool ignored = token_is_in(first->text, DEBUG_WORDS) || str_contains(first->gap, "//");
    bool timed = false;
    for (ptrdiff_t at = 0; at < tokens.len; at++) {
        Token *token = &tokens.items[at];
        bool heads_times = timed && token_is_in(token->text, SHORT_UNITS) &&
                           !starts_with_digit(tokens_at(tokens, at - 1)->text);
        timed |= speaks_of_time(token->text);
        ignored |= heads_times;
        token->ignored = ignored;
        token->is_time = heads_times;
    }
}

// What follows the digits, points and commas at the start of a word.
static Str after_number(Str word) {
    while (word.len > 0 && strchr("0123456789.,", *word.data)) word = str_slice(word, 1, word.len);
    return word;
}

static bool is_time(Tokens tokens, ptrdiff_t at, bool timed) {
    const Token *token = &tokens.items[at];
    if (!starts_with_digit(token->text)) return false;
    Str unit = after_number(token->text);
    bool has_point = unit.len == 0 && str_contains(token->text, ".");
    if (has_point && (timed || token_without_zero_fraction(token->text).len == token->text.len))
        return true; // no answer has a fraction
    if (unit.len == 0 && str_trim(token->after).len == 0) unit = tokens_at(tokens, at + 1)->text;
    bool aside = timed || has_point || token->bracketed ||
                 token_is_in(tokens_at(tokens, at - 1)->text, "in ");
    return token_is_in(unit, SHORT_UNITS SIZE_UNITS) || (aside && token_is_in(unit, LONG_UNITS));
}

static bool equals(Str word, int number) {
    int64_t value;
    return str_to_int(word, &value) && value == number;
}

// "Day 6", "AoC 2022", "2022/06", or the "06:" that starts a line.
static bool names_puzzle(Tokens tokens, ptrdiff_t at, PuzzleId id) {
    const Token *token = &tokens.items[at], *next = tokens_at(tokens, at + 1);
    Str word = token->text, before = tokens_at(tokens, at - 1)->text;
    bool joined = equals(word, id.day) || (at == 1 && !token_gap_introduces(token->gap));
    if (token_is_in(word, "day aoc ") || (token_is_in(before, "day ") && joined)) return true;
    if (token_is_in(str_slice(word, 0, 3), "day aoc ") && starts_with_digit(str_slice(word, 3, 4)))
        return true;
    if (puzzle_id_year(word))
        return token_is_in(next->text, "day ") || token_is_in(before, "aoc year ") ||
               (token_is_in(before, "code ") &&
                token_is_in(tokens_at(tokens, at - 2)->text, "of "));
    if (word.len > 5 && equals(str_slice(word, 0, 4), id.year) &&
        !starts_with_digit(str_slice(word, 4, 5)))
        return equals(str_slice(word, 5, word.len), id.day);
    bool set_off = token_gap_introduces(token->after) || token->bracketed || *word.data == '0';
    return at == 0 && id.day && equals(word, id.day) && set_off;
}

static bool is_expectation(Tokens tokens, ptrdiff_t at) {
    Str before = tokens_at(tokens, at - 1)->text;
    return token_is_in(before, "expected expect expecting want wanted ") ||
           (token_is_in(before, "be ") && token_is_in(tokens_at(tokens, at - 2)->text, "should "));
}

// "Time: 31" is in doubt, but "Shortest time: 31" is not.
static bool starts_doubt(Tokens tokens, ptrdiff_t at) {
    const Token *before = tokens_at(tokens, at - 1);
    Str word = tokens.items[at].text;
    bool leads = at == 0 || before->ignored;
    return token_is_in(word, CLOCK_WORDS) ||
           (leads && token_is_in(word, INPUT_VERBS INPUT_NOUNS)) ||
           (speaks_of_time(word) && (leads || token_is_in(before->text, "total run ")));
}

void noise_mark_values(Tokens tokens, PuzzleId id) {
    bool timed = false, doubted = false, labelled = false, example = false;
    for (ptrdiff_t at = 0; at < tokens.len; at++) {
        Token *token = &tokens.items[at];
        if (token->label) timed = doubted = false;
        labelled |= token->label != 0;
        timed |= speaks_of_time(token->text);
        doubted |= starts_doubt(tokens, at);
        example |=
            token_is_in(token->text, EXAMPLE_WORDS) && (at == 0 || tokens.items[at - 1].ignored);
        token->doubted = doubted || example ||
                         (!labelled && token_is_in(tokens_at(tokens, at + 1)->text, INPUT_NOUNS));
        if (token->ignored) continue;
        token->is_time = is_time(tokens, at, timed);
        bool is_unit = tokens_at(tokens, at - 1)->is_time &&
                       token_is_in(token->text, SHORT_UNITS LONG_UNITS SIZE_UNITS);
        token->ignored = token->is_time || is_unit || str_starts(token->after, "%") ||
                         names_puzzle(tokens, at, id) || is_expectation(tokens, at);
    }
}
