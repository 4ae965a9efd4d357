#include "solve/crash.h"

#include "base/file.h"
#include "base/say.h"
#include "base/text.h"
#include "exec/interpret.h"

// AddressSanitizer hangs before main() on some systems, so starting has a shorter limit of its own.
enum { STARTING_SECONDS = 8, EXPLAINING_SECONDS = 30, SLOWDOWN = 10, SANITIZERS_MIB = 512 };

// The last line, up to a warning's, that starts a function; or nothing.
static Str function_around(const Warning *warning) {
    Str source = {0}, heading = {0};
    if (warning->file) file_read_text(warning->file, &source, &(Error){0});
    int64_t number = 0;
    str_each_line(line, source) {
        if (++number > warning->line) break;
        if (!str_starts(line, " ") && !str_starts(line, "\t") && str_contains(line, "("))
            heading = str_cut(&line, "(");
    }
    return heading;
}

// The compiler has warned of each function that can end without `return`. If there are several, the
// likeliest returns an Answer and has the part's number in its name.
static void locate_missing_return(PartResult *part) {
    int best = 0;
    vec_each(warning, &part->warnings) {
        if (!str_contains(warning->message, "non-void")) continue;
        Str heading = function_around(warning);
        bool numbered = str_contains(heading, part->part == 1 ? "1" : "2") ||
                        str_contains(heading, part->part == 1 ? "one" : "two");
        int likelihood = 1 + 2 * str_contains(heading, "Answer") + numbered;
        if (likelihood <= best) continue;
        best = likelihood;
        part->error.file = warning->file;
        part->error.line = warning->line;
    }
}

static Limits limits_of_rerun(Limits first, const Outcome *crashed, bool ran_out) {
    double seconds = first.timeout > 0
                         ? first.timeout
                         : EXPLAINING_SECONDS + SLOWDOWN * (double)crashed->lasted_ns / 1e9;
    // An overrun shows at once, so a day that really needs much memory is not given it again.
    return (Limits){ran_out || seconds < EXPLAINING_SECONDS ? EXPLAINING_SECONDS : seconds,
                    (ran_out ? 0 : first.memory) + ((int64_t)SANITIZERS_MIB << 20),
                    STARTING_SECONDS};
}

static const char *why_no_line(const PartResult *explained, const Outcome *rerun) {
    if (interpret_did_not_load(rerun))
        return "the sanitizers that would find the line cannot be loaded with this compiler; "
               "try 'aoc debug', or another compiler in CC";
    switch (explained->ending) {
    case ENDING_NOT_COMPILED:
        return text_format("the build that would find the cause failed: %s",
                           explained->error.message);
    case ENDING_TIMED_OUT:
        return "the run under sanitizers that would find the line did not finish; try 'aoc debug'";
    default: return "sanitizers could not find the line; try 'aoc debug'";
    }
}

static void take_explanation(PartResult *part, const PartResult *explained, const Outcome *rerun,
                             bool ran_out) {
    bool reported = sanitizer_has_report(rerun->log);
    if (explained->ending == ENDING_CRASHED && (explained->error.file || reported)) {
        const char *symptom = part->error.message;
        part->error = explained->error;
        if (!str_eq(symptom, explained->error.message))
            part->error.message = text_format("%s; %s", explained->error.message, symptom);
    }
    if (!part->error.file && !ran_out) part_add_note(part, why_no_line(explained, rerun));
}

void crash_explain(const Workspace *workspace, const Build *build, SolveOptions options,
                   Attempt *attempt) {
    Result *result = &attempt->result;
    options.parts = 0;
    result_each_part(part, result) {
        if (attempt->outcome.steps[part->part].flags & DONE_NO_RETURN) locate_missing_return(part);
        if (part->ending == ENDING_CRASHED &&
            interpret_wants_sanitizers(&attempt->outcome, part->part))
            options.parts |= part->part;
    }
    if (!options.parts || build->kind == BUILD_SANITIZED) return;

    bool ran_out = false;
    for (int step = 0; step < STEP_COUNT; step++)
        ran_out |= attempt->outcome.steps[step].state == STEP_OUT_OF_MEMORY;
    options.limits = limits_of_rerun(options.limits, &attempt->outcome, ran_out);
    options.silent = true;

    say_progress("%s crashed: looking for the cause with sanitizers",
                 puzzle_id_text(result->module.id));
    Build sanitized = compile_module(workspace, &build->module, BUILD_SANITIZED);
    Attempt again = attempt_parts(workspace, &sanitized, &result->input_case, &options,
                                  (RunTask){options.parts});
    result_each_part(part, &again.result)
        take_explanation(result_part(result, part->part), part, &again.outcome, ran_out);
}
