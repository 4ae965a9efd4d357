#include "watch/saves.h"

#include <aoc/math.h>
#include <aoc/set.h>
#include <poll.h>
#include <unistd.h>

#include "base/folder.h"
#include "base/machine.h"
#include "base/path.h"
#include "base/system.h"
#include "workspace/cases.h"

enum { SETTLE_MS = 2, CASES_PER_POLL = 8, HINTS_PER_POLL = 8 };

static void add(PolledFiles *files, const char *path) {
    if (path) vec_push(files, (Polled){path, file_stamp(path)});
}

static void add_all(PolledFiles *files, Words paths) {
    vec_each(path, &paths) add(files, *path);
}

static bool same_files(PolledFiles a, PolledFiles b) {
    for (ptrdiff_t i = 0; i < a.len && a.len == b.len; i++)
        if (!str_eq(a.items[i].path, b.items[i].path) ||
            !file_stamps_equal(a.items[i].stamp, b.items[i].stamp))
            return false;
    return a.len == b.len;
}

// Looks at `most` files at the most, from `*next` on, and starts again after the last.
static bool some_changed(PolledFiles files, ptrdiff_t *next, ptrdiff_t most) {
    for (ptrdiff_t left = math_min(most, files.len); left > 0; left--) {
        const Polled *file = &files.items[(*next)++ % files.len];
        if (!file_stamps_equal(file_stamp(file->path), file->stamp)) return true;
    }
    return false;
}

static bool any_changed(PolledFiles files) {
    return some_changed(files, &(ptrdiff_t){0}, files.len);
}

static void list_cases(Saves *saves, const Module *module) {
    const Workspace *workspace = &saves->workspace;
    add(&saves->hints, cases_folder(workspace, module->id));
    add(&saves->sources, saves->options.file);
    Cases cases = cases_of(workspace, module);
    vec_each(each, &cases) {
        if (!case_is_example(each) && !str_eq(each->name, OWN_CASE) &&
            !str_eq(each->name, SAMPLE_CASE) && !str_eq(each->name, saves->options.case_name))
            continue;
        add(case_is_example(each) ? &saves->cases : &saves->sources, each->path);
        add(&saves->cases, each->ini.path);
    }
}

static void list_files(Saves *saves) {
    const Workspace *workspace = &saves->workspace;
    const SavesOptions *options = &saves->options;
    saves->sources = saves->cases = saves->hints = (PolledFiles){0};
    const char *lib = path_join(workspace->personal, "lib");
    add(&saves->hints, lib);
    add(&saves->sources, path_join(workspace->personal, "aoc.ini"));
    add_all(&saves->sources, folder_walk(lib, ".c"));

    Catalogue catalogue = modules_discover(workspace, options->year);
    add_all(&saves->hints, catalogue.folders);
    const Module *last =
        options->named
            ? NULL
            : modules_last_edited(&catalogue, options->only_that_year ? catalogue.year : 0);
    PuzzleId id = options->named ? *options->named : last ? last->id : (PuzzleId){0};
    vec_each(module, &catalogue.modules) {
        bool is_watched = puzzle_id_compare(module->id, id) == 0;
        if (!is_watched) {
            if (!options->named) add_all(&saves->hints, module->sources);
            continue;
        }
        if (!module->first_variant) list_cases(saves, module);
        add(&saves->hints, path_parent(module->programs.items[0].path));
        add_all(&saves->sources, module->sources);
        add_all(&saves->sources, module->shared);
    }
}

static void ask_for_reports(Saves *saves) {
    Set(Str) seen = {0};
    PolledFiles lists[] = {saves->sources, saves->cases, saves->inputs, saves->hints};
    for (int i = 0; i < AOC_COUNT(lists); i++) {
        vec_each(file, &lists[i]) {
            const char *folder = folder_exists(file->path) ? file->path : path_parent(file->path);
            if (set_add(&seen, str_of(folder))) system_report_folder(saves->reports, folder);
        }
    }
}

static bool take_reports(const Saves *saves) {
    bool any = false;
    for (char events[4096]; saves->reports >= 0 && read(saves->reports, events, sizeof events) > 0;)
        any = true;
    return any;
}

Saves saves_start(const Workspace *workspace, SavesOptions options, int reports) {
    Saves saves = {*workspace, options, .reports = reports};
    do { // an editor's save can take several steps
        list_files(&saves);
        poll(NULL, 0, SETTLE_MS);
    } while (any_changed(saves.sources) || any_changed(saves.cases));
    saves.since_ns = machine_time_ns();
    return saves;
}

void saves_add_inputs(Saves *saves, Words paths) {
    vec_each(path, &paths) {
        FileStamp stamp = file_stamp(*path);
        // The compiler may have read it before this change. No file has such a size.
        if (stamp.changed_ns >= saves->since_ns && stamp.changed_ns <= machine_time_ns())
            stamp.size = -1;
        vec_push(&saves->inputs, (Polled){*path, stamp});
    }
    ask_for_reports(saves);
}

bool saves_poll(Saves *saves) {
    bool reported = take_reports(saves);
    if (any_changed(saves->sources) || any_changed(saves->inputs) ||
        some_changed(saves->cases, &saves->next_case, reported ? PTRDIFF_MAX : CASES_PER_POLL))
        return true;
    if (!some_changed(saves->hints, &saves->next_hint, reported ? PTRDIFF_MAX : HINTS_PER_POLL))
        return false;

    // A folder also changes when an editor writes a swap file, which is no save.
    Saves before = *saves;
    list_files(saves);
    ask_for_reports(saves);
    return !same_files(before.sources, saves->sources) || !same_files(before.cases, saves->cases);
}

void saves_accept_cases(Saves *saves) {
    PolledFiles sources = saves->sources;
    list_files(saves);
    saves->sources = sources;
}
