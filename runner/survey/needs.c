#include "survey/steps.h"

#include "base/file.h"
#include "base/path.h"
#include "base/text.h"
#include "model/module.h"
#include "survey/match.h"
#include "survey/naming.h"
#include "workspace/pattern.h"

static const struct {
    const char *header, *flag;
} LIBRARIES[] = {
    {"openssl/", "-lcrypto"},   {"gmp.h", "-lgmp"},         {"z3", "-lz3"},
    {"glpk.h", "-lglpk"},       {"ncurses.h", "-lncurses"}, {"curses.h", "-lncurses"},
    {"jansson.h", "-ljansson"}, {"fmt/", "-lfmt"},
};

static bool has(SourceList list, const Source *source) {
    vec_each(each, &list) {
        if (*each == source) return true;
    }
    return false;
}

// The nearest file whose path ends with `name`, and the folder in which that name is found.
static const Source *find_anywhere(const Tree *tree, const char *from, const char *name,
                                   const char **folder) {
    const Source *best = NULL;
    const char *ending = text_format("/%s", name);
    vec_each(source, &tree->sources) {
        const char *path = (*source)->path;
        if ((str_eq(path, name) || str_ends(path, ending)) &&
            (!best || tree_nearness(from, path) > tree_nearness(from, best->path)))
            best = *source;
    }
    if (best)
        *folder = str_eq(best->path, name)
                      ? "."
                      : str_cstr(str_slice(str_of(best->path), 0,
                                           str_of(best->path).len - str_of(ending).len));
    return best;
}

// Adds a source and all that it includes to `list`.
static void follow(const Tree *tree, const Source *source, SourceList *list, Needs *needs) {
    if (has(*list, source)) return;
    vec_push(list, source);
    str_each_line(line, source->code) {
        line = str_trim(line);
        if (!str_skip(&line, "#")) continue;
        line = str_trim(line);
        if (!str_skip(&line, "include")) continue;
        line = str_trim(line);
        bool quoted = str_skip(&line, "\"");
        if (!quoted && !str_skip(&line, "<")) continue;
        const char *name = str_cstr(str_cut(&line, quoted ? "\"" : ">")), *folder = NULL;
        const Source *found =
            quoted
                ? tree_source(tree, pattern_normalise(path_join(path_parent(source->path), name)))
                : NULL;
        if (!found && (quoted || !file_exists(path_join("/usr/include", name))))
            found = find_anywhere(tree, source->path, name, &folder);
        words_add_once(&needs->include, folder);
        if (found) follow(tree, found, list, needs);
        for (int i = 0; !found && i < AOC_COUNT(LIBRARIES); i++)
            if (str_starts(name, LIBRARIES[i].header))
                words_add_once(&needs->libs, LIBRARIES[i].flag);
    }
}

static Str stem_of(const char *path) {
    Str name = str_of(path_name(path));
    return str_cut(&name, ".");
}

static const Source *nearest_main(const Tree *tree, const Source *day, Words days) {
    const Source *best = NULL;
    int best_points = -1;
    vec_each(each, &tree->sources) {
        const Source *source = *each;
        if (!source->has_main || language_of(source->path) == LANGUAGE_OTHER ||
            words_contain(days, source->path) || naming_is_not_solution(source->path))
            continue;
        int points =
            2 * tree_nearness(day->path, source->path) + str_eq(stem_of(source->path), "main");
        if (points <= best_points) continue;
        best_points = points;
        best = source;
    }
    return best;
}

// A source is taken to define what a header declares if it has the header's name or includes it.
static bool serves(const Tree *tree, const Source *source, SourceList headers) {
    bool mentions = false;
    vec_each(header, &headers) {
        const char *path = (*header)->path;
        bool is_header = language_of(path) == LANGUAGE_OTHER;
        if (is_header && str_eq(path_parent(path), path_parent(source->path)) &&
            str_eq(stem_of(path), stem_of(source->path)))
            return true;
        mentions |= is_header && str_contains(source->code, path_name(path));
    }
    SourceList included = {0};
    if (mentions) follow(tree, source, &included, &(Needs){0});
    vec_each(header, &included) {
        if (*header != source && has(headers, *header)) return true;
    }
    return false;
}

// Whether a path lies in the folder of another day or year, or is another version of a day.
static bool belongs_elsewhere(const char *path, const char *day) {
    Namings namings = naming_guess(path);
    vec_each(naming, &namings) {
        if (naming->says_day)
            return !str_eq(path_parent(path), path_parent(day)) ||
                   !pattern_has_day(path_parent(naming->pattern));
    }
    return false;
}

static void find_library(const Tree *tree, const Source *day, Words days, Needs *needs) {
    SourceList reached = {0}, spare = {0};
    vec_each(source, &needs->code) vec_push(&reached, *source);
    vec_each(each, &tree->sources) {
        const char *path = (*each)->path;
        if (!(*each)->has_main && language_of(path) != LANGUAGE_OTHER && !has(reached, *each) &&
            language_of(path) <= language_of(day->path) && !words_contain(days, path) &&
            !naming_is_not_solution(path) && !belongs_elsewhere(path, day->path))
            vec_push(&spare, *each);
    }
    for (ptrdiff_t before = -1; before < needs->library.len;) {
        before = needs->library.len;
        vec_each(source, &spare) {
            bool beside = str_eq(path_parent((*source)->path), path_parent(day->path));
            if (has(needs->library, *source) || !(beside || serves(tree, *source, reached)))
                continue;
            vec_push(&needs->library, *source);
            // The libraries of a source that may not even be linked are not asked for.
            Needs its = {.include = needs->include};
            follow(tree, *source, &reached, &its);
            needs->include = its.include;
        }
    }
}

Needs needs_of(const Tree *tree, const Source *day, Words days) {
    Needs needs = {0};
    follow(tree, day, &needs.code, &needs);
    bool has_main = false;
    vec_each(source, &needs.code) has_main |= (*source)->has_main;
    const Source *main = has_main ? NULL : nearest_main(tree, day, days);
    if (main) {
        follow(tree, main, &needs.code, &needs);
        vec_push(&needs.library, main);
        vec_each(source, &needs.code) {
            needs.calls_all_days |=
                *source != day &&
                match_text((*source)->code.data,
                           "(day_?[0-9]+|[a-z]_?0[1-9])(_[a-z0-9_]*)? *[(,;:}]|day_? *##", NULL);
        }
    }
    find_library(tree, day, days, &needs);
    return needs;
}
