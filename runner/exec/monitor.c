#include "exec/monitor.h"

#include <aoc/clock.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "base/say.h"
#include "base/system.h"
#include "base/terminal.h"
#include "model/result.h"

#define MS ((int64_t)1000000)

Monitor monitor_start(const Request *request, Outcome *outcome, pid_t leader) {
    int64_t now = clock_ns();
    return (Monitor){request, outcome, leader, STEP_PREPARE, leader, now, now};
}

void monitor_note(Monitor *monitor, const Report *report) {
    const int64_t *numbers = report->numbers;
    if (report->kind == REPORT_BEGIN || report->kind == REPORT_ENDED) {
        // Only a member of the program's own group is ever signalled.
        bool member = report->kind == REPORT_BEGIN && numbers[0] > 1 &&
                      getpgid((pid_t)numbers[0]) == monitor->leader;
        monitor->pid = member ? (pid_t)numbers[0] : monitor->leader;
        monitor->step = report->step;
        monitor->began_ns = clock_ns();
        *monitor->progress = '\0';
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

// Watching what is resident serves malloc, statics and the stack alike, and sanitizers too, which
// cannot start under a limit on address space.
static int64_t resident_bytes(pid_t pid) {
    ArenaMark mark = arena_mark();
    int64_t bytes = system_resident_bytes(pid);
    arena_release(mark);
    return bytes;
}

static void show_progress(Monitor *monitor, int64_t elapsed_ns) {
    const Step *part1 = &monitor->outcome->steps[1];
    const char *label = monitor->request->label;
    // Ctrl-C on a hopeless part 2 must not cost the answer of part 1.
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
    int64_t now = clock_ns(), gap = now - monitor->checked_ns;
    if (gap < 5 * MS) return;
    monitor->checked_ns = now;
    if (gap > 1000 * MS) monitor->began_ns += gap - 1000 * MS; // suspended, or held up by a pager
    int64_t elapsed = now > monitor->began_ns ? now - monitor->began_ns : 0;

    Limits limits = monitor->request->limits;
    if (limits.timeout > 0 && (double)elapsed > limits.timeout * 1e9)
        end_step(monitor, (Step){STEP_TIMED_OUT}, monitor->pid);
    else if (resident_bytes(monitor->pid) > limits.memory)
        end_step(monitor, (Step){STEP_OUT_OF_MEMORY}, monitor->pid);

    if (monitor->request->label && elapsed > 500 * MS && now - monitor->shown_ns > 100 * MS) {
        monitor->shown_ns = now;
        show_progress(monitor, elapsed);
    }
}
