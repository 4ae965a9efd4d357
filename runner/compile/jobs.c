#include "compile/jobs.h"

#include <aoc/math.h>
#include <unistd.h>

#include "base/cleanup.h"
#include "base/machine.h"
#include "base/process.h"
#include "base/say.h"
#include "base/text.h"

// Each has two temporary files to clean up.
enum { MOST_AT_ONCE = CLEANUP_SLOTS / 2 };

typedef struct {
    Job *job; // NULL while the slot is free
    Process process;
    const char *output, *depfile;
    int64_t started;
} Slot;

static void release(Slot *slot) {
    const char *files[] = {slot->output, slot->depfile};
    for (int i = 0; i < AOC_COUNT(files); i++) {
        unlink(files[i]);
        cleanup_drop_file(files[i]);
    }
    close(slot->process.out);
    slot->job = NULL;
}

static bool start(Slot *slot, Job *job) {
    int log;
    if (!file_anonymous((Str){0}, &log, &job->error)) return false;
    *slot = (Slot){
        job,
        {.in = PROCESS_NOWHERE, .out = log, .err = log, .folder = job->folder, .gently = true},
        text_format("%s.%ld.tmp", job->product, (long)getpid()),
        text_format("%s.%ld.d", job->product, (long)getpid()),
        machine_time_ns()};
    Words *argv = &slot->process.argv;
    words_extend(argv, job->command);
    words_add(argv, "-o", slot->output);
    if (job->listing) words_add(argv, job->listing, "-MT", "object", "-MF", slot->depfile);
    cleanup_add_file(slot->output);
    cleanup_add_file(slot->depfile);
    if (process_start(&slot->process, &job->error)) return true;
    release(slot);
    return false;
}

static void finish(Slot *slot) {
    Job *job = slot->job;
    int status = process_wait(&slot->process);
    Str log = str_of(""), depfile = {0};
    lseek(slot->process.out, 0, SEEK_SET);
    file_read_fd(slot->process.out, "the compiler's messages", &log, &job->error);
    job->log = log.data;
    if (status != 0) {
        error_fill(&job->error, EXIT_FAILED, NULL, 0, "the compiler %s", process_describe(status));
    } else if (!job->listing || file_read(slot->depfile, &depfile, &job->error)) {
        manifest_add_depfile(&job->manifest, depfile, job->folder, slot->started);
        manifest_add_rivals(&job->manifest, job->searched, slot->started);
        manifest_publish(slot->output, job->product, &job->manifest, &job->error);
    }
    release(slot);
}

void jobs_run(Jobs jobs) {
    Slot slots[MOST_AT_ONCE] = {0};
    int width = math_min(machine_cores(), MOST_AT_ONCE), running = 0;
    for (ptrdiff_t next = 0; next < jobs.len || running > 0;) {
        for (int i = 0; i < width; i++)
            while (!slots[i].job && next < jobs.len)
                running += start(&slots[i], jobs.items[next++]);
        if (running == 0) break;

        if (jobs.len > 2) say_progress("compiling, %td of %td", next - running + 1, jobs.len);
        pid_t ended = process_await_any();
        for (int i = 0; i < width; i++) {
            if (!slots[i].job || slots[i].process.pid != ended) continue;
            finish(&slots[i]);
            running--;
            ended = 0;
        }
        if (ended)
            process_wait(&(Process){.pid = ended, .foreground = true}); // inherited, not ours
    }
    say_nothing();
}
