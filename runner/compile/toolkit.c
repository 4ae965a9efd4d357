// Compiles aoc's own part of a program: the harness, and as much of the toolkit as the program
// reaches. All days share these objects. They are prelinked into one, which links faster and has
// one manifest to check, and which grows whenever a day needs something that it lacks.

#include "base/folder.h"
#include "base/path.h"
#include "base/system.h"
#include "base/text.h"
#include "compile/flags.h"
#include "compile/plan.h"
#include "compile/symbols.h"
#include "workspace/source_text.h"

#define HARNESS "runner/harness"

// The harness reaches all these files of common/, and a third of their time would go on starting a
// compiler for each. So each list is compiled as one unit, and must not use a static name twice.
static const char *const UNITS[] = {
    "clock.c each.c fail.c grid.c growth.c label.c vec.c arena.c",
    "answer.c letters.c number.c picture.c strbuf.c utf8.c warn.c str.c",
};

// The programs of a batch that can share one prelinked object.
typedef struct {
    Plans plans;
    Symbols needed;
    Jobs base;     // the objects that they get, needed or not
    Job prelinked; // its command still lacks the objects
} Group;

// $CXX links a C++ program, and the sanitizers of gcc and of clang do not mix.
static Compiler *toolkit_compiler(const Plan *plan) {
    bool mixed = plan->cxx && plan->cxx->clang != plan->cc->clang && plan->toolchain.sanitized;
    return mixed ? plan->cxx : plan->cc;
}

// `key` is whatever else sets its output apart.
static Job job_of(const Plan *plan, const char *name, Words arguments, Words key) {
    Compiler *compiler = toolkit_compiler(plan);
    Job job = {.folder = plan->toolchain.resources};
    words_extend(&job.command, compiler->command);
    words_extend(&job.command, arguments);
    words_add(&job.command, "-o", JOB_OUTPUT);
    words_extend(&key, job.command);
    words_add(&key, compiler->identity);
    job.output = text_format("%s.o", toolchain_cache_path(&plan->toolchain, "objects", name, key));
    manifest_merge(&job.manifest, &compiler->programs);
    return job;
}

// `source` may be relative to aoc's own folder.
static Job *object_with(const Plan *plan, const char *source, Words flags, bool lightly) {
    Words arguments = flags_for_toolkit(&plan->toolchain, toolkit_compiler(plan));
    if (lightly && flags_optimise(arguments)) words_add(&arguments, "-Og");
    words_extend(&arguments, flags);
    words_add(&arguments, "-xc", "-c", path_join(plan->toolchain.resources, source));
    Job job = job_of(plan, source, arguments, (Words){0});
    job.compiler = toolkit_compiler(plan);
    // Like any library, the toolkit outlives the system's headers, which would be most to check.
    job.listing = "-MMD";
    return jobs_intern(&plan->batch->jobs, job);
}

// Only unoptimised days call inline.c, which takes four times as long to compile at -O2.
static Job *object_of(const Plan *plan, const char *source) {
    Words others = {0};
    for (int i = 0; i < AOC_COUNT(UNITS); i++) {
        Words names = {0};
        words_split(str_of(UNITS[i]), &names);
        if (!str_ends(path_parent(source), "common") || !words_contain(names, path_name(source)))
            continue;
        source = path_join("common", vec_pop(&names));
        vec_each(name, &names)
            words_add(&others, "-include",
                      text_format("%s/common/%s", plan->toolchain.resources, *name));
    }
    return object_with(plan, source, others, str_ends(source, "common/inline.c"));
}

