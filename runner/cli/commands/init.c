#include <stdio.h>
#include <unistd.h>

#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"
#include "base/say.h"
#include "base/terminal.h"
#include "cli/commands.h"
#include "cli/select.h"
#include "cli/stop.h"
#include "compile/toolchain.h"
#include "workspace/events.h"
#include "workspace/resources.h"
#include "workspace/templates.h"

// Returns whether the file is new.
static bool create(const char *root, const char *name, Str content) {
    bool created;
    Error error;
    if (!file_create(path_join(root, name), content, &created, &error)) stop(&error);
    printf("%s  %s\n", created ? terminal_paint(stdout, STYLE_GREEN, "made") : "kept", name);
    return created;
}

static bool has_line(Str text, Str wanted) {
    str_each_line(line, text) {
        if (str_eq(str_trim(line), wanted)) return true;
    }
    return false;
}

static void create_ignore_rules(const char *root, const char *template, const char *name) {
    Str ours, theirs;
    Error error;
    if (!templates_read(template, &ours, &error)) stop(&error);
    if (create(root, name, ours) || !file_read_text(path_join(root, name), &theirs, &error)) return;
    Words missing = {0};
    str_each_line(rule, ours) {
        if (!str_starts(rule, "#") && !has_line(theirs, rule)) vec_push(&missing, str_cstr(rule));
    }
    if (missing.len > 0) say_warning("%s lacks these rules: %s", name, words_join(missing, " "));
}

static void copy_template(const char *root, const char *template, const char *name, int year) {
    Str content;
    Error error;
    if (!templates_read(template, &content, &error)) stop(&error);
    create(root, name, year ? templates_fill(content, (PuzzleId){year, 1}, NULL) : content);
}

// Someone who has not installed aoc gets the checkout's launcher as ./aoc here too.
static const char *link_launcher(const char *root, const char *resources) {
    const char *launcher = path_join(resources, "aoc"), *link = path_join(root, "aoc");
    if (!file_exists(launcher)) return "aoc";
    if (symlink(launcher, link) == 0)
        printf("%s  aoc\n", terminal_paint(stdout, STYLE_GREEN, "made"));
    return str_eq(path_resolved(link), launcher) ? "./aoc" : words_quote(launcher);
}

static int init(const Args *args) {
    const char *given = args->operands.len > 0 ? args->operands.items[0] : NULL;
    const char *root = path_absolute(given ? given : ".");
    int year = select_chosen_year(args);
    Error error;
    if (!folder_make(path_join(root, "days"), &error) ||
        !folder_make(path_join(root, "lib"), &error))
        stop(&error);

    if (args_has(args, OPT_YEAR) && file_exists(path_join(root, "aoc.ini")))
        say_warning("aoc.ini is there already: to change the year, edit it");
    copy_template(root, "aoc.ini", "aoc.ini", year ? year : events_latest_year());
    copy_template(root, "template.c", "template.c", 0);
    create_ignore_rules(root, "gitignore", ".gitignore");
    create_ignore_rules(root, "inputs.gitignore", "inputs/.gitignore");
    Workspace workspace = {root, resources_folder()};
    create(root, "compile_flags.txt",
           str_format("-xc\n%s\n", words_join(toolchain_source_flags(&workspace), "\n")));

    const char *aoc = link_launcher(root, workspace.resources);
    say("\nNext: %s%s%s%s new", given ? "cd " : "", given ? words_quote(given) : "",
        given ? " && " : "", aoc);
    return EXIT_FINE;
}

const Command command_init = {
    .name = "init",
    .operands = "[DIR]",
    .most_operands = 1,
    .summary = "make a folder a workspace",
    .description =
        "Makes aoc.ini, days/, inputs/, lib/, template.c, ignore rules that keep puzzle\n"
        "inputs out of git, and compile_flags.txt for clangd. Files that are there\n"
        "already are kept.",
    .options = (const Option[]){{OPT_YEAR, "YEAR", "the workspace's year (the latest event)"}, {0}},
    .run = init,
};
