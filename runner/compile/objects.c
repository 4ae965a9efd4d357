#include "compile/objects.h"

#include "base/folder.h"
#include "base/path.h"
#include "base/text.h"
#include "compile/flags.h"
#include "compile/precompiled.h"
#include "compile/remedies.h"
#include "diagnose/diagnostics.h"
#include "diagnose/warnings.h"

typedef struct {
    const Toolchain *toolchain;
    const char *source;
    Remedies remedies;
} Unit;

// A new header can hide one of the system's, or one in another of the user's folders. Returns the
// user's folders. The system's are large, and change rarely, so their stamps serve.
static Words add_searched_folders(Job *job, const Unit *unit) {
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

// For `watch`, which must try again when the header appears.
static void add_missing_header(Dependencies to, Words folders, Diagnostics diagnostics) {
    const char *name = diagnostics_missing_header(diagnostics);
    if (!name) return;
    vec_each(folder, &folders) manifest_add_file(to.manifest, path_join(*folder, name), to.started);
}

static bool review(Job *job, Dependencies dependencies) {
    Unit *unit = job->context;
    if (remedies_try_next(&unit->remedies, job)) return true;

    Diagnostics diagnostics = diagnostics_parse(job->log, job->folder);
    if (job->error.message) {
        manifest_add_file(&job->manifest, unit->source, dependencies.started);
        dependencies_add_listed(dependencies, job->log);
    }
    Words folders = add_searched_folders(job, unit);
    dependencies_add_header_rivals(dependencies, folders);
    if (job->error.message) add_missing_header(dependencies, folders, diagnostics);

    job->manifest.warnings =
        warnings_from_compiler(toolchain_codebase(unit->toolchain), diagnostics);
    if (unit->remedies.warning.message)
        warnings_join(&job->manifest.warnings, unit->remedies.warning);
    job->manifest.void_main = unit->remedies.renamed_main;
    return false;
}

// The listings are taken before the compiler runs, so that a header which appears meanwhile counts.
static void prepare(const JobLock *lock, Plan *plan, Job *job) {
    Unit *unit = job->context;
    manifest_merge(&job->manifest, &job->compiler->setup);
    manifest_add_stamp(&job->manifest, job->compiler->product);
    Words folders = add_searched_folders(job, unit);
    vec_each(folder, &folders) manifest_add_headers(&job->manifest, *folder);

    const char *precompiled = precompiled_for(lock, plan, unit->source, &job->manifest);
    unit->remedies = remedies_start(unit->toolchain, unit->source, job->command, precompiled);
    if (precompiled) words_add(&job->command, "-include", precompiled);
}

static Job *object_of(const JobLock *lock, Plan *plan, const char *source) {
    const Toolchain *toolchain = &plan->toolchain;
    Language language =
        plan->cxx && language_of(source) == LANGUAGE_CXX ? LANGUAGE_CXX : LANGUAGE_C;
    Compiler *compiler = language == LANGUAGE_CXX ? plan->cxx : plan->cc;
    Job job = {
        .folder = toolchain->folder, .listing = "-MD", .compiler = compiler, .review = review};
    words_extend(&job.command, compiler->command);
    words_extend(&job.command, flags_for_day(toolchain, language, compiler->clang));
    words_add(&job.command, "-c", source, "-o", JOB_OUTPUT);
    Words recipe = vec_copy(&job.command);
    words_add(&recipe, compiler->identity, job.folder);
    job.product = text_format("%s.o", toolchain_product(toolchain, "objects", source, recipe));

    Job *known = jobs_intern(&plan->batch->jobs, job);
    if (known->context || jobs_is_done(known)) return known;
    known->context = arena_copy(&((Unit){toolchain, source}), 1);
    prepare(lock, plan, known);
    return known;
}

static Compiler *compiler_of(Plan *plan, Language language) {
    Compiler *compiler = compiler_get(&plan->batch->compilers, &plan->toolchain, language);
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
