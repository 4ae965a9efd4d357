#include "compile/compile.h"

#include <unistd.h>

#include "base/folder.h"
#include "base/hash.h"
#include "base/machine.h"
#include "base/path.h"
#include "base/say.h"
#include "base/text.h"
#include "compile/diagnostics.h"
#include "compile/jobs.h"

// A program that is not fresh.
typedef struct {
    Build *build; // to fill in
    Words sources;
    Toolchain toolchain;
    Words toolkit; // its sources, and the harness's
    Jobs objects;
    Job link;
} Plan;

typedef Vec(Plan) Plans;
typedef Map(Str, Job *) Objects; // by product, since programs share most of them

// The name is for people who look into the cache. What tells products apart is the hash.
static const char *product_of(const Toolchain *toolchain, const char *kind, const char *source,
                              Words recipe) {
    Str file = str_of(path_name(source)), name = str_slice(str_cut(&file, "."), 0, 64);
    const char *hash = hash_hex(str_format("%s\n%s", toolchain->setting, words_join(recipe, "\n")));
    return text_format("%s/%s/%.*s-%s", toolchain->cache, kind, STR_ARG(name), hash);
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
    job.product = text_format("%s.o", product_of(toolchain, "objects", source, job.command));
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

// common/extra/NAME*.c belongs to the days that include <aoc/NAME.h>.
static void add_extras(Plan *plan, Objects *objects, Jobs *stale) {
    const char *common = path_parent(plan->toolkit.items[0]);
    Words sources = folder_list(path_join(common, "extra"), ".c");
    Manifest included = {0};
    for (ptrdiff_t i = 0; i < plan->objects.len - plan->toolkit.len; i++)
        manifest_merge(&included, &plan->objects.items[i]->manifest);
    vec_each(source, &sources) {
        const char *name = path_name(*source);
        Str header = str_format("%s/aoc/%.*s.h", common, (int)strcspn(name, "_."), name);
        if (!map_has(&included, header)) continue;
        add_object(plan, *source, true, objects, stale);
        if (str_starts(name, "equations"))
            words_add(&plan->toolchain.link_flags, "-lglpk", "-lgmp");
    }
}

static void make_objects(Plans plans) {
    Objects objects = {0};
    Jobs stale = {0};
    vec_each(plan, &plans) {
        vec_each(source, &plan->sources) add_object(plan, *source, false, &objects, &stale);
        vec_each(source, &plan->toolchain.shared)
            add_object(plan, *source, false, &objects, &stale);
        vec_each(source, &plan->toolkit) add_object(plan, *source, true, &objects, &stale);
    }
    jobs_run(stale);
    Jobs extras = {0};
    vec_each(plan, &plans) add_extras(plan, &objects, &extras);
    jobs_run(extras);
    vec_each(job, &stale) {
        if (!(*job)->error.message && *(*job)->log && plans.items->build->kind != BUILD_SANITIZED)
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

static void note_failure(const Job *failed, Build *build) {
    build->program = NULL;
    build->error = failed->error;
    if (!failed->log || !*failed->log) return;
    build->error = diagnostics_first_error(failed->log, failed->folder, failed->error);
    build->log = diagnostics_tidy(failed->log);
    if (!build->error.file) build->error.file = build->module.path;
}

// One process compiles at a time, and one that waited finds the other's work done.
static void carry_out(Plans plans) {
    const char *cache = plans.items[0].toolchain.cache;
    Job unready = {0};
    int lock;
    bool ready = folder_make(path_join(cache, "objects"), &unready.error) &&
                 folder_make(path_join(cache, "programs"), &unready.error) &&
                 file_lock(path_join(cache, "objects"), &lock, &unready.error);
    if (ready) {
        make_objects(plans);
        link_programs(plans);
        close(lock);
    }
    vec_each(plan, &plans) {
        const Job *failed = ready ? first_failure(plan) : &unready;
        if (failed) note_failure(failed, plan->build);
    }
}

static bool comes_with_aoc(const Workspace *workspace, const Module *module) {
    if (module->bundled) return true;
    Str list, name = str_of(path_within(path_join(workspace->resources, "days"), module->path));
    name = str_cut(&name, ".");
    return name.len > 0 &&
           file_read(path_join(workspace->resources, "packaging/bundled-days"), &list,
                     &(Error){0}) &&
           str_contains(list, str_format("\n%.*s\n", STR_ARG(name)));
}

static bool wants_checks(const Workspace *workspace, const Build *build) {
    if (build->kind != BUILD_CHECKED && build->kind != BUILD_QUICK) return false;
    return workspace->checks == CHECKS_ALWAYS ||
           (workspace->checks != CHECKS_NEVER && !comes_with_aoc(workspace, &build->module));
}

static bool make_plan(const Workspace *workspace, Build *build, Words sources, Plan *plan,
                      Error *error) {
    const Module *module = &build->module;
    if (module->rival)
        return error_at(error, module->path, 0,
                        "%s claims %s too: remove one, or make it a variant (NAME.VARIANT.c)",
                        path_shown(module->rival), puzzle_id_text(module->id));
    *plan = (Plan){build, sources,
                   .toolkit = folder_list(path_join(workspace->resources, "common"), ".c")};
    if (plan->toolkit.len == 0)
        return error_set(error, EXIT_FAILED, "aoc's own files are missing from %s",
                         workspace->resources);
    words_extend(&plan->toolkit,
                 folder_list(path_join(workspace->resources, "runner/harness"), ".c"));

    for (ptrdiff_t i = plan->toolkit.len; i-- > 0;)
        if (build->kind == BUILD_SANITIZED && str_ends(plan->toolkit.items[i], "/harness/checks.c"))
            vec_remove(&plan->toolkit, i);

    const Toolchain *toolchain = &plan->toolchain;
    if (!toolchain_open(workspace, build->kind, module->bundled, wants_checks(workspace, build),
                        &plan->toolchain, error))
        return false;
    Words recipe = {0}, lists[] = {sources, toolchain->shared, plan->toolkit, toolchain->day_flags,
                                   toolchain->link_flags};
    for (int i = 0; i < AOC_COUNT(lists); i++) words_extend(&recipe, lists[i]);
    plan->link = job_of(toolchain, toolchain->folder);
    plan->link.product = product_of(toolchain, "programs", module->path, recipe);
    return true;
}

Builds compile_modules(const Workspace *workspace, Modules modules, BuildKind kind) {
    Builds builds = {0};
    vec_each(module, &modules) vec_push(&builds, (Build){*module, kind});
    Plans plans = {0};
    vec_each(build, &builds) {
        Programs programs = build->module.programs;
        Build *second = programs.len > 1 ? arena_copy(build, 1) : NULL;
        build->second = second;
        vec_each(program, &programs) {
            Build *each = program == programs.items ? build : second;
            Plan plan;
            if (build->module.language == LANGUAGE_OTHER) each->program = program->command.items[0];
            if (each->program || !make_plan(workspace, each, program->sources, &plan, &each->error))
                continue;
            each->program = plan.link.product;
            if (!manifest_is_fresh(each->program, NULL)) vec_push(&plans, plan);
        }
    }
    if (plans.len > 0) carry_out(plans);
    return builds;
}

const Build *build_of_part(const Build *build, int part) {
    const Program *program = module_program(&build->module, part);
    return !program ? NULL : program == build->module.programs.items ? build : build->second;
}

Words build_inputs(const Workspace *workspace, const Build *build) {
    (void)workspace;
    return build->program ? manifest_files(build->program) : build->module.sources;
}

Build compile_module(const Workspace *workspace, const Module *module, BuildKind kind) {
    Module copy = *module;
    return compile_modules(workspace, (Modules){&copy, 1, 1}, kind).items[0];
}
