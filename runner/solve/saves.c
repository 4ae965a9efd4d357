#include "solve/saves.h"

#include <aoc/strbuf.h>
#include <poll.h>
#include <unistd.h>

#include "base/file.h"
#include "base/folder.h"
#include "base/hash.h"
#include "base/machine.h"
#include "base/path.h"
#include "base/say.h"
#include "compile/manifest.h"
#include "compile/toolchain.h"
#include "workspace/cases.h"

enum { POLL_MS = 20, SETTLE_MS = 5, LONGEST_LIST = 1 << 16 };

static Words watched_files(const Saves *saves) {
    const Workspace *workspace = saves->workspace;
    const PuzzleId *named = saves->options.named;
    Catalogue catalogue = modules_discover(workspace, saves->options.year);
    const Module *last =
        named ? NULL
              : modules_last_edited(&catalogue, saves->options.only_that_year ? catalogue.year : 0);
    PuzzleId id = named ? *named : last ? last->id : (PuzzleId){0};

    Words files = {0},
          folders = toolchain_folders(toolchain_source_flags(workspace), "-I", workspace->personal);
    words_add(&files, path_join(workspace->personal, "aoc.ini"), saves->options.input);
    words_extend(&files, folder_walk(path_join(workspace->personal, "lib"), ".c"));
    words_extend(&files, folder_list(workspace->personal, ".h"));
    vec_push(&folders, path_join(workspace->personal, "days"));
    vec_each(folder, &folders) words_extend(&files, folder_walk(*folder, ".h"));
    Modules variants = modules_of(&catalogue, id);
    vec_each(module, &variants) words_extend(&files, module->sources);
    words_extend(&files, folder_list(cases_folder(workspace, id), ".txt"));
    words_extend(&files, folder_list(cases_folder(workspace, id), ".ini"));
    return files;
}

static uint64_t fingerprint(const Saves *saves) {
    ArenaMark mark = arena_mark();
    Words files = watched_files(saves);
    StrBuf facts = {0};
    vec_each(file, &files) {
        FileStamp stamp = file_stamp(*file);
        strbuf_add(&facts, *file);
        strbuf_add(&facts, ((Str){(const char *)&stamp, sizeof stamp}));
    }
    uint64_t hash = hash_bytes(strbuf_str(&facts));
    arena_release(mark);
    return hash;
}

// A build changes this list, which is no save; so it is their times that count.
static bool an_include_changed(const Saves *saves) {
    char list[LONGEST_LIST] = "";
    if (pread(saves->includes, list, sizeof list - 2, 0) <= 0) return false;
    int64_t now = machine_time_ns();
    for (const char *file = list; *file; file += strlen(file) + 1) {
        int64_t changed = file_stamp(file).changed_ns;
        if (changed >= saves->since_ns && changed <= now) return true;
    }
    return false;
}

bool saves_start(const Workspace *workspace, SavesOptions options, Saves *saves, Error *error) {
    *saves = (Saves){workspace, options};
    if (!file_anonymous((Str){0}, &saves->includes, error)) return false;
    saves_settle(saves);
    return true;
}

void saves_follow_build(const Saves *saves, const char *program) {
    const Workspace *workspace = saves->workspace;
    Words files = manifest_files(program);
    StrBuf list = {0};
    vec_each(file, &files) {
        bool ours =
            path_within(workspace->resources, *file) && !path_within(workspace->personal, *file);
        if (ours || str_starts(*file, "/usr/")) continue;
        strbuf_add(&list, *file);
        strbuf_put(&list, '\0');
    }
    strbuf_put(&list, '\0');
    if (pwrite(saves->includes, list.data, (size_t)list.len, 0) < 0)
        say_warning("some headers are not watched");
}

void saves_await(const Saves *saves) {
    while (fingerprint(saves) == saves->seen && !an_include_changed(saves)) poll(NULL, 0, POLL_MS);
}

// A save can take several steps.
void saves_settle(Saves *saves) {
    uint64_t now = fingerprint(saves);
    do {
        saves->seen = now;
        poll(NULL, 0, SETTLE_MS);
    } while ((now = fingerprint(saves)) != saves->seen);
    saves->since_ns = machine_time_ns();
}
