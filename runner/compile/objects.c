#include "compile/objects.h"

#include "base/folder.h"
#include "base/path.h"
#include "base/text.h"
#include "compile/flags.h"
#include "compile/precompiled.h"
#include "compile/remedies.h"
#include "diagnose/diagnostics.h"
#include "diagnose/narrowing.h"
#include "diagnose/source_slips.h"
#include "diagnose/warnings.h"
#include "workspace/source_text.h"

typedef struct {
    const Toolchain *toolchain;
    const char *source;
    Remedies remedies;
} Unit;

static bool is_users(const Toolchain *toolchain, const char *path) {
    if (toolchain_is_ours(toolchain->resources, text_format("%s/", path))) return false;
    return !toolchain_is_systems(path) || path_within(toolchain->folder, text_format("%s/", path));
}

// A new header can hide one of the system's, or one in another of the user's folders. Returns the
// user's folders. The system's are large, and change rarely, so their stamps serve.
static Words add_searched_folders(Job *job, const Unit *unit) {
    Words folders = {0};
    words_add(&folders, path_parent(unit->source));
    vec_each(folder, &job->compiler->searched) {
        if (!is_users(unit->toolchain, *folder)) {
            if (toolchain_is_systems(*folder)) manifest_add_stamp(&job->manifest, *folder);
        } else if (!words_contain(folders, *folder)) {
            vec_push(&folders, *folder);
        }
    }
    // An include in quotes is first looked for beside the header that has it.
    Words files = manifest_files(&job->manifest);
    vec_each(file, &files) {
        const char *folder = path_parent(*file);
        if (str_ends(*file, ".h") && is_users(unit->toolchain, *file) && file_exists(*file) &&
            !words_contain(folders, folder))
            vec_push(&folders, folder);
    }
    return folders;
}

// For `watch`, which must try again when the header appears.
static void add_missing_header(Dependencies to, Words folders, Diagnostics diagnostics) {
    const char *name = diagnostics_missing_header(diagnostics);
    if (!name) return;
    vec_each(folder, &folders) manifest_add_file(to.manifest, path_join(*folder, name), to.started);
}

static void add_notes(Job *job, const char *kind, Warnings warnings) {
    vec_each(warning, &warnings)
        manifest_add_note(&job->manifest, warnings_to_note(kind, *warning));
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

    add_notes(job, NOTE_WARNING, warnings_from_compiler(unit->toolchain, diagnostics));
    if (unit->remedies.warning.message)
        add_notes(job, NOTE_WARNING, (Warnings){&unit->remedies.warning, 1});
    if (unit->toolchain->checked && language_of(unit->source) == LANGUAGE_C)
        add_notes(job, NOTE_WARNING,
                  source_slips_find(source_text_read(unit->source), unit->source));
    add_notes(job, NOTE_NARROWING, narrowing_lines(unit->toolchain, diagnostics));
    if (unit->remedies.renamed_main) manifest_add_note(&job->manifest, NOTE_VOID_MAIN);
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
