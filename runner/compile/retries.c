#include "compile/retries.h"

#include "diagnose/diagnostics.h"

Words retries_command(const Retries *retries, const Compiler *compiler) {
    Words command = vec_copy(&compiler->command);
    // The user's flags override the first standard, and a later one overrides them.
    Str standard = str_of(retries->standards.items[retries->standard]);
    if (retries->standard == 0) words_split(standard, &command);
    words_extend(&command, retries->flags);
    if (retries->standard > 0) words_split(standard, &command);

    if (retries->precompiled) words_add(&command, "-include", retries->precompiled);
    if (retries->checks == NO_SHIFT_CHECK) words_add(&command, "-fno-sanitize=shift-base");
    if (retries->checks == NO_CHECKS)
        words_add(&command, "-fno-sanitize=undefined,bounds-strict,float-cast-overflow");
    if (retries->renames_main) words_add(&command, "-Dmain=aoc__void_main");
    return command;
}

void retries_apply(const Retries *retries, Job *job) {
    job->command = retries_command(retries, job->compiler);
    words_add(&job->command, "-c", retries->source, "-o", JOB_OUTPUT);
}

// The exit status of a `void main` is whatever a register holds, which would count as a failure.
static bool rename_void_main(Retries *retries, const Job *job) {
    if (retries->renames_main || !str_contains(job->log, "return type of 'main' is not 'int'"))
        return false;
    retries->renames_main = true;
    return true;
}

// A compiler refuses a precompiled header that it finds out of date.
static bool drop_precompiled(Retries *retries, const Diagnostic *error) {
    bool blamed = !error || !error->place.file || str_contains(error->message, "precompiled");
    if (!retries->precompiled || !blamed) return false;
    retries->precompiled = NULL;
    return true;
}

// Under its checks gcc no longer takes `1 << 31` for a constant, as in `case 1 << 31:`.
static bool drop_checks(Retries *retries, const Job *job, const Diagnostic *error) {
    bool has_checks = retries->toolchain->checked || retries->toolchain->kind == BUILD_SANITIZED;
    bool needs_constant =
        str_contains(error->message, "constant") || str_contains(error->message, "variabl");
    if (!has_checks || !needs_constant || job->compiler->clang || retries->checks == NO_CHECKS)
        return false;
    retries->checks = retries->checks == ALL_CHECKS ? NO_SHIFT_CHECK : NO_CHECKS;
    if (retries->checks == NO_CHECKS)
        retries->warning =
            (Warning){"this file runs without checks, since with them gcc does not "
                      "take this for a constant",
                      error->place.file ? error->place.file : retries->source, error->place.line};
    return true;
}

static bool change_standard(Retries *retries) {
    if (retries->standard + 1 == retries->standards.len) return false;
    retries->standard++;
    retries->precompiled = NULL;
    retries->checks = ALL_CHECKS;
    retries->warning = (Warning){0};
    return true;
}

static bool choose_next(Retries *retries, Job *job) {
    if (rename_void_main(retries, job)) return true;
    if (!job->error.message) return false;
    const Diagnostic *error = diagnostics_first_error(diagnostics_parse(job->log, job->folder));
    if (drop_precompiled(retries, error)) return true;
    if (!error) return false;

    int64_t line = str_eq(error->place.file, retries->source) ? error->place.line : 0;
    if (!retries->best_log || line > retries->best_line) {
        retries->best_log = job->log;
        retries->best_line = line;
    }
    if (drop_checks(retries, job, error) || change_standard(retries)) return true;
    job->log = retries->best_log;
    return false;
}

bool retries_next(Retries *retries, Job *job) {
    if (!choose_next(retries, job)) return false;
    retries_apply(retries, job);
    return true;
}
