#include "exec/monitor.h"

#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "base/cleanup.h"
#include "base/say.h"
#include "base/system.h"
#include "base/terminal.h"
#include "model/result.h"

#define MS ((int64_t)1000000)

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
        *monitor->progress = '\0';
    } else if (report->kind == REPORT_HELLO) {
        monitor->greeted = true;
    } else if (report->kind == REPORT_DONE && report->step == monitor->step) {
        // The day timed itself by a clock that ran on while it was suspended.
        Step *step = &monitor->outcome->steps[monitor->step];
        int64_t suspended = cleanup_suspended_ns() - monitor->suspended_ns;
        if (step->ns > suspended) step->ns -= suspended;
    } else if (report->kind == REPORT_PROGRESS) {
        char amount[32] = "";
        if (numbers[1] > 0)
            snprintf(amount, sizeof amount, "  %.0f%%",
                     100.0 * (double)numbers[0] / (double)numbers[1]);
        else if (numbers[0] != 0)
            snprintf(amount, sizeof amount, "  %lld", (long long)numbers[0]);
        snprintf(monitor->progress, sizeof monitor->progress, "%s  %.*s", amount,
                 STR_ARG(report->texts[0]));
    }
}

bool monitor_is_busy(const Monitor *monitor) {
    return monitor->outcome->steps[monitor->step].state == STEP_RUNNING;
}

static void end_step(Monitor *monitor, Step ending, pid_t target) {
    if (monitor_is_busy(monitor)) monitor->outcome->steps[monitor->step] = ending;
    kill(target, SIGKILL);
}

void monitor_fail(Monitor *monitor, const char *message) {
    end_step(monitor, (Step){STEP_FAILED, .failure = AOC_EXHAUSTED, .message = message},
             -monitor->leader);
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

// A killed process takes a while to give its memory back, and the next step must not pay for that.
static void kill_all(Pids workers) {
    vec_each(pid, &workers) kill(*pid, SIGKILL);
    int waits_left = 5000;
    vec_each(pid, &workers) {
        while (system_resident_bytes(*pid) > 0 && waits_left-- > 0) poll(NULL, 0, 1);
    }
}

// Watching what is resident serves malloc, statics and the stack alike, and sanitizers too, which
// cannot start under a limit on address space. Listing the group costs more, so it is done less.
static void check_memory(Monitor *monitor, int64_t now) {
    ArenaMark mark = arena_mark();
    int64_t limit = monitor->request->limits.memory;
    bool exceeded = system_resident_bytes(monitor->pid) > limit;
    if (exceeded || now - monitor->group_checked_ns > 25 * MS) {
        monitor->group_checked_ns = now;
        Pids workers = workers_of(monitor);
        if (exceeded || (workers.len > 1 && use_too_much(workers, limit))) {
            end_step(monitor, (Step){STEP_OUT_OF_MEMORY}, monitor->pid);
            kill_all(workers);
        }
    }
    arena_release(mark);
}

static bool is_late(const Monitor *monitor, int64_t elapsed_ns) {
    Limits limits = monitor->request->limits;
    double seconds =
        !monitor->greeted && limits.start_timeout > 0 ? limits.start_timeout : limits.timeout;
    return seconds > 0 && (double)elapsed_ns > seconds * 1e9;
}

static void show_progress(Monitor *monitor, int64_t elapsed_ns) {
    const Step *part1 = &monitor->outcome->steps[1];
    const char *label = monitor->request->label;
    // Part 1's answer is shown now, in case the user gives up on a slow part 2 with Ctrl-C.
    if (monitor->step == 2 && part1->answer.len > 0 && !monitor->told_of_part1 &&
        elapsed_ns > 2000 * MS) {
        say("%s part 1: %s", label, terminal_fit(terminal_line(part1->answer), 200));
        monitor->told_of_part1 = true;
    }
    bool has_steps =
        monitor->request->task.kind == TASK_RUN && !(monitor->outcome->features & DAY_OWN_MAIN);
    say_progress("%s%s%s  %.1f s%s", label, has_steps ? " " : "",
                 has_steps ? result_step_name(monitor->step) : "", (double)elapsed_ns / 1e9,
                 monitor->progress);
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
        end_step(monitor, (Step){STEP_TIMED_OUT}, monitor->pid);
    else
        check_memory(monitor, now);

    if (monitor->request->label && elapsed > 500 * MS && now - monitor->shown_ns > 100 * MS) {
        monitor->shown_ns = now;
        show_progress(monitor, elapsed);
    }
}
