// Case files and aoc.ini: whatever is stored in one comes back, and disturbs nothing else.
#include "fuzz.h"
#include "workspace/answers.h"
#include "workspace/history.h"

static void store(Str file, const char *section, Str value) {
    Ini before, changed, after;
    Error error;
    AOC_ASSERT(ini_parse("a.ini", file, &before, &error));
    AOC_ASSERT(ini_parse("a.ini", file, &changed, &error));
    ini_set(&changed, section, "part1", value);
    AOC_ASSERT(ini_parse("a.ini", ini_text(&changed), &after, &error));
    AOC_ASSERT(str_eq(ini_get(&after, section, "part1"), value));
    vec_each(item, &before.items) {
        if (item->key && item != ini_find(&before, section, "part1"))
            AOC_ASSERT(str_eq(ini_get(&after, item->section, item->key), item->value));
    }
}

static void split_flags(Str text) {
    Words words = {0}, again = {0};
    if (!words_split(text, &words)) return;
    vec_each(word, &words) {
        AOC_ASSERT(words_split(str_of(words_quote(*word)), &again));
        AOC_ASSERT(again.len == word - words.items + 1 && str_eq(vec_last(&again), *word));
    }
}

// The bytes are a file, and after a form feed a value to store in it.
void fuzz_case(Str bytes) {
    Str file = str_cut(&bytes, "\f");
    file = utf8_from_file((Str){str_cstr(file), file.len});
    split_flags(bytes);

    Case own = {OWN_CASE, .hash = "0123456789abcdef"};
    Error error;
    if (!ini_parse("input.ini", file, &own.ini, &error)) {
        AOC_ASSERT(error.line > 0 && error.line <= file.len);
        return;
    }
    store(file, "", bytes);
    store(file, "params", bytes);

    answers_load(&own);
    history_why_wrong(&own, 1, bytes);
    AOC_ASSERT(history_lock_out_s(&own) >= 0);
}
