#include "compile/remedies.h"

#include "diagnose/diagnostics.h"

typedef enum { NO_SHIFT_CHECK, NO_CHECKS, OTHER_STANDARD, NO_VOID_MAIN } Remedy;

Remedies remedies_start(const Toolchain *toolchain, const char *source, Words command,
                        bool precompiled) {
    return (Remedies){toolchain, source, precompiled ? vec_copy(&command) : (Words){0}};
}

static bool is_untried(Remedies *remedies, Remedy remedy) {
    bool untried = !(remedies->tried >> remedy & 1);
    remedies->tried |= 1U << remedy;
    return untried;
}

// Under its checks gcc no longer takes `1 << 31` for a constant, as in `case 1 << 31:`.
static bool drop_checks(Remedies *remedies, Job *job, const Diagnostic *error) {
    bool has_checks = remedies->toolchain->checked || remedies->toolchain->kind == BUILD_SANITIZED;
    bool needs_constant =
        str_contains(error->message, "constant") || str_contains(error->message, "variabl");
    if (!has_checks || !needs_constant || job->compiler->clang) return false;
    if (is_untried(remedies, NO_SHIFT_CHECK)) {
        words_add(&job->command, "-fno-sanitize=shift-base");
        return true;
    }
    if (!is_untried(remedies, NO_CHECKS)) return false;
    words_add(&job->command, "-fno-sanitize=undefined,bounds-strict,float-cast-overflow");
    remedies->warning =
        (Warning){"this file runs without checks, since with them gcc does not "
                  "take this for a constant",
                  error->place.file ? error->place.file : remedies->source, error->place.line};
    return true;
}

// gcc 12 and clang 14 know the syntax of C23, but not its new keywords.
static void add_c23(Words *command) {
    words_add(command, "-std=gnu2x", "-include", "stdbool.h", "-include", "stdalign.h",
              "-Dnullptr=((void *)0)", "-Dconstexpr=const", "-Dthread_local=_Thread_local",
              "-Dstatic_assert=_Static_assert", "-Dtypeof_unqual(x)=__typeof__(((void)0, (x)))");
}

// Nothing tells us which standard an old program was written for.
static bool change_standard(Remedies *remedies, Job *job) {
    Str cflags = str_of(words_join(remedies->toolchain->cflags, " "));
    if (language_of(remedies->source) == LANGUAGE_CXX) {
        if (str_contains(cflags, "++") || !is_untried(remedies, OTHER_STANDARD)) return false;
        words_add(&job->command, "-std=gnu++14");
        return true;
    }
    bool asks_for_c23 = str_contains(cflags, "-std=c2") || str_contains(cflags, "-std=gnu2");
    if (!(remedies->toolchain->old_program || asks_for_c23) ||
        !is_untried(remedies, OTHER_STANDARD))
        return false;
    add_c23(&job->command);
    return true;
}

// The exit status of a `void main` is whatever a register holds, which would count as a failure.
static bool rename_void_main(Remedies *remedies, Job *job) {
    if (!str_contains(job->log, "return type of 'main' is not 'int'") ||
        !is_untried(remedies, NO_VOID_MAIN))
        return false;
    words_add(&job->command, "-Dmain=aoc__void_main");
    remedies->renamed_main = true;
    return true;
}

// A compiler refuses a precompiled header that it finds out of date.
static bool drop_precompiled(Remedies *remedies, Job *job, const Diagnostic *error) {
    bool blamed = !error || !error->place.file || str_contains(error->message, "precompiled");
    if (remedies->plain_command.len == 0 || !blamed) return false;
    job->command = remedies->plain_command;
    remedies->plain_command = (Words){0};
    remedies->tried = 0;
    return true;
}

bool remedies_try_next(Remedies *remedies, Job *job) {
    if (rename_void_main(remedies, job)) return true;
    if (!job->error.message) return false;
    const Diagnostic *error = diagnostics_first_error(diagnostics_parse(job->log, job->folder));
    if (drop_precompiled(remedies, job, error)) return true;
    if (!error) return false;

    int64_t line = str_eq(error->place.file, remedies->source) ? error->place.line : 0;
    if (!remedies->best_log || line > remedies->best_line) {
        remedies->best_log = job->log;
        remedies->best_line = line;
    }
    if (drop_checks(remedies, job, error) || change_standard(remedies, job)) return true;
    job->log = remedies->best_log;
    return false;
}
