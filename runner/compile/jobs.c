#include "compile/jobs.h"

#include <aoc/math.h>
#include <unistd.h>

#include "base/cleanup.h"
#include "base/folder.h"
#include "base/machine.h"
#include "base/path.h"
#include "base/process.h"
#include "base/say.h"
#include "base/text.h"
#include "diagnose/diagnostics.h"

// Each has two temporary files to clean up, and one more slot is needed to ask a compiler.
enum { MOST_AT_ONCE = CLEANUP_SLOTS / 2 - 1 };

typedef struct Slot {
    Job *job; // NULL while the slot is free
    Process process;
    const char *output, *depfile;
    int64_t started;
} Slot;

Job *jobs_intern(JobTable *table, Job job) {
    Job **known = map_find(table, str_of(job.output));
    if (known) return *known;
    Job *added = arena_copy(&job, 1);
    map_put(table, str_of(job.output), added);
    return added;
}

bool jobs_is_done(Job *job) {
    Manifest stored = {0};
    if (job->done || job->always || !manifest_is_fresh(job->output, &stored)) return job->done;
    job->manifest = stored;
    job->done = true;
    return true;
}

bool jobs_lock(JobLock *lock, Error *error) {
    lock->folder = text_format("%s/work/%s", lock->cache, lock->name);
    if (!file_lock(lock->folder, &lock->fd, error)) return false;
    Words leftovers = folder_list(lock->folder, ".tmp");
    vec_each(file, &leftovers) unlink(*file);
    return true;
}

void jobs_unlock(const JobLock *lock) { close(lock->fd); }

static void release(Slot *slot) {
    const char *files[] = {slot->output, slot->depfile};
    for (int i = 0; i < AOC_COUNT(files); i++) {
        unlink(files[i]);
        cleanup_drop_file(files[i]);
    }
    close(slot->process.out);
    slot->job = NULL;
}

static bool start(const JobLock *lock, Slot *slot, Job *job) {
    int log;
    job->error = (Error){0};
    job->done = true;
    if (!folder_make(path_parent(job->output), &job->error) ||
        !file_anonymous((Str){0}, &log, &job->error))
        return false;
    // A compiler can outlive a runner that was killed, so the name must be this process's own.
    const char *name =
        text_format("%s/%s.%ld", lock->folder, path_name(job->output), (long)getpid());
    *slot = (Slot){job,
                   {.variables = compiler_variables(),
                    .folder = job->folder,
                    .in = PROCESS_NOWHERE,
                    .out = log,
                    .err = log,
                    .gently = true},
                   text_format("%s.tmp", name),
                   text_format("%s.d.tmp", name),
                   machine_time_ns()};
    Words *argv = &slot->process.argv;
    vec_each(word, &job->command) vec_push(argv, str_eq(*word, JOB_OUTPUT) ? slot->output : *word);
    if (job->listing) words_add(argv, job->listing, "-MT", "object", "-MF", slot->depfile);
    cleanup_add_file(slot->output);
    cleanup_add_file(slot->depfile);
    if (process_start(&slot->process, &job->error)) return true;
    release(slot);
    return false;
}

// If `cc` has come to stand for another compiler, the object lacks the old one's mark, or the new
// one refuses the old one's flags. Only then is the compiler asked who it is.
static bool is_from_same_compiler(const Slot *slot) {
    const Job *job = slot->job;
    if (!job->compiler) return true;
    Str object;
    if (job->error.message) {
        const Diagnostic *error = diagnostics_first_error(diagnostics_parse(job->log, job->folder));
        if (error && error->place.file) return true;
    } else if (file_read(slot->output, &object, &(Error){0}) &&
               str_contains(object, job->compiler->mark)) {
        return true;
    }
    return compiler_is_unchanged(job->compiler);
}

// Returns whether the job must run again.
static bool finish(const JobLock *lock, Slot *slot) {
    Job *job = slot->job;
    int status = process_wait(&slot->process);
    Str log = str_of(""), depfile;
    lseek(slot->process.out, 0, SEEK_SET);
    file_read_fd(slot->process.out, "the compiler's messages", &log, &job->error);
    job->log = log.data;
    Dependencies dependencies = {&job->manifest, job->folder, slot->started, lock->cache};
    if (status != 0)
        error_fill(&job->error, EXIT_FAILED, NULL, 0, "%s %s", path_name(job->command.items[0]),
                   process_describe(status));
    else if (job->listing && file_read(slot->depfile, &depfile, &job->error))
        dependencies_add_depfile(dependencies, depfile);

    bool again = false;
    if (!is_from_same_compiler(slot))
        error_fill(&job->error, EXIT_FAILED, NULL, 0, "the compiler changed during the build");
    else if (job->review)
        again = job->review(job, dependencies);
    if (!again && !job->error.message)
        manifest_publish(slot->output, job->output, &job->manifest, &job->error);
    release(slot);
    return again;
}

Job *jobs_next(JobPool *pool) {
    if (!pool->slots) {
        pool->width = math_min(machine_cores(), MOST_AT_ONCE);
        pool->slots = arena_new(Slot, pool->width);
    }
    Slot *end = pool->slots + pool->width;
    for (;;) {
        int running = 0;
        for (Slot *slot = pool->slots; slot < end; slot++) {
            if (!slot->job && pool->next < pool->queue.len) {
                Job *job = pool->queue.items[pool->next++];
                if (jobs_is_done(job) || !start(pool->lock, slot, job)) return job;
                pool->started++;
            }
            running += slot->job != NULL;
        }
        if (running == 0) break;

        if (pool->started > 2 && !pool->lock->is_quiet)
            say_progress("compiling, %td of %td", pool->next - running + 1, pool->queue.len);
        pid_t ended = process_await_any();
        Slot *slot = pool->slots;
        while (slot < end && !(slot->job && slot->process.pid == ended)) slot++;
        // Any other child was inherited from the program that became this one.
        if (slot == end) {
            process_wait(&(Process){.pid = ended, .foreground = true});
            continue;
        }
        Job *job = slot->job;
        if (!finish(pool->lock, slot) || !start(pool->lock, slot, job)) return job;
    }
    say_clear_progress();
    return NULL;
}

void jobs_run(const JobLock *lock, Jobs jobs) {
    for (JobPool pool = {lock, jobs}; jobs_next(&pool);) continue;
}
