#include <stdio.h>
#include <unistd.h>

#include "base/file.h"
#include "base/path.h"
#include "base/say.h"
#include "base/terminal.h"
#include "cli/commands.h"
#include "cli/select.h"
#include "cli/stop.h"
#include "site/inputs.h"
#include "workspace/cases.h"
#include "workspace/events.h"
#include "workspace/templates.h"

static void create(const char *path, Str content) {
    bool created;
    Error error;
    if (!file_create(path, content, &created, &error)) stop(&error);
    if (created)
        printf("%s  %s\n", terminal_paint(stdout, STYLE_GREEN, "made"),
               terminal_line(str_of(path_shown(path))));
}

static PuzzleId puzzle_to_start(const Context *context) {
    const Args *args = context->args;
    const char *operand = args->operands.len > 0 ? args->operands.items[0] : NULL;
    PuzzleId id = operand ? select_puzzle(context, operand)
                          : events_newest(&context->workspace, context->catalogue.year);
    if (id.name) return id;

    Error error;
    if (!events_check_exists(&context->workspace, id, &error)) stop(&error);
    int latest = events_latest_year();
    if (!str_contains(operand, "/") && !args_has(args, "year") && id.year != latest)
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
    Case example = case_of_user(workspace, id, "example");
    Str ini;
    Error error;
    if (!templates_read("case.ini", &ini, &error)) stop(&error);
    create(example.path, str_of(""));
    create(example.ini.path, ini);
}

static int new_day(const Args *args) {
    Context context = select_context(args);
    if (!context.workspace.root)
        stop_usage("this folder is not in a workspace: 'aoc init' makes one");
    PuzzleId id = puzzle_to_start(&context);
    create_module(&context, id, NULL);
    create_example(&context.workspace, id);

    Error error;
    if (!id.name && !args_has(args, "offline") && site_has_cookie() &&
        !site_fetch_input(&context.workspace, id, &error))
        stop(&error);
    return EXIT_FINE;
}

const Command command_new = {
    .name = "new",
    .operands = "[PUZZLE]",
    .most_operands = 1,
    .summary = "start a day",
    .description = "Starts a day, by default the newest that has unlocked, from the workspace's\n"
                   "template.c, with an example case. With a cookie it fetches the input too.\n"
                   "Nothing is overwritten.",
    .options = (const Option[]){OPTION_YEAR, OPTION_OFFLINE, {0}},
    .run = new_day,
};
