#include "survey/survey.h"

#include "survey/naming.h"
#include "survey/steps.h"
#include "workspace/events.h"
#include "workspace/source_text.h"

static const struct {
    const char *suffix, *variant, *command;
} LANGUAGES[] = {
    {".py", "python", "python3"}, {".rb", "ruby", "ruby"},      {".js", "node", "node"},
    {".pl", "perl", "perl"},      {".lua", "lua", "lua"},       {".awk", "awk", "awk -f"},
    {".go", "go", "go run"},      {".hs", "haskell", "runghc"},
};

static SourceList possible_days(const Tree *tree, bool is_workspace, bool *any_main) {
    SourceList files = {0};
    vec_each(each, &tree->sources) {
        const Source *source = *each;
        if (naming_is_not_solution(source->path) ||
            source_text_find(source->code, "AOC_DAY") >= 0 ||
            (is_workspace && str_starts(source->path, "days/") && !naming_has_part(source->path)))
            continue;
        *any_main |= source->has_main;
        if (language_of(source->path) != LANGUAGE_OTHER && (source->has_main || !is_workspace))
            vec_push(&files, source);
    }
    return files;
}

static void note_problems(SourceList files, SurveyedDays days, Survey *survey) {
    Words used = {0};
    vec_each(day, &days) {
        vec_each(source, &day->needs.code) vec_push(&used, (*source)->path);
        Habits habits = day->habits;
        if (day->needs.calls_all_days && habits.ignores_args)
            vec_push(&survey->problems,
                     (PassedOver){day->path,
                                  "these share a main() that takes no day as an argument, "
                                  "so it may run other days in their place"});
        if (day->needs.calls_all_days || habits.input || habits.reads_stdin ||
            words_contain(habits.args, INPUT_MARK))
            continue;
        vec_push(
            &survey->problems,
            (PassedOver){day->path,
                         habits.absolute
                             ? "these open an absolute path, so they cannot be given another input"
                             : "aoc cannot tell how these get their input, which input or args in "
                               "aoc.ini can say"});
    }
    vec_each(file, &files) {
        const char *path = (*file)->path;
        if (!(*file)->has_main || words_contain(used, path)) continue;
        vec_push(
            &survey->problems,
            (PassedOver){
                path, naming_guess(path).len > 0
                          ? "not placed, as other files serve their days ('aoc run FILE' runs one)"
                          : "not placed, as their paths tell no day"});
    }
}

static ProgramSections survey_language(const Tree *tree, int language, int *year) {
    SourceList files = {0};
    vec_each(file, &tree->files) {
        Source script = {*file, .has_main = true};
        if (str_ends(*file, LANGUAGES[language].suffix) && !naming_is_not_solution(*file))
            vec_push(&files, arena_copy(&script, 1));
    }
    ProgramSection general =
        days_section(tree, LANGUAGES[language].variant, layout_find(files, false));
    if (general.values[KEY_PATH].len == 0) return (ProgramSections){0};
    if (!*year && !pattern_has_year(general.values[KEY_PATH].items[0]))
        *year = clues_year(tree, files);
    general.has[KEY_COMMAND] = true;
    words_split(str_format("%s {path}", LANGUAGES[language].command), &general.values[KEY_COMMAND]);
    return settings_for(tree, general,
                        days_survey(tree, general, *year ? *year : events_latest_year()));
}

Survey survey_repository(const Tree *tree, int year, bool is_workspace) {
    Survey survey = {.year = year};
    bool any_main = false;
    SourceList files = possible_days(tree, is_workspace, &any_main);
    Words paths = layout_find(files, any_main);
    SurveyedDays days = {0};
    bool undated = false;
    vec_each(path, &paths) undated |= !pattern_has_year(*path);
    if (undated && !year) survey.year = clues_year(tree, files);
    if (paths.len > 0) {
        ProgramSection general = days_section(tree, DEFAULT_VARIANT, paths);
        days = days_survey(tree, general, survey.year ? survey.year : events_latest_year());
        clues_add_standard(tree, language_of(paths.items[0]), &general);
        survey.sections = settings_for(tree, general, days);
    }
    note_problems(files, days, &survey);

    for (int language = 0; !is_workspace && language < AOC_COUNT(LANGUAGES); language++) {
        ProgramSections sections = survey_language(tree, language, &survey.year);
        vec_each(section, &sections) {
            vec_each(path, &section->values[KEY_PATH])
                undated |= !paths.len && !pattern_has_year(*path);
            vec_push(paths.len > 0 ? &survey.suggestions : &survey.sections, *section);
        }
    }
    survey.modules =
        days_discover(survey.sections, survey.year ? survey.year : events_latest_year()).modules;
    survey.year_is_assumed = undated && !survey.year;
    vec_each(module, &survey.modules) {
        if (!undated && !year && module->id.year > survey.year) survey.year = module->id.year;
    }
    return survey;
}
