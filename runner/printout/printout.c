#include "printout/printout.h"

#include <aoc/strbuf.h>

#include "base/text.h"
#include "printout/patterns.h"
#include "printout/pictures.h"
#include "printout/sections.h"

// A known answer that is shorter than this may equal another value by chance.
enum { TELLING_LENGTH = 4 };

// The index of the last byte of the escape sequence that starts at `at`.
static ptrdiff_t end_of_escape(Str text, ptrdiff_t at) {
    if (++at >= text.len) return at;
    char kind = text.data[at];
    if (kind == '[') {
        while (++at < text.len && text.data[at] >= ' ' && text.data[at] < '@') continue;
    } else if (kind == ']') {
        while (++at < text.len && !strchr("\a\n\\", text.data[at])) continue;
    } else if (kind == '(') {
        at++;
    }
    return at;
}

Str printout_plain(Str printed) {
    StrBuf plain = {0};
    ptrdiff_t line_start = 0;
    bool returned = false;
    for (ptrdiff_t at = 0; at < printed.len; at++) {
        char c = printed.data[at];
        if (c == '\x1B') {
            at = end_of_escape(printed, at);
        } else if (c == '\r') {
            returned = true;
        } else if (c) {
            if (returned && c != '\n') plain.len = line_start;
            returned = false;
            strbuf_put(&plain, c);
            if (c == '\n') line_start = plain.len;
        }
    }
    if (plain.len > line_start) strbuf_put(&plain, '\n');
    return strbuf_str(&plain);
}

// What the rules make of one part.
typedef struct {
    Value value; // it has no rank if nothing was found
    bool certain;
    bool contested;      // even if it is certain, words around it leave room for another reading
    bool shared;         // only the order tells it from the other part's answer
    Stretches stretches; // that could hold this part's answer
} Guess;

static Guess read_section(Section *section) {
    Guess guess = {.stretches = section->stretches};
    guess.value = values_choose_one(section->values, &guess.certain);
    if (!guess.certain)
        guess.value = values_choose_one(values_outside_loops(section->values), &(bool){false});
    vec_each(other, &section->values) {
        guess.contested |= other->rank == RANK_STRONG && other->line == guess.value.line &&
                           !str_eq(other->text, guess.value.text);
    }
    return guess;
}

// The sections with that label whose values look most like answers, so not those with a time.
static Sections best_sections(Sections all, int part) {
    Sections best = {0};
    Rank best_rank = RANK_DOUBTFUL;
    vec_each(section, &all) {
        Rank rank = section->part == part ? values_best_rank(section->values) : RANK_NONE;
        if (rank > best_rank) best = (Sections){0};
        if (rank < best_rank) continue;
        best_rank = rank;
        vec_push(&best, *section);
    }
    return best;
}

// A program that runs the example first prints each label twice, and the last one is the likeliest.
static Guess read_labelled(Sections sections) {
    Guess last = read_section(&vec_last(&sections));
    last.stretches = (Stretches){0};
    vec_each(section, &sections) {
        last.certain &= str_eq(read_section(section).value.text, last.value.text);
        vec_append(&last.stretches, section->stretches.items, section->stretches.len);
    }
    return last;
}

// The lines without a label: all of them, or those before or after the other part's label.
static Section unlabelled(Sections all, int part) {
    Section found = {0};
    bool after_label = false;
    vec_each(section, &all) {
        after_label |= section->part == 3 - part;
        if (section->part) continue;
        vec_append(&found.stretches, section->stretches.items, section->stretches.len);
        vec_each(value, &section->values) {
            if (!part || after_label == (part == 2) || (part == 2 && value->picture.len > 0))
                values_add(&found.values, *value);
        }
    }
    return found;
}

// These puzzles draw their second answer, often while the first is still being computed.
static bool draws_part_two(PuzzleId id) {
    static const PuzzleId puzzles[] = {{2016, 8}, {2019, 8}, {2019, 11}, {2021, 13}, {2022, 10}};
    for (int i = 0; i < AOC_COUNT(puzzles); i++)
        if (id.year == puzzles[i].year && id.day == puzzles[i].day) return true;
    return false;
}

static Values with_pictures_last(Values values) {
    Values ordered = {0};
    for (int pictures = 0; pictures < 2; pictures++) {
        vec_each(value, &values) {
            if ((value->picture.len > 0) == pictures) vec_push(&ordered, *value);
        }
    }
    return ordered;
}

static void guess_in_order(Values values, PuzzleId id, Value guesses[2]) {
    values_choose_two(values, guesses, &(bool){false});
    if (id.day != LAST_DAY) return;
    guesses[0] = values_choose_one(values, &(bool){false});
    guesses[1] = (Value){0};
}

