#include <aoc/strbuf.h>

#include "base/file.h"
#include "base/path.h"
#include "base/say.h"
#include "base/terminal.h"
#include "base/units.h"
#include "cli/commands.h"
#include "cli/select.h"
#include "cli/stop.h"
#include "puzzle/fetch.h"
#include "workspace/events.h"

enum { BAR_WIDTH = 20 };

static PuzzleIds open_puzzles(const Context *context) {
    PuzzleIds all = select_puzzles(context), open = {0};
    vec_each(id, &all) {
        Error error;
        if (events_check_open(&context->workspace, *id, &error))
            vec_push(&open, *id);
        else if (!id->name)
            say_warning("%s", error_text(&error));
    }
    return open;
}

static PuzzleIds wanted_puzzles(const Context *context) {
    const Args *args = context->args;
    if (args_has(args, OPT_ALL)) return open_puzzles(context);
    PuzzleIds ids = {0};
    vec_each(operand, &args->operands) vec_push(&ids, select_puzzle(context, *operand));
    if (ids.len == 0)
        vec_push(&ids, args_has(args, OPT_WAIT) ? events_next(&context->workspace)
                                                : select_puzzle(context, NULL));
    Error error;
    vec_each(id, &ids) {
        if (!events_check_exists(&context->workspace, *id, &error)) stop(&error);
    }
    return ids;
}

static void show_progress(PuzzleIds ids, const PuzzleId *id) {
    ptrdiff_t done = id - ids.items;
    StrBuf bar = {0};
    for (int i = 0; i < BAR_WIDTH; i++)
        strbuf_add(&bar, i * ids.len < done * BAR_WIDTH ? "█" : "░");
    say_progress("%s %td of %td: %s", strbuf_str(&bar).data, done + 1, ids.len,
                 puzzle_id_text(*id));
}

static void print_fetched(const Fetched *fetched) {
    static const char *const OUTCOMES[] = {
        [FETCH_NEW] = "fetched",
        [FETCH_NOT_NEEDED] = "there already",
        [FETCH_UNCHANGED] = "unchanged",
        [FETCH_REPLACED] = "replaced; the old one is ",
    };
    say_clear_progress();
    printf("%s: %s%s (%s)\n", terminal_line(str_of(path_shown(fetched->path))),
           OUTCOMES[fetched->outcome], fetched->old_path ? path_name(fetched->old_path) : "",
           units_bytes(file_stamp(fetched->path).size));
    fflush(stdout);
}

static int fetch(const Args *args) {
    args_exclude(args, OPT_WAIT, OPT_ALL);
    args_exclude(args, OPT_WAIT, OPT_FORCE);
    args_exclude(args, OPT_WAIT, OPT_OFFLINE);
    Context context = select_context(args);
    PuzzleIds ids = wanted_puzzles(&context);
    FetchOptions options = {args_has(args, OPT_WAIT), args_has(args, OPT_FORCE)};
    int status = EXIT_FINE;
    vec_each(id, &ids) {
        if (ids.len > 1) show_progress(ids, id);
        Fetched fetched;
        Error error;
        if (!fetch_input(&context.workspace, *id, options, &fetched, &error)) stop(&error);
        if (fetch_check_saved(&context.workspace, *id, &error)) {
            print_fetched(&fetched);
        } else {
            say_error(&error);
            status = EXIT_FAILED;
        }
    }
    return status;
}

const Command command_fetch = {
    .name = "fetch",
    .operands = "[PUZZLE...]",
    .most_operands = -1,
    .summary = "download your input",
    .description = "Saves your input of each puzzle, unless it is there already. 'aoc run' does\n"
                   "this by itself when it has to.",
    .options =
        (const Option[]){
            OPTION_ALL,
            OPTION_YEAR,
            {OPT_WAIT, NULL, "count down to the unlock; with no puzzle, to the next one"},
            {OPT_FORCE, NULL, "fetch again, as for another account; keep the old input"},
            OPTION_OFFLINE,
            {0},
        },
    .run = fetch,
};
