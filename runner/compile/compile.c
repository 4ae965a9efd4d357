#include "compile/compile.h"

#include <aoc/set.h>
#include <unistd.h>

#include "base/folder.h"
#include "base/hash.h"
#include "base/machine.h"
#include "base/path.h"
#include "base/say.h"
#include "compile/diagnostics.h"
#include "compile/jobs.h"

// A program that is not fresh.
typedef struct {
    const Module *module;
    Toolchain toolchain;
    Words toolkit; // its sources, and the harness's
    Jobs objects;
    Job link;
} Plan;

typedef Vec(Plan) Plans;
typedef Map(Str, Job *) Objects; // by product, since programs share most of them

static Map(Str, Build) builds;

static Str key_of(const Module *module, BuildKind kind) {
    return str_format("%d %s %s", kind, module->variant, module->path);
}

// The name is for people who look into the cache. What tells products apart is the hash.
static const char *product_of(const Toolchain *toolchain, const char *kind, const char *source,
                              Words recipe) {
    Str file = str_of(path_name(source)), name = str_slice(str_cut(&file, "."), 0, 64);
    const char *hash = hash_hex(str_format("%s\n%s", toolchain->setting, words_join(recipe, "\n")));
    return str_format("%s/%s/%.*s-%s", toolchain->cache, kind, STR_ARG(name), hash).data;
}

static Job job_of(const Toolchain *toolchain, const char *folder) {
    Job job = {.folder = folder};
    words_extend(&job.command, toolchain->compiler);
    return job;
}

static void note_tools(Job *job, Words files) {
    int64_t now = machine_time_ns();
    vec_each(file, &files) {
        if (**file == '/') manifest_add_file(&job->manifest, *file, now);
    }
}

// A new header can hide one of the system's, or one in another of the user's folders.
static void note_searches(Job *job, const char *source) {
    job->searched = toolchain_folders(job->command, "-I", job->folder);
    vec_push(&job->searched, path_parent(source));
    vec_each(folder, &job->searched) manifest_add_headers(&job->manifest, *folder);
    vec_remove(&job->searched, 0); // the toolkit's, which comes first
}

static void add_object(Plan *plan, const char *source, bool of_toolkit, Objects *objects,
                       Jobs *stale) {
    const Toolchain *toolchain = &plan->toolchain;
    Job job = job_of(toolchain, of_toolkit ? path_parent(source) : toolchain->folder);
    words_extend(&job.command, of_toolkit ? toolchain->toolkit_flags : toolchain->day_flags);
    words_add(&job.command, "-c", source);
    job.product = str_format("%s.o", product_of(toolchain, "objects", source, job.command)).data;
    // Like any library, the toolkit outlives the system's headers, which are most of what to check.
    job.listing = of_toolkit ? "-MMD" : "-MD";

    Job **known = &map_at(objects, str_of(job.product));
    if (!*known) {
        *known = arena_copy(&job, 1);
        if (!manifest_is_fresh(job.product, &(*known)->manifest)) {
            note_tools(*known, toolchain->compiler);
            if (!of_toolkit) note_searches(*known, source);
            vec_push(stale, *known);
        }
    }
    vec_push(&plan->objects, *known);
}

static void make_objects(Plans plans) {
    Objects objects = {0};
    Jobs stale = {0};
    vec_each(plan, &plans) {
        vec_each(source, &plan->module->sources) add_object(plan, *source, false, &objects, &stale);
        vec_each(source, &plan->toolchain.shared)
            add_object(plan, *source, false, &objects, &stale);
        vec_each(source, &plan->toolkit) add_object(plan, *source, true, &objects, &stale);
    }
    jobs_run(stale);
    static Set(Str) warned_of; // a build for sanitizers would repeat the warnings of the first
    vec_each(job, &stale) {
        if (!(*job)->error.message && *(*job)->log &&
            set_add(&warned_of, str_of(vec_last(&(*job)->command))))
            say("%s", diagnostics_tidy((*job)->log));
    }
}

