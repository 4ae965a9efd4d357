#include <aoc/strbuf.h>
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
#include "cli/survey_report.h"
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

static Str read_template(const char *name) {
    Str text;
    Error error;
    if (!templates_read(name, &text, &error)) stop(&error);
    return text;
}

// In an inputs/ that holds other things too, the rules apply to the folders of cases alone.
static Str rules_for_inputs(const char *root) {
    Str rules = read_template("inputs.gitignore"), old = {0};
    Words theirs = folder_walk(path_join(root, "inputs"), "");
    file_read_text(path_join(root, "inputs/.gitignore"), &old, &(Error){0});
    if (theirs.len == 0 || str_contains(old, "!input.ini")) return rules;
    StrBuf narrowed = {0};
    str_each_line(rule, rules) {
        if (str_eq(rule, "!*/") || str_eq(rule, "!.gitignore")) continue;
        if (str_skip(&rule, "!")) strbuf_put(&narrowed, '!');
        if (!str_starts(rule, "#")) strbuf_add(&narrowed, "/[0-9][0-9][0-9][0-9]/[0-9][0-9]/");
        strbuf_format(&narrowed, "%.*s\n", STR_ARG(rule));
    }
    return strbuf_str(&narrowed);
}

static void create_ignore_rules(const char *root, const char *name, Str ours) {
    Str theirs;
    Error error;
    if (create(root, name, ours) || !file_read_text(path_join(root, name), &theirs, &error)) return;
    Words missing = {0};
    str_each_line(rule, ours) {
        if (!str_starts(rule, "#") && !has_line(theirs, rule)) vec_push(&missing, str_cstr(rule));
    }
    if (missing.len > 0) say_warning("%s lacks these rules: %s", name, words_join(missing, " "));
}

// A workspace that has no [programs] yet gets them at the end of its aoc.ini.
static Survey complete_settings(const char *root) {
    Ini ini;
    ProgramSections sections = {0};
    int64_t year = 0;
    Error error;
    printf("kept  aoc.ini\n");
    bool readable = ini_read(path_join(root, "aoc.ini"), &ini, &error) &&
                    ini_get_int(&ini, "", "year", FIRST_YEAR, LAST_YEAR, &year, &error) &&
                    program_settings_read(&ini, &sections, &error);
    if (!readable || sections.len > 0) return (Survey){0};
    Survey survey = survey_repository(root, (int)year, true);
    if (survey.sections.len == 0) return (Survey){0};
    if (!year && survey.year) ini_set(&ini, "", "year", str_format("%d", survey.year));
    Str text = str_format("%s%s", ini_text(&ini).data, survey_report_settings(&survey).data);
    if (!file_write(ini.path, text, &error)) stop(&error);
    printf("%s [programs] to aoc.ini\n", terminal_paint(stdout, STYLE_GREEN, "added"));
    return survey;
}

static Survey create_settings(const char *root, int year) {
    Survey survey = survey_repository(root, year, false);
    PuzzleId id = {survey.year ? survey.year : events_latest_year(), 1};
    create(root, "aoc.ini",
           str_format("%s%s", templates_fill(read_template("aoc.ini"), id, NULL).data,
                      survey_report_settings(&survey).data));
    return survey;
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
    root = path_resolved(root);

    bool is_workspace = file_exists(path_join(root, "aoc.ini"));
    if (args_has(args, OPT_YEAR) && is_workspace)
        say_warning("aoc.ini is there already: to change the year, edit it");
    Survey survey = is_workspace ? complete_settings(root) : create_settings(root, year);
    create(root, "template.c", read_template("template.c"));
    create_ignore_rules(root, ".gitignore", read_template("gitignore"));
    create_ignore_rules(root, "inputs/.gitignore", rules_for_inputs(root));
    Workspace workspace = {root, resources_folder()};
    create(root, "compile_flags.txt",
           str_format("-xc\n%s\n", words_join(toolchain_source_flags(&workspace), "\n")));

    const char *aoc = link_launcher(root, workspace.resources);
    survey_report_print(&survey);
    if (survey.year_is_assumed)
        say_warning("nothing here tells the programs' year, so it is %d: change year in aoc.ini if "
                    "that is wrong",
                    events_latest_year());
    say("\nNext: %s%s%s%s %s", given ? "cd " : "", given ? words_quote(given) : "",
        given ? " && " : "", aoc, survey.modules.len > 0 ? "run --all --record" : "new");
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
        "already are kept. If the folder holds solutions, it works out where they lie and\n"
        "how they get their input, without running them, and writes that into aoc.ini.",
    .options = (const Option[]){{OPT_YEAR, "YEAR",
                                 "the workspace's year (that of its solutions, or the latest)"},
                                OPTION_OFFLINE,
                                {0}},
    .run = init,
};
