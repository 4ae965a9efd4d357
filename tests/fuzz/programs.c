// The first line is a path pattern and the second a path. All of the text also serves as the
// [programs] sections of aoc.ini, and as a source that `aoc init` reads.
#include "fuzz.h"
#include "survey/naming.h"
#include "survey/steps.h"
#include "workspace/program_settings.h"
#include "workspace/source_text.h"

enum { LONGEST_PATH = 60 };

static void check_paths(const char *pattern, const char *path) {
    const char *normal = pattern_normalise(path);
    AOC_ASSERT(str_eq(pattern_normalise(normal), normal));

    PatternMatch match = {0};
    if (!pattern_fault(pattern, (Words){0}) && pattern_match(pattern, path, &match)) {
        AOC_ASSERT(match.fields.day <= LAST_DAY &&
                   (match.fields.day > 0) == pattern_has_day(pattern));
        AOC_ASSERT(match.fields.part >= 0 && match.fields.part <= 2);
    }
    Namings namings = naming_guess(path);
    vec_each(naming, &namings) AOC_ASSERT(pattern_has_day(naming->pattern));
}

void fuzz_programs(Str bytes) {
    Str rest = bytes, pattern = str_cut(&rest, "\n"), path = str_cut(&rest, "\n");
    check_paths(str_cstr(str_slice(pattern, 0, LONGEST_PATH)),
                str_cstr(str_slice(path, 0, LONGEST_PATH)));

    // What a regular expression costs to compile is the C library's affair.
    Ini ini;
    Error error = {0};
    if (!strcasestr(str_cstr(bytes), "answer") && ini_parse("aoc.ini", bytes, &ini, &error) &&
        !program_settings_read(&ini, &(ProgramSections){0}, &error))
        AOC_ASSERT(*error.message);

    Source source = {"day06.c", source_text_strip(bytes)};
    const Source *code = &source;
    Habits habits = habits_of((SourceList){&code, 1, 1}, (PatternFields){2022, 6}, false);
    AOC_ASSERT(!habits.input || *habits.input != '/');
}
