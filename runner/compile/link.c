// Links programs.
#include "base/folder.h"
#include "base/machine.h"
#include "base/path.h"
#include "base/text.h"
#include "compile/flags.h"
#include "compile/plan.h"
#include "diagnose/link_errors.h"

#define USE_GOLD "-fuse-ld=gold"

// A linker takes from an archive only the objects that define something which is still missing.
// Their warnings are not passed on, since a program may not use them. NULL if none was made.
static Job *archive_of(const Plan *plan) {
    Job job = {.folder = plan->toolchain.folder};
    words_add(&job.command, "ar", "qcs", JOB_OUTPUT);
    ptrdiff_t empty = job.command.len;
    vec_each(object, &plan->shared_objects) {
        if ((*object)->error.message) continue;
        vec_push(&job.command, (*object)->output);
        manifest_merge_files(&job.manifest, &(*object)->manifest);
    }
    if (job.command.len == empty) return NULL;
    job.output = text_format(
        "%s.a", toolchain_cache_path(&plan->toolchain, "objects", "shared", job.command));
    return jobs_intern(&plan->batch->jobs, job);
}

// Every program is linked with libm and threads in any case.
static bool names_library_or_file(const Toolchain *toolchain, const char *flag) {
    static const char *const starts[] = {"-l", "-L", "-T", "-Wl,", "-Xlinker", "@"};
    if (str_eq(flag, "-lm") || str_eq(flag, "-lpthread")) return false;
    for (int i = 0; i < AOC_COUNT(starts); i++)
        if (str_starts(flag, starts[i])) return true;
    const char *path = path_join(toolchain->folder, flag);
    return *flag != '-' && !str_ends(flag, ".h") && file_exists(path) && !folder_exists(path);
}

// Only the linker knows which files such flags lead to, so the program is linked on every run. The
// likely ones are listed all the same, so that `watch` follows them.
static void add_users_libraries(const Toolchain *toolchain, Job *job) {
    Words flags = vec_copy(&toolchain->libs);
    words_extend(&flags, toolchain->cflags);
    Dependencies to = {&job->manifest, job->folder, machine_time_ns()};
    Words folders = dependencies_add_named(to, flags);
    vec_each(flag, &flags) {
        if (!names_library_or_file(toolchain, *flag)) continue;
        manifest_spoil(&job->manifest, job->output);
        if (!str_starts(*flag, "-l")) continue;
        const char *name = (*flag)[2] == ':' ? *flag + 3 : text_format("lib%s.a", *flag + 2);
        vec_each(folder, &folders) manifest_add_stamp(&job->manifest, path_join(*folder, name));
    }
}

// gold lacks options that others have, such as one that conda's gcc always passes.
static bool retry_without_gold(Job *job, Dependencies dependencies) {
    (void)dependencies;
    if (!job->error.message || link_errors_first(job->log, job->folder).fault != LINK_UNKNOWN)
        return false;
    ptrdiff_t at = 0;
    while (!str_eq(job->command.items[at], USE_GOLD)) at++;
    vec_remove(&job->command, at);
    job->review = NULL;
    return true;
}

static void add_object(Job *job, const Job *object) {
    if (!object) return;
    vec_push(&job->command, object->output);
    manifest_merge(&job->manifest, &object->manifest);
}

static Job *link_of(Plan *plan) {
    const Toolchain *toolchain = &plan->toolchain;
    const Compiler *compiler = plan->cxx ? plan->cxx : plan->cc;
    Job job = {plan->program, vec_copy(&compiler->command), toolchain->folder};
    // gold needs two thirds of the time of GNU ld.
    if (plan->batch->is_watched && path_of_program("ld.gold")) {
        words_add(&job.command, USE_GOLD);
        job.review = retry_without_gold;
    }

    // An old program's main() may be in the archive, and must be found before the harness's.
    vec_each(object, &plan->objects) add_object(&job, *object);
    add_object(&job, plan->void_main);
    if (toolchain->may_share_main) add_object(&job, plan->archive);
    vec_each(object, &plan->toolkit) add_object(&job, *object);
    if (!toolchain->may_share_main) add_object(&job, plan->archive);
    vec_each(object, &plan->shared_objects)
        manifest_merge_files(&job.manifest, &(*object)->manifest);
    manifest_merge(&job.manifest, &compiler->setup);
    // A new source there changes every program.
    manifest_add_stamp(&job.manifest, path_join(toolchain->resources, "runner/harness"));

    words_add(&job.command, "-o", JOB_OUTPUT);
    words_extend(&job.command, flags_for_link(toolchain, compiler));
    words_extend(&job.command, plan->toolkit_libs);
    add_users_libraries(toolchain, &job);
    return jobs_intern(&plan->batch->jobs, job);
}

void link_make(const JobLock *lock, Plans plans) {
    Jobs archives = {0}, links = {0};
    vec_each(each, &plans) {
        Plan *plan = *each;
        if (!plan->failed) plan->archive = archive_of(plan);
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
