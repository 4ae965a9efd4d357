#include "compile/compile.h"

#include <aoc/set.h>

#include "base/folder.h"
#include "base/path.h"
#include "compile/flags.h"
#include "compile/plan.h"
#include "diagnose/errors.h"
#include "diagnose/link_errors.h"

// A program that is not fresh.
typedef struct {
    Build *build; // to fill in
    Plan plan;
} Pending;

typedef Vec(Pending) Pendings;

// A warm run starts no compiler, so the name depends only on what is known without one.
static const char *program_path(const Plan *plan) {
    const Toolchain *toolchain = &plan->toolchain;
    Words recipe = {0};
    Words lists[] = {plan->sources,
                     plan->shared,
                     toolchain->cc,
                     toolchain->cxx,
                     toolchain->libs,
                     toolchain->cflags,
                     flags_for_day(toolchain, &(Compiler){.language = LANGUAGE_C})};
    for (int i = 0; i < AOC_COUNT(lists); i++) {
        words_extend(&recipe, lists[i]);
        words_add(&recipe, "");
    }
    words_add(&recipe, toolchain->folder, toolchain->link_environment);
    return toolchain_cache_path(toolchain, "programs", plan->path, recipe);
}

static bool make_plan(const Workspace *workspace, Build *build, const Program *program,
                      Plan *plan) {
    const Module *module = &build->module;
    if (module->conflict && module->old_program)
        return error_at(&build->error, module->path, 0,
                        "%s fits the path in aoc.ini too: make the path more exact, or give this "
                        "day a section such as [programs %s]",
                        path_shown(module->conflict), puzzle_id_text(module->id));
    if (module->conflict)
        return error_at(&build->error, module->path, 0,
                        "%s claims %s too: remove one, or make it a variant (NAME.VARIANT.c)",
                        path_shown(module->conflict), puzzle_id_text(module->id));
    *plan = (Plan){.path = module->path};
    if (!toolchain_open(workspace, module, program, build->kind, &plan->toolchain, &build->error))
        return false;
    words_extend(&plan->sources, program->sources);
    if (module->links_lib && !module->bundled && workspace->root)
        words_extend(&plan->sources, folder_walk(path_join(workspace->root, "lib"), ".c"));
    vec_each(source, &module->shared) {
        if (!words_contain(plan->sources, *source)) vec_push(&plan->shared, *source);
    }
    plan->program = program_path(plan);
    return true;
}

static void plan_program(const Workspace *workspace, Build *build, const Program *program,
                         Pendings *pendings) {
    Plan plan;
    if (build->module.language == LANGUAGE_OTHER && !build->module.conflict) {
        build->program = program->command.items[0];
    } else if (!make_plan(workspace, build, program, &plan)) {
        return;
    } else if (manifest_fresh_warnings(plan.program, &build->warnings)) {
        build->program = plan.program;
    } else {
        vec_push(pendings, (Pending){build, plan});
    }
}

static Words files_read(const Plan *plan) {
    Words files = manifest_files(&plan->failed->manifest);
    words_extend(&files, plan->sources);
    words_extend(&files, plan->shared);
    vec_each(object, &plan->objects) words_extend(&files, manifest_files(&(*object)->manifest));
    return files;
}

static Failure failure_of(const Plan *plan) {
    const Job *job = plan->failed;
    Failure failure = {.code = toolchain_codebase(&plan->toolchain),
                       .path = plan->path,
                       .error = job->error,
                       .log = {job->log, job->folder},
                       .is_link = job == plan->link,
                       .is_quick = plan->toolchain.kind == BUILD_QUICK,
                       .is_sanitized = plan->toolchain.sanitized,
                       .sources = plan->sources,
                       .warnings = job->manifest.warnings,
                       .toolkit_libs = plan->toolkit_libs};
    for (ptrdiff_t i = 0; i < plan->shared_objects.len; i++) {
        const Job *object = plan->shared_objects.items[i];
        if (object->error.message)
            vec_push(&failure.left_out,
                     (ToolLog){object->log, object->folder, plan->shared.items[i]});
    }
    return failure;
}

static void take_result(const Plan *plan, Build *build) {
    if (plan->failed) {
        Failure failure = failure_of(plan);
        build->error = errors_explain(&failure, &build->log);
        build->files_read = files_read(plan);
    } else {
        build->program = plan->program;
        build->warnings = plan->link->manifest.warnings;
    }
}

static bool includes_toolkit(const Plan *plan) {
    const char *headers = path_join(plan->toolchain.resources, "common");
    Jobs objects = vec_copy(&plan->objects);
    vec_append(&objects, plan->shared_objects.items, plan->shared_objects.len);
    vec_each(object, &objects) {
        map_each(file, &(*object)->manifest.files) {
            if (path_within(headers, str_cstr(file->key))) return true;
        }
    }
    return false;
}

// Changes a plan, and returns true, if that may define a name which the linker missed.
static bool try_to_define(Plan *plan, const char *name) {
    // A library or a source in `libs` may use any of the toolkit. A name with one underscore is
    // either a function of inline.c or the user's own.
    if (str_starts(name, includes_toolkit(plan) ? "aoc_" : "aoc__")) {
        plan->whole_toolkit = true;
        return true;
    }
    // Before C++17, a `static constexpr` member needed a definition outside its class.
    if (!plan->cxx || plan->cxx->standard >= 201703 ||
        str_contains(words_join(plan->toolchain.cflags, " "), "++"))
        return false;
    plan->toolchain.cflags = vec_copy(&plan->toolchain.cflags);
    vec_push(&plan->toolchain.cflags, "-std=gnu++2a");
    return true;
}

