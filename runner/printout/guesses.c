#include "printout/guesses.h"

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

void guesses_read(Sections sections, PuzzleId id, Parts parts, Guess guesses[2]) {
    if (parts == BOTH_PARTS)
        read_both(sections, id, guesses);
    else
        guesses[parts - 1] = read_one(sections, parts);
}
