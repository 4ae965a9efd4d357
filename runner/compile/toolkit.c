#include "compile/toolkit.h"

#include "base/folder.h"
#include "base/path.h"
#include "base/text.h"
#include "compile/extras.h"
#include "compile/flags.h"
#include "compile/objects.h"

static const char *const FOLDERS[] = {"common", "runner/harness"};

void toolkit_add_folders(const Toolchain *toolchain, Manifest *manifest) {
    for (int i = 0; i < AOC_COUNT(FOLDERS); i++)
        manifest_add_stamp(manifest, path_join(toolchain->resources, FOLDERS[i]));
    manifest_add_stamp(manifest, path_join(toolchain->resources, EXTRAS_FOLDER));
}

static Words common_sources(const Toolchain *toolchain) {
    Words sources = {0};
    for (int i = 0; i < AOC_COUNT(FOLDERS); i++) {
        Words found = folder_list(path_join(toolchain->resources, FOLDERS[i]), ".c");
        vec_each(source, &found) {
            bool left_out = str_ends(*source, "/harness/void_main.c") ||
                            (toolchain->sanitized && str_ends(*source, "/harness/checks.c"));
            if (!left_out) vec_push(&sources, *source);
        }
    }
    return sources;
}

// $CXX links a C++ program, and the sanitizers of gcc and of clang do not mix.
static Compiler *toolkit_compiler(const Plan *plan) {
    bool mixed = plan->cxx && plan->cxx->clang != plan->cc->clang && plan->toolchain.sanitized;
    return mixed ? plan->cxx : plan->cc;
}

static Job job_of(const Plan *plan, const char *name, Words arguments) {
    Compiler *compiler = toolkit_compiler(plan);
    Job job = {.folder = plan->toolchain.resources};
    words_extend(&job.command, compiler->command);
    words_extend(&job.command, arguments);
    words_add(&job.command, "-o", JOB_OUTPUT);
    Words recipe = vec_copy(&job.command);
    words_add(&recipe, compiler->identity);
    job.product = text_format("%s.o", toolchain_product(&plan->toolchain, "objects", name, recipe));
    manifest_merge(&job.manifest, &compiler->programs);
    return job;
}

static Job *object_of(const Plan *plan, const char *source) {
    Words arguments = flags_for_toolkit(&plan->toolchain);
    words_add(&arguments, "-xc", "-c", source);
    Job job = job_of(plan, source, arguments);
    job.compiler = toolkit_compiler(plan);
    // Like any library, the toolkit outlives the system's headers, which would be most to check.
    job.listing = "-MMD";
    return jobs_intern(&plan->batch->jobs, job);
}

// One object links faster than fifty, and has one manifest to check. Flags such as -flto may not
// survive that, so with flags of the user's there is none.
static Job *prelinked_of(const Plan *plan, Jobs objects) {
    if (flags_reach_toolkit(&plan->toolchain)) return NULL;
    Words arguments = {0};
    words_add(&arguments, "-r", "-nostdlib");
    vec_each(object, &objects) vec_push(&arguments, (*object)->product);
    return jobs_intern(&plan->batch->jobs, job_of(plan, "toolkit", arguments));
}

// What a program needs beyond what all need, judging by the manifests of its own objects.
static Jobs optional_objects(Plan *plan) {
    Manifest read = {0};
    vec_each(object, &plan->objects) manifest_merge(&read, &(*object)->manifest);
    vec_each(object, &plan->shared_objects) manifest_merge(&read, &(*object)->manifest);
    Words sources = extras_sources(plan->toolchain.resources, &read, &plan->toolkit_libs);
    Jobs objects = {0};
    vec_each(source, &sources) vec_push(&objects, object_of(plan, *source));

    bool void_main = false;
    vec_each(object, &plan->objects)
        void_main |= map_has(&(*object)->manifest, str_of(NOTE_VOID_MAIN));
    const char *stub = path_join(plan->toolchain.resources, "runner/harness/void_main.c");
    if (void_main) vec_push(&objects, object_of(plan, stub));
    return objects;
}

static bool all_done(Jobs jobs) {
    vec_each(job, &jobs) {
        if (!jobs_is_done(*job)) return false;
    }
    return true;
}

static void make_stale(Plan *plan, Jobs common, Job *prelinked, Jobs optional) {
    JobLock lock;
    Error error;
    if (!jobs_lock(plan->toolchain.cache, "toolkit", &lock, &error)) {
        plan_fail(plan, error);
        return;
    }
    Jobs wanted = vec_copy(&optional);
    bool needs_common = !prelinked || !jobs_is_done(prelinked);
    if (needs_common) vec_append(&wanted, common.items, common.len);
    jobs_run(&lock, wanted);
    if (prelinked && needs_common && plan_check(plan, common)) {
        vec_each(object, &common) manifest_merge(&prelinked->manifest, &(*object)->manifest);
        jobs_run(&lock, (Jobs){&prelinked, 1});
    }
    jobs_unlock(&lock);
}

static void make_for(Plan *plan) {
    Words sources = common_sources(&plan->toolchain);
    if (sources.len == 0) {
        plan_fail(plan, (Error){EXIT_FAILED, text_format("aoc's own files are missing from %s",
                                                         plan->toolchain.resources)});
        return;
    }
    Jobs common = {0}, optional = optional_objects(plan);
    vec_each(source, &sources) vec_push(&common, object_of(plan, *source));
    Job *prelinked = prelinked_of(plan, common);
    if (!all_done(optional) || !(prelinked ? jobs_is_done(prelinked) : all_done(common)))
        make_stale(plan, common, prelinked, optional);

    // A linker without -r still gets the objects one by one.
    plan->toolkit = optional;
    if (prelinked && prelinked->done && !prelinked->error.message)
        vec_push(&plan->toolkit, prelinked);
    else
        vec_append(&plan->toolkit, common.items, common.len);
    plan_check(plan, plan->toolkit);
}

void toolkit_make(Plans plans) {
    vec_each(plan, &plans) {
        if (!(*plan)->failed) make_for(*plan);
    }
}
