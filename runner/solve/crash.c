// Finds the cause of a crash.
#include "base/file.h"
#include "base/path.h"
#include "base/say.h"
#include "base/text.h"
#include "exec/interpret.h"
#include "solve/looks.h"

enum { EXPLAINING_SECONDS = 30, SLOWDOWN = 10 };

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
                    ran_out ? 0 : first.memory};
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

static bool is_same_line(Error a, Error b) { return a.line == b.line && str_eq(a.file, b.file); }

// The guards soak up a small overrun. If the day goes on past one and still crashes where it did,
// the overrun was not the cause. Then `*crash` gets the report of that crash.
static bool crashes_regardless(Looks looks, const PartResult *part, Error *crash) {
    looks.options.parts = part->part;
    Str log = looks_run_guarded(&looks, true).outcome.log;
    if (!sanitizer_saw_signal(log)) return false;
    Sources sources = attempt_sources(looks.workspace, &looks.result->module);
    while (sanitizer_take_report(&log, sources, crash)) continue;
    return is_same_line(*crash, part->error);
}

static bool any_step_ran_out(const Outcome *outcome) {
    bool ran_out = false;
    for (int i = 0; i < STEP_COUNT; i++) ran_out |= outcome_ran_out(&outcome->steps[i]);
    return ran_out;
}

static void take_explanation(const Looks *looks, PartResult *part, const PartResult *explained,
                             const Outcome *rerun, bool ran_out) {
    Error cause = explained->error, crash = {0};
    // The rerun's limit of memory is not the user's, so reaching it explains nothing.
    bool adds_line = cause.file && !part->error.file && !any_step_ran_out(rerun);
    bool is_known =
        explained->ending == ENDING_CRASHED && (sanitizer_has_report(rerun->log) || adds_line);
    if (is_known && !ran_out && part->error.file && cause.file &&
        !is_same_line(cause, part->error)) {
        if (sanitizer_saw_signal(rerun->log)) {
            // The pattern can bring a crash of its own. An endless recursion ends at any line.
            is_known = str_starts(cause.message, STACK_OVERFLOW);
        } else if (crashes_regardless(*looks, part, &crash)) {
            warnings_join(&part->warnings, (Warning){cause.message, cause.file, cause.line});
            cause = crash;
        }
    }
    if (is_known) {
        Error symptom = part->error;
        if (cause.file && !is_same_line(cause, symptom)) part->error = cause;
        if (!str_eq(symptom.message, cause.message))
            part->error.message = text_format("%s; %s", cause.message, symptom.message);
        if (symptom.file && !is_same_line(symptom, part->error))
            part->error.message = text_format("%s at %s:%lld", part->error.message,
                                              path_shown(symptom.file), (long long)symptom.line);
    }
    part->lacks_cause &= sanitizer_saw_only_a_crash(rerun->log);
    if (!part->error.file && !ran_out) part_add_note(part, why_no_line(explained, rerun));
}

void crash_explain(const Workspace *workspace, const Build *build, SolveOptions options,
                   Attempt *attempt) {
    Result *result = &attempt->result;
    bool ran_out = false; // of memory other than the arena's
    for (int i = 0; i < STEP_COUNT; i++)
        ran_out |= attempt->outcome.steps[i].state == STEP_OUT_OF_MEMORY;
    // A limit that was set for this run may simply be too low.
    bool ran_away = any_step_ran_out(&attempt->outcome) &&
                    options.limits.memory >= solve_options_default(workspace).limits.memory;

    options.parts = 0;
    result_each_part(part, result) {
        if (attempt->outcome.steps[part->part].flags & DONE_NO_RETURN) locate_missing_return(part);
        if (part->ending != ENDING_CRASHED) continue;
        bool wants_sanitizers = interpret_wants_sanitizers(&attempt->outcome, part->part);
        if (wants_sanitizers) options.parts |= part->part;
        part->lacks_cause |= ran_away || (wants_sanitizers && !ran_out);
        if (build->kind == BUILD_SANITIZED)
            part->lacks_cause = sanitizer_saw_only_a_crash(attempt->outcome.log);
    }
    if (!options.parts || build->kind == BUILD_SANITIZED) return;

    options.limits = limits_of_rerun(options.limits, &attempt->outcome, ran_out);

    say_progress("%s crashed: looking for the cause with sanitizers",
                 puzzle_id_text(result->module.id));
    Looks looks = {workspace, result, options};
    Attempt again = looks_run_guarded(&looks, false);
    result_each_part(part, &again.result)
        take_explanation(&looks, result_part(result, part->part), part, &again.outcome, ran_out);
}
