#include "solve/looks.h"

#include <aoc/host.h>

#include "base/path.h"
#include "base/text.h"
#include "exec/interpret.h"

// AddressSanitizer hangs before main() on some systems, so starting has a shorter limit of its own.
enum { STARTING_SECONDS = 8, TOOLS_MIB = 512 };

// How many times slower a day is at the least.
enum {
    GUARDED_SLOWDOWN = 2,
    UNOPTIMISED_SLOWDOWN = 3,
    TRACED_SLOWDOWN = 10,
    VALGRIND_SLOWDOWN = 30
};

// The time for a run that cannot reach the answer. Most slips happen early, as the input is read.
enum { GLANCE_SECONDS = 2 };

// Of faults after the first.
enum { MOST_MORE = 3 };

static void tell(const Looks *looks, News news, const char *message) {
    looks->tell(news, (Warning){message}, looks->context);
}

static void tell_slip(const Looks *looks, Error slip) {
    // What an overrun reads has often never been set, but that is not the slip.
    if (slip.line == looks->overrun.line && str_eq(slip.file, looks->overrun.file)) return;
    looks->tell(NEWS_SLIP, (Warning){slip.message, slip.file, slip.line}, looks->context);
}

// Other runs share the list, so it is copied.
static SolveOptions with_variable(SolveOptions options, const char *variable) {
    options.variables = vec_copy(&options.variables);
    vec_push(&options.variables, variable);
    return options;
}

static Attempt run(const Looks *looks, BuildKind kind, bool by_clang, SolveOptions options) {
    Module module = looks->result->module;
    module.by_clang = by_clang;
    Build build = compile_module(looks->workspace, &module, kind);
    options.silent = true;
    options.sink = NULL;
    if (kind == BUILD_GUARDED || kind == BUILD_TRACED)
        options = with_variable(options, ASK_SCRIBBLE "=1");
    options.limits.memory += (int64_t)TOOLS_MIB << 20;
    options.limits.start_timeout = STARTING_SECONDS;
    return attempt_parts(looks->workspace, &build, &looks->result->input_case, &options,
                         (RunTask){options.parts});
}

static Ending ending_of(const Attempt *attempt) { return attempt->result.parts[0].ending; }

static Sources sources_of(const Looks *looks) {
    return attempt_sources(looks->workspace, &looks->result->module);
}

static const PartResult *first_opinion(const Looks *looks) {
    return result_part(looks->result, looks->options.parts & 1 ? 1 : 2);
}

static bool is_wrong(const Looks *looks) {
    return status_failed(first_opinion(looks)->status) || part_missed_guess(first_opinion(looks));
}

static bool had_failed(const Looks *looks) {
    return first_opinion(looks)->ending > ENDING_APPROXIMATE;
}

// Whether this is only the failure that the user has seen.
static bool is_known_failure(const Looks *looks, Error error) {
    const PartResult *first = first_opinion(looks);
    return had_failed(looks) && first->ending != ENDING_TIMED_OUT &&
           (!first->error.file ||
            (error.line == first->error.line && str_eq(error.file, first->error.file)));
}

