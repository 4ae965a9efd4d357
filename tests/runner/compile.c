#include <stdlib.h>
#include <unistd.h>

#include "base/folder.h"
#include "base/path.h"
#include "base/process.h"
#include "base/text.h"
#include "compile/dependencies.h"
#include "compile/manifest.h"
#include "compile/symbols.h"
#include "compile/toolchain.h"
#include "diagnose/diagnostics.h"
#include "diagnose/link_errors.h"
#include "diagnose/private_names.h"
#include "support/support.h"
#include "workspace/resources.h"

static const char *first_error(const char *log) {
    const Diagnostic *found = diagnostics_first_error(diagnostics_parse(log, "/top"));
    if (!found) return "none";
    return error_text(&(Error){EXIT_FAILED, found->message, found->place.file, found->place.line});
}

static const char *link_error(const char *log) {
    static const char *const faults[] = {"unknown", "undefined", "duplicate", "no library",
                                         "large"};
    LinkError found = link_errors_first(log, "/top");
    const char *message = text_format("%s %s", faults[found.fault], found.name ? found.name : "");
    return error_text(&(Error){EXIT_FAILED, message, found.place.file, found.place.line});
}

START_TEST(finds_the_first_error_of_a_log) {
    assert_text(first_error("a.c:1:2: warning: hm\nlib/b: c.h:3:4: error: no\na.c:5:6: error: x\n"),
                "/top/lib/b: c.h:3: no");
    assert_text(first_error("/a.c:9:1: fatal error: 'x.h' not found\n"), "/a.c:9: 'x.h' not found");
    assert_text(first_error("/m.h:1:1: error: no\n/m.h:2:1: note: in expansion of macro 'b'\n"
                            "/a.c:7:1: note: in expansion of macro 'a'\n/a.c:8:1: warning: hm\n"
                            "/a.c:9:1: note: in expansion of macro 'c'\n"),
                "/a.c:7: no");
    assert_text(first_error("Killed\n"), "none");
}

START_TEST(reads_the_errors_of_each_linker) {
    static const char *const logs[][2] = {
        // GNU ld
        {"a.c:(.text+0x5): undefined reference to `f'\nld: error: exit 1\n", "undefined f"},
        {"/usr/bin/ld: /w/a.c:4: undefined reference to `f'\n", "/w/a.c:4: undefined f"},
        {"ld: cannot find -lnope\ncollect2: error: exit 1\n", "no library -lnope"},
        {"ld: cannot find /usr/lib64/libasan.so.8.0.0: No such file or directory\n",
         "no library /usr/lib64/libasan.so.8.0.0"},
        {"b.c:1: multiple definition of `main'; a.o:a.c:2: first defined here\n",
         "/top/b.c:1: duplicate main"},
        // gold and lld
        {"/w/a.c:4: error: undefined reference to 'f'\n", "/w/a.c:4: undefined f"},
        {"ld.lld: error: undefined symbol: f\n>>> referenced by a.c:1\n",
         "/top/a.c:1: undefined f"},
        {"ld.lld: error: undefined symbol: f\n>>> referenced by a.c:4 (/w (2)/a.c:4)\n",
         "/w (2)/a.c:4: undefined f"},
        {"ld.lld: error: duplicate symbol: main\n", "duplicate main"},
        {"ld.lld: error: unable to find library -lnope\n", "no library -lnope"},
        // mold
        {"mold: error: undefined symbol: f\n>>> referenced by a.c\n", "undefined f"},
        {"mold: error: duplicate symbol: b.o: a.o: n::f()\n", "duplicate n::f()"},
        {"mold: fatal: library not found: nope\n", "no library -lnope"},
        // Apple's, before and since Xcode 15
        {"Undefined symbols for architecture arm64:\n  \"_f\", referenced from:\n", "undefined f"},
        {"ld: Undefined symbols:\n  _f, referenced from:\n      _main in a.o\n", "undefined f"},
        {"duplicate symbol '_main' in:\n    a.o\n    b.o\n", "duplicate main"},
        {"ld: library not found for -lnope\n", "no library -lnope"},
        {"ld: warning: search path 'v' not found\nld: library 'nope' not found\n",
         "no library -lnope"},
        {"Killed\n", "unknown "},
        {"ld: cannot open output file a: No space left on device\n", "unknown "},
        {"ld: error loading plugin: p.so: cannot open shared object file: No such\n", "unknown "},
    };
    for (int i = 0; i < AOC_COUNT(logs); i++) assert_text(link_error(logs[i][0]), logs[i][1]);
}

START_TEST(reads_the_escapes_of_a_depfile) {
    Manifest manifest = {0};
    dependencies_add_depfile((Dependencies){&manifest, "/top"},
                             str_of("object: a\\ b.c \\\n /x/$$\\#.h\n"));
    ck_assert_int_eq(manifest.files.len, 2);
    ck_assert(map_has(&manifest.files, str_of("/top/a b.c")) &&
              map_has(&manifest.files, str_of("/x/$#.h")));
}

static void save(const char *path, const char *text) {
    ck_assert(file_write(path, str_of(text), &(Error){0}));
}

