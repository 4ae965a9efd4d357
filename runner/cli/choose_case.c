#include "cli/choose_case.h"

#include "base/file.h"
#include "base/path.h"
#include "base/say.h"
#include "cli/stop.h"
#include "site/inputs.h"
#include "workspace/answers.h"

// A file that is one of the puzzle's cases brings its answers and parameters along.
static Case case_of_file(Cases cases, const char *path) {
    if (str_eq(path, "-")) return (Case){.path = path};
    vec_each(subject, &cases) {
        if (str_eq(path_resolved(subject->path), path_resolved(path))) return *subject;
    }
    return (Case){.path = path};
}

static Error no_such_case(PuzzleId id, Cases cases, const char *name, ExitStatus status) {
    Words names = {0};
    vec_each(subject, &cases) vec_push(&names, subject->name);
    return (Error){status,
                   str_format("%s has no case '%s' (it has %s)%s", puzzle_id_text(id), name,
                              names.len ? words_join(names, ", ") : "none", words_hint(names, name))
                       .data};
}

void choose_case_require(PuzzleId id, Cases cases, const char *name) {
    if (cases_find(cases, name)) return;
    Error error = no_such_case(id, cases, name, EXIT_USAGE);
    stop(&error);
}

static bool find_named(const Context *context, const Module *module, Cases cases, Case *chosen,
                       Error *error) {
    const char *name = args_text(context->args, "case", NULL);
    if (!args_has(context->args, "all")) choose_case_require(module->id, cases, name);
    const Case *found = cases_find(cases, name);
    *chosen = found ? *found : case_of_user(&context->workspace, module->id, name);
    if (!found) *error = no_such_case(module->id, cases, name, EXIT_FAILED);
    return found;
}

static bool fetch_own(const Context *context, PuzzleId id, const Case *own, Error *error) {
    const char *path = path_shown(own->path);
    if (id.name)
        return error_set(error, EXIT_FAILED, "there is no %s: write it, or give --input FILE",
                         path);
    if (args_has(context->args, "offline"))
        return error_set(error, EXIT_SITE, "there is no %s, and --offline forbids fetching it",
                         path);
    return site_fetch_input(&context->workspace, id, error);
}

// `may_fall_back` is false when the user asked for their own input by name.
static bool find_own(const Context *context, const Module *module, const Case *sample,
                     bool may_fall_back, Case *chosen, Error *error) {
    PuzzleId id = module->id;
    *chosen = case_of_user(&context->workspace, id, OWN_CASE);
    if (file_exists(chosen->path)) return true;

    bool has_sample = sample && file_exists(sample->path);
    if (has_sample && may_fall_back && (id.name || !site_has_cookie())) {
        say("%s: using the sample, as there is no %s", puzzle_id_text(id),
            id.name ? "input of yours (--input FILE gives one)"
                    : "input and no cookie to fetch it with ('aoc login' sets one)");
        *chosen = *sample;
        return true;
    }
    if (fetch_own(context, id, chosen, error)) return true;
    if (!has_sample && !id.name && !args_has(context->args, "offline") && !site_has_cookie())
        error->message = str_format("%s\n(or save the input as %s yourself)", error->message,
                                    path_shown(chosen->path))
                             .data;
    if (has_sample)
        error->message =
            str_format("%s\n(--case sample runs the sample instead)", error->message).data;
    return false;
}

bool choose_case(const Context *context, const Module *module, Case *chosen, Error *error) {
    const Args *args = context->args;
    args_exclude(args, "input", "case");
    args_exclude(args, "input", "all");
    if (args->operands.len > 1 && str_eq(args_text(args, "input", NULL), "-"))
        stop_usage("standard input can serve only one puzzle");
    Cases cases = cases_of(&context->workspace, module);
    const char *name = args_text(args, "case", NULL);
    bool found = true;
    if (args_has(args, "input"))
        *chosen = case_of_file(cases, args_text(args, "input", NULL));
    else if (name && !str_eq(name, OWN_CASE))
        found = find_named(context, module, cases, chosen, error);
    else
        found = find_own(context, module, cases_find(cases, SAMPLE_CASE), !name, chosen, error);

    if (!found) return false;
    if (!case_read(chosen, error)) {
        if (str_eq(chosen->name, OWN_CASE) && !module->id.name && str_eq(error->file, chosen->path))
            error->message = str_format("%s; 'aoc fetch %s --force' replaces it", error->message,
                                        puzzle_id_text(module->id))
                                 .data;
        return false;
    }
    if (answers_are_foreign(chosen) && chosen->expected[0].trust == TRUST_NONE)
        say("%s: its answers are for another input, so they are not used",
            path_shown(chosen->ini.path));
    return true;
}
