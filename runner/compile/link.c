#include "compile/link.h"

#include <stdlib.h>

#include "base/machine.h"
#include "base/path.h"
#include "base/text.h"
#include "compile/archive.h"
#include "compile/flags.h"
#include "compile/toolkit.h"

// Has the linker list the files that it reads, and the compiler the headers of any source in
// `libs`.
static const char *const TRACE[] = {"-Wl,-t,-t", "-H"};

typedef struct {
    const Toolchain *toolchain;
    Words folders; // those that the user's flags have the linker search
    bool untraced; // the linker has refused TRACE
} Search;

static bool review(Job *job, Dependencies dependencies) {
    Search *search = job->context;
    bool listed = dependencies_add_listed(dependencies, job->log);
    if (!listed && job->error.message && !search->untraced) {
        job->command.len -= AOC_COUNT(TRACE);
        search->untraced = true;
        return true;
    }
    if (!listed) manifest_spoil(&job->manifest, job->product);
    Words users_folders = {0};
    vec_each(folder, &search->folders) {
        // The system's folders change so rarely that their stamps serve.
        if (toolchain_owner(search->toolchain, *folder) == OWNER_SYSTEM)
            manifest_add_stamp(&job->manifest, *folder);
        else
            vec_push(&users_folders, *folder);
    }
    dependencies_add_library_rivals(dependencies, users_folders);

    // For `watch`, which must try again when a missing library appears.
    vec_each(flag, &job->command) {
        if (!job->error.message || !str_starts(*flag, "-l")) continue;
        const char *name = (*flag)[2] == ':' ? *flag + 3 : text_format("lib%s.a", *flag + 2);
        vec_each(folder, &users_folders)
            manifest_add_stamp(&job->manifest, path_join(*folder, name));
    }
    return false;
}

// Without flags of the user's, a link reads only the C library, which is loaded when a day runs.
static void trace_if_needed(const Plan *plan, Job *job) {
    const Toolchain *toolchain = &plan->toolchain;
    Words flags = vec_copy(&toolchain->libs);
    words_extend(&flags, toolchain->cflags);
    words_extend(&flags, plan->toolkit_libs);
    for (Str path = str_of(getenv("LIBRARY_PATH")); path.len > 0;)
        words_add(&flags, text_format("-L%s", str_cstr(str_cut(&path, ":"))));
    if (flags.len == 0) return;

    Dependencies named = {&job->manifest, job->folder, machine_time_ns()};
    job->context = arena_copy(&((Search){toolchain, dependencies_add_named(named, flags)}), 1);
    job->review = review;
    words_add_array(&job->command, TRACE, AOC_COUNT(TRACE));
}

static void add_objects(Job *job, Jobs objects) {
    vec_each(object, &objects) {
        if (!*object) continue;
        vec_push(&job->command, (*object)->product);
        manifest_merge(&job->manifest, &(*object)->manifest);
    }
}

static Job *link_of(Plan *plan) {
    const Toolchain *toolchain = &plan->toolchain;
    Job job = {plan->product, .folder = toolchain->folder};
    words_extend(&job.command, plan->cxx ? toolchain->cxx : toolchain->cc);
    // gold needs two thirds of the time of GNU ld.
    if (plan->batch->is_watched && path_of_program("ld.gold"))
        words_add(&job.command, "-fuse-ld=gold");

    // An old program's main() may be in the archive, and must be found before the harness's.
    add_objects(&job, plan->objects);
    if (toolchain->old_program) add_objects(&job, (Jobs){&plan->archive, 1});
    add_objects(&job, plan->toolkit);
    if (!toolchain->old_program) add_objects(&job, (Jobs){&plan->archive, 1});
    vec_each(object, &plan->shared_objects)
        manifest_merge_files(&job.manifest, &(*object)->manifest);
    if (plan->cxx) manifest_merge(&job.manifest, &plan->cxx->setup);
    toolkit_add_folders(toolchain, &job.manifest);

    words_add(&job.command, "-o", JOB_OUTPUT);
    words_extend(&job.command, flags_for_link(toolchain));
    words_extend(&job.command, plan->toolkit_libs);
    trace_if_needed(plan, &job);
    return jobs_intern(&plan->batch->jobs, job);
}

void link_make(const JobLock *lock, Plans plans) {
    Jobs archives = {0}, links = {0};
    vec_each(each, &plans) {
        Plan *plan = *each;
        if (!plan->failed) plan->archive = archive_of(plan, "shared", plan->shared_objects);
        if (plan->archive) vec_push(&archives, plan->archive);
    }
    jobs_run(lock, archives);
    vec_each(each, &plans) {
        Plan *plan = *each;
        if (!plan_check(plan, (Jobs){&plan->archive, plan->archive != NULL})) continue;
        plan->link = link_of(plan);
        vec_push(&links, plan->link);
    }
    jobs_run(lock, links);
    vec_each(plan, &plans) plan_check(*plan, (Jobs){&(*plan)->link, (*plan)->link != NULL});
}
