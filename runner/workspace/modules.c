#include "workspace/modules.h"

#include <stdlib.h>
#include <strings.h>

#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"
#include "workspace/events.h"
#include "workspace/program_module.h"
#include "workspace/source_text.h"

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

static bool has_entries(const Module *module) {
    vec_each(source, &module->sources) {
        if (source_text_find(source_text_read(*source), "AOC_DAY") >= 0) return true;
    }
    return false;
}

// Among programs with their own main(), day06-orig.c is another version of day06.c.
static bool is_more_exact(const Module *a, const Module *b) {
    return !*a->title && *b->title && !has_entries(a) && !has_entries(b);
}

static void settle_claim(Module *kept, Module other, Catalogue *catalogue) {
    bool other_wins = is_more_exact(&other, kept);
    if (!other_wins && !is_more_exact(kept, &other)) {
        kept->conflict = other.path;
        return;
    }
    catalogue_pass_over(catalogue, other_wins ? kept->path : other.path,
                        "another file of that day has a more exact name");
    if (other_wins) *kept = other;
}

static void sort_and_find_rivals(Catalogue *catalogue) {
    Modules *modules = &catalogue->modules;
    if (modules->len == 0) return;
    qsort(modules->items, (size_t)modules->len, sizeof(Module), compare_modules);
    Module *kept = modules->items;
    for (ptrdiff_t i = 1; i < modules->len; i++) {
        if (compare_claims(kept, &modules->items[i]) == 0)
            settle_claim(kept, modules->items[i], catalogue);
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

static Module *old_program_for(Modules modules, const Module *day) {
    vec_each(old, &modules) {
        if (old->old_program && compare_claims(day, old) == 0) return old;
    }
    return NULL;
}

// Where an old program solves the same day, that day's section is the old program's.
static void configure_days(const Workspace *workspace, Modules modules) {
    vec_each(day, &modules) {
        if (!day->links_lib || day->id.name || old_program_for(modules, day)) continue;
        const ProgramSection *own = NULL;
        vec_each(section, &workspace->programs) {
            if (strcasecmp(section->variant, day->variant) == 0 && section->year == day->id.year &&
                section->day == day->id.day)
                own = section;
        }
        if (own && has_entries(day)) continue; // it is left over from a program that was ported
        program_module_configure(
            own ? *own : (ProgramSection){day->variant, day->id.year, day->id.day}, day);
    }
}

static bool holds_old_programs(Modules modules, const char *folder) {
    vec_each(old, &modules) {
        if (old->old_program && path_within(folder, old->path)) return true;
    }
    return false;
}

// An old program becomes a variant if days/ has the same day. A day in days/ is linked only with
// what it needs of lib/, which may hold the old programs' sources, a main() among them.
static void share_workspace(const Workspace *workspace, Catalogue *catalogue) {
    Words lib = folder_walk(path_join(workspace->root, "lib"), ".c");
    Modules kept = {0};
    vec_each(day, &catalogue->modules) {
        bool replaces = day->links_lib && str_eq(day->variant, DEFAULT_VARIANT);
        Module *old = replaces ? old_program_for(catalogue->modules, day) : NULL;
        // The days/ folder itself may be theirs, with helpers and other versions in it.
        if (day->links_lib && (old || day->id.name) && !has_entries(day) &&
            holds_old_programs(catalogue->modules, path_join(workspace->root, "days"))) {
            catalogue_pass_over(catalogue, day->path, "no path under [programs] matches it");
            day->path = NULL;
        } else if (day->links_lib) {
            day->links_lib = false;
            day->shared = lib;
            if (old) old->variant = "original";
        }
    }
    vec_each(module, &catalogue->modules) {
        if (module->path) vec_push(&kept, *module);
    }
    catalogue->modules = kept;
}

Catalogue modules_discover(const Workspace *workspace, int year) {
    Catalogue catalogue = {0};
    int unnamed_year = workspace->year ? workspace->year : year ? year : events_latest_year();
    programs_discover(workspace, unnamed_year, &catalogue);
    if (workspace->root)
        days_folder_discover(path_join(workspace->root, "days"), false, true, &catalogue);
    if (!str_eq(workspace->root, workspace->resources)) add_bundled(&catalogue, workspace);
    settle_years(&catalogue, workspace, year);
    configure_days(workspace, catalogue.modules);
    if (workspace->root && program_settings_have_path(workspace->programs))
        share_workspace(workspace, &catalogue);
    sort_and_find_rivals(&catalogue);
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
