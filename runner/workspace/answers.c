#include "workspace/answers.h"

#include <unistd.h>

#include "base/file.h"
#include "base/path.h"

static const char *key_of(const char *stem, int part) {
    return str_format("%s%d", stem, part).data;
}

static const char *section_of(const char *hash) { return str_format("input %s", hash).data; }

const char *answers_section(const Case *subject) { return section_of(subject->hash); }

// The hash of another input, if the answers at the top belong to one.
static const char *other_owner(const Case *subject) {
    Str owner = ini_get(&subject->ini, "", "input_hash");
    return subject->hash && owner.len > 0 && !str_eq(owner, subject->hash) ? owner.data : NULL;
}

bool answers_are_foreign(const Case *subject) { return other_owner(subject) != NULL; }

static Expected expected_of(const Case *subject, int part) {
    const Ini *ini = &subject->ini;
    const char *key = key_of("part", part);
    Str accepted =
        subject->hash ? ini_get(ini, answers_section(subject), key_of("accepted", part)) : (Str){0};
    if (accepted.data) return (Expected){TRUST_ACCEPTED, accepted};

    // `part1 =` is a blank that is yet to be filled in; the empty answer is written `part1 = ""`.
    const IniItem *item = ini_find(ini, other_owner(subject) ? answers_section(subject) : "", key);
    if (!item || (item->value.len == 0 && !str_contains(item->text, "\"\""))) return (Expected){0};

    // A guess that the user has changed is theirs.
    Str guess = ini_get(ini, "guessed", key);
    return (Expected){guess.data && str_eq(guess, item->value) ? TRUST_GUESSED : TRUST_RECORDED,
                      item->value};
}

void answers_load(Case *subject) {
    for (int part = 1; part <= 2; part++) subject->expected[part - 1] = expected_of(subject, part);
}

bool answers_accepted_elsewhere(const Case *subject, int part, Str answer) {
    vec_each(item, &subject->ini.items) {
        if (str_eq(item->key, key_of("accepted", part)) && str_eq(item->value, answer) &&
            !str_eq(item->section, answers_section(subject)))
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

bool answers_begin(Case *subject, int *lock, Error *error) {
    if (!subject->name || subject->bundled)
        return error_set(error, EXIT_USAGE, "%s is not one of your cases, so it keeps no answers",
                         path_shown(subject->path));
    if (!file_lock(path_parent(subject->path), lock, error)) return false;
    if (!case_read_ini(subject, error)) {
        close(*lock);
        return false;
    }
    if (other_owner(subject)) {
        move_answers(&subject->ini, "", section_of(other_owner(subject)));
        move_answers(&subject->ini, answers_section(subject), "");
    }
    if (subject->hash) ini_set(&subject->ini, "", "input_hash", str_of(subject->hash));
    return true;
}

bool answers_commit(Case *subject, int lock, Error *error) {
    bool written = ini_write(&subject->ini, error);
    close(lock);
    return written;
}

bool answers_set(Case *subject, int part, Expected answer) {
    Trust held = subject->expected[part - 1].trust;
    if (held > answer.trust && held > TRUST_GUESSED) return false;

    Ini *ini = &subject->ini;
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
        ini_set(ini, answers_section(subject), key_of("accepted", part), answer.text);
    answers_load(subject);
    return true;
}
