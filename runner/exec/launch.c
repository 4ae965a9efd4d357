#include "exec/launch.h"

#include <aoc/strbuf.h>
#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/cleanup.h"
#include "base/file.h"
#include "base/process.h"
#include "base/text.h"
#include "exec/interpret.h"
#include "exec/monitor.h"
#include "exec/scratch.h"
#include "exec/stacks.h"

enum { TICK_MS = 10, CHUNK = 65536, LOG_KEPT = 1 << 20 };
enum { REPORTS, PRINTED, PRODUCT, PIPES };

typedef struct {
    const Request *request;
    Outcome *outcome;
    Process process;
    struct pollfd pipes[PIPES]; // each is -1 once it has ended
    StrBuf received[PIPES];
    Monitor monitor;
    Scratch scratch;
    int64_t began_ns, ended_ns;
    bool is_ticking; // the latest report was a tick of a profile
} Launch;

// The first Ctrl-C is caught, so that the day can say where it is.
static struct sigaction usual_interrupt;
static volatile sig_atomic_t is_interrupted;

static void on_interrupt(int number) {
    is_interrupted = true;
    sigaction(number, &usual_interrupt, NULL);
}

static void share(Process *process, const char *name, int fd) {
    vec_push(&process->shared, fd);
    vec_push(&process->variables, text_format("%s=%d", name, fd));
}

static bool share_texts(Process *process, const char *name, const Str texts[2], Error *error) {
    for (int part = 1, fd; part <= 2; part++) {
        if (!texts[part - 1].data) continue;
        if (!file_anonymous(texts[part - 1], &fd, error)) return false;
        share(process, text_format("%s_%d", name, part), fd);
    }
    return true;
}

static bool share_answers(Process *process, const Task *task, Error *error) {
    return task->kind != TASK_RUN ||
           (share_texts(process, ASK_EXPECTED, task->run.expected, error) &&
            share_texts(process, ASK_CLAIM, task->run.claims, error));
}

static bool connect_pipes(Launch *run, Error *error) {
    Process *process = &run->process;
    for (int i = 0, ends[2]; i < PIPES; i++) {
        if (!process_pipe(ends, error)) return false;
        run->pipes[i] = (struct pollfd){ends[0], POLLIN};
        if (i == PRINTED)
            process->out = process->err = ends[1];
        else
            share(process, i == REPORTS ? ASK_REPORTS : ASK_PRODUCT, ends[1]);
    }
    if (run->request->silent && !run->request->sanitized && run->request->wrapper.len == 0) {
        close(process->out);
        process->out = process->err = PROCESS_NOWHERE;
    }
    if (run->outcome->is_command) process->out = vec_last(&process->shared);
    return true;
}

static bool start(Launch *run, Error *error) {
    const Request *request = run->request;
    Process *process = &run->process;
    if (!scratch_open(&request->described, request->input, &run->scratch, error)) return false;
    words_extend(&process->argv, request->wrapper);
    if (!run->outcome->is_command) vec_push(&process->argv, request->program);
    words_extend(&process->argv, run->scratch.argv);
    process->folder = run->scratch.folder;
    process->variables = request_variables(request);
    uint64_t own_stack = request_set_stack((uint64_t)request_stack_bytes());
    bool ready = file_anonymous(request->input, &process->in, error) && connect_pipes(run, error) &&
                 share_answers(process, &request->task, error);
    if (ready) scratch_mark_unread(&run->scratch, process->in);
    run->began_ns = cleanup_running_ns();
    bool started = ready && process_start(process, error);
    request_set_stack(own_stack);
    vec_each(fd, &process->shared) close(*fd);
    if (process->err > 0) close(process->err);
    return started;
}

static void drop_front(StrBuf *buf, ptrdiff_t count) {
    memmove(buf->data, buf->data + count, (size_t)(buf->len -= count));
}

static void note(Launch *run, Report report) {
    outcome_note(run->outcome, &report);
    monitor_note(&run->monitor, &report);
    run->is_ticking = report.kind == REPORT_STACK && report.flags & STACK_TICK;
}

