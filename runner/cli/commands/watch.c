// Polling needs no system's own interface, and does not care how an editor saves. Each run is a
// fork, so that a save can simply end it, and nothing that goes wrong in it ends the watch.
#include <aoc/strbuf.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <time.h>

#include "base/file.h"
#include "base/folder.h"
#include "base/hash.h"
#include "base/path.h"
#include "base/process.h"
#include "base/say.h"
#include "base/terminal.h"
#include "cli/choose_case.h"
#include "cli/commands.h"
#include "cli/solve.h"
#include "cli/stop.h"
#include "report/remarks.h"
#include "report/results.h"
#include "workspace/input.h"

enum { POLL_MS = 25, SETTLE_MS = 5 };

// An example whose answers were only guessed may be the wrong block of the page altogether.
static bool blocks(const Result *result) {
    result_each_part(part, result) {
        if (status_failed(part->status) && part->expected.trust != TRUST_GUESSED) return true;
    }
    return false;
}

static Result run_example(const Context *context, const Module *module, Case *example,
                          SolveOptions options) {
    Error error;
    if (!case_read(example, &error))
        return solve_unstarted(module, example, &options, STATUS_ERROR, error);
    bool has1 = example->expected[0].trust, has2 = example->expected[1].trust;
    if (!options.part && has1 != has2) options.part = has1 ? 1 : 2;
    options.params = (Params){0}; // those are for the real input
    return solve(context, module, example, &options);
}

static bool examples_pass(const Context *context, const Module *module,
                          const SolveOptions *options) {
    Cases cases = cases_of(&context->workspace, module);
    Results results = {0};
    bool passed = true;
    vec_each(example, &cases) {
        if (!case_is_example(example) || input_is_blank(example->path)) continue;
        vec_push(&results, run_example(context, module, example, *options));
        passed &= !blocks(&vec_last(&results));
    }
    results_print_test(results);
    remarks_say(results, true);
    if (results.len > 0)
        results_print_summary(passed ? "" : "The real input waits until the examples pass.",
                              passed);
    fflush(stdout);
    return passed;
}

static int run_once(const void *args) {
    char now[16];
    strftime(now, sizeof now, "%H:%M:%S", localtime(&(time_t){time(NULL)}));
    printf("%s%s\n", terminal_is(stdout) ? "\033[H\033[2J" : "\n",
           terminal_paint(stdout, STYLE_DIM,
                          str_format("%s  Watching for saves; Ctrl-C ends it.", now).data));
    fflush(stdout);

    Context context = select_context(args);
    SolveOptions options = solve_options(&context, true);
    const Module *module = select_variants(&context, select_puzzles(&context).items[0]).items;
    solve_program(&context, module, solve_build_kind(&options));
    if (!examples_pass(&context, module, &options)) return EXIT_FAILED;

    Case subject;
    Error error;
    if (!choose_case(&context, module, &subject, &error)) stop(&error);
    Result result = solve(&context, module, &subject, &options);
    results_print_run((Results){&result, 1});
    remarks_say((Results){&result, 1}, false);
    return EXIT_FINE;
}

static Words watched_files(const Context *context, const PuzzleId *named) {
    const Workspace *workspace = &context->workspace;
    Catalogue catalogue = modules_discover(workspace, context->catalogue.year);
    const Module *last =
        named
            ? NULL
            : modules_last_edited(&catalogue, args_has(context->args, "year") ? catalogue.year : 0);
    PuzzleId id = named ? *named : last ? last->id : (PuzzleId){0};

    Words files = {0},
          folders = toolchain_folders(toolchain_source_flags(workspace), "-I", workspace->personal);
    words_add(&files, path_join(workspace->personal, "aoc.ini"),
              args_text(context->args, "input", NULL));
    words_extend(&files, folder_walk(path_join(workspace->personal, "lib"), ".c"));
    words_extend(&files, folder_list(workspace->personal, ".h"));
    vec_push(&folders, path_join(workspace->personal, "days"));
    vec_each(folder, &folders) words_extend(&files, folder_walk(*folder, ".h"));
    Modules variants = modules_of(&catalogue, id);
    vec_each(module, &variants) words_extend(&files, module->sources);
    words_extend(&files, folder_list(cases_folder(workspace, id), ".txt"));
    words_extend(&files, folder_list(cases_folder(workspace, id), ".ini"));
    return files;
}

static uint64_t fingerprint(const Context *context, const PuzzleId *named) {
    ArenaMark mark = arena_mark();
    Words files = watched_files(context, named);
    StrBuf facts = {0};
    vec_each(file, &files) {
        FileStamp stamp = file_stamp(*file);
        strbuf_add(&facts, *file);
        strbuf_add(&facts, ((Str){(const char *)&stamp, sizeof stamp}));
    }
    uint64_t hash = hash_bytes(strbuf_str(&facts));
    arena_release(mark);
    return hash;
}

static int watch(const Args *args) {
    if (str_eq(args_text(args, "input", NULL), "-")) stop_usage("standard input cannot be watched");
    Context context = select_context(args);
    solve_options(&context, true); // a mistake in these ends the watch, not each run
    PuzzleId id = select_puzzles(&context).items[0];
    select_variants(&context, id);
    const PuzzleId *named = args->operands.len > 0 ? &id : NULL;

    for (uint64_t seen = fingerprint(&context, named), now;;) {
        Process run;
        Error error;
        if (!process_fork(&run, run_once, args, &error)) stop(&error);
        while ((now = fingerprint(&context, named)) == seen) poll(NULL, 0, POLL_MS);
        kill(run.pid, SIGTERM);
        process_wait(&run);
        for (; now != seen; now = fingerprint(&context, named)) { // a save can take several steps
            seen = now;
            poll(NULL, 0, SETTLE_MS);
        }
    }
}

const Command command_watch = {
    .name = "watch",
    .operands = "[PUZZLE]",
    .most_operands = 1,
    .summary = "run a day again on every save",
    .description = "On every save of the day, a header, lib/ or a case: builds, runs the examples\n"
                   "and test cases and, if they pass, the real input. A save interrupts a run.\n"
                   "Without a puzzle it follows whichever day you edit.",
    .options = (const Option[]){OPTION_YEAR,
                                OPTION_PART,
                                OPTION_INPUT,
                                OPTION_CASE,
                                OPTION_VARIANT,
                                OPTION_PARAM,
                                OPTION_TIMEOUT,
                                OPTION_MEMORY,
                                OPTION_SANITIZE,
                                OPTION_OFFLINE,
                                {0}},
    .run = watch,
};