static Plans plans_to_retry(Plans plans) {
    Plans again = {0};
    vec_each(each, &plans) {
        Plan *plan = *each;
        if (!plan->link || plan->failed != plan->link || !plan->link->log) continue;
        LinkError error = link_errors_first(plan->link->log, plan->link->folder);
        if (error.fault != LINK_UNDEFINED || !try_to_define(plan, error.name)) continue;
        map_remove(&plan->batch->jobs, str_of(plan->program));
        plan->failed = plan->link = NULL;
        plan->objects = plan->shared_objects = (Jobs){0};
        vec_push(&again, plan);
    }
    return again;
}

static void make_programs(const JobLock *lock, Plans plans) {
    objects_make(lock, plans);
    toolkit_make(lock, plans);
    link_make(lock, plans);
}

// Returns false if a compiler turned out to be another than the cache remembered.
static bool run_steps(const JobLock *lock, Pendings pendings, bool is_watched, Plans *plans) {
    Batch *batch = arena_new(Batch, 1);
    batch->is_watched = is_watched;
    *plans = (Plans){0};
    vec_each(pending, &pendings) {
        vec_push(plans, arena_copy(&pending->plan, 1));
        vec_last(plans)->batch = batch;
    }
    make_programs(lock, *plans);
    make_programs(lock, plans_to_retry(*plans));
    map_each(entry, &batch->compilers) {
        if (entry->value->changed) return false;
    }
    return true;
}

static ptrdiff_t count_programs(Pendings pendings) {
    ptrdiff_t count = 0;
    vec_each(pending, &pendings) count += file_exists(pending->plan.program);
    return count;
}

// One process builds days at a time, and one that waited finds the other's work done. Quick builds
// share no file of the user's with the others, and so have a lock of their own.
static void build_pending(Pendings pendings, bool is_watched) {
    if (pendings.len == 0) return;
    const Toolchain *toolchain = &pendings.items[0].plan.toolchain;
    bool is_quick = toolchain->kind == BUILD_QUICK;
    // Of a watched day's two builds, only the quick one shows its progress.
    JobLock lock = {toolchain->cache, is_quick ? "quick" : "days", is_watched && !is_quick};
    Error error;
    if (!jobs_lock(&lock, &error)) {
        vec_each(pending, &pendings) pending->build->error = error;
        return;
    }
    // A program that is built again replaces its files, so the cache grows only with a new one.
    ptrdiff_t programs = count_programs(pendings);
    Plans plans;
    if (!run_steps(&lock, pendings, is_watched, &plans))
        run_steps(&lock, pendings, is_watched, &plans);
    jobs_unlock(&lock);
    if (count_programs(pendings) > programs) trim_cache(toolchain->cache);
    for (ptrdiff_t i = 0; i < plans.len; i++) take_result(plans.items[i], pendings.items[i].build);
}

static Builds build_modules(const Workspace *workspace, Modules modules, BuildKind kind,
                            bool is_watched) {
    Builds builds = {0};
    vec_each(module, &modules) vec_push(&builds, (Build){*module, kind});
    Pendings pendings = {0};
    vec_each(build, &builds) {
        Programs programs = build->module.programs;
        Build *second = programs.len > 1 ? arena_copy(build, 1) : NULL;
        build->second = second;
        plan_program(workspace, build, &programs.items[0], &pendings);
        if (second) plan_program(workspace, second, &programs.items[1], &pendings);
    }
    build_pending(pendings, is_watched);
    return builds;
}

Builds compile_modules(const Workspace *workspace, Modules modules, BuildKind kind) {
    return build_modules(workspace, modules, kind, kind == BUILD_QUICK);
}

Build compile_module(const Workspace *workspace, const Module *module, BuildKind kind) {
    Module copy = *module;
    return compile_modules(workspace, (Modules){&copy, 1, 1}, kind).items[0];
}

Build compile_watched_module(const Workspace *workspace, const Module *module, BuildKind kind) {
    Module copy = *module;
    return build_modules(workspace, (Modules){&copy, 1, 1}, kind, true).items[0];
}

const Build *build_of_part(const Build *build, int part) {
    const Program *program = module_program(&build->module, part);
    return !program ? NULL : program == build->module.programs.items ? build : build->second;
}

Words build_inputs(const Workspace *workspace, const Build *build) {
    Words files = vec_copy(&build->module.sources), inputs = {0};
    for (const Build *each = build; each; each = each->second) {
        Manifest manifest = each->program ? manifest_read(each->program) : (Manifest){0};
        words_extend(&files, manifest_files(&manifest));
        words_extend(&files, each->files_read);
    }
    Roots roots = {workspace->root, workspace->resources};
    Set(Str) seen = {0};
    vec_each(file, &files) {
        if (set_add(&seen, str_of(*file)) && owner_of(roots, *file) == OWNER_USER &&
            !folder_exists(*file))
            vec_push(&inputs, *file);
    }
    return inputs;
}
