#include "exec/interpret.h"

#include <signal.h>
#include <sys/wait.h>

#include "base/path.h"
#include "base/process.h"
#include "base/text.h"
#include "exec/sanitizer.h"

#define NEVER_READ                                                                            \
    "the program never read the input that it was given; if it opens a file of its own, set " \
    "input to that name under [programs] in aoc.ini"

#define NO_KEYBOARD                                                                         \
    "the day uses the keyboard (/dev/tty), which it can have only under 'aoc run' or 'aoc " \
    "debug' of that day, in the foreground of a terminal"

static Ending reported_failure(const Step *step, const char *input, Error *error) {
    *error = (Error){EXIT_FAILED, step->message, step->file, step->line};
    if (step->failure == AOC_DECLINED) return ENDING_SKIPPED;
    if (step->failure != AOC_REJECTED) return ENDING_CRASHED;
    error->file = input;
    return ENDING_ERROR;
}

bool interpret_did_not_load(const Outcome *outcome) {
    enum { LOADER_FAILED = 127 };
    return !outcome->features && outcome->steps[STEP_PREPARE].state != STEP_DONE &&
           WIFEXITED(outcome->wait_status) && WEXITSTATUS(outcome->wait_status) == LOADER_FAILED;
}

static Ending death(const Outcome *outcome, int wait_status, Error *error) {
    const char *hint = "";
    if (interpret_did_not_load(outcome))
        hint = " before it began: the system could not load a shared library that it needs";
    else if (WIFEXITED(wait_status) && !(outcome->features & DAY_OWN_MAIN))
        hint = outcome->steps[STEP_PREPARE].state == STEP_DONE
                   ? " before it gave an answer"
                   : " before any part began: is there a main() beside its AOC_DAY, or in lib/?";
    else if (WIFSIGNALED(wait_status) && WTERMSIG(wait_status) == SIGKILL)
        hint = ", perhaps by the system for lack of memory";
    error_fill(error, EXIT_FAILED, NULL, 0, "the day %s%s", process_describe(wait_status), hint);
    return ENDING_CRASHED;
}

// A part that was never reached shares the fate of whatever came before it.
static int step_to_blame(const Outcome *outcome, int step) {
    if (outcome->steps[step].state != STEP_UNREACHED) return step;
    if (outcome->steps[STEP_PREPARE].state != STEP_DONE) return STEP_PREPARE;
    return outcome->steps[1].state > STEP_DONE ? 1 : step;
}

// The step in which a part is computed.
static int step_of(const Outcome *outcome, int part) {
    return outcome->features & DAY_OWN_MAIN ? 1 : part;
}

static Ending ending_of(const Request *request, const Outcome *outcome, const Step *ended,
                        const char *input, Error *error) {
    switch (ended->state) {
    case STEP_FAILED: return reported_failure(ended, input, error);
    case STEP_DIED: return death(outcome, ended->wait_status, error);
    case STEP_TIMED_OUT:
        error_fill(error, EXIT_FAILED, NULL, 0,
                   "timed out after %g s (--timeout changes the limit)", request->limits.timeout);
        return ENDING_TIMED_OUT;
    case STEP_OUT_OF_MEMORY:
        error_fill(error, EXIT_FAILED, NULL, 0,
                   "out of memory: the limit is %lld MiB (--memory changes it)",
                   (long long)(request->limits.memory >> 20));
        return ENDING_CRASHED;
    case STEP_INTERRUPTED: *error = (Error){EXIT_FAILED, "interrupted"}; return ENDING_ERROR;
    case STEP_NO_KEYBOARD: *error = (Error){EXIT_FAILED, NO_KEYBOARD}; return ENDING_ERROR;
    default: return death(outcome, outcome->wait_status, error);
    }
}

Ending interpret_failure(const Request *request, const Outcome *outcome, int step,
                         const char *input, Error *error) {
    const Step *ended = &outcome->steps[step_to_blame(outcome, step)];
    Ending ending = ending_of(request, outcome, ended, input, error);
    const Trace *trace = error->trace = ended->trace;
    if (!error->file && !ended->param && trace && trace->calls.len > 0) {
        error->file = vec_first(&trace->calls).file;
        error->line = vec_first(&trace->calls).line;
    }
    return ending;
}

static Timing timing_of(const Step *step) {
    return (Timing){step->ns > 1 ? step->ns : 1, step->peak_bytes};
}

static void read_answer(const Step *step, PartResult *part) {
    part->note = step->note.len > 0 ? step->note.data : NULL;
    if (step->flags & DONE_NO_RETURN) {
        part->ending = ENDING_CRASHED;
        part->error = (Error){EXIT_FAILED,
                              "the part ended without `return`: write `return answer_int(...);`, "
                              "or `return answer_unsolved();` if it has no answer yet"};
        return;
    }
    if (step->flags & DONE_UNSOLVED) {
        part->ending = ENDING_UNSOLVED;
        return;
    }
    part->ending = step->flags & DONE_APPROXIMATE ? ENDING_APPROXIMATE : ENDING_ANSWERED;
    part->answer = step->answer;
    part->picture = step->picture;
    part->time = timing_of(step);
    if (step->flags & DONE_CHECKED)
        part->check = step->flags & DONE_CHECK_PASSED ? CHECK_PASSED : CHECK_FAILED;
}

static void read_failure(const Request *request, const Outcome *outcome, int step,
                         const Result *result, PartResult *part) {
    part->ending = interpret_failure(request, outcome, step, result->input_case.path, &part->error);
    part->bad_param = outcome->steps[step_to_blame(outcome, step)].param;
    if (part->ending != ENDING_SKIPPED) return;
    part->note = part->error.message;
    part->error = (Error){0};
}

