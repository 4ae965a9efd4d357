// The state of one program on its way from sources to an executable, and the steps of that way.
// Private to this folder.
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
    const char *program; // its executable
    Words sources;       // all linked: its own, and those of lib/
    Words shared;        // linked only as far as they are needed
    bool whole_toolkit;  // because its objects did not show all that it needs

    Compiler *cc, *cxx;
    Jobs objects;        // of `sources`
    Jobs shared_objects; // of `shared`, some of which may fail
    Job *archive;        // of those that did not, or NULL
    Job *void_main;      // the harness's void_main.c, if it is needed
    Jobs toolkit;        // the objects of the toolkit and the harness
    Words toolkit_libs;  // what those need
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

// The steps, in their order. Each fills in its fields of the plans that have not failed, and makes
// the files that are stale. A program's manifest includes those of its objects, with the warnings.
void objects_make(const JobLock *lock, Plans plans);
void toolkit_make(const JobLock *lock, Plans plans);
void link_make(const JobLock *lock, Plans plans);

// Removes what was used longest ago, if the cache is over its limit.
void trim_cache(const char *cache);
