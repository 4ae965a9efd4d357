#include "workspace/answers.h"

#include "base/text.h"
#include "workspace/history.h"

static const char *key_of(const char *stem, int part) { return text_format("%s%d", stem, part); }

// The hash of another input, if the answers at the top belong to one.
static const char *other_owner(const Case *input_case) {
    Str owner = ini_get(&input_case->ini, "", "input_hash");
    return input_case->hash && owner.len > 0 && !str_eq(owner, input_case->hash) ? owner.data
                                                                                 : NULL;
}

bool answers_are_foreign(const Case *input_case) { return other_owner(input_case) != NULL; }

static Expected expected_of(const Case *input_case, int part) {
    const Ini *ini = &input_case->ini;
    const char *key = key_of("part", part);
    Str accepted = input_case->hash
                       ? ini_get(ini, case_section(input_case), key_of("accepted", part))
                       : (Str){0};
    if (accepted.data) return (Expected){TRUST_ACCEPTED, accepted};

    // `part1 =` is a blank that is yet to be filled in; the empty answer is written `part1 = ""`.
    const IniItem *item =
        ini_find(ini, other_owner(input_case) ? case_section(input_case) : "", key);
    if (!item || (item->value.len == 0 && !str_contains(item->text, "\"\""))) return (Expected){0};

    // `run --record --submit` records an answer before the site judges it.
    if (history_why_wrong(input_case, part, item->value)) return (Expected){0};

    // A guess that the user has changed counts as recorded.
    Str guess = ini_get(ini, "guessed", key);
    return (Expected){guess.data && str_eq(guess, item->value) ? TRUST_GUESSED : TRUST_RECORDED,
                      item->value};
}

void answers_load(Case *input_case) {
    for (int part = 1; part <= 2; part++)
        input_case->expected[part - 1] = expected_of(input_case, part);
}

bool answers_accepted_elsewhere(const Case *input_case, int part, Str answer) {
    vec_each(item, &input_case->ini.items) {
        if (str_eq(item->key, key_of("accepted", part)) && str_eq(item->value, answer) &&
            !str_eq(item->section, case_section(input_case)))
            return true;
    }
    return false;
}

static void move_answers(Ini *ini, const char *from, const char *to) {
    for (int part = 1; part <= 2; part++) {
        Str answer = ini_get(ini, from, key_of("part", part));
        if (answer.data) ini_set(ini, to, key_of("part", part), answer);
        ini_remove(ini, from, key_of("part", part));
    }
}

void answers_bind(Case *input_case) {
    if (other_owner(input_case)) {
        move_answers(&input_case->ini, "", case_section_for(other_owner(input_case)));
        move_answers(&input_case->ini, case_section(input_case), "");
    }
    if (input_case->hash) ini_set(&input_case->ini, "", "input_hash", str_of(input_case->hash));
}

void answers_drop_guess(Case *example, int part) {
    ini_remove(&example->ini, "", key_of("part", part));
    answers_load(example);
}

bool answers_set(Case *input_case, int part, Expected answer) {
    Trust stored = input_case->expected[part - 1].trust;
    if (stored > answer.trust && stored > TRUST_GUESSED) return false;

    Ini *ini = &input_case->ini;
    const char *key = key_of("part", part);
    if (answer.trust == TRUST_NONE)
        ini_remove(ini, "", key);
    else
        ini_set(ini, "", key, answer.text);
    if (answer.trust == TRUST_GUESSED)
        ini_set(ini, "guessed", key, answer.text);
    else
        ini_remove(ini, "guessed", key);
    if (answer.trust == TRUST_ACCEPTED)
        ini_set(ini, case_section(input_case), key_of("accepted", part), answer.text);
    answers_load(input_case);
    return true;
}
