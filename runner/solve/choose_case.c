#include "solve/choose_case.h"

#include "base/file.h"
#include "base/path.h"
#include "base/say.h"
#include "base/text.h"
#include "site/inputs.h"
#include "workspace/answers.h"

// A file that is one of the puzzle's cases brings its answers and parameters along.
static Case case_of_file(const Workspace *workspace, const Module *module, const char *path) {
    if (str_eq(path, "-")) return (Case){.path = path};
    Cases cases = cases_of(workspace, module);
    int64_t inode = file_stamp(path).inode; // quicker to compare than resolved paths
    vec_each(known, &cases) {
        if (file_stamp(known->path).inode == inode &&
            str_eq(path_resolved(known->path), path_resolved(path)))
            return *known;
    }
    return (Case){.path = path};
}

bool choose_means_all(const Workspace *workspace, const Module *module, const char *name) {
    return str_eq(name, ALL_CASES) && !cases_find(workspace, module, name, &(Case){0});
}

bool choose_named_case(const Workspace *workspace, const Module *module, const char *name,
                       Case *chosen, Error *error) {
    if (cases_find(workspace, module, name, chosen)) return true;
    Cases cases = cases_of(workspace, module);
    Words names = {0};
    vec_each(known, &cases) vec_push(&names, known->name);
    return error_set(error, EXIT_FAILED, "%s has no case '%s' (it has %s)%s",
                     puzzle_id_text(module->id), name, names.len ? words_join(names, ", ") : "none",
                     words_hint(names, name));
}

static bool fetch_own(const Workspace *workspace, PuzzleId id, bool offline, const Case *own,
                      Error *error) {
    const char *path = path_shown(own->path);
    if (id.name)
        return error_set(error, EXIT_FAILED, "there is no %s: write it, or give --input FILE",
                         path);
    if (offline)
        return error_set(error, EXIT_SITE, "there is no %s, and --offline forbids fetching it",
                         path);
    return site_fetch_input(workspace, id, error);
}

static bool find_own(const Workspace *workspace, const Module *module, CaseChoice choice,
                     Case *chosen, Error *error) {
    PuzzleId id = module->id;
    *chosen = case_of_user(workspace, id, OWN_CASE);
    if (file_exists(chosen->path)) return true;

    Case sample;
    bool has_sample =
        cases_find(workspace, module, SAMPLE_CASE, &sample) && file_exists(sample.path);
    if (has_sample && !choice.name && (id.name || !site_has_cookie())) {
        say("%s: using the sample, as there is no %s", puzzle_id_text(id),
            id.name ? "input of yours (--input FILE gives one)"
                    : "input and no cookie to fetch it with ('aoc login' sets one)");
        *chosen = sample;
        return true;
    }
    if (fetch_own(workspace, id, choice.offline, chosen, error)) return true;
    if (has_sample)
        error->message = text_format("%s\n(--case sample runs the sample instead)", error->message);
    else if (!id.name && !choice.offline && !site_has_cookie())
        error->message = text_format("%s\n(or save the input as %s yourself)", error->message,
                                     path_shown(chosen->path));
    return false;
}

static bool find(const Workspace *workspace, const Module *module, CaseChoice choice, Case *chosen,
                 Error *error) {
    if (choice.file) {
        *chosen = case_of_file(workspace, module, choice.file);
        return true;
    }
    return choice.name && !str_eq(choice.name, OWN_CASE)
               ? choose_named_case(workspace, module, choice.name, chosen, error)
               : find_own(workspace, module, choice, chosen, error);
}

bool choose_case(const Workspace *workspace, const Module *module, CaseChoice choice, Case *chosen,
                 Error *error) {
    if (!find(workspace, module, choice, chosen, error)) return false;
    if (!case_read(chosen, error)) {
        if (str_eq(chosen->name, OWN_CASE) && !module->id.name && str_eq(error->file, chosen->path))
            error->message = text_format("%s; 'aoc fetch %s --force' replaces it", error->message,
                                         puzzle_id_text(module->id));
        return false;
    }
    if (answers_are_foreign(chosen) && chosen->expected[0].trust == TRUST_NONE)
        say("%s: its answers are for another input, so they are not used",
            path_shown(chosen->ini.path));
    return true;
}