static Looks glancing(Looks looks) {
    if (looks.options.limits.timeout > GLANCE_SECONDS)
        looks.options.limits.timeout = GLANCE_SECONDS;
    return looks;
}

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
    return with_variable(options, text_format("ASAN_OPTIONS=" SANITIZER_OPTIONS
                                              ":halt_on_error=%d:redzone=64:"
                                              "malloc_fill_byte=%d:max_malloc_fill_size=%d:"
                                              "detect_stack_use_after_return=1",
                                              !go_on, fill, 64 << 20));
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
    bool may_end = first_opinion(looks)->ending != ENDING_TIMED_OUT;
    if (may_end && (double)ns * slowdown < looks->options.limits.timeout * 1e9) return true;
    if (looks->options.limits.timeout > GLANCE_SECONDS || !may_end) {
        *looks = glancing(*looks);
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
        tell(looks, NEWS_LATE,
             text_format("the search for %s was cut short after %g s", search,
                         looks->options.limits.timeout));
    else if (part->ending == ENDING_NOT_COMPILED)
        tell(looks, NEWS_GAP,
             text_format("the search for %s was skipped, as its build failed (%s)", search,
                         error_text(&part->error)));
    else if (part->ending > ENDING_APPROXIMATE && !is_known_failure(looks, part->error))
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
    SolveOptions options = with_variable(
        looks->options, "GLIBC_TUNABLES=glibc.malloc.perturb=1:glibc.malloc.tcache_count=0");
    options = with_variable(options, "MallocPreScribble=1"); // for macOS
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
static bool tell_if_from_pattern(const Looks *looks, Error slip) {
    if (str_contains(slip.message, "static array") || str_contains(slip.message, "freed"))
        return false;
    Attempt plain = run_defining(*looks, "-D_GLIBCXX_ASSERTIONS", BUILD_SANITIZED,
                                 with_guards(looks->options, 0, false));
    if (ending_of(&plain) > ENDING_APPROXIMATE || sanitizer_has_report(plain.outcome.log))
        return false;
    slip.message = "this depends on memory that was never set: give it a value first, or end the "
                   "string with '\\0'";
    tell_slip(looks, slip);
    return true;
}

// A message without its "read" or "write" tells of the kind of memory, and of which block.
static const char *memory_of(Error fault) {
    Str message = str_of(fault.message);
    str_cut(&message, " ");
    return message.data;
}

// A harmless fault must not hide the one that matters. Faults in the same memory are one slip.
static void tell_later_faults(Looks looks, Error first) {
    Str log = looks_run_guarded(&looks, true).outcome.log;
    bool crashed = sanitizer_saw_signal(log);
    Words seen = {0};
    vec_push(&seen, memory_of(first));
    for (Error fault;
         seen.len <= MOST_MORE && sanitizer_take_report(&log, sources_of(&looks), &fault);) {
        if (!fault.file || words_contain(seen, memory_of(fault)) ||
            (crashed && !sanitizer_has_report(log)))
            continue;
        vec_push(&seen, memory_of(fault));
        tell_slip(&looks, fault);
    }
}

// What the run under AddressSanitizer leaves for further searches of memory.
typedef enum {
    MEMORY_SOUND,
    MEMORY_OVERRUN, // which is told, so only memory that was never set is still of interest
    MEMORY_SETTLED, // no further search can add anything
} Memory;

// Where AddressSanitizer cannot run, as with musl or a static link, valgrind cannot replace the C
// library's functions, and reports what is no fault.
static Memory look_with_guards(Looks *looks) {
    Attempt guarded = looks_run_guarded(looks, false);
    const Outcome *outcome = &guarded.outcome;
    Error slip = guarded.result.parts[0].error;
    bool is_built = ending_of(&guarded) != ENDING_NOT_COMPILED;
    if (is_built ? interpret_did_not_load(outcome) : str_contains(slip.message, "sanitizers")) {
        tell(looks, NEWS_NO_TOOL,
             text_format("AddressSanitizer: %s",
                         is_built ? "its library does not load" : slip.message));
        tell(looks, NEWS_GAP, "the search for faults of memory was skipped");
        return MEMORY_SETTLED;
    }
    bool crashed = sanitizer_saw_signal(outcome->log);
    if (crashed && is_known_failure(looks, slip)) return MEMORY_SOUND;
    // The guards take room on the stack, so an overflow there proves nothing.
    if (sanitizer_has_report(outcome->log) && slip.file &&
        !str_starts(slip.message, STACK_OVERFLOW)) {
        // The day did not crash so before, so a signal most likely comes of the pattern.
        if (crashed && find_read_of_unset(looks)) return MEMORY_SETTLED;
        tell_slip(looks, slip);
        if (tell_if_from_pattern(looks, slip) || crashed) return MEMORY_SETTLED;
        looks->overrun = slip;
        if (!sanitizer_saw_library_complain(outcome->log))
            tell_later_faults(glancing(*looks), slip);
        return MEMORY_OVERRUN;
    }
    // A container that could grow in place has to move under the sanitizer.
    Warnings known = warnings_certain(first_opinion(looks)->warnings);
    vec_each(warning, &guarded.result.parts[0].warnings) {
        if (str_starts(warning->message, AOC_LOST_WRITE) && warnings_add(&known, *warning))
            looks->tell(NEWS_SLIP, *warning, looks->context);
    }
    const PartResult *changed = first_difference(looks->result, &guarded.result);
    if (changed && changed->answer.data && !had_failed(looks))
        return explain_difference(looks, &guarded, changed) ? MEMORY_SETTLED : MEMORY_SOUND;
    if (changed && changed->ending <= ENDING_ERROR && find_read_of_unset(looks))
        return MEMORY_SETTLED;
    tell_if_short(looks, &guarded, "faults of memory");
    return is_built ? MEMORY_SOUND : MEMORY_SETTLED;
}

static bool is_users(const Looks *looks, const char *file) {
    Sources sources = sources_of(looks);
    return owner_of((Roots){sources.root, sources.resources}, file) == OWNER_USER;
}

// A template such as std::accumulate narrows in the library's header, and atoi() in the harness. A
// run that stops there tells which line called it.
static Warning at_users_line(const Looks *looks, bool by_clang, Warning warning) {
    if (is_users(looks, warning.file)) return warning;
    SolveOptions options =
        with_variable(looks->options, text_format(ASK_STOP_AT "=%lld", (long long)warning.line));
    Error stop = run(looks, BUILD_PORTABLE, by_clang, options).result.parts[0].error;
    return stop.file ? (Warning){warning.message, stop.file, stop.line}
                     : (Warning){warning.message, looks->result->module.path};
}

// Says whether that compiler can compile the day. Unless its memory is sound, a run that gives
// another answer may only have met other bytes, and what overflows then is no slip.
static bool look_for_narrowing(Looks *looks, bool by_clang, bool is_sound) {
    if (!has_time(looks, UNOPTIMISED_SLOWDOWN, "narrowing")) return true;
    // Bytes and short words are so often cut on purpose that only a wrong answer makes them leads.
    SolveOptions options =
        with_variable(looks->options, is_wrong(looks) ? ASK_LEADS "=8" : ASK_LEADS "=32");
    Attempt checked = run(looks, BUILD_PORTABLE, by_clang, options);
    if (!is_sound && checked.result.parts[0].answer.data &&
        first_difference(looks->result, &checked.result))
        return true;
    Warnings known = warnings_certain(first_opinion(looks)->warnings);
    vec_each(warning, &checked.result.parts[0].warnings) {
        if (!warning->line || !warnings_add(&known, *warning)) continue;
        if (!str_starts(warning->message, LEAD_MARK))
            looks->tell(NEWS_SLIP, at_users_line(looks, by_clang, *warning), looks->context);
        else if (is_users(looks, warning->file))
            looks->tell(NEWS_LEAD, *warning, looks->context);
    }
    tell_if_short(looks, &checked, "narrowing");
    return ending_of(&checked) != ENDING_NOT_COMPILED;
}

// valgrind's first report that is news; or one without a file.
static Error news_of_valgrind(const Looks *looks, Str log, Memory memory) {
    for (Error slip; sanitizer_take_report(&log, sources_of(looks), &slip);) {
        if (str_contains(slip.message, USE_OF_UNSET) ||
            (memory == MEMORY_SOUND && !is_known_failure(looks, slip)))
            return slip;
    }
    return (Error){0};
}

// The pattern leaves an answer as it was if, say, it only ever loses a comparison. valgrind sees
// each use of an unset value. Tracking where the value came from doubles its time, so that is left
// for last.
static void look_with_valgrind(Looks *looks, bool by_clang, Memory memory) {
    if (!path_of_program("valgrind")) {
        tell(looks, NEWS_NO_TOOL, "valgrind, which finds more uses of memory that was never set");
        return;
    }
    if (!has_time(looks, VALGRIND_SLOWDOWN, "unset memory")) return;
    SolveOptions options = (memory == MEMORY_SOUND ? *looks : glancing(*looks)).options;
    options.wrapper = sanitizer_valgrind(looks->workspace->resources, request_stack_bytes());
    if (memory == MEMORY_SOUND) words_add(&options.wrapper, "--exit-on-first-error=yes");
    Attempt watched = run(looks, BUILD_PORTABLE, by_clang, options);
    Error slip = news_of_valgrind(looks, watched.outcome.log, memory);
    if (str_contains(slip.message, USE_OF_UNSET)) {
        if (find_read_of_unset(looks)) return;
        words_add(&options.wrapper, "--track-origins=yes");
        Error tracked = news_of_valgrind(
            looks, run(looks, BUILD_PORTABLE, by_clang, options).outcome.log, memory);
        if (tracked.file) slip = tracked;
    }
    if (slip.file)
        tell_slip(looks, slip);
    else if (!sanitizer_has_report(watched.outcome.log))
        tell_if_short(looks, &watched, "unset memory");
    else if (!had_failed(looks))
        tell(looks, NEWS_GAP,
             "valgrind reports a fault at no line of the day, which 'aoc debug --tool valgrind' "
             "shows");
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

// A copy of a container may rightly own the items that the other left behind, and a MEMO's body may
// rely on running once. So only a wrong answer is reason to see whether either is out of date.
static void look_for_stale_values(Looks *looks) {
    if (!has_time(looks, TRACED_SLOWDOWN, "stale values")) return;
    SolveOptions options = with_variable(looks->options, ASK_OLD_ITEMS "=1");
    Attempt traced = run_defining(*looks, "-DAOC_VERIFY_MEMOS", BUILD_TRACED, options);
    Error slip = traced.result.parts[0].error;
    if (slip.file &&
        (str_starts(slip.message, READ_OF_OLD_ITEM) || str_starts(slip.message, AOC_STALE_MEMO)))
        tell_slip(looks, slip);
    else
        tell_if_short(looks, &traced, "stale values");
}

void looks_run(Looks looks) {
    // Each search has its own time limit.
    Looks guards = looks, numbers = looks, valgrind = looks, iterators = looks, stale = looks;
    if (has_time(&guards, GUARDED_SLOWDOWN, "slips")) {
        Memory memory = look_with_guards(&guards);
        valgrind.overrun = guards.overrun;
        bool by_clang = path_of_program("clang") != NULL;
        if (!by_clang)
            tell(&looks, NEWS_NO_TOOL,
                 "clang, which finds numbers that are cut down to a smaller type");
        by_clang &= look_for_narrowing(&numbers, by_clang, memory == MEMORY_SOUND);
        if (memory != MEMORY_SETTLED) look_with_valgrind(&valgrind, by_clang, memory);
        if (memory == MEMORY_SOUND && looks.result->module.language == LANGUAGE_CXX)
            look_at_iterators(&iterators);
        if (memory == MEMORY_SOUND && !looks.result->module.old_program && is_wrong(&looks))
            look_for_stale_values(&stale);
    }
    tell(&looks, NEWS_END, "");
}
