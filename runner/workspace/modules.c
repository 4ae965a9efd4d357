#include "workspace/modules.h"

#include <stdlib.h>

#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"
#include "workspace/days_folder.h"
#include "workspace/events.h"
#include "workspace/programs.h"

// In a user's workspace the dated days that come with aoc would be spoilers.
static void add_bundled(Catalogue *catalogue, const Workspace *workspace) {
    Catalogue bundled = {0};
    days_folder_discover(path_join(workspace->resources, "days"), true, !workspace->root, &bundled);
    Catalogue own = *catalogue;
    vec_each(module, &bundled.modules) {
        if (workspace->root && !module->id.name) continue;
        if (modules_of(&own, module->id).len == 0) vec_push(&catalogue->modules, *module);
    }
}

static void settle_years(Catalogue *catalogue, const Workspace *workspace, int chosen) {
    int year = chosen ? chosen : workspace->year;
    if (!year)
        vec_each(module, &catalogue->modules)
            year = module->id.year > year ? module->id.year : year;
    catalogue->year = year ? year : events_latest_year();
    vec_each(module, &catalogue->modules) {
        if (!module->id.name && !module->id.year)
            module->id.year = workspace->year ? workspace->year : catalogue->year;
    }
}

static int compare_claims(const Module *a, const Module *b) {
    int order = puzzle_id_compare(a->id, b->id);
    if (!order) order = str_eq(b->variant, DEFAULT_VARIANT) - str_eq(a->variant, DEFAULT_VARIANT);
    return order ? order : strcmp(a->variant, b->variant);
}

static int compare_modules(const void *a, const void *b) {
    const Module *first = a, *second = b;
    int order = compare_claims(first, second);
    return order ? order : strcmp(first->path, second->path);
}

static void sort_and_find_rivals(Modules *modules) {
    if (modules->len == 0) return;
    qsort(modules->items, (size_t)modules->len, sizeof(Module), compare_modules);
    Module *kept = modules->items;
    for (ptrdiff_t i = 1; i < modules->len; i++) {
        if (compare_claims(kept, &modules->items[i]) == 0)
            kept->rival = modules->items[i].path;
        else
            *++kept = modules->items[i];
    }
    modules->len = kept + 1 - modules->items;
}

static void link_variants(Modules sorted) {
    const Module *first = sorted.items;
    vec_each(module, &sorted) {
        if (puzzle_id_compare(first->id, module->id) != 0) first = module;
        if (module != first) module->first_variant = first;
    }
}

// An old program becomes a variant if days/ has the same day. A day in days/ is linked only with
// what it needs of lib/, which may hold the old programs' sources, a main() among them.
static void share_workspace(const Workspace *workspace, Modules modules) {
    Words lib = folder_walk(path_join(workspace->root, "lib"), ".c");
    vec_each(day, &modules) {
        if (!day->links_lib) continue;
        day->links_lib = false;
        day->shared = lib;
        vec_each(old, &modules) {
            if (old->answers == ANSWERS_PRINTED && compare_claims(day, old) == 0 &&
                str_eq(old->variant, DEFAULT_VARIANT))
                old->variant = "original";
        }
    }
}

Catalogue modules_discover(const Workspace *workspace, int year) {
    Catalogue catalogue = {0};
    int unnamed_year = workspace->year ? workspace->year : year ? year : events_latest_year();
    programs_discover(workspace, unnamed_year, &catalogue);
    if (workspace->root)
        days_folder_discover(path_join(workspace->root, "days"), false, true, &catalogue);
    if (!str_eq(workspace->root, workspace->resources)) add_bundled(&catalogue, workspace);
    settle_years(&catalogue, workspace, year);
    if (workspace->root && workspace->programs.len > 0)
        share_workspace(workspace, catalogue.modules);
    sort_and_find_rivals(&catalogue.modules);
    link_variants(catalogue.modules);
    return catalogue;
}

Modules modules_of(const Catalogue *catalogue, PuzzleId id) {
    Modules variants = {0};
    vec_each(module, &catalogue->modules) {
        if (puzzle_id_compare(module->id, id) == 0) vec_push(&variants, *module);
    }
    return variants;
}

const Module *modules_last_edited(const Catalogue *catalogue, int year) {
    const Module *last = NULL;
    int64_t latest = INT64_MIN;
    vec_each(module, &catalogue->modules) {
        if (module->bundled || (year && module->id.year != year)) continue;
        vec_each(source, &module->sources) {
            int64_t saved = file_stamp(*source).modified_ns;
            if (saved < latest) continue;
            latest = saved;
            last = module;
        }
    }
    return last;
}
