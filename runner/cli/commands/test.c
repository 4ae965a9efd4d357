#include "base/file.h"
#include "base/say.h"
#include "cli/choose_case.h"
#include "cli/commands.h"
#include "cli/cross_check.h"
#include "cli/stop.h"
#include "report/json.h"
#include "report/remarks.h"
#include "report/results.h"
#include "workspace/input.h"

typedef struct {
    Results results;
    int64_t passed, failed, skipped, doubted;
} Tally;

static void count(Tally *tally, Result result) {
    vec_push(&tally->results, result);
    result_each_part(part, &result) {
        if (part_is_doubted(part))
            tally->doubted++;
        else if (status_failed(part->status))
            tally->failed++;
        else if (part->status == STATUS_CORRECT)
            tally->passed++;
        else
            tally->skipped++;
    }
}

static void skip(Tally *tally, const Module *module, const Case *subject, SolveOptions options,
                 const char *reason) {
    Result result = solve_unstarted(module, subject, &options, STATUS_SKIPPED, (Error){0});
    result_each_part(part, &result) part->note = reason;
    count(tally, result);
}

// A part without an answer is not run: an example is often for one part only.
static void test_case(const Context *context, Modules variants, Case subject, SolveOptions options,
                      Tally *tally) {
    Error error;
    bool blank = input_is_blank(subject.path);
    if (!(blank ? case_read_ini(&subject, &error) : case_read(&subject, &error))) {
        count(tally, solve_unstarted(variants.items, &subject, &options, STATUS_ERROR, error));
        return;
    }
    Parts parts = options.parts & case_answered_parts(&subject, TRUST_GUESSED);
    if (parts) options.parts = parts;

    if (blank)
        skip(tally, variants.items, &subject, options,
             file_exists(subject.path) ? "the input is empty" : "the input is missing");
    else if (!parts)
        skip(tally, variants.items, &subject, options, "no answer is recorded");
    else
        vec_each(module, &variants) count(tally, solve(context, module, &subject, &options));
}

static void test_cases(const Context *context, PuzzleIds ids, const SolveOptions *options,
                       Tally *tally) {
    Modules modules = {0};
    vec_each(id, &ids) {
        Modules variants = select_variants(context, *id);
        vec_each(module, &variants) vec_push(&modules, *module);
    }
    compile_all(&context->workspace, modules, solve_build_kind(options));

    const char *only = args_text(context->args, "case", NULL);
    vec_each(id, &ids) {
        Modules variants = select_variants(context, *id);
        Cases cases = cases_of(&context->workspace, variants.items);
        if (only && ids.len == 1) choose_case_require(*id, cases, only);
        vec_each(subject, &cases) {
            if (!only || str_eq(subject->name, only))
                test_case(context, variants, *subject, *options, tally);
        }
    }
}

static void test_random(const Context *context, PuzzleIds ids, const SolveOptions *options,
                        Tally *tally) {
    vec_each(id, &ids) {
        select_variants(context, *id);
        CrossCheck check = cross_check(context, *id, options);
        bool unable = check.error.status == EXIT_USAGE,
             failed = check.results.len > 0 || (check.error.message && !unable);
        if (unable)
            say("skipped: %s", check.error.message);
        else if (check.error.message)
            say_error(&check.error);
        vec_each(result, &check.results) vec_push(&tally->results, *result);
        tally->passed += check.compared - (check.results.len > 0 && check.compared > 0);
        tally->failed += failed;
        tally->skipped += check.declined + unable;
    }
}

static const char *summary_of(const Tally *tally) {
    return str_format("%lld passed, %lld failed, %lld skipped%s", (long long)tally->passed,
                      (long long)tally->failed, (long long)tally->skipped,
                      tally->doubted
                          ? str_format(", %lld unlike a guess", (long long)tally->doubted).data
                          : "")
        .data;
}

static int test(const Args *args) {
    args_exclude(args, "random", "case");
    if (!args_has(args, "random") &&
        (args_has(args, "seed") || args_has(args, "size") || args_has(args, "param")))
        stop_usage("--seed, --size and --param go with --random");
    Context context = select_context(args);
    SolveOptions options = solve_options(&context, true);
    Tally tally = {0};
    if (args_has(args, "random"))
        test_random(&context, select_puzzles(&context), &options, &tally);
    else
        test_cases(&context, select_puzzles(&context), &options, &tally);

    if (args_has(args, "json"))
        json_print_results(tally.results);
    else
        results_print_test(tally.results);
    remarks_say(tally.results, true);
    const char *summary = summary_of(&tally);
    if (args_has(args, "json"))
        say("%s", summary);
    else
        results_print_summary(summary, tally.failed == 0 && tally.passed > 0);
    if (tally.passed + tally.failed + tally.doubted > 0)
        return tally.failed ? EXIT_FAILED : EXIT_FINE;
    stop(&(Error){EXIT_FAILED, args_has(args, "random")
                                   ? "nothing was tested"
                                   : "nothing was tested: a case is NAME.txt with its answers in "
                                     "NAME.ini ('aoc run --record' stores them)"});
}

const Command command_test = {
    .name = "test",
    .operands = "[PUZZLE...]",
    .most_operands = -1,
    .summary = "check a day against its recorded answers",
    .description = "Runs every variant on every case that has recorded answers. It never fetches:\n"
                   "an empty or missing case is skipped, and a run that tests nothing fails.\n"
                   "With --random the variants run against each other on generated inputs, and\n"
                   "the first on which they disagree is saved as a case.",
    .options =
        (const Option[]){
            OPTION_ALL,
            OPTION_YEAR,
            OPTION_PART,
            {"case", "NAME", "only that case"},
            {"variant", "NAME", "only that variant"},
            {"random", "N", "compare the variants on N generated inputs"},
            {"seed", "N", "the seed of the first of those (1)"},
            {"size", "N", "the size of the last of those (full size)"},
            {"param", "K=V", "a parameter for those; may be repeated"},
            OPTION_TIMEOUT,
            OPTION_MEMORY,
            OPTION_SANITIZE,
            OPTION_JSON,
            {0},
        },
    .run = test,
};