static void read_in_order(Sections all, PuzzleId id, Guess guesses[2]) {
    Section section = unlabelled(all, 0);
    if (draws_part_two(id)) section.values = with_pictures_last(section.values);
    Value values[2];
    bool certain;
    values_choose_two(section.values, values, &certain);
    // A single value may be either part's, except on the last day, which has one answer.
    if (!values[1].rank && id.day == LAST_DAY) values_choose_one(section.values, &certain);
    if (!certain) guess_in_order(values_outside_loops(section.values), id, values);
    bool drawn = section.values.len > 0 && vec_last(&section.values).picture.len > 0;
    if (draws_part_two(id) && drawn && values[1].picture.len == 0) {
        values[1] = vec_pop(&section.values);
        values[0] = values_choose_one(values_outside_loops(section.values), &(bool){false});
        certain = !values[0].rank && values[1].rank == RANK_STRONG;
    }
    for (int i = 0; i < 2; i++)
        guesses[i] = (Guess){values[i], certain && values[i].rank,
                             values[i].position != POSITION_ALONE, true, section.stretches};
}

// The other part has a label, and this one has none that is followed by a value.
static Guess read_beside_label(Sections all, int part) {
    Section section = unlabelled(all, part);
    vec_each(labelled, &all) {
        if (labelled->part != part) continue;
        section = *labelled; // as in "Part 2: not solved yet"
        return read_section(&section);
    }
    Guess guess = read_section(&section);
    guess.certain &= guess.value.picture.len > 0;
    return guess;
}

static void read_both(Sections all, PuzzleId id, Guess guesses[2]) {
    Sections labelled[2] = {best_sections(all, 1), best_sections(all, 2)};
    if (labelled[0].len + labelled[1].len == 0) {
        read_in_order(all, id, guesses);
        return;
    }
    for (int i = 0; i < 2; i++)
        guesses[i] = labelled[i].len ? read_labelled(labelled[i]) : read_beside_label(all, i + 1);

    // The line that prints part 2 may be a copy of the first, label and all.
    if (labelled[0].len == 2 && !guesses[1].value.rank && !guesses[0].certain) {
        guesses[1] = guesses[0];
        guesses[0].value = read_section(labelled[0].items).value;
        guesses[1].shared = true;
    }
}

// The program computes one part, so a label of the other part may have been left by mistake.
static Guess read_one(Sections all, int part) {
    Sections own = best_sections(all, part), other = best_sections(all, 3 - part);
    if (own.len > 0) return read_labelled(own);
    if (other.len == 0) {
        Section section = unlabelled(all, 0);
        vec_each(labelled, &all) { // with ordinary words, as in "Part 1: hello world"
            if (labelled->part == part)
                vec_append(&section.stretches, labelled->stretches.items, labelled->stretches.len);
        }
        Guess guess = read_section(&section);
        Values values = section.values;
        // Two values on one line may be the answers of both parts.
        if (!guess.certain && values.len == 2 && values.items[0].line == values.items[1].line)
            guess.value = values.items[part - 1];
        return guess;
    }
    Guess guess = read_beside_label(all, part);
    if (!guess.value.rank) guess = read_labelled(other);
    guess.certain &= guess.value.picture.len > 0;
    return guess;
}

// A piece of a longer value is never certain, unless the other piece is the other part's answer, as
// in 31|29. The guess is then all of it, except for a number.
static PrintedAnswer answer_of(Guess guess, Value other) {
    Value value = guess.value;
    if (!value.rank) return (PrintedAnswer){.reading = READING_NOTHING};
    bool is_piece = value.is_piece && (other.whole.data != value.whole.data ||
                                       value.text.len + other.text.len + 1 != value.whole.len);
    PrintedAnswer answer = {value.text, value.picture,
                            guess.certain && !is_piece ? READING_CERTAIN : READING_GUESS};
    if (value.picture.len > 0) return answer;
    // 31.000000 stands for 31, but the place is all of it.
    bool is_all = is_piece ? !token_is_integer(value.text)
                           : str_eq(token_without_zero_fraction(value.whole), value.text);
    answer.place = is_all ? value.whole : value.text;
    if (is_all && is_piece) answer.text = tokens_value_text(value.whole);
    return answer;
}

// Whether the answer may be another value than the one that was read.
static bool leaves_room(Guess guess, PrintedAnswer answer, int part, const Str known[2]) {
    if (answer.reading != READING_CERTAIN) return true;
    // Words that we cannot read may say which value is which, as in "top three: 29", "most: 31".
    // Otherwise two values in order are both answers, unless only part 1 seems to be solved.
    if (guess.contested &&
        (!guess.shared || !known[1].data || str_eq(answer.text, known[2 - part])))
        return true;
    // Text may be an ordinary word, or several.
    return !token_is_integer(known[part - 1]) &&
           (!guess.shared || str_contains(known[part - 1], answer.text));
}

