#include <stdlib.h>
#include <unistd.h>

#include "base/folder.h"
#include "base/path.h"
#include "compile/diagnostics.h"
#include "compile/manifest.h"
#include "support/support.h"

static const char *first_error(const char *log) {
    Error error = diagnostics_first_error(log, "/top", (Error){.message = "none"});
    return error_text(&error);
}

START_TEST(finds_the_first_error_of_a_log) {
    assert_text(first_error("a.c:1:2: warning: hm\nlib/b: c.h:3:4: error: no\na.c:5:6: error: x\n"),
                "/top/lib/b: c.h:3: no");
    assert_text(first_error("/a.c:9:1: fatal error: 'x.h' not found\n"), "/a.c:9: 'x.h' not found");
    assert_text(first_error("a.c:(.text+0x5): undefined reference to `f'\nld: error: exit 1\n"),
                "undefined reference to `f'");
    assert_text(first_error("ld: cannot find -lnope\ncollect2: error: exit 1\n"),
                "cannot find -lnope");
    assert_text(first_error("/m.h:1:1: error: no\n/m.h:2:1: note: in expansion of macro 'b'\n"
                            "/a.c:7:1: note: in expansion of macro 'a'\n/a.c:8:1: warning: hm\n"
                            "/a.c:9:1: note: in expansion of macro 'c'\n"),
                "/a.c:7: no");
    assert_text(first_error("Killed\n"), "none");
}

START_TEST(reads_the_escapes_of_a_depfile) {
    Manifest manifest = {0};
    manifest_add_depfile(&manifest, str_of("object: a\\ b.c \\\n /x/$$\\#.h\n"), "/top", 0);
    ck_assert_int_eq(manifest.len, 2);
    ck_assert(map_has(&manifest, str_of("/top/a b.c")) && map_has(&manifest, str_of("/x/$#.h")));
}

static void save(const char *path, const char *text) {
    ck_assert(file_write(path, str_of(text), &(Error){0}));
}

static void make_product(const char *folder, int64_t started) {
    Manifest manifest = {0};
    manifest_add_file(&manifest, path_join(folder, "source"), started);
    save(path_join(folder, "new"), "");
    ck_assert(manifest_publish(path_join(folder, "new"), path_join(folder, "product"), &manifest,
                               &(Error){0}));
}

START_TEST(a_save_while_the_compiler_runs_leaves_its_product_stale) {
    const char *folder = mkdtemp(str_cstr(str_of("/tmp/aoc-test-XXXXXX")));
    const char *source = path_join(folder, "source"), *product = path_join(folder, "product");
    save(source, "one");
    make_product(folder, file_stamp(source).changed_ns + 1);
    ck_assert(manifest_is_fresh(product, NULL));
    save(source, "two");
    ck_assert(!manifest_is_fresh(product, NULL));
    make_product(folder, file_stamp(source).changed_ns);
    ck_assert(!manifest_is_fresh(product, NULL));

    Words files = folder_list(folder, "");
    vec_each(file, &files) unlink(*file);
    rmdir(folder);
}

TEST_SUITE("compile", finds_the_first_error_of_a_log, reads_the_escapes_of_a_depfile,
           a_save_while_the_compiler_runs_leaves_its_product_stale)
