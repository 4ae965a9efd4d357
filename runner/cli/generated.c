#include "cli/generated.h"

#include <aoc/utf8.h>

#include "base/say.h"
#include "exec/interpret.h"

bool generated_make(const Context *context, PuzzleId id, const SolveOptions *options,
                    Generated *input, Error *error) {
    Modules variants = modules_of(&context->catalogue, id);
    vec_each(module, &variants) {
        Build build = compile_module(&context->workspace, module, solve_build_kind(options));
        *error = build.error;
        if (build.log) say("%s", build.log);
        Request request = solve_request(context, module, &(Case){0}, options, build.program);
        request.task = TASK_GENERATE;
        request.seed = input->seed;
        request.size = input->size;
        Outcome outcome;
        if (!build.program || !launch(&request, &outcome, error)) return false;
        if (!(outcome.features & DAY_GENERATES)) continue;

        if (!input->size) input->size = outcome.sample_size;
        input->text = outcome.product;
        if (outcome.steps[1].state == STEP_DONE) return true;
        interpret_failure(&request, &outcome, 1, NULL, error);
        error->message =
            str_format("the generator of %s failed: %s", puzzle_id_text(id), error->message).data;
        return false;
    }
    return error_set(error, EXIT_USAGE, "%s has no generator: add .generate to its AOC_DAY",
                     puzzle_id_text(id));
}

bool generated_case(const Context *context, PuzzleId id, const SolveOptions *options,
                    Generated *input, Case *subject, Error *error) {
    if (!generated_make(context, id, options, input, error)) return false;
    const char *name = str_format("seed-%lld-size-%d", (long long)input->seed, input->size).data;
    *subject =
        (Case){name, name, .generated_size = input->size, .input = utf8_from_file(input->text)};
    return true;
}
