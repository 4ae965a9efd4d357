#include "solve/generate.h"

#include <aoc/utf8.h>

#include "base/text.h"
#include "exec/interpret.h"
#include "exec/launch.h"
#include "solve/attempt.h"

static bool generate(const Workspace *workspace, const Build *build, const SolveOptions *options,
                     Generated *input, Error *error) {
    const char *name = puzzle_id_text(build->module.id);
    Request request =
        attempt_request(workspace, build, &(Case){0}, options,
                        (Task){TASK_GENERATE, .generate = {input->seed, input->size}});
    Outcome outcome;
    *error = build->error;
    if (!build->program || !launch(&request, &outcome, error)) return false;
    if (!(outcome.features & DAY_GENERATES))
        return error_set(error, EXIT_USAGE, "%s has no generator: add .generate to its AOC_DAY",
                         name);

    if (!input->size) input->size = outcome.sample_size;
    input->text = outcome.product;
    input->warnings = interpret_warnings(&request, &outcome, 1);
    warnings_extend(&input->warnings, build->warnings);
    if (outcome.steps[1].state == STEP_DONE) return true;
    interpret_failure(&request, &outcome, 1, NULL, error);
    error->message = text_format("the generator of %s failed: %s", name, error->message);
    return false;
}

bool generate_with_any(const Workspace *workspace, Modules variants, const SolveOptions *options,
                       Build *generator, Generated *input, Error *error) {
    vec_each(module, &variants) {
        *generator = compile_module(workspace, module, options->build);
        if (generate(workspace, generator, options, input, error)) return true;
        if (error->status != EXIT_USAGE) break;
    }
    return false;
}

bool generate_case(const Workspace *workspace, const Build *generator, const SolveOptions *options,
                   Generated input, Case *made, Error *error) {
    if (!generate(workspace, generator, options, &input, error)) return false;
    const char *name = text_format("seed-%lld-size-%d", (long long)input.seed, input.size);
    *made = (Case){name, name, .generated_size = input.size, .input = utf8_from_file(input.text)};
    return true;
}