// Days spend no time in most of the harness, so that is compiled the quickest way: as one unit,
// and hardly optimised. Apart stand the files whose speed counts, those that only some builds have,
// and no_day.c, which says why.
static Jobs harness_objects(const Plan *plan) {
    const Toolchain *toolchain = &plan->toolchain;
    const struct {
        const char *name;
        bool is_linked;
    } apart[] = {
        {"checks.c", !toolchain->sanitized && toolchain->checked},
        {"heap.c", !toolchain->sanitized},
        {"no_day.c", true},
        {"sample.c", true},
        {"scan.c", !toolchain->sanitized && toolchain->kind == BUILD_PORTABLE},
        {"void_main.c", false}, // see toolkit_make()
    };
    Jobs objects = {0};
    Words others = {0}, unit = {0};
    words_add(&others, "main.c");
    for (int i = 0; i < AOC_COUNT(apart); i++) {
        vec_push(&others, apart[i].name);
        if (apart[i].is_linked)
            vec_push(&objects, object_of(plan, path_join(HARNESS, apart[i].name)));
    }
    words_add(&unit, "-D_GNU_SOURCE");
    Words sources = folder_list(path_join(toolchain->resources, HARNESS), ".c");
    vec_each(source, &sources) {
        if (!words_contain(others, path_name(*source))) words_add(&unit, "-include", *source);
    }
    vec_insert(&objects, 0, object_with(plan, HARNESS "/main.c", unit, true));
    return objects;
}

static Jobs base_objects(const Plan *plan) {
    const Toolchain *toolchain = &plan->toolchain;
    Jobs objects = harness_objects(plan);
    // These take longest, so they start at once.
    for (int i = 0; i < AOC_COUNT(UNITS); i++)
        vec_insert(&objects, 0, object_of(plan, path_join("common", strrchr(UNITS[i], ' ') + 1)));
    // inline.c has no private link names, and an old program may have an aoc_index() of its own.
    if (plan->whole_toolkit ||
        (toolchain->uses_toolkit && !flags_optimise(flags_for_day(toolchain, plan->cc))))
        vec_push(&objects, object_of(plan, "common/inline.c"));
    // In a debugger, the user may call any function of <aoc.h>.
    if (!plan->whole_toolkit && toolchain->kind != BUILD_DEBUG) return objects;
    Words all = (plan->whole_toolkit ? folder_walk : folder_list)(
        path_join(toolchain->resources, "common"), ".c");
    vec_each(source, &all) {
        const char *name = path_name(*source);
        if (!str_eq(name, "inline.c") &&
            (plan->toolkit_libs.len > 0 || !str_starts(name, "equations")))
            vec_push(&objects, object_of(plan, *source));
    }
    return objects;
}

static void add_symbols(Symbols *symbols, Jobs objects) {
    vec_each(object, &objects) {
        if (!(*object)->error.message) symbols_add_from(symbols, (*object)->output);
    }
}

static bool any_starts(Symbols symbols, const char *prefix) {
    set_each(symbol, &symbols) {
        if (str_starts(*symbol, prefix)) return true;
    }
    return false;
}

static Words libraries_for(Symbols needed) {
    Words libs = {0};
    if (!any_starts(needed, "equations_")) return libs;
    words_add(&libs, "-lglpk", "-lgmp");
    if (SYSTEM.package_prefix) words_add(&libs, text_format("-L%s/lib", SYSTEM.package_prefix));
    return libs;
}

typedef Map(Str, Group) Groups; // by the paths of their prelinked objects

static void join_group(Groups *groups, Plan *plan) {
    Symbols needed = {0};
    add_symbols(&needed, plan->objects);
    add_symbols(&needed, plan->shared_objects);
    plan->toolkit_libs = libraries_for(needed);

    Jobs base = base_objects(plan);
    Words arguments = {0}, key = vec_copy(&plan->toolkit_libs);
    words_add(&arguments, "-r", "-nostdlib");
    vec_each(object, &base) vec_push(&key, (*object)->output);
    Job prelinked = job_of(plan, "toolkit", arguments, key);

    Group *group = &map_at(groups, str_of(prelinked.output));
    group->base = base;
    group->prelinked = prelinked;
    vec_push(&group->plans, plan);
    set_each(symbol, &needed) set_add(&group->needed, *symbol);
}

// Whether the prelinked object is fresh, and has all that the group needs. If it lacks something,
// the group comes to need what it has as well, for the sake of other days.
static bool is_enough(Group *group, SymbolIndex *index) {
    Job stored = {group->prelinked.output};
    if (!jobs_is_done(&stored)) return false;
    Symbols present = {0};
    symbols_add_from(&present, stored.output);
    set_each(symbol, &group->needed) {
        if (set_has(&present, *symbol) || symbols_sources(index, *symbol).len == 0) continue;
        set_each(other, &present) set_add(&group->needed, *other);
        return false;
    }
    group->prelinked = stored;
    return true;
}

