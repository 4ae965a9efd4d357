#include "solve/looks.h"

#include "base/path.h"
#include "base/text.h"
#include "exec/interpret.h"

// AddressSanitizer hangs before main() on some systems, so starting has a shorter limit of its own.
enum { STARTING_SECONDS = 8, TOOLS_MIB = 512 };

// How many times slower a day is at the least.
enum { GUARDED_SLOWDOWN = 2, UNOPTIMISED_SLOWDOWN = 3, VALGRIND_SLOWDOWN = 30 };

// The time for a run that cannot reach the answer. Most slips happen early, as the input is read.
enum { GLANCE_SECONDS = 2 };

static void tell(const Looks *looks, News news, const char *message) {
    looks->tell(news, (Warning){message}, looks->context);
}

static void tell_slip(const Looks *looks, Error slip) {
    looks->tell(NEWS_SLIP, (Warning){slip.message, slip.file, slip.line}, looks->context);
}

static Attempt run(const Looks *looks, BuildKind kind, bool by_clang, SolveOptions options) {
    Module module = looks->result->module;
    module.by_clang = by_clang;
    Build build = compile_module(looks->workspace, &module, kind);
    options.silent = true;
    options.sink = NULL;
    if (kind == BUILD_GUARDED || kind == BUILD_TRACED)
        words_add(&options.variables, ASK_SCRIBBLE "=1");
    options.limits.memory += (int64_t)TOOLS_MIB << 20;
    options.limits.start_timeout = STARTING_SECONDS;
    return attempt_parts(looks->workspace, &build, &looks->result->input_case, &options,
                         (RunTask){options.parts});
}

static Ending ending_of(const Attempt *attempt) { return attempt->result.parts[0].ending; }

// A run with one more flag for the compiler.
static Attempt run_defining(Looks looks, const char *flag, BuildKind kind, SolveOptions options) {
    Workspace workspace = *looks.workspace;
    workspace.cflags = vec_copy(&workspace.cflags);
    words_add(&workspace.cflags, flag);
    looks.workspace = &workspace;
    return run(&looks, kind, false, options);
}

// New blocks from malloc are full of `fill`.
static SolveOptions with_guards(SolveOptions options, int fill, bool go_on) {
    options.variables = vec_copy(&options.variables);
    words_add(&options.variables,
              text_format("ASAN_OPTIONS=" SANITIZER_OPTIONS ":halt_on_error=%d:redzone=64:"
                          "malloc_fill_byte=%d:max_malloc_fill_size=%d:"
                          "detect_stack_use_after_return=1",
                          !go_on, fill, 64 << 20));
    return options;
}

Attempt looks_run_guarded(const Looks *looks, bool go_on) {
    return run(looks, BUILD_GUARDED, false, with_guards(looks->options, 0xFE, go_on));
}

// For a day that is too slow, it cuts the limit down to a glance, if there is time for that.
static bool has_time(Looks *looks, int slowdown, const char *search) {
    const Result *result = looks->result;
    Parts parts = looks->options.parts;
    int64_t ns = result_is_timed_whole(result)
                     ? result->total.ns
                     : result->prepare.ns + result_time(result, (int)parts).ns;
    if ((double)ns * slowdown < looks->options.limits.timeout * 1e9) return true;
    if (looks->options.limits.timeout > GLANCE_SECONDS) {
        looks->options.limits.timeout = GLANCE_SECONDS;
        return true;
    }
    tell(looks, NEWS_GAP,
         text_format("the search for %s was skipped, as the day is too slow", search));
    return false;
}

// Tells of a run that did not reach the answer.
static void tell_if_short(const Looks *looks, const Attempt *attempt, const char *search) {
    const PartResult *part = attempt->result.parts;
    if (part->ending == ENDING_TIMED_OUT)
        tell(looks, NEWS_GAP,
             text_format("the search for %s was cut short after %g s", search,
                         looks->options.limits.timeout));
    else if (part->ending == ENDING_NOT_COMPILED)
        tell(looks, NEWS_GAP,
             text_format("the search for %s was skipped, as its build failed (%s)", search,
                         error_text(&part->error)));
    else if (part->ending > ENDING_APPROXIMATE)
        tell(looks, NEWS_GAP,
             text_format("the search for %s was cut short: %s", search,
                         part->error.message ? part->error.message : "the day gave no answer"));
}

// The first part to which `other` does not give the answer that `one` gave; or NULL.
static const PartResult *first_difference(const Result *one, const Result *other) {
    result_each_part(part, other) {
        const PartResult *before = result_part(one, part->part);
        if (before->ending != part->ending ||
            (part_has_answer(before) && !str_eq(before->answer, part->answer)))
            return part;
    }
    return NULL;
}

