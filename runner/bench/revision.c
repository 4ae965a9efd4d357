#include "bench/revision.h"

#include "base/file.h"
#include "base/path.h"
#include "base/process.h"
#include "base/text.h"

// Returns what git printed, or NULL if it failed. With an index of its own, and none of the
// features that keep other state, it writes nothing to the repository.
static const char *run_git(const char *folder, const char *index, Words arguments) {
    Words argv = {0};
    words_add(&argv, "env", text_format("GIT_INDEX_FILE=%s", index), "git", "-C", folder, "-c",
              "core.splitIndex=false", "-c", "core.sparseCheckout=false", "-c",
              "core.fsmonitor=false", "-c", "core.hooksPath=/dev/null");
    words_extend(&argv, arguments);
    const char *output = process_output(argv);
    return output ? str_cstr(str_trim_end(output)) : NULL;
}

#define git(folder, index, ...) \
    run_git(folder, index,      \
            (Words){(const char *[]){__VA_ARGS__}, AOC_COUNT(((const char *[]){__VA_ARGS__}))})

// A submodule that cannot be had is left empty, since it often holds only inputs.
static bool copy_commit(const char *top, const char *commit, const char *copy, const char *index) {
    if (!git(top, index, "read-tree", commit) ||
        !git(top, index, "checkout-index", "--all", text_format("--prefix=%s/", copy)))
        return false;
    str_each_line(entry, git(top, index, "-c", "core.quotePath=false", "ls-tree", "-rd", commit)) {
        if (!str_skip(&entry, "160000 commit ")) continue;
        const char *its_commit = str_cstr(str_cut(&entry, "\t")), *name = str_cstr(entry);
        copy_commit(path_join(top, name), its_commit, path_join(copy, name), index);
    }
    return true;
}

bool revision_open(const Workspace *workspace, const char *name, int year, Revision *revision,
                   Error *error) {
    *revision = (Revision){name};
    if (!path_of_program("git"))
        return error_set(error, EXIT_FAILED, "comparing with a revision needs git: install it");
    if (!scratch_open(&(Program){.in_scratch = true}, str_of(""), &revision->scratch, error))
        return false;
    const char *root = workspace->root ? workspace->root : path_current();
    const char *index = path_join(revision->scratch.folder, "index");
    const char *top = git(root, index, "rev-parse", "--show-toplevel");
    if (!top)
        return error_set(error, EXIT_USAGE, "%s is not in a git repository that git can read",
                         root);
    revision->commit =
        *name == '-' ? NULL
                     : git(top, index, "rev-parse", "--verify", text_format("%s^{commit}", name));
    if (!revision->commit)
        return error_set(error, EXIT_USAGE, "'%s' is not a revision of the repository %s", name,
                         top);

    // A day may include files from above the workspace, so the whole repository is copied.
    const char *copy = path_join(revision->scratch.folder, "revision");
    if (!copy_commit(top, revision->commit, copy, index))
        return error_set(error, EXIT_FAILED, "git could not copy the files of %s to %s", name,
                         copy);
    const char *below = path_within(top, path_resolved(root));
    root = below && *below ? path_join(copy, below) : copy;
    const char *settings = path_join(root, "aoc.ini");
    if ((!file_exists(settings) && !file_put(settings, ini_text(&workspace->ini), error)) ||
        !workspace_open_at(root, &revision->workspace, error))
        return false;
    revision->catalogue = modules_discover(&revision->workspace, year);
    return true;
}

const Module *revision_find(const Revision *revision, const Module *today) {
    vec_each(old, &revision->catalogue.modules) {
        if (!old->bundled && puzzle_id_compare(old->id, today->id) == 0 &&
            str_eq(old->variant, today->variant))
            return old;
    }
    return NULL;
}

bool revision_build(const Revision *revision, const Module *today, BuildKind kind, Build *build) {
    const Module *found = revision_find(revision, today);
    if (!found) return false;
    Module old = *found;
    old.variant = text_format("%s@%s", old.variant, revision->name);
    old.commit = revision->commit;
    old.first_variant = today->first_variant ? today->first_variant : today;
    // A file that the program opens may never have been committed.
    vec_each(program, &old.programs) words_extend(&program->homes, today->programs.items[0].homes);
    *build = compile_module(&revision->workspace, &old, kind);
    return true;
}
