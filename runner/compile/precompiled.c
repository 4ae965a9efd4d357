#include "compile/precompiled.h"

#include "base/text.h"
#include "compile/flags.h"
#include "workspace/source_text.h"

#define INCLUDE "#include <aoc.h>"

// A #define or another header in front of ours could change what ours declares.
static bool starts_with_toolkit(const char *source) {
    return str_starts(str_trim_start(source_text_read(source)), INCLUDE);
}

const char *precompiled_for(const JobLock *lock, Plan *plan, const char *source,
                            Manifest *manifest) {
    const Toolchain *toolchain = &plan->toolchain;
    if (!plan->batch->is_watched || language_of(source) != LANGUAGE_C ||
        !starts_with_toolkit(source))
        return NULL;

    // The flags must be the day's own: gcc 12 crashes if the sanitizers differ.
    Job job = {.folder = toolchain->folder, .listing = "-MD"};
    words_extend(&job.command, plan->cc->command);
    words_extend(&job.command, flags_for_day(toolchain, LANGUAGE_C, plan->cc->clang));
    Words recipe = vec_copy(&job.command);
    words_add(&recipe, plan->cc->identity, job.folder);
    const char *header =
        text_format("%s.h", toolchain_product(toolchain, "headers", "aoc", recipe));
    job.product = text_format("%s.gch", header); // where both compilers look for it
    words_add(&job.command, "-xc-header", header, "-o", JOB_OUTPUT);

    Job *known = jobs_intern(&plan->batch->jobs, job);
    if (!file_create(header, str_of(INCLUDE "\n"), &(bool){false}, &(Error){0})) return NULL;
    if (!jobs_is_done(known)) {
        manifest_merge(&known->manifest, &plan->cc->setup);
        vec_each(folder, &plan->cc->searched) {
            if (toolchain_owner(toolchain, *folder) != OWNER_SYSTEM)
                manifest_add_headers(&known->manifest, *folder);
        }
        jobs_run(lock, (Jobs){&known, 1});
    }
    if (known->error.message) return NULL;
    manifest_merge(manifest, &known->manifest);
    return header;
}
