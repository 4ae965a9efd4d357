#include "printout/answers.h"

#include <regex.h>

#include "printout/plain.h"
#include "printout/sections.h"

static PrintedAnswer answer_of(Value value, bool certain, StrBuf *context) {
    Str text = value.rank ? (Str){str_cstr(value.text), value.text.len} : (Str){0};
    return (PrintedAnswer){text, value.picture, certain && value.rank, strbuf_str(context)};
}

static PrintedAnswer read_section(Section *section) {
    bool certain;
    Value value = values_choose_one(section->values, &certain);
    if (!certain) value = values_choose_one(values_outside_loops(section->values), &(bool){false});
    PrintedAnswer answer = answer_of(value, certain, &section->text);
    vec_each(other, &section->values) {
        answer.contested |= other->rank == RANK_STRONG && other->line == value.line &&
                            !str_eq(other->text, value.text);
    }
    return answer;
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
static PrintedAnswer read_labelled(Sections sections) {
    PrintedAnswer last = read_section(&vec_last(&sections));
    StrBuf context = {0};
    vec_each(section, &sections) {
        last.certain &= str_eq(read_section(section).text, last.text);
        strbuf_add(&context, strbuf_str(&section->text));
    }
    last.context = strbuf_str(&context);
    return last;
}

// The lines without a label: all of them, or those before or after the other part's label.
static Section unlabelled(Sections all, int part) {
    Section found = {0};
    bool after_label = false;
    vec_each(section, &all) {
        after_label |= section->part == 3 - part;
        if (section->part) continue;
        strbuf_add(&found.text, strbuf_str(&section->text));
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

static void read_in_order(Sections all, PuzzleId id, PrintedAnswer answers[2]) {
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
    for (int i = 0; i < 2; i++) {
        answers[i] = answer_of(values[i], certain, &section.text);
        answers[i].shared = true;
        answers[i].contested = values[i].position != POSITION_ALONE;
    }
}

// The other part has a label, and this one has none that is followed by a value.
static PrintedAnswer read_beside_label(Sections all, int part) {
    Section section = unlabelled(all, part);
    vec_each(labelled, &all) {
        if (labelled->part != part) continue;
        section = *labelled; // as in "Part 2: not solved yet"
        return read_section(&section);
    }
    PrintedAnswer answer = read_section(&section);
    answer.certain &= answer.picture.len > 0;
    return answer;
}

static void read_both(Sections all, PuzzleId id, PrintedAnswer answers[2]) {
    Sections labelled[2] = {best_sections(all, 1), best_sections(all, 2)};
    if (labelled[0].len + labelled[1].len == 0) {
        read_in_order(all, id, answers);
        return;
    }
    for (int i = 0; i < 2; i++)
        answers[i] = labelled[i].len ? read_labelled(labelled[i]) : read_beside_label(all, i + 1);

    // The line that prints part 2 may be a copy of the first, label and all.
    if (labelled[0].len == 2 && !answers[1].text.data && !answers[0].certain) {
        answers[1] = answers[0];
        answers[0].text = read_section(labelled[0].items).text;
        answers[1].shared = true;
    }
}

// The program computes one part, so a label of the other part may have been left by mistake.
static PrintedAnswer read_one(Sections all, int part) {
    Sections own = best_sections(all, part), other = best_sections(all, 3 - part);
    if (own.len > 0) return read_labelled(own);
    if (other.len == 0) {
        Section section = unlabelled(all, 0);
        PrintedAnswer answer = read_section(&section);
        Values values = section.values;
        // Two values on one line may be the answers of both parts.
        if (!answer.certain && values.len == 2 && values.items[0].line == values.items[1].line)
            return answer_of(values.items[part - 1], false, &section.text);
        return answer;
    }
    PrintedAnswer answer = read_beside_label(all, part);
    if (!answer.text.data) answer = read_labelled(other);
    answer.certain &= answer.picture.len > 0;
    return answer;
}

// The first group, or else the whole, of the last match.
static PrintedAnswer read_by_pattern(Str plain, const char *pattern) {
    PrintedAnswer answer = {0};
    regex_t regex;
    if (regcomp(&regex, pattern, REG_EXTENDED | REG_NEWLINE) != 0) return answer;
    regmatch_t match[2];
    for (ptrdiff_t at = 0; at < plain.len; at += match[0].rm_eo ? match[0].rm_eo : 1) {
        bool starts_line = at == 0 || plain.data[at - 1] == '\n';
        if (regexec(&regex, plain.data + at, 2, match, starts_line ? 0 : REG_NOTBOL) != 0) break;
        regmatch_t found = match[regex.re_nsub > 0];
        Str text = str_trim(str_slice(plain, at + found.rm_so, at + found.rm_eo));
        if (text.len > 0) answer = (PrintedAnswer){{str_cstr(text), text.len}, .certain = true};
    }
    regfree(&regex);
    return answer;
}

void output_read_answers(Str printed, PuzzleId id, Parts parts, const char *const patterns[2],
                         PrintedAnswer answers[2]) {
    Str plain = output_plain(printed);
    Sections sections = sections_split(plain, id);
    answers[0] = answers[1] = (PrintedAnswer){0};
    if (parts == BOTH_PARTS)
        read_both(sections, id, answers);
    else
        answers[parts - 1] = read_one(sections, parts);
    for (int i = 0; i < 2; i++)
        if (patterns[i] && parts & (i + 1)) answers[i] = read_by_pattern(plain, patterns[i]);
}
