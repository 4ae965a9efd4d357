#include "survey/survey.h"

#include "base/file.h"
#include "base/path.h"
#include "survey/naming.h"
#include "survey/steps.h"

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
        fields.year = clues_year(&tree, (SourceList){&source, 1, 1});

    Words paths = {0};
    words_add(&paths, pattern);
    ProgramSection own = days_section(&tree, DEFAULT_VARIANT, paths);
    own.year = fields.year ? fields.year : year;
    own.day = fields.day;
    own.adopted = true;
    PuzzleId id = {own.year, own.day};
    bool described = str_eq(root, workspace->root) &&
                     program_settings_source(workspace->programs, DEFAULT_VARIANT, id, KEY_PATH);
    if (described) { // the workspace's other settings apply
        vec_push(&workspace->programs, own);
        return true;
    }
    SurveyedDays days = days_survey(&tree, own, own.year);
    clues_add_standard(&tree, language_of(path), &own);
    ProgramSections sections = settings_for(&tree, own, days);
    vec_each(section, &sections) vec_push(&workspace->programs, *section);
    return true;
}
