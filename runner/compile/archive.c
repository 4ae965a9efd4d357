#include "compile/archive.h"

#include "base/text.h"

Job *archive_of(const Plan *plan, const char *name, Jobs objects) {
    Job job = {.folder = plan->toolchain.folder};
    words_add(&job.command, "ar", "qcs", JOB_OUTPUT);
    ptrdiff_t empty = job.command.len;
    vec_each(object, &objects) {
        if ((*object)->error.message) continue;
        vec_push(&job.command, (*object)->product);
        manifest_merge_files(&job.manifest, &(*object)->manifest);
    }
    if (job.command.len == empty) return NULL;
    job.product =
        text_format("%s.a", toolchain_product(&plan->toolchain, "objects", name, job.command));
    return jobs_intern(&plan->batch->jobs, job);
}
