#include <aoc/strbuf.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"
#include "base/say.h"
#include "base/terminal.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/select.h"
#include "cli/stop.h"
#include "cli/survey_report.h"
#include "compile/toolchain.h"
#include "workspace/events.h"
#include "workspace/modules.h"
#include "workspace/templates.h"

#define NO_PROGRAM                                                                            \
    "\nNo program was found. To describe yours, in any language, add a section to aoc.ini:\n" \
    "    [programs]\n"                                                                        \
    "    path = src/bin/day{dd}.rs\n"                                                         \
    "    command = cargo run --quiet --release --bin day{dd}\n"                               \
    "The input is on stdin; args = {input} also passes its name. C and C++ need no command."

static bool is_dangling(const char *path) {
    struct stat info;
    return lstat(path, &info) == 0 && !file_exists(path);
}

// Returns whether the file is new.
static bool create(const char *root, const char *name, Str content) {
    const char *path = path_join(root, name);
    bool dangles = is_dangling(path) || is_dangling(path_parent(path)), created = false;
    Error error;
    if (!dangles && !file_create(path, content, &created, &error)) stop(&error);
    printf("%s  %s%s\n", created ? terminal_paint(stdout, STYLE_GREEN, "made") : "kept", name,
           dangles ? " (a link that leads nowhere)" : "");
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
static Survey complete_settings(const Tree *tree) {
    Ini ini;
    ProgramSections sections = {0};
    int64_t year = 0;
    Error error;
    printf("kept  aoc.ini\n");
    bool readable = ini_read(path_join(tree->root, "aoc.ini"), &ini, &error) &&
                    ini_get_int(&ini, "", "year", FIRST_YEAR, LAST_YEAR, &year, &error) &&
                    program_settings_read(&ini, &sections, &error);
    if (!readable || program_settings_have_path(sections)) return (Survey){0};
    Survey survey = survey_repository(tree, (int)year, true);
    if (survey.sections.len == 0) return (Survey){0};
    if (!year && survey.year) ini_set(&ini, "", "year", str_format("%d", survey.year));
    Str text = str_format("%s%s", ini_text(&ini).data, survey_report_settings(&survey).data);
    if (!file_write(ini.path, text, &error)) stop(&error);
    printf("%s [programs] to aoc.ini\n", terminal_paint(stdout, STYLE_GREEN, "added"));
    return survey;
}

static Survey create_settings(const Tree *tree, int year) {
    Survey survey = survey_repository(tree, year, false);
    PuzzleId id = {survey.year ? survey.year : events_latest_year(), 1};
    if (is_dangling(path_join(tree->root, "aoc.ini")))
        stop(&(Error){EXIT_FAILED, "aoc.ini is a link that leads nowhere: remove it"});
    create(tree->root, "aoc.ini",
           str_format("%s%s", templates_fill(read_template("aoc.ini"), id, NULL).data,
                      survey_report_settings(&survey).data));
    return survey;
}

static bool is_code(const char *path) {
    const char *suffix = strrchr(path_name(path), '.');
    return suffix && !str_starts(path, "inputs/") &&
           !str_contains(".md .txt .ini .json .pdf .png .jpg .gif .svg ",
                         text_format("%s ", suffix));
}

// The languages of a repository's code, with a bit for each.
static unsigned languages_of(const Tree *tree) {
    unsigned languages = 0;
    vec_each(file, &tree->files) languages |= (unsigned)is_code(*file) << language_of(*file);
    return languages;
}

// clangd applies these to every file, so beside C++ they may name no language and no standard. An
// old program is read by the compiler's own standard, and has folders of headers of its own.
static Str editor_flags(const Workspace *workspace, bool has_cxx) {
    Words flags = toolchain_source_flags(workspace), kept = {0};
    bool has_programs = program_settings_have_path(workspace->programs);
    words_add(&kept, has_cxx ? NULL : "-xc");
    vec_each(flag, &flags) {
        bool suits = !has_cxx && (!has_programs || words_contain(workspace->cflags, *flag));
        if (suits || !str_starts(*flag, "-std=")) vec_push(&kept, *flag);
    }
    Modules modules = modules_discover(workspace, 0).modules;
    vec_each(module, &modules) {
        vec_each(flag, &module->programs.items->cflags) {
            if (str_starts(*flag, "-I/") || (!has_cxx && str_starts(*flag, "-std=")))
                words_add_once(&kept, *flag);
        }
    }
    return str_format("%s\n", words_join(kept, "\n"));
}

static void create_for_c(const Workspace *workspace, bool has_cxx) {
    static const char *const folders[] = {"days", "lib"};
    for (int i = 0; i < AOC_COUNT(folders); i++) {
        Error error;
        if (!folder_make(path_join(workspace->root, folders[i]), &error))
            say_warning("%s", error_text(&error));
    }
    create(workspace->root, "template.c", read_template("template.c"));
    create(workspace->root, "compile_flags.txt", editor_flags(workspace, has_cxx));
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
    if (!folder_make(root, &error)) stop(&error);
    root = path_resolved(root);

    Tree tree = tree_read(root);
    unsigned languages = languages_of(&tree);
    bool is_workspace = file_exists(path_join(root, "aoc.ini"));
    if (args_has(args, OPT_YEAR) && is_workspace)
        say_warning("aoc.ini is there already: to change the year, edit it");
    Survey survey = is_workspace ? complete_settings(&tree) : create_settings(&tree, year);
    Workspace workspace;
    if (!workspace_open_at(root, &workspace, &error)) say_warning("%s", error_text(&error));

    // A folder with no code yet is for days in C.
    bool is_for_c = !languages || languages & 1U << LANGUAGE_C;
    if (is_for_c) create_for_c(&workspace, languages & 1U << LANGUAGE_CXX);
    Str ignored = read_template("gitignore");
    create_ignore_rules(root, ".gitignore",
                        is_for_c ? ignored : words_replace(ignored, "/compile_flags.txt\n", ""));
    create_ignore_rules(root, "inputs/.gitignore", rules_for_inputs(root));

    const char *aoc = link_launcher(root, workspace.resources);
    vec_append(&survey.problems, tree.unseen.items, tree.unseen.len);
    survey_report_print(&survey);
    bool has_programs = program_settings_have_path(workspace.programs);
    if (!has_programs && languages && !(is_workspace && is_for_c)) say(NO_PROGRAM);
    if (survey.year_is_assumed)
        say_warning("nothing here tells the programs' year, so it is %d: change year in aoc.ini if "
                    "that is wrong",
                    events_latest_year());
    if (!has_programs && !is_for_c) return EXIT_FINE;
    say("\nNext: %s%s%s%s %s", given ? "cd " : "", given ? words_quote(given) : "",
        given ? " && " : "", aoc, has_programs ? "run --all --record" : "new");
    return EXIT_FINE;
}

const Command command_init = {
    .name = "init",
    .operands = "[DIR]",
    .most_operands = 1,
    .summary = "make a folder a workspace",
    .description =
        "Makes aoc.ini and ignore rules that keep puzzle inputs out of git; for C also\n"
        "days/, lib/, template.c, and compile_flags.txt for clangd. Files that are there\n"
        "already are kept. If the folder holds solutions, it works out where they lie and\n"
        "how they get their input, without running them, and writes that into aoc.ini.",
    .options = (const Option[]){{OPT_YEAR, "YEAR",
                                 "the workspace's year (that of its solutions, or the latest)"},
                                OPTION_OFFLINE,
                                {0}},
    .run = init,
};
