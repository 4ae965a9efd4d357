#include "exec/monitor.h"

#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "base/cleanup.h"
#include "base/system.h"
#include "model/result.h"

#define MS ((int64_t)1000000)

enum { ANSWER_MS = 1000, DEATH_MS = 5000 };

Monitor monitor_start(const Request *request, Outcome *outcome, pid_t leader) {
    int64_t now = cleanup_running_ns();
    return (Monitor){request,
                     outcome,
                     leader,
                     .started_ns = now,
                     .checked_ns = now,
                     .group_checked_ns = now,
                     .step = STEP_PREPARE,
                     .pid = leader,
                     .began_ns = now,
                     .suspended_ns = cleanup_suspended_ns()};
}

void monitor_note(Monitor *monitor, const Report *report) {
    const int64_t *numbers = report->numbers;
    if (report->kind == REPORT_BEGIN || report->kind == REPORT_ENDED) {
        // Only a member of the program's own group is ever signalled.
        bool member = report->kind == REPORT_BEGIN && numbers[0] > 1 &&
                      getpgid((pid_t)numbers[0]) == monitor->leader;
        monitor->pid = member ? (pid_t)numbers[0] : monitor->leader;
        monitor->step = report->step;
        monitor->began_ns = cleanup_running_ns();
        monitor->suspended_ns = cleanup_suspended_ns();
        monitor->progress = (StepProgress){0};
    } else if (report->kind == REPORT_HELLO) {
        monitor->greeted = true;
    } else if (report->kind == REPORT_DONE && report->step == monitor->step) {
        // The day timed itself by a clock that ran on while it was suspended.
        Step *step = &monitor->outcome->steps[monitor->step];
        int64_t suspended = cleanup_suspended_ns() - monitor->suspended_ns;
        if (step->ns > suspended) step->ns -= suspended;
    } else if (report->kind == REPORT_PROGRESS) {
        StepProgress *progress = &monitor->progress;
        *progress = (StepProgress){.done = numbers[0], .total = numbers[1]};
        snprintf(progress->remark, sizeof progress->remark, "%.*s", STR_ARG(report->texts[0]));
    }
}

bool monitor_is_busy(const Monitor *monitor) {
    return monitor->outcome->steps[monitor->step].state == STEP_RUNNING;
}

void monitor_fail(Monitor *monitor, const char *message) {
    Step failure = {STEP_FAILED, .failure = AOC_EXHAUSTED, .message = message};
    if (monitor_is_busy(monitor)) monitor->outcome->steps[monitor->step] = failure;
    kill(-monitor->leader, SIGKILL);
}

// The process of the current step, and those that the day has started. The leader is left out while
// it only waits for part 1's fork.
static Pids workers_of(const Monitor *monitor) {
    Pids members = system_group_members(monitor->leader), workers = {0};
    vec_each(pid, &members) {
        if (*pid == monitor->pid || *pid != monitor->leader) vec_push(&workers, *pid);
    }
    return workers;
}

// Forks share pages, so the quick sum can be too high; the slow one is taken only when it matters.
static bool use_too_much(Pids workers, int64_t limit) {
    int64_t resident = 0, proportional = 0;
    vec_each(pid, &workers) resident += system_resident_bytes(*pid);
    if (resident <= limit) return false;
    vec_each(pid, &workers) proportional += system_proportional_bytes(*pid);
    return proportional > limit;
}

// Waits until a process that is ending has given its memory back, but not for ever.
static void await_end(const Monitor *monitor, pid_t pid, int64_t until_ns) {
    while (system_resident_bytes(pid) > 0 && cleanup_running_ns() < until_ns)
        monitor->listen(monitor->listener);
}

// A step that is merely late leaves the day's other processes, which the next step may need.
void monitor_stop(Monitor *monitor, StepState reason) {
    pid_t stopped = monitor->pid; // the next step may begin meanwhile
    Pids others = reason == STEP_TIMED_OUT ? (Pids){0} : workers_of(monitor);
    vec_each(pid, &others) {
        if (*pid != stopped) kill(*pid, SIGSTOP);
    }
    if (monitor_is_busy(monitor)) {
        monitor->outcome->steps[monitor->step] = (Step){reason};
        kill(stopped, monitor->greeted && !monitor->outcome->is_command ? STOP_SIGNAL : SIGKILL);
        kill(stopped, SIGCONT);
        await_end(monitor, stopped, cleanup_running_ns() + ANSWER_MS * MS);
    }
    kill(stopped, SIGKILL);
    vec_each(pid, &others) kill(*pid, SIGKILL);
    // The next step must not pay for the memory that those still have.
    int64_t until_ns = cleanup_running_ns() + DEATH_MS * MS;
    vec_each(pid, &others) await_end(monitor, *pid, until_ns);
}

// Watching what is resident serves malloc, statics and the stack alike, and sanitizers too, which
// cannot start under a limit on address space. Listing the group costs more, so it is done less.
static bool is_over_memory(Monitor *monitor, int64_t now) {
    ArenaMark mark = arena_mark();
    int64_t limit = monitor->request->limits.memory;
    bool exceeded = system_resident_bytes(monitor->pid) > limit;
    if (!exceeded && now - monitor->group_checked_ns > 25 * MS) {
        monitor->group_checked_ns = now;
        Pids workers = workers_of(monitor);
        exceeded = workers.len > 1 && use_too_much(workers, limit);
    }
    arena_release(mark);
    return exceeded;
}

static bool is_late(const Monitor *monitor, int64_t elapsed_ns) {
    Limits limits = monitor->request->limits;
    double seconds =
        !monitor->greeted && limits.start_timeout > 0 ? limits.start_timeout : limits.timeout;
    return seconds > 0 && (double)elapsed_ns > seconds * 1e9;
}

static void tell_progress(const Monitor *monitor, int64_t elapsed_ns) {
    const Request *request = monitor->request;
    StepProgress progress = monitor->progress;
    progress.elapsed_ns = elapsed_ns;
    if (request->task.kind == TASK_RUN && !(monitor->outcome->features & DAY_OWN_MAIN))
        progress.step = result_step_name(monitor->step);
    if (monitor->step == 2) progress.part1 = monitor->outcome->steps[1].answer;
    request->sink->progress(request->sink, &progress);
}

void monitor_tick(Monitor *monitor) {
    int64_t now = cleanup_running_ns(), gap = now - monitor->checked_ns;
    if (gap < 5 * MS) return;
    monitor->checked_ns = now;
    if (gap > 1000 * MS)
        monitor->began_ns += gap - 1000 * MS; // a pager held us up, or the machine slept
    int64_t elapsed = now > monitor->began_ns ? now - monitor->began_ns : 0;

    monitor->outcome->lasted_ns = now - monitor->started_ns;
    if (is_late(monitor, elapsed))
        monitor_stop(monitor, STEP_TIMED_OUT);
    else if (is_over_memory(monitor, now))
        monitor_stop(monitor, STEP_OUT_OF_MEMORY);
    else if (monitor->request->sink)
        tell_progress(monitor, elapsed);
}
