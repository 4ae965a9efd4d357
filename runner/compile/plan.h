// The state of one program on its way from sources to an executable. Private to this folder.
#pragma once

#include "compile/jobs.h"

// What the programs that are built together share. Empty when zeroed.
typedef struct {
    Compilers compilers;
    JobTable jobs;
    bool is_watched; // see compile_watched_module()
} Batch;

typedef struct {
    Batch *batch;
    Toolchain toolchain;
    const char *path;    // the program's file or folder
    const char *product; // its executable
    Words sources;       // all linked: its own, and those of lib/
    Words shared;        // linked only as far as they are needed

    Compiler *cc, *cxx;
    Jobs objects;        // of `sources`
    Jobs shared_objects; // of `shared`, some of which may fail
    Job *archive;        // of those that did not, or NULL
    Jobs toolkit;        // the objects of the toolkit, its extras and the harness
    Words toolkit_libs;  // what the extras need
    Job *link;

    const Job *failed; // the job that stopped the build, or NULL
} Plan;

typedef Vec(Plan *) Plans;

// Notes the first of `jobs` that failed, unless an earlier one has. Says whether all is still well.
static inline bool plan_check(Plan *plan, Jobs jobs) {
    vec_each(job, &jobs) {
        if (!plan->failed && (*job)->error.message) plan->failed = *job;
    }
    return !plan->failed;
}

static inline void plan_fail(Plan *plan, Error error) {
    plan->failed = arena_copy(&((Job){.error = error}), 1);
}