// Each object that is ready tells which further ones it needs.
static Jobs compile_needed(const JobLock *lock, const Group *group, SymbolIndex *index) {
    JobPool pool = {lock};
    Set(Str) queued = {0};
    vec_each(object, &group->base) {
        if (set_add(&queued, str_of((*object)->output))) vec_push(&pool.queue, *object);
    }
    Symbols needed = set_copy(&group->needed);
    for (ptrdiff_t seen = 0;;) {
        for (; seen < needed.len; seen++) {
            Words sources = symbols_sources(index, needed.items[seen]);
            vec_each(source, &sources) {
                Job *object = object_of(group->plans.items[0], *source);
                if (set_add(&queued, str_of(object->output))) vec_push(&pool.queue, object);
            }
        }
        Job *done = jobs_next(&pool);
        if (!done) break;
        add_symbols(&needed, (Jobs){&done, 1});
    }
    // Their order would otherwise depend on which compiler ended first.
    vec_sort_with(a, b, &pool.queue, strcmp((*a)->output, (*b)->output) < 0);
    return pool.queue;
}

// Returns the prelinked object; or else, as for a linker without -r, the objects themselves.
static Jobs prelink(const JobLock *lock, Job *prelinked, Jobs objects) {
    vec_each(object, &objects) {
        if ((*object)->error.message) return objects;
        vec_push(&prelinked->command, (*object)->output);
        manifest_merge(&prelinked->manifest, &(*object)->manifest);
    }
    prelinked->always = true;
    Jobs one = {arena_copy(&prelinked, 1), 1, 1};
    jobs_run(lock, one);
    return prelinked->error.message ? objects : one;
}

static void make_group(const JobLock *outer, Group *group) {
    const Toolchain *toolchain = &group->plans.items[0]->toolchain;
    SymbolIndex index = {toolchain->resources};
    JobLock lock = {outer->cache, "toolkit", outer->is_quiet};
    Error error = {0};
    Jobs objects = {0};
    if (!file_exists(path_join(toolchain->resources, HARNESS "/main.c"))) {
        error_fill(&error, EXIT_FAILED, NULL, 0, "aoc's own files are missing from %s",
                   toolchain->resources);
    } else if (!is_enough(group, &index) && jobs_lock(&lock, &error)) {
        if (!is_enough(group, &index)) objects = compile_needed(&lock, group, &index);
        // The effect of a flag such as -flto or -m32 may not survive prelinking.
        if (objects.len > 0 && toolchain->code_flags.len == 0)
            objects = prelink(&lock, &group->prelinked, objects);
        jobs_unlock(&lock);
    }
    if (objects.len == 0) vec_push(&objects, &group->prelinked);
    vec_each(plan, &group->plans) {
        (*plan)->toolkit = objects;
        if (error.message) (*plan)->failed = arena_copy(&((Job){.error = error}), 1);
        plan_check(*plan, objects);
    }
}

static bool any_void_main(Jobs objects) {
    Symbols symbols = {0};
    add_symbols(&symbols, objects);
    return any_starts(symbols, "void_main");
}

// A shared source's main() counts only for a program that has none of its own.
static bool has_void_main(const Plan *plan) {
    if (any_void_main(plan->objects)) return true;
    if (!plan->toolchain.may_share_main || !any_void_main(plan->shared_objects)) return false;
    vec_each(source, &plan->sources) {
        if (source_text_main(source_text_read(*source)).len > 0) return false;
    }
    return true;
}

void toolkit_make(const JobLock *lock, Plans plans) {
    Groups groups = {0};
    vec_each(each, &plans) {
        Plan *plan = *each;
        if (plan->failed) continue;
        join_group(&groups, plan);
        if (!has_void_main(plan)) continue;
        plan->void_main = object_of(plan, HARNESS "/void_main.c");
        jobs_run(lock, (Jobs){&plan->void_main, 1});
        plan_check(plan, (Jobs){&plan->void_main, 1});
    }
    map_each(entry, &groups) make_group(lock, &entry->value);
}
