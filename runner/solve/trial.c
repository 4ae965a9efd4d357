#include "solve/trial.h"

#include <ctype.h>

#include "base/say.h"
#include "base/text.h"
#include "solve/attempt.h"
#include "solve/judge.h"
#include "workspace/modules.h"

// A run with a new line, or on a piece of the text, may take this long and four times the first
// run.
enum { TRIAL_SECONDS = 10, PIECE_SECONDS = 1 };

bool trial_gives_one_value(const Result *result) {
    const PartResult *first = result->parts, *last = first + result->part_count - 1;
    if (result->module.id.day == LAST_DAY || last->ending != ENDING_ANSWERED) return false;
    if (result->module.programs.len == 1) return !first->answer.data || !last->answer.data;
    return first != last && last->status != STATUS_CORRECT && str_eq(first->answer, last->answer);
}

Progress trial_progress(const Result *result) {
    Progress least = trial_gives_one_value(result) ? ANSWERS_BADLY : WORKS;
    result_each_part(part, result) {
        Progress own = part->ending == ENDING_NOT_COMPILED           ? NOT_BUILT
                       : part->ending == ENDING_UNSOLVED             ? WORKS
                       : part->ignored_input                         ? IGNORES_INPUT
                       : part->ending != ENDING_ANSWERED             ? FAILS
                       : part->status == STATUS_WRONG                ? ANSWERS_BADLY
                       : part->answer.data && !part_has_answer(part) ? FAILS
                                                                     : WORKS;
        if (own < least) least = own;
    }
    return least;
}

// The module's heading has the variant as aoc.ini names it, even if it has become `original`.
const ProgramSection *trial_section(Subject subject, ProgramKey key) {
    const Module *module = &subject.result->module;
    const ProgramSection *source =
        program_settings_source(subject.workspace->programs,
                                program_settings_parse(module->section).variant, module->id, key);
    return source && (module->old_program || source->day) ? source : NULL;
}

const char *trial_value(Subject subject, ProgramKey key) {
    const ProgramSection *source = trial_section(subject, key);
    return source ? program_settings_value(key, source->values[key]) : "";
}

// The earlier half of the words. A single word loses its first character.
static Str piece_of(Str text) {
    Vec(ptrdiff_t) ends = {0};
    for (ptrdiff_t at = 1; at <= text.len; at++) {
        if (isalnum((unsigned char)text.data[at - 1]) &&
            (at == text.len || !isalnum((unsigned char)text.data[at])))
            vec_push(&ends, at);
    }
    return ends.len > 1 ? str_slice(text, 0, ends.items[ends.len / 2 - 1])
                        : str_slice(text, text.len > 0, text.len);
}

bool trial_ignores_text(Subject subject, const Build *build) {
    const Result *whole = subject.result;
    if (!whole->own_main || !program_takes_text(whole->module.programs.items)) return false;
    result_each_part(part, whole) {
        if (part->status == STATUS_CORRECT || part->ending > ENDING_UNSOLVED) return false;
    }
    Case piece = whole->input_case;
    piece.input = piece.bytes = piece_of(piece.input);
    SolveOptions options = subject.options;
    options.silent = true;
    options.limits.timeout = PIECE_SECONDS + 4 * (double)whole->total.ns / 1e9;
    Result other =
        attempt_parts(subject.workspace, build, &piece, &options, (RunTask){options.parts}).result;
    result_each_part(part, whole) {
        const PartResult *again = result_part(&other, part->part);
        if (!str_eq(part->answer, again->answer) ||
            (part->reading == READING_GUESS && !str_eq(part->output, again->output)))
            return false;
    }
    return true;
}

Result trial_run(Subject subject, Line line) {
    const Result *before = subject.result;
    Workspace changed = *subject.workspace;
    if (!workspace_set(&changed, before->module.section, line.key, line.value, &(Error){0}))
        return (Result){0};
    SolveOptions options = subject.options;
    options.silent = true;
    if (before->module.programs.len == 1 && before->module.programs.items->parts == BOTH_PARTS)
        options.parts = BOTH_PARTS;
    if (!options.timeout_is_chosen)
        options.limits.timeout = TRIAL_SECONDS + 4 * (double)before->total.ns / 1e9;
    say_progress("%s: trying %s = %s", puzzle_id_text(before->module.id),
                 PROGRAM_KEY_NAMES[line.key], line.value);
    Modules modules = modules_discover(&changed, before->module.id.year).modules;
    vec_each(module, &modules) {
        if (!str_eq(module->section, before->module.section)) continue;
        module->checks = before->module.checks;
        Build build = compile_module(&changed, module, options.build);
        Result result =
            attempt_parts(&changed, &build, &before->input_case, &options, (RunTask){options.parts})
                .result;
        judge_result(&result);
        if (trial_ignores_text((Subject){&changed, options, &result}, &build))
            result_each_part(part, &result) part->ignored_input = true;
        return result;
    }
    return (Result){0};
}

// Such a program gives two more answers for 11 and 12.
bool trial_is_false_part(Subject subject, Line line, const Result *trial) {
    bool passes_part = line.key == KEY_ARGS && str_contains(line.value, "{part}") &&
                       subject.result->module.programs.items->parts == BOTH_PARTS;
    if (!passes_part || trial_progress(trial) != WORKS || trial->parts[1].status == STATUS_CORRECT)
        return false;
    line.value = words_replace(str_of(line.value), "{part}", "1{part}").data;
    Result other = trial_run(subject, line);
    return part_has_answer(&other.parts[0]) && part_has_answer(&other.parts[1]) &&
           !str_eq(other.parts[0].answer, other.parts[1].answer);
}