static void take_reports(Launch *run) {
    StrBuf *received = &run->received[REPORTS];
    Str rest = strbuf_str(received);
    Report report;
    Take take;
    while ((take = outcome_take_report(&rest, &report)) == TAKE_WHOLE) {
        note(run, report);
        if (report.kind == REPORT_FRAME && run->request->task.kind == TASK_SHOW)
            outcome_deliver_frame(&report, &run->request->task.show);
    }
    if (take == TAKE_GARBLED)
        monitor_fail(&run->monitor, "the day wrote to a file descriptor that is not its own");
    if (take == TAKE_GARBLED || rest.len < received->len)
        drop_front(received, take == TAKE_GARBLED ? received->len : received->len - rest.len);
}

static void receive(Launch *run, int pipe) {
    StrBuf *received = &run->received[pipe];
    char chunk[CHUNK];
    Str got = {chunk, read(run->pipes[pipe].fd, chunk, sizeof chunk)};
    if (got.len <= 0) {
        close(run->pipes[pipe].fd);
        run->pipes[pipe].fd = -1;
        return;
    }
    bool printed = pipe == PRINTED || (pipe == PRODUCT && run->request->task.kind == TASK_RUN);
    Sink *sink = run->request->sink;
    if (printed && sink && !run->request->silent) sink->print(sink, got);
    if (pipe == PRINTED && received->len > 2 * LOG_KEPT) drop_front(received, LOG_KEPT);
    if (pipe == PRODUCT && received->len + got.len > (ptrdiff_t)FILE_LIMIT_MIB << 20) {
        monitor_fail(&run->monitor,
                     text_format("the day wrote more than the limit of %d MiB", FILE_LIMIT_MIB));
        return;
    }
    strbuf_add(received, got);
    if (pipe == REPORTS) take_reports(run);
}

// Says whether anything arrived.
static bool receive_any(Launch *run, int wait_ms) {
    if (poll(run->pipes, PIPES, wait_ms) <= 0) return false;
    for (int i = 0; i < PIPES; i++)
        if (run->pipes[i].fd >= 0 && run->pipes[i].revents) receive(run, i);
    return true;
}

static void listen_briefly(void *run) { receive_any(run, 1); }

// The system stops a day's whole group when it uses a terminal that is not its own.
static void check_for_stop(Launch *run) {
    siginfo_t info = {0};
    pid_t leader = run->process.pid;
    if (waitid(P_PID, (id_t)leader, &info, WSTOPPED | WNOHANG) != 0 || !info.si_pid) return;
    Outcome *outcome = run->outcome;
    if (info.si_status != SIGTTIN && info.si_status != SIGTTOU && !outcome->used_keyboard) return;
    Sink *sink = run->request->silent ? NULL : run->request->sink;
    if (sink && sink->lend_terminal && sink->lend_terminal(sink, leader, info.si_status)) {
        outcome->used_keyboard = true;
    } else {
        receive_any(run, 0); // the step may only just have begun
        monitor_stop(&run->monitor, STEP_NO_KEYBOARD);
    }
    kill(-leader, SIGCONT);
}

// The pipes close just before the program ends; but it may close them itself and carry on, or
// leave a child that holds them open.
static void follow(Launch *run) {
    for (bool waited = false;;) {
        bool open = run->pipes[REPORTS].fd >= 0 || run->pipes[PRINTED].fd >= 0 ||
                    run->pipes[PRODUCT].fd >= 0;
        if (!open && !monitor_is_busy(&run->monitor)) return;
        bool ended = process_ended(&run->process);
        // Once the pipes have closed, the last wait for the end is not the program's time.
        if (!ended || open || !waited) run->ended_ns = cleanup_running_ns();
        if (ended) break;
        // Waking for each tick would take as long as the tick does.
        if (run->is_ticking && run->outcome->lasted_ns > 0) poll(NULL, 0, TICK_MS);
        run->is_ticking = false;
        receive_any(run, open ? TICK_MS : 1);
        waited = !open;
        if (is_interrupted) {
            if (run->monitor.pid != run->process.pid) kill(run->process.pid, SIGSTOP);
            monitor_stop(&run->monitor, STEP_INTERRUPTED);
            break;
        }
        check_for_stop(run);
        monitor_tick(&run->monitor);
    }
    kill(-run->process.pid, SIGKILL);
    for (int left = 1000; left > 0 && receive_any(run, 0); left--) continue;
}

