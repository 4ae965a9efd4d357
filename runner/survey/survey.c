#include "survey/survey.h"

#include <stdlib.h>

#include "base/file.h"
#include "base/path.h"
#include "base/text.h"
#include "survey/layout.h"
#include "survey/naming.h"
#include "survey/search.h"
#include "survey/settings.h"
#include "workspace/events.h"
#include "workspace/programs.h"
#include "workspace/source_text.h"

static const struct {
    const char *suffix, *variant, *command;
} LANGUAGES[] = {
    {".py", "python", "python3"}, {".rb", "ruby", "ruby"},      {".js", "node", "node"},
    {".pl", "perl", "perl"},      {".lua", "lua", "lua"},       {".awk", "awk", "awk -f"},
    {".go", "go", "go run"},      {".hs", "haskell", "runghc"},
};

static Str text_of(const Tree *tree, const char *path) {
    Str text = {0};
    file_read_text(path_join(tree->root, path), &text, &(Error){0});
    return text;
}

// From the folder's name, or else the README, or else the days' own comments.
static int guess_year(const Tree *tree, SourceList days) {
    Str found[SEARCH_GROUPS];
    const char *name = path_name(path_resolved(tree->root));
    if (search_text(name, "(^|[^0-9])(20[1-9][0-9])([^0-9]|$)", found) && puzzle_id_year(found[2]))
        return puzzle_id_year(found[2]);
    Words readmes = {0}, comments = {0};
    vec_each(file, &tree->files) {
        if (search_text(*file, "^readme[^/]*$", NULL))
            words_add(&readmes, text_of(tree, *file).data);
    }
    int year = naming_year(name);
    if (!year) year = naming_year(words_join(readmes, "\n"));
    for (ptrdiff_t i = 0; !year && i < days.len; i++)
        words_add(&comments, text_of(tree, days.items[i]->path).data);
    return year ? year : naming_year(words_join(comments, "\n"));
}

// Only a standard that is newer than the default is taken over, as an older one works by itself.
static void add_standard(const Tree *tree, Language language, ProgramSection *section) {
    const char *standard = NULL;
    vec_each(file, &tree->files) {
        if (!search_text(*file, "^([^/]*/)?(makefile|cmakelists.txt|meson.build|[^/]*\\.(mk|sh))$",
                         NULL))
            continue;
        const char *text = text_of(tree, *file).data;
        if (language == LANGUAGE_C && search_text(text, "std=(c|gnu)2[x3]|[^x]_standard +23", NULL))
            standard = "gnu2x";
        if (language == LANGUAGE_CXX &&
            search_text(text, "std=(c|gnu)\\+\\+2[3b]|xx_standard +23", NULL))
            standard = "gnu++2b";
    }
    section->has[KEY_STD] = standard;
    words_add(&section->values[KEY_STD], standard);
}

static Catalogue discover(ProgramSections sections, int year) {
    Catalogue catalogue = {0};
    programs_discover(&(Workspace){.programs = sections}, year, &catalogue);
    return catalogue;
}

static int compare_days(const void *a, const void *b) {
    const SurveyedDay *first = a, *second = b;
    int order =
        (first->fields.year - second->fields.year) * 100 + first->fields.day - second->fields.day;
    return order ? order : strcmp(first->path, second->path);
}

static SurveyedDays survey_days(const Tree *tree, ProgramSection general, int year) {
    SurveyedDays days = {0};
    Modules modules = discover((ProgramSections){&general, 1, 1}, year).modules;
    Words paths = {0};
    vec_each(module, &modules) {
        vec_each(program, &module->programs) {
            vec_push(&paths, path_within(tree->root, program->path));
            vec_push(&days, (SurveyedDay){vec_last(&paths), {module->id.year, module->id.day}});
        }
    }
    vec_each(day, &days) {
        day->padded = str_contains(general.values[KEY_PATH].items[0], "{dd}");
        const Source *source = tree_source(tree, day->path);
        if (source) {
            day->needs = needs_of(tree, source, paths);
        } else {
            Source script = {day->path, text_of(tree, day->path)};
            vec_push(&day->needs.code, arena_copy(&script, 1));
        }
        day->habits = habits_of(day->needs.code, day->fields, day->needs.calls_all_days);
    }
    if (days.len > 0) qsort(days.items, (size_t)days.len, sizeof *days.items, compare_days);
    return days;
}

static ProgramSection section_with_paths(const Tree *tree, const char *variant, Words paths) {
    return (ProgramSection){variant, .root = tree->root, .has[KEY_PATH] = true,
                            .values[KEY_PATH] = paths};
}

static SourceList possible_days(const Tree *tree, bool is_workspace, bool *any_main) {
    SourceList files = {0};
    vec_each(each, &tree->sources) {
        const Source *source = *each;
        if (naming_is_sideline(source->path) || source_text_find(source->code, "AOC_DAY") >= 0 ||
            (is_workspace && str_starts(source->path, "days/") && !naming_has_part(source->path)))
            continue;
        *any_main |= source->has_main;
        if (language_of(source->path) != LANGUAGE_OTHER && (source->has_main || !is_workspace))
            vec_push(&files, source);
    }
    return files;
}