static const Job *first_failure(const Plan *plan) {
    vec_each(object, &plan->objects) {
        if ((*object)->error.message) return *object;
    }
    return plan->link.error.message ? &plan->link : NULL;
}

static void link_programs(Plans plans) {
    Jobs links = {0};
    vec_each(plan, &plans) {
        Job *link = &plan->link;
        if (first_failure(plan) || manifest_is_fresh(link->product, NULL)) continue;
        vec_each(object, &plan->objects) {
            vec_push(&link->command, (*object)->product);
            manifest_merge(&link->manifest, &(*object)->manifest);
        }
        words_extend(&link->command, plan->toolchain.link_flags);
        note_tools(link, toolchain_libraries(&plan->toolchain));
        vec_push(&links, link);
    }
    jobs_run(links);
}

static Build build_of(const Plan *plan) {
    const Job *failed = first_failure(plan);
    if (!failed) return (Build){plan->link.product};
    if (!failed->log || !*failed->log) return (Build){.error = failed->error};
    Build build = {.error = diagnostics_first_error(failed->log, failed->folder, failed->error),
                   .log = diagnostics_tidy(failed->log)};
    if (!build.error.file) build.error.file = plan->module->path;
    return build;
}

// One process compiles at a time, and one that waited finds the other's work done.
static void carry_out(Plans plans, BuildKind kind) {
    const char *cache = plans.items[0].toolchain.cache;
    Error error;
    int lock;
    bool ready = folder_make(path_join(cache, "objects"), &error) &&
                 folder_make(path_join(cache, "programs"), &error) &&
                 file_lock(path_join(cache, "objects"), &lock, &error);
    if (ready) {
        make_objects(plans);
        link_programs(plans);
        close(lock);
    }
    vec_each(plan, &plans)
        map_put(&builds, key_of(plan->module, kind),
                ready ? build_of(plan) : (Build){.error = error});
}

static bool make_plan(const Workspace *workspace, const Module *module, BuildKind kind, Plan *plan,
                      Error *error) {
    if (module->rival)
        return error_at(error, module->path, 0,
                        "%s claims %s too: remove one, or make it a variant (NAME.VARIANT.c)",
                        path_shown(module->rival), puzzle_id_text(module->id));
    *plan = (Plan){module, .toolkit = folder_list(path_join(workspace->resources, "common"), ".c")};
    if (plan->toolkit.len == 0)
        return error_set(error, EXIT_FAILED, "aoc's own files are missing from %s",
                         workspace->resources);
    words_extend(&plan->toolkit,
                 folder_list(path_join(workspace->resources, "runner/harness"), ".c"));

    const Toolchain *toolchain = &plan->toolchain;
    if (!toolchain_open(workspace, kind, module->bundled, &plan->toolchain, error)) return false;
    Words recipe = {0}, lists[] = {module->sources, toolchain->shared, plan->toolkit,
                                   toolchain->day_flags, toolchain->link_flags};
    for (int i = 0; i < AOC_COUNT(lists); i++) words_extend(&recipe, lists[i]);
    plan->link = job_of(toolchain, toolchain->folder);
    plan->link.product = product_of(toolchain, "programs", module->path, recipe);
    return true;
}

void compile_all(const Workspace *workspace, Modules modules, BuildKind kind) {
    Plans plans = {0};
    vec_each(module, &modules) {
        if (map_has(&builds, key_of(module, kind))) continue;
        Plan plan;
        Build build = {0};
        if (make_plan(workspace, module, kind, &plan, &build.error)) {
            build.program = plan.link.product;
            if (!manifest_is_fresh(build.program, NULL)) vec_push(&plans, plan);
        }
        map_put(&builds, key_of(module, kind), build);
    }
    if (plans.len > 0) carry_out(plans, kind);
}

Build compile_module(const Workspace *workspace, const Module *module, BuildKind kind) {
    Module copy = *module;
    compile_all(workspace, (Modules){&copy, 1, 1}, kind);
    return map_at(&builds, key_of(module, kind));
}