static void make_output(const char *folder, int64_t started) {
    Manifest manifest = {0};
    manifest_add_file(&manifest, path_join(folder, "source"), started);
    save(path_join(folder, "new"), "");
    ck_assert(manifest_publish(path_join(folder, "new"), path_join(folder, "output"), &manifest,
                               &(Error){0}));
}

START_TEST(a_save_while_the_compiler_runs_leaves_its_output_stale) {
    const char *folder = mkdtemp(str_cstr(str_of("/tmp/aoc-test-XXXXXX")));
    const char *source = path_join(folder, "source"), *output = path_join(folder, "output");
    save(source, "one");
    make_output(folder, file_stamp(source).changed_ns + 1);
    ck_assert(manifest_is_fresh(output, NULL));
    save(source, "two");
    ck_assert(!manifest_is_fresh(output, NULL));
    make_output(folder, file_stamp(source).changed_ns);
    ck_assert(!manifest_is_fresh(output, NULL));

    Words files = folder_list(folder, "");
    vec_each(file, &files) unlink(*file);
    rmdir(folder);
}

static bool is_checked(const Workspace *workspace, const char *day, BuildKind kind) {
    Module module = {.path = path_join(workspace->root, day)};
    Toolchain toolchain;
    ck_assert(toolchain_open(workspace, &module, &(Program){0}, kind, &toolchain, &(Error){0}));
    return toolchain.checked;
}

START_TEST(in_a_checkout_only_the_users_own_days_are_checked) {
    const char *folder = mkdtemp(str_cstr(str_of("/tmp/aoc-test-XXXXXX")));
    const char *list = path_join(folder, "packaging/bundled-days");
    setenv("XDG_CACHE_HOME", folder, 1);
    save(list, "# A comment.\n2022/01-ours\nflood\n");
    Workspace checkout = {folder, folder};
    ck_assert(!is_checked(&checkout, "days/2022/01-ours.c", BUILD_CHECKED));
    ck_assert(!is_checked(&checkout, "days/flood", BUILD_QUICK));
    ck_assert(is_checked(&checkout, "days/2022/01.c", BUILD_CHECKED));
    ck_assert(is_checked(&checkout, "days/2023/01-ours.c", BUILD_QUICK));
    ck_assert(!is_checked(&checkout, "days/2022/01.c", BUILD_FAST));
    Module asked = {.path = path_join(folder, "days/flood"), .checks = CHECKS_ON};
    Toolchain toolchain;
    ck_assert(
        toolchain_open(&checkout, &asked, &(Program){0}, BUILD_CHECKED, &toolchain, &(Error){0}));
    ck_assert(toolchain.checked);

    unlink(list);
    rmdir(path_parent(list));
    rmdir(path_join(folder, "aoc"));
    rmdir(folder);
}

// A miss would cost a day the time of compiling the whole toolkit, and of a second link.
START_TEST(the_source_of_every_symbol_of_the_toolkit_is_found) {
    const char *build = path_parent(path_parent(path_parent(path_of_self())));
    SymbolIndex index = {resources_folder()};
    Words command = {0};
    words_add(&command, "nm", "-gP");
    words_extend(&command, folder_list(path_join(build, "common"), ".a"));
    int found = 0;
    Str member = {0}; // as in "libaoc.a[extra_graph.c.o]:"
    str_each_line(line, process_output(command)) {
        if (str_ends(line, ":")) member = line;
        str_skip(&line, "_");
        if (str_contains(line, " U") || !str_skip(&line, "aoc__")) continue;
        Str symbol = str_cut(&line, " ");
        Words sources = symbols_sources(&index, symbol);
        bool has_source = false;
        vec_each(source, &sources) has_source |= str_contains(member, path_name(*source));
        ck_assert_msg(has_source, "compile/symbols.c does not find %.*s in %.*s", STR_ARG(symbol),
                      STR_ARG(member));
        found += sources.len == 1;
    }
    ck_assert_int_gt(found, 200);
}

START_TEST(private_names_give_way_to_those_that_the_user_wrote) {
    static const char *const messages[][2] = {
        {"'aoc_local_3' may be used uninitialized",
         "an argument of 'vec_push' may be used uninitialized"},
        {"argument 2 of 'aoc_grid_pad' isn't 'Str' {aka 'AocStr'}",
         "argument 2 of 'grid_pad' isn't 'Str'"},
        {"argument 1 of 'aoc_vec_grow'", "argument 1 of 'vec_push'"},
        {"from 'aoc_local_1_type' (aka 'struct AocGrid *')", "from 'Grid *'"},
        {"no 'aoc_mine'; did you mean 'aoc_line'?", "no 'aoc_mine'"},
        {"write \",\" in place of ','", "write \",\" in place of ','"},
    };
    Str source = str_of("vec_push(&v, grid_pad(aoc_mine));");
    for (int i = 0; i < AOC_COUNT(messages); i++)
        assert_text(private_names_replace(str_of(messages[i][0]), "vec_push", source),
                    messages[i][1]);
}

TEST_SUITE("compile", the_source_of_every_symbol_of_the_toolkit_is_found,
           finds_the_first_error_of_a_log, reads_the_errors_of_each_linker,
           in_a_checkout_only_the_users_own_days_are_checked,
           private_names_give_way_to_those_that_the_user_wrote, reads_the_escapes_of_a_depfile,
           a_save_while_the_compiler_runs_leaves_its_output_stale)
