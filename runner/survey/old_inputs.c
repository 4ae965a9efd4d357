#include "survey/steps.h"

#include <aoc/set.h>

#include "base/path.h"
#include "survey/match.h"
#include "survey/naming.h"
#include "workspace/input.h"

static bool looks_like_input(const char *path) {
    const char *name = path_name(path);
    if (input_name_is_example(path) ||
        match_text(path, "out|answer|expect|result|readme|note|desc|statement|question", NULL) ||
        match_text(path, "^inputs/[0-9]{4}/[0-9]+/", NULL)) // those are found as they are
        return false;
    // Any other word in the name may mean that it is somebody else's, or was changed by hand.
    if (!match_text(name, "^([-_ 0-9]|day|d|in|input|data|puzzle|aoc|my|real|full)+(\\.[a-z]+)?$",
                    NULL))
        return false;
    if (match_text(name, "\\.(in|input)$|^input$", NULL)) return true;
    if (!strchr(name, '.')) return match_text(path, "(^|/)inputs?/", NULL);
    return match_text(name, "\\.(txt|dat)$", NULL) &&
           (match_text(path, "input|data", NULL) ||
            match_text(name, "^(in|(day|d)?[-_]?[0-9]+)\\.", NULL));
}

// The name as a program in a day's own folder would open it.
static const char *from_day_folder(const char *pattern, Words paths) {
    vec_each(path, &paths) {
        for (const char *folder = path_parent(*path); pattern_has_day(folder);
             folder = path_parent(folder))
            if (path_within(folder, pattern)) return path_within(folder, pattern);
    }
    return pattern;
}

const char *old_inputs_find(const Tree *tree, Words paths) {
    Words files = {0};
    vec_each(file, &tree->files) {
        if (looks_like_input(*file)) vec_push(&files, *file);
    }
    const char *best = NULL;
    int most = 0;
    Set(Str) seen = {0};
    vec_each(file, &files) {
        Namings namings = naming_guess(*file);
        vec_each(naming, &namings) {
            const char *name = from_day_folder(naming->pattern, paths);
            if (!set_add(&seen, str_of(naming->pattern)) || strchr(name, '*') ||
                str_contains(name, "{part}"))
                continue;
            int count = 0;
            vec_each(other, &files)
                count += pattern_match(naming->pattern, *other, &(PatternMatch){0});
            if (count <= most || (count < 2 && !naming->says_day)) continue;
            most = count;
            best = name;
        }
    }
    return best;
}
