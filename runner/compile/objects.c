// Compiles the user's sources.
#include "base/path.h"
#include "base/text.h"
#include "compile/flags.h"
#include "compile/plan.h"
#include "compile/retries.h"
#include "diagnose/wording.h"
#include "workspace/source_text.h"

#define INCLUDE_TOOLKIT "#include <aoc.h>"

// A new header can hide one of the system's, or one in another of the user's folders. Returns the
// user's folders. The system's are large, and change rarely, so their stamps serve.
static Words add_searched_folders(Job *job, const Retries *unit) {
    Words folders = {0};
    words_add(&folders, path_parent(unit->source));
    vec_each(folder, &job->compiler->searched) {
        Owner owner = toolchain_owner(unit->toolchain, *folder);
        if (owner == OWNER_SYSTEM) manifest_add_stamp(&job->manifest, *folder);
        if (owner == OWNER_USER) words_add_once(&folders, *folder);
    }
    // An include in quotes is first looked for beside the header that has it.
    Words files = manifest_files(&job->manifest);
    vec_each(file, &files) {
        if (str_ends(*file, ".h") && toolchain_owner(unit->toolchain, *file) == OWNER_USER &&
            file_exists(*file))
            words_add_once(&folders, path_parent(*file));
    }
    return folders;
}

static bool review(Job *job, Dependencies dependencies) {
    Retries *unit = job->context;
    if (retries_next(unit, job)) return true;

    Diagnostics diagnostics = diagnostics_parse(job->log, job->folder);
    if (job->error.message) {
        manifest_add_file(&job->manifest, unit->source, dependencies.started);
        dependencies_add_listed(dependencies, job->log);
    }
    Words folders = add_searched_folders(job, unit), files = manifest_files(&job->manifest);
    dependencies_add_shadows(dependencies, folders);
    vec_each(file, &files) {
        if (toolchain_owner(unit->toolchain, *file) == OWNER_USER)
            dependencies_add_probed(dependencies, *file, job->compiler->searched);
    }
    // `watch` must try again when a missing header appears.
    const char *missing = diagnostics_missing_header(diagnostics);
    vec_each(folder, &folders) {
        if (missing)
            manifest_add_file(&job->manifest, path_join(*folder, missing), dependencies.started);
    }

    job->manifest.warnings =
        warnings_from_compiler(toolchain_codebase(unit->toolchain), diagnostics);
    if (unit->warning.message) warnings_join(&job->manifest.warnings, unit->warning);
    return false;
}

static const char *path_for(const Plan *plan, const char *kind, const char *name, Words command,
                            const Compiler *compiler) {
    Words recipe = vec_copy(&command);
    words_add(&recipe, compiler->identity, plan->toolchain.folder);
    return toolchain_cache_path(&plan->toolchain, kind, name, recipe);
}

// A precompiled <aoc.h> saves a watched day the time of reading the toolkit's headers. Returns the
// header to include, or NULL, and adds its sources to `manifest`.
static const char *precompile(const JobLock *lock, Plan *plan, const Retries *unit,
                              Manifest *manifest) {
    // A #define or another header in front of ours could change what ours declares.
    if (!plan->batch->is_watched || language_of(unit->source) != LANGUAGE_C ||
        !str_starts(str_trim_start(source_text_read(unit->source)), INCLUDE_TOOLKIT))
        return NULL;

    // The flags must be the day's own: gcc 12 crashes if the sanitizers differ.
    Job job = {.command = retries_command(unit, plan->cc), plan->toolchain.folder, "-MD"};
    const char *header =
        text_format("%s.h", path_for(plan, "headers", "aoc", job.command, plan->cc));
    job.output = text_format("%s.gch", header); // where both compilers look for it
    words_add(&job.command, "-xc-header", header, "-o", JOB_OUTPUT);

    Job *known = jobs_intern(&plan->batch->jobs, job);
    if (!file_create(header, str_of(INCLUDE_TOOLKIT "\n"), &(bool){false}, &(Error){0}))
        return NULL;
    if (!jobs_is_done(known)) {
        manifest_merge(&known->manifest, &plan->cc->setup);
        vec_each(folder, &plan->cc->searched) {
            if (toolchain_owner(&plan->toolchain, *folder) != OWNER_SYSTEM)
                manifest_add_headers(&known->manifest, *folder);
        }
        jobs_run(lock, (Jobs){&known, 1});
    }
    if (known->error.message) return NULL;
    manifest_merge(manifest, &known->manifest);
    return header;
}

static Job *object_of(const JobLock *lock, Plan *plan, const char *source) {
    const Toolchain *toolchain = &plan->toolchain;
    Compiler *compiler = plan->cxx && language_of(source) == LANGUAGE_CXX ? plan->cxx : plan->cc;
    Retries unit = {toolchain, source, flags_for_day(toolchain, compiler),
                    flags_standards(toolchain, compiler)};
    Words command = retries_command(&unit, compiler);
    words_add(&command, source);
    const char *output = text_format("%s.o", path_for(plan, "objects", source, command, compiler));
    Job *job = jobs_intern(&plan->batch->jobs, (Job){output, .folder = toolchain->folder, "-MD",
                                                     compiler, .review = review});
    if (job->context || jobs_is_done(job)) return job;

    // The folders are listed before the compiler runs, so that a header which appears meanwhile
    // counts.
    manifest_merge(&job->manifest, &compiler->setup);
    manifest_add_stamp(&job->manifest, compiler->answer_path);
    Words folders = add_searched_folders(job, &unit);
    vec_each(folder, &folders) manifest_add_headers(&job->manifest, *folder);

    unit.precompiled = precompile(lock, plan, &unit, &job->manifest);
    job->context = arena_copy(&unit, 1);
    retries_apply(&unit, job);
    return job;
}

// If C is only the harness's language, the user's flags may name headers that it lacks.
static Compiler *compiler_of(Plan *plan, Language language) {
    bool is_users = false;
    vec_each(source, &plan->sources) is_users |= language_of(*source) == language;
    vec_each(source, &plan->shared) is_users |= language_of(*source) == language;
    Words flags =
        is_users ? flags_for_reading(&plan->toolchain, language) : plan->toolchain.code_flags;
    Compiler *compiler = compiler_get(&plan->batch->compilers, &plan->toolchain, language, flags);
    words_extend(&plan->toolchain.compilers_folders, compiler->own_folders);
    if (compiler->error.message && !plan->failed) {
        Job failed = {.folder = plan->toolchain.folder,
                      .manifest = compiler->setup,
                      .log = compiler->log,
                      .error = compiler->error};
        plan->failed = arena_copy(&failed, 1);
    }
    return compiler;
}

void objects_make(const JobLock *lock, Plans plans) {
    Jobs all = {0};
    vec_each(each, &plans) {
        Plan *plan = *each;
        plan->cc = compiler_of(plan, LANGUAGE_C);
        if (plan->toolchain.cxx.len > 0) plan->cxx = compiler_of(plan, LANGUAGE_CXX);
        if (plan->failed) continue;
        vec_each(source, &plan->sources) vec_push(&plan->objects, object_of(lock, plan, *source));
        vec_each(source, &plan->shared)
            vec_push(&plan->shared_objects, object_of(lock, plan, *source));
        vec_append(&all, plan->objects.items, plan->objects.len);
        vec_append(&all, plan->shared_objects.items, plan->shared_objects.len);
    }
    jobs_run(lock, all);
    vec_each(plan, &plans) plan_check(*plan, (*plan)->objects);
}