// The values among which the rules could not decide, and which are the part's known answer.
static Choices known_values(Guess guess, PrintedAnswer answer, int part, const Str known[2]) {
    Choices kept = {0};
    if (!leaves_room(guess, answer, part, known)) return kept;
    bool follows = part == 2 && guess.shared && known[0].data && !str_eq(answer.text, known[0]);
    Choices all = choices_equal_to(guess.stretches, known[part - 1]);
    Choices firsts = follows ? choices_equal_to(guess.stretches, known[0]) : kept;
    vec_each(choice, &all) {
        bool is_aside = choice->bracketed && answer.reading == READING_CERTAIN &&
                        !guess.contested && !token_is_integer(answer.text);
        if (!is_aside && (firsts.len == 0 || choice->place.data > firsts.items->place.data))
            vec_push(&kept, *choice);
    }
    return kept;
}

static PrintedAnswer with_known(Guess guess, PrintedAnswer answer, int part, const Str known[2]) {
    bool is_known =
        answer.text.data && answer_matches(answer.text, answer.picture, known[part - 1]);
    if (is_known && answer.reading == READING_CERTAIN) return answer;
    Choices choices = known_values(guess, answer, part, known);
    if (is_known)
        answer.reading = READING_CONFIRMED;
    else if (choices.len > 0)
        answer = (PrintedAnswer){vec_last(&choices).text, .reading = READING_CHOSEN,
                                 .place = vec_last(&choices).place};
    if (choices.len > 1 && answer.text.len < TELLING_LENGTH) answer.place = (Str){0};
    return answer;
}

static PrintedAnswer read_by_pattern(Str plain, const char *pattern, Str known) {
    PrintedAnswer answer;
    if (str_eq(pattern, LETTERS_MARK)) {
        Picture picture = pictures_last_letters(plain);
        answer = (PrintedAnswer){picture.letters, picture.rows};
    } else {
        Str found = patterns_find(plain, pattern);
        answer = (PrintedAnswer){str_eq(found, known) ? found : tokens_value_text(found)};
    }
    return answer.text.len > 0 ? answer : (PrintedAnswer){.reading = READING_NOTHING};
}

static const char *remark_on(const Printout *printout, const Guess guesses[2]) {
    str_each_line(line, printout->plain) {
        if (line.len > TOKENS_LONGEST_LINE)
            return text_format("the output has a line of %td KiB, and only the last %d KiB of a "
                               "line are searched for answers",
                               line.len >> 10, TOKENS_LONGEST_LINE >> 10);
    }
    const Str *known = printout->known;
    bool reversed = guesses[0].shared && !guesses[0].contested && guesses[0].certain &&
                    !str_eq(known[0], known[1]) && str_eq(guesses[0].value.text, known[1]) &&
                    str_eq(guesses[1].value.text, known[0]);
    return reversed ? "the expected answers were printed, but that of part 2 came first. Print "
                      "labels such as \"Part 2: 29\", or set answer1 and answer2 in aoc.ini"
                    : NULL;
}

const char *printout_read(const Printout *printout, PrintedAnswer answers[2]) {
    Str plain = printout->plain;
    char *copy = str_cstr(plain);
    Sections sections = sections_split(copy, printout->id);
    Guess guesses[2] = {0};
    if (printout->parts == BOTH_PARTS)
        read_both(sections, printout->id, guesses);
    else
        guesses[printout->parts - 1] = read_one(sections, printout->parts);

    bool uses_rules = false;
    for (int i = 0; i < 2; i++) {
        Str known = printout->known[i];
        PrintedAnswer answer = answer_of(guesses[i], guesses[1 - i].value);
        answers[i] = answer;
        if (!(printout->parts & (i + 1))) continue;
        uses_rules |= !printout->patterns[i];
        if (printout->patterns[i])
            answer = read_by_pattern(plain, printout->patterns[i], known);
        else if (known.data)
            answer = with_known(guesses[i], answer, i + 1, printout->known);
        if (str_contains(known, "\n") && !str_eq(known, answer.picture) &&
            choices_have_rows(plain, known))
            answer = (PrintedAnswer){known, .reading = READING_CONFIRMED};
        if (answer.text.data) answer.text.data = str_cstr(answer.text);
        if (answer.place.data) answer.place.data = plain.data + (answer.place.data - copy);
        answers[i] = answer;
    }
    return uses_rules ? remark_on(printout, guesses) : NULL;
}