// A day may well read memory that it never set and ignore what it got, as when it copies a whole
// array. So this is asked only once such memory is known to matter. Unlike gcc, clang can trace
// the loads of single variables too.
static bool find_read_of_unset(const Looks *looks) {
    SolveOptions options = looks->options;
    words_add(&options.variables,
              "GLIBC_TUNABLES=glibc.malloc.perturb=1:glibc.malloc.tcache_count=0",
              "MallocPreScribble=1"); // for macOS
    for (int by_clang = path_of_program("clang") != NULL; by_clang >= 0; by_clang--) {
        Attempt traced = run(looks, BUILD_TRACED, by_clang, options);
        Error error = traced.result.parts[0].error;
        if (ending_of(&traced) == ENDING_NOT_COMPILED) continue;
        if (!str_eq(error.message, READ_OF_UNSET) || !error.file) break;
        tell_slip(looks, error);
        return true;
    }
    return false;
}

// An answer that depends on the clock or on chance differs between builds too. It shows itself if
// the first build is run again between two runs of the second.
static bool explain_difference(const Looks *looks, const Attempt *guarded, const PartResult *part) {
    Attempt first = run(looks, looks->options.build, false, looks->options);
    Attempt again = looks_run_guarded(looks, false);
    if (first_difference(&guarded->result, &again.result) ||
        !first_difference(&first.result, &guarded->result)) {
        tell(looks, NEWS_GAP, "the answer changes from run to run");
        return false;
    }
    // A guess at the answer may be a time that the program printed.
    if (part->reading != READING_CERTAIN &&
        !str_eq(part->output, result_part(&again.result, part->part)->output))
        tell(looks, NEWS_GAP, "the value that was taken for the answer changes between builds");
    else
        tell(looks, NEWS_DIFFERENCE,
             text_format("the answer to part %d depends on memory that was never set, or on "
                         "undefined behaviour: another build gives %.*s. 'aoc debug --tool "
                         "valgrind' may find the line",
                         part->part, STR_ARG(str_slice(part->answer, 0, 60))));
    return find_read_of_unset(looks);
}

// The pattern turns an unset index, size or end of a string into an overrun, which the day need not
// have made without it. Static arrays are left out, since they lie elsewhere in the other build.
static void tell_if_from_pattern(const Looks *looks, Error slip) {
    if (str_contains(slip.message, "static array") || str_contains(slip.message, "freed")) return;
    Attempt plain = run_defining(*looks, "-D_GLIBCXX_ASSERTIONS", BUILD_SANITIZED,
                                 with_guards(looks->options, 0, false));
    if (ending_of(&plain) > ENDING_APPROXIMATE || sanitizer_has_report(plain.outcome.log)) return;
    slip.message = "this depends on memory that was never set: give it a value first, or end the "
                   "string with '\\0'";
    tell_slip(looks, slip);
}

// Says whether further searches for faults of memory are worth a run. Where AddressSanitizer cannot
// run, as with musl or a static link, valgrind cannot replace the C library's functions, and
// reports what is no fault.
static bool look_with_guards(const Looks *looks) {
    Attempt guarded = looks_run_guarded(looks, false);
    const Outcome *outcome = &guarded.outcome;
    Error slip = guarded.result.parts[0].error;
    bool is_built = ending_of(&guarded) != ENDING_NOT_COMPILED;
    if (is_built ? interpret_did_not_load(outcome) : str_contains(slip.message, "sanitizers")) {
        tell(looks, NEWS_NO_TOOL,
             text_format("AddressSanitizer: %s",
                         is_built ? "its library does not load" : slip.message));
        tell(looks, NEWS_GAP, "the search for faults of memory was skipped");
        return false;
    }
    // The guards take room on the stack, so an overflow there proves nothing.
    if (sanitizer_has_report(outcome->log) && slip.file &&
        !str_starts(slip.message, "stack overflow")) {
        // The day did not crash before, so a signal most likely comes of the pattern.
        if (sanitizer_saw_signal(outcome->log) && find_read_of_unset(looks)) return false;
        tell_slip(looks, slip);
        tell_if_from_pattern(looks, slip);
        return false;
    }
    const PartResult *changed = first_difference(looks->result, &guarded.result);
    if (changed && changed->answer.data) return !explain_difference(looks, &guarded, changed);
    if (changed && changed->ending <= ENDING_ERROR && find_read_of_unset(looks)) return false;
    tell_if_short(looks, &guarded, "faults of memory");
    return is_built;
}

