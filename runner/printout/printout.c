#include "printout/printout.h"

#include <aoc/strbuf.h>

#include "base/text.h"
#include "printout/guesses.h"
#include "printout/patterns.h"
#include "printout/pictures.h"

// A known answer that is shorter than this may equal another value by chance.
enum { TELLING_LENGTH = 4 };

enum { LONG_LOOP = 20 };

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

// If lines both above and below a value have the same words before theirs, as in a loop, the number
// of such lines. Otherwise 0.
static int64_t loop_around(Str plain, Str place) {
    Str words = place.data ? tokens_line_before(plain, place.data) : (Str){0};
    int64_t above = 0, below = 0;
    str_each_line(line, str_trim(words).len > 0 ? plain : (Str){0}) {
        above += line.data < words.data && str_starts(line, words);
        below += line.data > words.data && str_starts(line, words);
    }
    return above && below ? above + 1 + below : 0;
}

// A value from the middle of a loop may be the known answer by chance. So it keeps its warning and
// gets no pattern; and it does not count at all if the loop is long enough to count up to it.
static PrintedAnswer with_known(Str plain, Guess guess, PrintedAnswer answer, int part,
                                const Str known[2]) {
    bool is_known =
        answer.text.data && answer_matches(answer.text, answer.picture, known[part - 1]);
    if (is_known && answer.reading == READING_CERTAIN) return answer;
    Choices choices = known_values(guess, answer, part, known);
    if (!is_known && choices.len == 0) return answer;
    PrintedAnswer found = answer;
    if (!is_known)
        found = (PrintedAnswer){vec_last(&choices).text, .place = vec_last(&choices).place};
    int64_t turns = loop_around(plain, found.place), value;
    if (!is_known && turns >= LONG_LOOP && str_to_int(found.text, &value) && value / 2 <= turns)
        return answer;
    found.reading = is_known && !turns ? READING_CONFIRMED : READING_CHOSEN;
    if (turns || (choices.len > 1 && found.text.len < TELLING_LENGTH)) found.place = (Str){0};
    return found;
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
    Guess guesses[2] = {0};
    guesses_read(sections_split(copy, printout->id), printout->id, printout->parts, guesses);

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
            answer = with_known((Str){copy, plain.len}, guesses[i], answer, i + 1, printout->known);
        if (str_contains(known, "\n") && !str_eq(known, answer.picture) &&
            choices_have_rows(plain, known))
            answer = (PrintedAnswer){known, .reading = READING_CONFIRMED};
        if (answer.text.data) answer.text.data = str_cstr(answer.text);
        if (answer.place.data) answer.place.data = plain.data + (answer.place.data - copy);
        answers[i] = answer;
    }
    // A program that prints only part 2 has no guess left for part 1.
    if (printout->patterns[1] && answers[0].reading == READING_GUESS && answers[0].place.data &&
        answers[0].place.data == patterns_find(plain, printout->patterns[1]).data)
        answers[0] = (PrintedAnswer){.reading = READING_NOTHING};
    return uses_rules ? remark_on(printout, guesses) : NULL;
}
