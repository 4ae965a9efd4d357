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

typedef struct {
    Job *job; // NULL while the slot is free
    Process process;
    const char *output, *depfile;
    int64_t started;
} Slot;

Job *jobs_intern(JobTable *table, Job job) {
    Job **known = map_find(table, str_of(job.product));
    if (known) return *known;
    Job *added = arena_copy(&job, 1);
    map_put(table, str_of(job.product), added);
    return added;
}

bool jobs_is_done(Job *job) {
    Manifest stored = {0};
    if (job->done || !manifest_is_fresh(job->product, &stored)) return job->done;
    job->manifest = stored;
    job->done = true;
    return true;
}

bool jobs_lock(const char *cache, const char *name, JobLock *lock, Error *error) {
    *lock = (JobLock){cache, text_format("%s/work/%s", cache, name)};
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
    if (!folder_make(path_parent(job->product), &job->error) ||
        !file_anonymous((Str){0}, &log, &job->error))
        return false;
    // A compiler can outlive a runner that was killed, so the name must be this process's own.
    const char *name =
        text_format("%s/%s.%ld", lock->folder, path_name(job->product), (long)getpid());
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
        manifest_publish(slot->output, job->product, &job->manifest, &job->error);
    release(slot);
    return again;
}

void jobs_run(const JobLock *lock, Jobs jobs) {
    Jobs queue = {0};
    vec_each(job, &jobs) {
        if (jobs_is_done(*job)) continue;
        (*job)->done = true;
        vec_push(&queue, *job);
    }
    Slot slots[MOST_AT_ONCE] = {0};
    int width = math_min(machine_cores(), MOST_AT_ONCE), running = 0;
    for (ptrdiff_t next = 0; next < queue.len || running > 0;) {
        for (int i = 0; i < width; i++)
            while (!slots[i].job && next < queue.len)
                running += start(lock, &slots[i], queue.items[next++]);
        if (running == 0) break;

        if (queue.len > 2) say_progress("compiling, %td of %td", next - running + 1, queue.len);
        pid_t ended = process_await_any();
        for (int i = 0; i < width; i++) {
            Job *job = slots[i].job;
            if (!job || slots[i].process.pid != ended) continue;
            if (finish(lock, &slots[i])) vec_push(&queue, job);
            running--;
            ended = 0;
        }
        // Any other child was inherited from the program that became this one.
        if (ended) process_wait(&(Process){.pid = ended, .foreground = true});
    }
    say_clear_progress();
}