// A template such as std::accumulate narrows in the library's header. A run that stops there tells
// which line called it.
static Warning at_users_line(const Looks *looks, Warning warning) {
    Sources sources = attempt_sources(looks->workspace, &looks->result->module);
    if (owner_of((Roots){sources.root, sources.resources}, warning.file) == OWNER_USER)
        return warning;
    SolveOptions options = looks->options;
    words_add(&options.variables, text_format(ASK_STOP_AT "=%lld", (long long)warning.line));
    Error stop = run(looks, BUILD_PORTABLE, true, options).result.parts[0].error;
    return stop.file ? (Warning){warning.message, stop.file, stop.line} : warning;
}

// Says whether clang can compile the day. Unless its memory is sound, a run that gives another
// answer may only have met other bytes, and what overflows then is no slip.
static bool look_with_clang(Looks *looks, bool is_sound) {
    if (!path_of_program("clang")) {
        tell(looks, NEWS_NO_TOOL, "clang, which finds numbers that are cut down to a smaller type");
        return false;
    }
    if (!has_time(looks, UNOPTIMISED_SLOWDOWN, "narrowing")) return true;
    Attempt checked = run(looks, BUILD_PORTABLE, true, looks->options);
    if (!is_sound && checked.result.parts[0].answer.data &&
        first_difference(looks->result, &checked.result))
        return true;
    Warnings known =
        warnings_certain(result_part(looks->result, checked.result.parts[0].part)->warnings);
    vec_each(warning, &checked.result.parts[0].warnings) {
        if (!warning->line || !warnings_add(&known, *warning)) continue;
        Warning slip = at_users_line(looks, *warning);
        looks->tell(NEWS_SLIP, slip, looks->context);
    }
    tell_if_short(looks, &checked, "narrowing");
    return ending_of(&checked) != ENDING_NOT_COMPILED;
}

// The pattern leaves an answer as it was if, say, it only ever loses a comparison. valgrind sees
// each use of an unset value. Tracking where the value came from doubles its time, so that is left
// for last.
static void look_with_valgrind(Looks *looks, bool by_clang) {
    if (!path_of_program("valgrind")) {
        tell(looks, NEWS_NO_TOOL, "valgrind, which finds more uses of memory that was never set");
        return;
    }
    if (!has_time(looks, VALGRIND_SLOWDOWN, "unset memory")) return;
    SolveOptions options = looks->options;
    options.wrapper = sanitizer_valgrind(request_stack_bytes());
    Attempt watched = run(looks, BUILD_PORTABLE, by_clang, options);
    Sources sources = attempt_sources(looks->workspace, &looks->result->module);
    Error slip = {0};
    sanitizer_take_report(&watched.outcome.log, sources, &slip);
    if (str_contains(slip.message, USE_OF_UNSET)) {
        if (find_read_of_unset(looks)) return;
        words_add(&options.wrapper, "--track-origins=yes");
        watched = run(looks, BUILD_PORTABLE, by_clang, options);
        sanitizer_take_report(&watched.outcome.log, sources, &slip);
    }
    if (slip.file)
        tell_slip(looks, slip);
    else
        tell_if_short(looks, &watched, "unset memory");
}

// An iterator at the end of a container points into memory that is the day's, so only the library's
// debug mode knows that it is wrong. That mode is too slow for the first run.
static void look_at_iterators(Looks *looks) {
    if (!has_time(looks, UNOPTIMISED_SLOWDOWN, "bad iterators")) return;
    Attempt strict = run_defining(*looks, "-D_GLIBCXX_DEBUG", BUILD_GUARDED,
                                  with_guards(looks->options, 0xFE, false));
    Error slip = strict.result.parts[0].error;
    if (sanitizer_saw_library_complain(strict.outcome.log) && slip.file)
        tell_slip(looks, slip);
    else
        tell_if_short(looks, &strict, "bad iterators");
}

void looks_run(Looks looks) {
    Looks guards = looks, clang = looks, valgrind = looks, iterators = looks; // each has its limit
    if (has_time(&guards, GUARDED_SLOWDOWN, "slips")) {
        bool goes_on = look_with_guards(&guards), by_clang = look_with_clang(&clang, goes_on);
        if (goes_on) look_with_valgrind(&valgrind, by_clang);
        if (goes_on && looks.result->module.language == LANGUAGE_CXX) look_at_iterators(&iterators);
    }
    tell(&looks, NEWS_END, "");
}
