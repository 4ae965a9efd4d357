#include <aoc/strbuf.h>

#include "base/file.h"
#include "base/path.h"
#include "base/say.h"
#include "base/terminal.h"
#include "base/text.h"
#include "base/units.h"
#include "cli/commands.h"
#include "cli/select.h"
#include "cli/stop.h"
#include "site/account.h"
#include "site/inputs.h"
#include "workspace/input.h"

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

// Returns what was done.
static const char *fetch_one(const Context *context, PuzzleId id, bool was_there) {
    const Workspace *workspace = &context->workspace;
    const char *old_path = NULL;
    Error error;
    bool force = was_there && args_has(context->args, OPT_FORCE), fetched;
    if (force)
        fetched = site_refetch_input(workspace, id, &old_path, &error);
    else if (args_has(context->args, OPT_WAIT) && !was_there)
        fetched = account_await_unlock(workspace, id, &error) &&
                  site_fetch_new_input(workspace, id, &error);
    else
        fetched = site_fetch_input(workspace, id, &error);
    if (!fetched) stop(&error);
    if (old_path) return text_format("replaced; the old one is %s", path_name(old_path));
    return force ? "unchanged" : was_there ? "there already" : "fetched";
}

// A file that the user put there may be an error page.
static bool is_usable(const char *path, PuzzleId id) {
    Error error;
    Str text;
    if (file_read_text(path, &text, &error) && input_check(path, text, &error)) return true;
    error.message =
        text_format("%s; 'aoc fetch %s --force' replaces it", error.message, puzzle_id_text(id));
    say_error(&error);
    return false;
}

static int fetch(const Args *args) {
    args_exclude(args, OPT_WAIT, OPT_ALL);
    args_exclude(args, OPT_WAIT, OPT_FORCE);
    Context context = select_context(args);
    PuzzleIds ids = wanted_puzzles(&context);
    int status = EXIT_FINE;
    vec_each(id, &ids) {
        const char *path = case_of_user(&context.workspace, *id, OWN_CASE).path;
        if (ids.len > 1) show_progress(ids, id);
        const char *outcome = fetch_one(&context, *id, file_stamp(path).size > 0);
        say_nothing();
        if (is_usable(path, *id))
            printf("%s: %s (%s)\n", terminal_line(str_of(path_shown(path))), outcome,
                   units_bytes(file_stamp(path).size));
        else
            status = EXIT_FAILED;
        fflush(stdout);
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
            {0},
        },
    .run = fetch,
};
