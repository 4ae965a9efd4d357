#include "solve/run.h"

#include "solve/record.h"

typedef struct {
    const Module *module;
    Case input_case;
    bool has_input;
    Error error;
} Chosen;

// Inputs come first, so that no time goes on compiling a day whose input is bad.
bool run_days(const Workspace *workspace, Modules modules, const RunOptions *options, Run *run,
              Error *error) {
    Vec(Chosen) days = {0};
    Modules wanted = {0};
    vec_each(module, &modules) {
        Chosen day = {module};
        day.has_input = choose_case(workspace, module, options->input, &day.input_case, &day.error);
        vec_push(&days, day);
        if (!day.has_input) continue;
        if (options->will_record && !record_is_possible(&day.input_case, error)) return false;
        vec_push(&wanted, *module);
    }

    const Build *next = compile_modules(workspace, wanted, options->solve.build).items;
    *run = (Run){0};
    vec_each(day, &days) {
        Build build = day->has_input ? *next++ : (Build){0};
        vec_push(&run->builds, build);
        vec_push(&run->results, day->has_input
                                    ? solve(workspace, &build, &day->input_case, &options->solve)
                                    : solve_without_input(day->module, &day->input_case,
                                                          options->solve.parts, day->error));
    }
    return true;
}
