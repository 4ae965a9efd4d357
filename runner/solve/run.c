#include "solve/run.h"

#include "solve/record.h"
#include "workspace/input.h"

typedef struct {
    const Module *module;
    ptrdiff_t build; // its index among the builds, or -1 if the case could not be read
    Case input_case;
    Error error;
} Chosen;

// For every case, those that have a text. If none has, the user's own input says what is missing.
static Words case_names(const Workspace *workspace, const Module *module, const char *name) {
    Words names = {0};
    bool all = choose_means_all(workspace, module, name);
    Cases cases = all ? cases_of(workspace, module) : (Cases){0};
    vec_each(each, &cases) {
        if (!input_is_blank(each->path)) vec_push(&names, each->name);
    }
    if (names.len == 0) vec_push(&names, all ? OWN_CASE : name);
    return names;
}

// Inputs come first, so that no time goes on compiling a day whose input is bad.
bool run_days(const Workspace *workspace, Modules modules, const RunOptions *options, Run *run,
              Error *error) {
    Vec(Chosen) chosen = {0};
    Modules wanted = {0};
    vec_each(module, &modules) {
        ptrdiff_t build = wanted.len;
        Words names = case_names(workspace, module, options->input.name);
        vec_each(name, &names) {
            CaseChoice choice = options->input;
            choice.name = *name;
            Chosen one = {module, build};
            if (!choose_case(workspace, module, choice, &one.input_case, &one.error))
                one.build = -1;
            else if (options->will_record && !record_is_possible(&one.input_case, error))
                return false;
            else if (wanted.len == build)
                vec_push(&wanted, *module);
            vec_push(&chosen, one);
        }
    }

    Builds builds = compile_modules(workspace, wanted, options->solve.build);
    *run = (Run){0};
    vec_each(one, &chosen) {
        Build build = one->build >= 0 ? builds.items[one->build] : (Build){0};
        vec_push(&run->builds, build);
        vec_push(&run->results, one->build >= 0
                                    ? solve(workspace, &build, &one->input_case, &options->solve)
                                    : solve_without_input(one->module, &one->input_case,
                                                          options->solve.parts, one->error));
    }
    return true;
}