// A command has no harness, so these two make the reports that one would.
static void begin_command(Launch *run) {
    note(run, (Report){REPORT_HELLO, .flags = DAY_OWN_MAIN});
    note(run, (Report){REPORT_BEGIN, 1});
}

static void end_command(Launch *run) {
    if (WIFEXITED(run->outcome->wait_status))
        note(run, (Report){REPORT_DONE, 1, .numbers = {run->ended_ns - run->began_ns}});
}

static void follow_to_end(Launch *run) {
    const Request *request = run->request;
    Outcome *outcome = run->outcome;
    run->monitor = monitor_start(request, outcome, run->process.pid);
    run->monitor.listen = listen_briefly;
    run->monitor.listener = run;
    if (request->sink) request->sink->begin(request->sink, request->label);
    if (outcome->is_command) begin_command(run);
    follow(run);
    outcome->wait_status = process_wait(&run->process);
    if (request->sink) request->sink->end(request->sink);
    if (outcome->is_command) end_command(run);
    outcome->ignored_input =
        outcome->features & DAY_OWN_MAIN && !scratch_was_read(&run->scratch, run->process.in);
}

// Without a terminal /dev/tty does not open, and the C library crashes on the null pointer.
static bool lacked_terminal(Stacks last) {
    return last.len > 0 && vec_last(&last).amount == ENXIO && vec_last(&last).addresses[0] == 0;
}

static void settle_deaths(Outcome *outcome) {
    for (int i = 0; i < STEP_COUNT; i++) {
        Step *step = &outcome->steps[i];
        if (step->state == STEP_RUNNING) *step = (Step){STEP_DIED, outcome->wait_status};
        if (step->state != STEP_DIED || !WIFSIGNALED(step->wait_status)) continue;
        if (outcome->used_keyboard && WTERMSIG(step->wait_status) == SIGINT) {
            step->state = STEP_INTERRUPTED;
            outcome->interrupted = true;
        } else if (lacked_terminal(outcome->last_stacks[i])) {
            step->state = STEP_NO_KEYBOARD;
        }
    }
}

static void tell_of_interruption(const Request *request, const Outcome *outcome) {
    const char *who = request->label;
    Error where = {0};
    for (int step = 0; step < STEP_COUNT; step++) {
        if (outcome->steps[step].state != STEP_INTERRUPTED) continue;
        interpret_failure(request, outcome, step, NULL, &where);
        if (request->task.kind == TASK_RUN && !(outcome->features & DAY_OWN_MAIN))
            who = text_format("%s %s", who, result_step_name(step));
    }
    request->sink->interrupted(who, &where);
}

bool launch(const Request *request, Outcome *outcome, Error *error) {
    *outcome = (Outcome){.steps[STEP_PREPARE].state = STEP_RUNNING,
                         .is_command = request->described.command.len > 0};
    if (outcome->is_command && request->task.kind != TASK_RUN) {
        outcome->features = DAY_OWN_MAIN;
        return true;
    }
    bool tells = request->sink && request->sink->interrupted && !request->silent;
    is_interrupted = false;
    sigaction(SIGINT, NULL, &usual_interrupt);
    if (tells || request->profile)
        sigaction(SIGINT, &(struct sigaction){.sa_handler = on_interrupt, .sa_flags = SA_RESTART},
                  NULL);

    Launch run = {request, outcome, .pipes = {{-1}, {-1}, {-1}}};
    bool started = start(&run, error);
    if (started) follow_to_end(&run);
    if (run.process.in > 0) close(run.process.in);
    scratch_close(&run.scratch);
    for (int i = 0; i < PIPES; i++)
        if (run.pipes[i].fd >= 0) close(run.pipes[i].fd);
    sigaction(SIGINT, &usual_interrupt, NULL);

    outcome->interrupted = is_interrupted;
    outcome->product = strbuf_str(&run.received[PRODUCT]);
    outcome->log = strbuf_str(&run.received[PRINTED]);
    settle_deaths(outcome);
    stacks_explain(request, outcome);
    if (outcome->interrupted && tells) tell_of_interruption(request, outcome);
    return started;
}
