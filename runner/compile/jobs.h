// Runs compilers side by side, one to a core, and moves what they make into the cache.
#pragma once

#include "compile/compiler.h"
#include "compile/dependencies.h"

// In a job's command, this word stands for the file to write.
#define JOB_OUTPUT "\1output"

// The making of one file in the cache.
typedef struct Job {
    const char *output;
    Words command;
    const char *folder;  // where it runs
    const char *listing; // -MD or -MMD, to have the compiler add to the manifest; or NULL
    Compiler *compiler;  // the one that must turn out to have made an object file, or NULL
    Manifest manifest;
    bool always; // it runs even if its output is fresh

    // Called, if it is not NULL, when the command has ended and before its output is kept. It may
    // add to the manifest; or change the command and return true, to have the job run again.
    bool (*review)(struct Job *job, Dependencies dependencies);
    void *context; // for `review`

    // What came of it.
    bool done;       // its output was fresh, or the command has run
    const char *log; // what the command printed, or NULL if it did not run
    Error error;
} Job;

typedef Vec(Job *) Jobs;

// All the jobs of one build, by their outputs, since programs share most of them.
typedef Map(Str, Job *) JobTable;

// The table's job for the same output, or else a copy of `job`, which is added.
Job *jobs_intern(JobTable *table, Job job);

// Whether a job is done. A job whose output is fresh is marked as done, and gets its manifest.
bool jobs_is_done(Job *job);

// A lock on some of the cache's files. Only the process that holds it writes them.
typedef struct {
    const char *cache, *name;
    bool is_quiet; // its jobs show no progress

    // Set by jobs_lock()
    const char *folder; // for its temporary files
    int fd;
} JobLock;

// Waits for the lock, and removes the files that a killed holder left behind.
bool jobs_lock(JobLock *lock, Error *error);
void jobs_unlock(const JobLock *lock);

// Runs the jobs that are not done.
void jobs_run(const JobLock *lock, Jobs jobs);

// Jobs that are run while more are added. Set `lock` and `queue`, and zero the rest.
typedef struct {
    const JobLock *lock;
    Jobs queue;
    ptrdiff_t next, started;
    struct Slot *slots; // one for each core
    int width;
} JobPool;

// Keeps the cores busy until another job of the queue is done, and returns that one. NULL means
// that all are done.
Job *jobs_next(JobPool *pool);