static const char *how_input_is_given(const Program *program) {
    if (!program->in_scratch && !program->folder && program->args.len == 0)
        return "a main() gets its input on stdin, and no arguments";
    Words names = {0};
    vec_each(name, &program->input_names) vec_push(&names, text_format(" and as %s", *name));
    Words args = {0};
    words_extend(&args, program->command);
    words_extend(&args, program->args);
    return text_format(
        "it got its input on stdin%s, and %s%s; input and args in aoc.ini change that",
        words_join(names, ""), args.len ? "was run with " : "no arguments", words_join(args, " "));
}

// A sanitizer ends a program with a status too, but main() has then not ended.
static bool chose_its_status(const Request *request, const Outcome *outcome) {
    StepState state = outcome->steps[1].state;
    return WIFEXITED(outcome->wait_status) &&
           (state == STEP_DONE || (state == STEP_DIED && !request->sanitized));
}

// Whether a program reads an argument cannot be seen.
static bool ignored_input(const Request *request, const Outcome *outcome) {
    return outcome->ignored_input && !program_takes_text(&request->described);
}

static void read_own_main(const Request *request, const Outcome *outcome, Result *result) {
    const Step *step = &outcome->steps[1];
    bool ended = step->state == STEP_DONE || step->state == STEP_DIED;
    bool exited = chose_its_status(request, outcome);
    if (step->state == STEP_DONE) result->total = timing_of(step);
    if ((ended && outcome->wait_status == 0) || (exited && request->described.any_exit)) return;
    result_each_part(part, result) {
        read_failure(request, outcome, 1, result, part);
        if (exited && step->state == STEP_DONE) part->ending = ENDING_ERROR;
        part->lacks_cause = exited && !ignored_input(request, outcome);
        bool may_lack_input = !request->described.in_scratch && !request->sanitized;
        if (ended && (may_lack_input || outcome->ignored_input))
            part_add_note(part, how_input_is_given(&request->described));
    }
}

static void read_steps(const Request *request, const Outcome *outcome, Result *result) {
    const Step *prepare = &outcome->steps[STEP_PREPARE];
    if (outcome->features & DAY_PREPARES && prepare->state == STEP_DONE)
        result->prepare = timing_of(prepare);
    timing_add(&result->total, result->prepare);
    result_each_part(part, result) {
        const Step *step = &outcome->steps[part->part];
        if (step->state == STEP_DONE)
            read_answer(step, part);
        else
            read_failure(request, outcome, part->part, result, part);
        // A fork counts afresh, without the pages of libraries that its parent had touched.
        if (part->time.ns && part->time.peak_bytes < prepare->peak_bytes)
            part->time.peak_bytes = prepare->peak_bytes;
        timing_add(&result->total, part->time);
    }
}

// Each step that died, or aborted over a misuse, left one report, and they come in order.
static void read_sanitizer(const Outcome *outcome, Sources sources, Result *result) {
    Str log = outcome->log;
    for (int step = STEP_PREPARE; step <= 2; step++) {
        const Step *ended = &outcome->steps[step];
        bool misused = ended->state == STEP_FAILED && ended->failure == AOC_MISUSED;
        Error cause;
        if (!(misused || ended->state == STEP_DIED) ||
            !sanitizer_take_report(&log, sources, &cause))
            continue;
        if (misused) cause.message = ended->message;
        cause.trace = ended->trace;
        result_each_part(part, result) {
            bool blamed = step_to_blame(outcome, step_of(outcome, part->part)) == step;
            if (blamed && part->ending == ENDING_CRASHED && (cause.file || !misused))
                part->error = cause;
        }
    }
}

Warnings interpret_warnings(const Request *request, const Outcome *outcome, int step) {
    Warnings reported = {0}, located = {0};
    warnings_extend(&reported, outcome->warnings[STEP_PREPARE]);
    warnings_extend(&reported, outcome->warnings[step]);
    vec_each(warning, &reported) {
        if (warning->file) warning->file = path_join(request->sources.root, warning->file);
        warnings_add(&located, *warning);
    }
    return located;
}

void interpret_run(const Request *request, const Outcome *outcome, Result *result) {
    result->params_read = outcome->params_read;
    result->used_keyboard = outcome->used_keyboard;
    result->own_main = outcome->features & DAY_OWN_MAIN;
    (result->own_main ? read_own_main : read_steps)(request, outcome, result);
    result_each_part(part, result) {
        part->warnings = interpret_warnings(request, outcome, step_of(outcome, part->part));
        part->ignored_input = ignored_input(request, outcome);
        if (part->ignored_input &&
            (part->ending == ENDING_ANSWERED || part->ending == ENDING_ERROR))
            warnings_add(&part->warnings, (Warning){NEVER_READ, request->described.path});
    }
    if (request->sanitized) read_sanitizer(outcome, request->sources, result);
}

// Memory that no line took may have been written by a loop that ran off an array's end.
static bool memory_is_explained(const Step *step) {
    return step->trace && step->trace->takers.len > 0;
}

bool interpret_wants_sanitizers(const Outcome *outcome, int part) {
    const Step *step = &outcome->steps[step_to_blame(outcome, step_of(outcome, part))];
    bool has_line = step->file || (step->trace && step->trace->calls.len > 0);
    if (outcome->is_command || outcome->used_keyboard) return false;
    if (step->state == STEP_FAILED) return step->failure == AOC_MISUSED && !has_line;
    if (step->state == STEP_OUT_OF_MEMORY) return !memory_is_explained(step);
    return step->state == STEP_DIED && WIFSIGNALED(step->wait_status) &&
           WTERMSIG(step->wait_status) != SIGKILL;
}
