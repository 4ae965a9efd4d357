#include <stdio.h>
#include <unistd.h>

#include "base/file.h"
#include "base/path.h"
#include "base/say.h"
#include "base/terminal.h"
#include "cli/commands.h"
#include "cli/select.h"
#include "cli/stop.h"
#include "site/account.h"
#include "site/inputs.h"
#include "site/pages.h"
#include "submit/examples.h"
#include "workspace/input.h"
#include "workspace/templates.h"

static void print_made(const char *path) {
    printf("%s  %s\n", terminal_paint(stdout, STYLE_GREEN, "made"),
           terminal_line(str_of(path_shown(path))));
}

static void create(const char *path, Str content) {
    bool created;
    Error error;
    if (!file_create(path, content, &created, &error)) stop(&error);
    if (created) print_made(path);
}

// On the eve of an event, last year's workspace is the likeliest mistake.
static int current_year(const Workspace *workspace) {
    const int day_s = 24 * 60 * 60;
    PuzzleId next = events_next(workspace);
    return events_unlock(next) - events_now() <= day_s ? next.year : events_latest_year();
}

static PuzzleId puzzle_to_start(const Context *context) {
    const Args *args = context->args;
    const char *operand = args->operands.len > 0 ? args->operands.items[0] : NULL;
    if (!operand && args_has(args, OPT_WAIT)) return events_next(&context->workspace);
    PuzzleId id = operand ? select_puzzle(context, operand)
                          : events_newest(&context->workspace, context->catalogue.year);
    if (id.name) return id;

    Error error;
    if (!events_check_exists(&context->workspace, id, &error)) stop(&error);
    int latest = current_year(&context->workspace);
    if (!str_contains(operand, "/") && !args_has(args, OPT_YEAR) && id.year < latest)
        say("This is %s, although the latest event is %d: for that, write %d/%d or change the year "
            "in aoc.ini.",
            puzzle_id_text(id), latest, latest, id.day);
    return id;
}

// Under the lock, so that two of these cannot give one day two modules.
static void create_module(const Context *context, PuzzleId id, const char *title) {
    const Workspace *workspace = &context->workspace;
    Str template;
    Error error;
    int lock;
    if (!templates_read_day(workspace, &template, &error) ||
        !file_lock(path_join(workspace->root, "days"), &lock, &error))
        stop(&error);
    Catalogue now = modules_discover(workspace, context->catalogue.year);
    Modules existing = modules_of(&now, id);
    if (existing.len > 0 && !existing.items[0].bundled)
        printf("kept  %s\n", terminal_line(str_of(path_shown(existing.items[0].path))));
    else
        create(path_join(workspace->root, templates_day_path(id, title)),
               templates_fill(template, id, title));
    close(lock);
}

static void create_example(const Workspace *workspace, PuzzleId id) {
    Case example = case_of_user(workspace, id, FIRST_EXAMPLE);
    Str ini;
    Error error;
    if (!templates_read("case.ini", &ini, &error)) stop(&error);
    create(example.path, str_of(""));
    create(example.ini.path, ini);
}

// Returns whether there is a page. What goes wrong is left in `*error`, so that it does not keep
// the user from starting the day.
static bool consult_site(const Context *context, PuzzleId id, Page *page, Error *error) {
    const Workspace *workspace = &context->workspace;
    bool wait = args_has(context->args, OPT_WAIT);
    if (wait && !account_await_unlock(workspace, id, error)) stop(error);
    if (id.name || args_has(context->args, OPT_OFFLINE) || !site_has_cookie())
        return pages_load(workspace, id, PAGE_SAVED, page, &(Error){0});

    const char *input = case_of_user(workspace, id, OWN_CASE).path;
    bool was_there = file_stamp(input).size > 0;
    if (!(wait ? site_fetch_new_input : site_fetch_input)(workspace, id, error)) return false;
    if (!was_there) print_made(input);
    if (!pages_load(workspace, id, PAGE_CURRENT, page, error)) return false;
    *error = (Error){0};
    return true;
}

static void guess_example(const Workspace *workspace, PuzzleId id, const Page *page) {
    const char *path = case_of_user(workspace, id, FIRST_EXAMPLE).path;
    bool was_blank = input_is_blank(path);
    Error error;
    if (!examples_guess(workspace, id, page, &error)) stop(&error);
    if (was_blank && !input_is_blank(path))
        say("The example is a guess from the page; 'aoc examples %s' shows the choices.",
            puzzle_id_text(id));
}

static int new_day(const Args *args) {
    args_exclude(args, OPT_WAIT, OPT_OFFLINE);
    Context context = select_context(args);
    if (!context.workspace.root)
        stop_usage("this folder is not in a workspace: 'aoc init' makes one");
    PuzzleId id = puzzle_to_start(&context);
    Page page;
    Error error = {0};
    bool has_page = consult_site(&context, id, &page, &error);
    create_module(&context, id, has_page ? page.title.data : NULL);
    create_example(&context.workspace, id);
    if (has_page) guess_example(&context.workspace, id, &page);
    if (error.status) stop(&error);
    return EXIT_FINE;
}

const Command command_new = {
    .name = "new",
    .operands = "[PUZZLE]",
    .most_operands = 1,
    .summary = "start a day",
    .description = "Starts a day, by default the newest that has unlocked, from the workspace's\n"
                   "template.c, with an example case. With a cookie it also fetches the input,\n"
                   "the title and the example. Nothing is overwritten.",
    .options =
        (const Option[]){
            {OPT_WAIT, NULL, "count down to the unlock; with no puzzle, to the next one"},
            OPTION_YEAR,
            OPTION_OFFLINE,
            {0},
        },
    .run = new_day,
};
