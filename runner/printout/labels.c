#include "printout/marks.h"

#include <ctype.h>

#define PART_NOUNS "part pt teil partie parte deel "
#define LOOSE_NOUNS "puzzle star task problem challenge half exercise question "
// A number after one of these may be the answer itself, as in "the answer 2".
#define ANSWER_NOUNS "answer ans solution sol result res p "

typedef struct {
    LabelKind kind;
    int part;
    int tokens;
} Label;

static int part_named(Str word) {
    // In a banner such as "==Part 1==" the number and the signs make one token.
    while (word.len > 1 && strchr("=-", word.data[word.len - 1])) word.len--;
    return token_is_in(word, "1 01 one a i ") ? 1 : token_is_in(word, "2 02 two b ii ") ? 2 : 0;
}

static LabelKind kind_of_noun(Str noun, bool introduces) {
    if (token_is_in(noun, PART_NOUNS)) return LABELS_PART;
    bool loose = token_is_in(noun, LOOSE_NOUNS) || (introduces && token_is_in(noun, ANSWER_NOUNS));
    return loose ? LABELS_LOOSE : LABELS_NONE;
}

// "part1", "Part_Two" or "day06-part2"
static Label read_joined(Str word, bool introduces) {
    enum { LONGEST = 24 };
    for (ptrdiff_t cut = 1; cut < word.len && word.len <= LONGEST; cut++) {
        Str noun = str_slice(word, 0, cut), number = str_slice(word, cut, word.len);
        int part = part_named(number);
        if (!part) continue;
        if (strchr("_-.", noun.data[cut - 1]))
            noun.len--;
        else if (token_is_in(number, "a b i ") && islower((unsigned char)*number.data))
            continue; // "parti" is a word
        ptrdiff_t start = noun.len;
        while (start > 0 && isalpha((unsigned char)noun.data[start - 1])) start--;
        LabelKind kind = kind_of_noun(str_slice(noun, start, noun.len), true);
        // Without a colon, "p1" may be a player or a point.
        if (kind && (introduces || start == 0)) return (Label){kind, part, 1};
    }
    return (Label){0};
}

// "6a", "06.1" or "day6-2"
static int part_after_day(Str word, int day) {
    if (token_is_in(str_slice(word, 0, 3), "day ")) word = str_slice(word, 3, word.len);
    Str number = str_slice(word, 0, word.len - 1), last = str_slice(word, word.len - 1, word.len);
    if (number.len > 0 && strchr("._-/", number.data[number.len - 1]))
        number.len--;
    else if (token_is_integer(last))
        return 0;
    int64_t value;
    return str_to_int(number, &value) && value == day ? part_named(last) : 0;
}

static bool is_numbered(Tokens tokens) {
    const Token *first = tokens_at(tokens, 0);
    return tokens.len > 1 && first->text.len == 1 && strchr(":).]", *first->after.data);
}

static Label read_label(Tokens tokens, ptrdiff_t at, int day) {
    const Token *token = &tokens.items[at], *next = tokens_at(tokens, at + 1);
    bool introduces = token_gap_introduces(token->after);
    int part = introduces ? 0 : part_named(next->text);
    LabelKind kind = part ? kind_of_noun(token->text, token_gap_introduces(next->after)) : 0;
    if (kind) return (Label){kind, part, 2};

    part = token_is_in(token->text, "first 1st ") + 2 * token_is_in(token->text, "second 2nd ");
    kind = part ? kind_of_noun(next->text, true) : 0;
    if (kind) return (Label){kind, part, 2};

    Label joined = read_joined(token->text, introduces);
    if (joined.kind) return joined;

    if (at == 0 && introduces)
        part = token_is_in(token->text, "silver first ") +
               2 * token_is_in(token->text, "gold second ");
    else
        part = 0;
    if (!part && (introduces || token_is_in(tokens_at(tokens, at - 1)->text, "day ")))
        part = part_after_day(token->text, day);
    if (part) return (Label){LABELS_LOOSE, part, 1};

    part = at == 0 && is_numbered(tokens) ? part_named(token->text) : 0;
    return (Label){part ? LABELS_BARE : LABELS_NONE, part, 1};
}

LabelKind labels_kind(Str output, int day) {
    LabelKind clearest = LABELS_NONE;
    int64_t numbered_lines = 0;
    int bare_parts = 0;
    bool has_third = false;
    Tokens tokens = {0};
    str_each_line(line, output) {
        tokens_split(line, &tokens);
        noise_mark_lines(tokens);
        numbered_lines += is_numbered(tokens);
        for (ptrdiff_t at = 0; at < tokens.len; at++) {
            Label label = tokens.items[at].ignored ? (Label){0} : read_label(tokens, at, day);
            has_third |= token_is_in(tokens.items[at].text, "third bronze p3 ");
            if (label.kind == LABELS_PART) return LABELS_PART;
            if (label.kind == LABELS_BARE) bare_parts |= label.part;
            if (label.kind > clearest) clearest = label.kind;
        }
    }
    if (has_third) return LABELS_NONE; // so "first:" and "second:" start a ranking
    // Any other numbered lines are a list, or begin with the day's own number.
    bool is_pair = numbered_lines == 2 && bare_parts == 3;
    return clearest == LABELS_BARE && !is_pair ? LABELS_NONE : clearest;
}

void labels_mark(Tokens tokens, LabelKind kind, int day) {
    for (ptrdiff_t at = 0; kind && at < tokens.len; at++) {
        Label label = tokens.items[at].ignored ? (Label){0} : read_label(tokens, at, day);
        if (label.kind != kind && label.kind < LABELS_LOOSE) continue;
        tokens.items[at].ignored = true;
        at += label.tokens - 1;
        tokens.items[at].ignored = true;
        if (label.kind == kind) tokens.items[at].label = label.part;
    }
}
