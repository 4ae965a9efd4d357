#include "compile/toolkit.h"

#include "base/folder.h"
#include "base/path.h"
#include "base/text.h"
#include "compile/archive.h"
#include "compile/extras.h"
#include "compile/flags.h"
#include "workspace/source_text.h"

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
                            (toolchain->old_program && str_ends(*source, "/common/inline.c")) ||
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
    // Only unoptimised days call this file, which at -O2 takes a tenth of the toolkit's time.
    if (str_ends(source, "/common/inline.c") && !words_contain(arguments, "-O0"))
        words_add(&arguments, "-Og");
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

static Jobs extra_objects(Plan *plan) {
    Jobs users = vec_copy(&plan->objects), extras = {0};
    vec_append(&users, plan->shared_objects.items, plan->shared_objects.len);
    Words paths = {0};
    vec_each(object, &users) {
        if (!(*object)->error.message) vec_push(&paths, (*object)->product);
    }
    Words sources = extras_sources(plan->toolchain.resources, paths, &plan->toolkit_libs);
    vec_each(source, &sources) vec_push(&extras, object_of(plan, *source));
    return extras;
}

static bool any_void_main(Jobs objects) {
    vec_each(object, &objects) {
        if ((*object)->manifest.void_main) return true;
    }
    return false;
}

// A shared source's main() counts only for a program that has none of its own.
static bool has_void_main(const Plan *plan) {
    if (any_void_main(plan->objects)) return true;
    if (!plan->toolchain.old_program || !any_void_main(plan->shared_objects)) return false;
    vec_each(source, &plan->sources) {
        if (source_text_main(source_text_read(*source)).len > 0) return false;
    }
    return true;
}

static bool all_done(Jobs jobs) {
    vec_each(job, &jobs) {
        if (!jobs_is_done(*job)) return false;
    }
    return true;
}

// Runs the jobs that are stale, under the toolkit's lock. Says whether they all succeeded.
static bool run(Plan *plan, Jobs jobs) {
    JobLock lock;
    Error error;
    if (!all_done(jobs)) {
        if (!jobs_lock(plan->toolchain.cache, "toolkit", &lock, &error)) {
            plan_fail(plan, error);
            return false;
        }
        jobs_run(&lock, jobs);
        jobs_unlock(&lock);
    }
    vec_each(job, &jobs) {
        if ((*job)->error.message) return false;
    }
    return true;
}

// Returns the one prelinked object; or else, as for a linker without -r, the objects themselves.
static Jobs make_common(Plan *plan, Words sources) {
    Jobs objects = {0}, one = {0};
    vec_each(source, &sources) vec_push(&objects, object_of(plan, *source));
    Job *prelinked = prelinked_of(plan, objects);
    vec_push(&one, prelinked);
    if (prelinked && jobs_is_done(prelinked) && !prelinked->error.message) return one;
    if (!run(plan, objects) || !prelinked) return objects;
    vec_each(object, &objects) manifest_merge(&prelinked->manifest, &(*object)->manifest);
    return run(plan, one) ? one : objects;
}

// The functions in inline.c have no private link names, and an old program may have an aoc_index()
// of its own. From an archive they are linked only if something calls them.
static void add_inline_functions(Plan *plan) {
    Job *object = object_of(plan, path_join(plan->toolchain.resources, "common/inline.c"));
    if (run(plan, (Jobs){&object, 1})) {
        object = archive_of(plan, "inline", (Jobs){&object, 1});
        run(plan, (Jobs){&object, 1});
    }
    vec_push(&plan->toolkit, object);
}

static void make_for(Plan *plan) {
    Words sources = common_sources(&plan->toolchain);
    if (sources.len == 0) {
        plan_fail(plan, (Error){EXIT_FAILED, text_format("aoc's own files are missing from %s",
                                                         plan->toolchain.resources)});
        return;
    }
    plan->toolkit = extra_objects(plan);
    run(plan, plan->toolkit);
    Jobs common = make_common(plan, sources);
    vec_append(&plan->toolkit, common.items, common.len);
    if (plan->toolchain.old_program) add_inline_functions(plan);
    if (has_void_main(plan)) {
        Job *stub =
            object_of(plan, path_join(plan->toolchain.resources, "runner/harness/void_main.c"));
        run(plan, (Jobs){&stub, 1});
        vec_push(&plan->objects, stub); // ahead of any other main() in the shared sources
    }
    plan_check(plan, plan->objects);
    plan_check(plan, plan->toolkit);
}

void toolkit_make(Plans plans) {
    vec_each(plan, &plans) {
        if (!(*plan)->failed) make_for(*plan);
    }
}
