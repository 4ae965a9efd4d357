#include "solve/crash.h"

#include "base/say.h"
#include "base/text.h"
#include "exec/interpret.h"

enum { EXPLAINING_SECONDS = 30, SANITIZERS_MIB = 512 };

static void take_explanation(PartResult *part, const PartResult *explained, bool ran_out) {
    if (explained->ending == ENDING_CRASHED && explained->error.file) {
        const char *symptom = part->error.message;
        part->error = explained->error;
        if (!str_eq(symptom, explained->error.message))
            part->error.message = text_format("%s; %s", explained->error.message, symptom);
    } else if (!ran_out) {
        part_add_note(
            part,
            explained->ending == ENDING_NOT_COMPILED
                ? "the sanitizers that would find the cause are not installed for this compiler"
                : "sanitizers could not find the line; try 'aoc debug'");
    }
}

void crash_explain(const Workspace *workspace, const Build *build, SolveOptions options,
                   Attempt *attempt) {
    Result *result = &attempt->result;
    options.parts = 0;
    result_each_part(part, result) {
        if (part->ending == ENDING_CRASHED &&
            interpret_wants_sanitizers(&attempt->outcome, part->part))
            options.parts |= part->part;
    }
    if (!options.parts || build->kind == BUILD_SANITIZED) return;

    bool ran_out = false;
    for (int step = 0; step < STEP_COUNT; step++)
        ran_out |= attempt->outcome.steps[step].state == STEP_OUT_OF_MEMORY;
    // An overrun shows at once, so a day that really needs much memory is not given it again.
    options.limits.memory = (ran_out ? 0 : options.limits.memory) + ((int64_t)SANITIZERS_MIB << 20);
    if (ran_out || (options.limits.timeout > 0 && options.limits.timeout < EXPLAINING_SECONDS))
        options.limits.timeout = EXPLAINING_SECONDS;
    options.silent = true;

    say_progress("%s crashed: looking for the cause with sanitizers",
                 puzzle_id_text(result->module.id));
    Build sanitized = compile_module(workspace, &build->module, BUILD_SANITIZED);
    Attempt again = attempt_parts(workspace, &sanitized, &result->input_case, &options,
                                  (RunTask){options.parts});
    result_each_part(part, &again.result)
        take_explanation(result_part(result, part->part), part, ran_out);
}