static void note_problems(const Tree *tree, SourceList files, SurveyedDays days, Survey *survey) {
    Words used = {0};
    vec_each(day, &days) {
        vec_each(source, &day->needs.code) vec_push(&used, (*source)->path);
        Habits habits = day->habits;
        if (habits.input || habits.reads_stdin || words_contain(habits.args, INPUT_MARK)) continue;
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
    if (tree->cut_short)
        vec_push(&survey->problems,
                 (PassedOver){".", "there are too many files to look at them all in"});
}

static ProgramSections survey_language(const Tree *tree, int language, int *year) {
    SourceList files = {0};
    vec_each(file, &tree->files) {
        Source script = {*file, .has_main = true};
        if (str_ends(*file, LANGUAGES[language].suffix) && !naming_is_sideline(*file))
            vec_push(&files, arena_copy(&script, 1));
    }
    ProgramSection general =
        section_with_paths(tree, LANGUAGES[language].variant, layout_find(files, false));
    if (general.values[KEY_PATH].len == 0) return (ProgramSections){0};
    if (!*year && !pattern_has_year(general.values[KEY_PATH].items[0]))
        *year = guess_year(tree, files);
    general.has[KEY_COMMAND] = true;
    words_split(str_format("%s {path}", LANGUAGES[language].command), &general.values[KEY_COMMAND]);
    return settings_for(tree, general,
                        survey_days(tree, general, *year ? *year : events_latest_year()));
}

Survey survey_repository(const char *root, int year, bool is_workspace) {
    Tree tree = tree_read(root);
    Survey survey = {.year = year};
    bool any_main = false;
    SourceList files = possible_days(&tree, is_workspace, &any_main);
    Words paths = layout_find(files, any_main);
    SurveyedDays days = {0};
    bool undated = false;
    vec_each(path, &paths) undated |= !pattern_has_year(*path);
    if (undated && !year) survey.year = guess_year(&tree, files);
    if (paths.len > 0) {
        ProgramSection general = section_with_paths(&tree, DEFAULT_VARIANT, paths);
        days = survey_days(&tree, general, survey.year ? survey.year : events_latest_year());
        add_standard(&tree, language_of(paths.items[0]), &general);
        survey.sections = settings_for(&tree, general, days);
    }
    note_problems(&tree, files, days, &survey);

    for (int language = 0; !is_workspace && language < AOC_COUNT(LANGUAGES); language++) {
        ProgramSections sections = survey_language(&tree, language, &survey.year);
        vec_each(section, &sections) {
            vec_each(path, &section->values[KEY_PATH])
                undated |= !paths.len && !pattern_has_year(*path);
            vec_push(paths.len > 0 ? &survey.suggestions : &survey.sections, *section);
        }
    }
    survey.modules =
        discover(survey.sections, survey.year ? survey.year : events_latest_year()).modules;
    survey.year_is_assumed = undated && !survey.year;
    vec_each(module, &survey.modules) {
        if (!undated && !year && module->id.year > survey.year) survey.year = module->id.year;
    }
    return survey;
}

// The workspace or repository that a file lies in, or else the nearest folder whose own name and
// those below it tell the day.
static const char *root_for(const Workspace *workspace, const char *path) {
    if (workspace->root && path_within(workspace->root, path)) return workspace->root;
    for (const char *folder = path_parent(path); !str_eq(folder, "/"); folder = path_parent(folder))
        if (file_exists(path_join(folder, ".git")) && !str_eq(folder, path_home())) return folder;
    const char *folder = path_within(path_current(), path) ? path_current() : path_parent(path);
    if (naming_guess(path_within(folder, path) ? path_within(folder, path) : path).len == 0 &&
        naming_guess(path_name(folder)).len > 0)
        return path_parent(folder);
    return folder;
}

// The first pattern for a path that says "day", or else the last one, or NULL.
static const char *identify(const char *path, PatternFields *fields) {
    Namings namings = naming_guess(path);
    const char *pattern = NULL;
    vec_each(naming, &namings) {
        PatternMatch match = {0};
        if (strchr(naming->pattern, '*') || !pattern_match(naming->pattern, path, &match)) continue;
        *fields = match.fields;
        pattern = naming->pattern;
        if (naming->says_day) break;
    }
    return pattern;
}

bool survey_adopt_file(Workspace *workspace, const char *path, int year, Error *error) {
    const char *root = root_for(workspace, path),
               *relative = path + strlen(root) + !str_eq(root, "/");
    PatternFields fields = {0};
    const char *pattern = identify(relative, &fields);
    if (!pattern)
        return error_set(error, EXIT_USAGE,
                         "the path %s does not tell which day it solves: give it a section such as "
                         "[programs %d/06] in aoc.ini",
                         path_shown(path), year);
    Tree tree = tree_read(root);
    const Source *source = tree_source(&tree, relative);
    if (!fields.year && source && !str_eq(root, workspace->root))
        fields.year = guess_year(&tree, (SourceList){&source, 1, 1});

    Words paths = {0};
    words_add(&paths, pattern);
    ProgramSection own = section_with_paths(&tree, DEFAULT_VARIANT, paths);
    own.year = fields.year ? fields.year : year;
    own.day = fields.day;
    PuzzleId id = {own.year, own.day};
    bool described = str_eq(root, workspace->root) &&
                     program_settings_source(workspace->programs, DEFAULT_VARIANT, id, KEY_PATH);
    if (described) { // the workspace's other settings apply
        vec_push(&workspace->programs, own);
        return true;
    }
    SurveyedDays days = survey_days(&tree, own, own.year);
    add_standard(&tree, language_of(path), &own);
    ProgramSections sections = settings_for(&tree, own, days);
    vec_each(section, &sections) vec_push(&workspace->programs, *section);
    return true;
}
