#include "exec/launch.h"

#include <aoc/strbuf.h>
#include <poll.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/cleanup.h"
#include "base/file.h"
#include "base/process.h"
#include "base/say.h"
#include "base/text.h"
#include "exec/frame.h"
#include "exec/input_use.h"
#include "exec/monitor.h"
#include "exec/printed.h"
#include "exec/scratch.h"

enum { TICK_MS = 10, CHUNK = 65536, LOG_KEPT = 1 << 20 };
enum { REPORTS, PRINTED, PRODUCT, PIPES };

typedef struct {
    const Request *request;
    Outcome *outcome;
    Process process;
    struct pollfd pipes[PIPES]; // each is -1 once it has ended
    StrBuf received[PIPES];
    Monitor monitor;
    Printed printed;
    Scratch scratch;
    int64_t began_ns, ended_ns;
} Launch;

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
    if (ready) input_use_reset(process->in, run->scratch.inputs);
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
}

static void take_reports(Launch *run) {
    StrBuf *received = &run->received[REPORTS];
    Str rest = strbuf_str(received);
    Report report;
    Take take;
    while ((take = outcome_take_report(&rest, &report)) == TAKE_WHOLE) {
        note(run, report);
        if (report.kind == REPORT_FRAME && run->request->task.kind == TASK_SHOW)
            frame_deliver(&report, &run->request->task.show);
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
    if (printed && !run->request->silent) printed_add(&run->printed, got);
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
        receive_any(run, open ? TICK_MS : 1);
        waited = !open;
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

bool launch(const Request *request, Outcome *outcome, Error *error) {
    *outcome = (Outcome){.steps[STEP_PREPARE].state = STEP_RUNNING,
                         .is_command = request->described.command.len > 0};
    if (outcome->is_command && request->task.kind != TASK_RUN) {
        outcome->features = DAY_OWN_MAIN;
        return true;
    }
    Launch run = {request, outcome, .pipes = {{-1}, {-1}, {-1}}};
    bool started = start(&run, error);
    if (started) {
        run.monitor = monitor_start(request, outcome, run.process.pid);
        run.printed = printed_start(request->label, request->spare_rows);
        if (outcome->is_command) begin_command(&run);
        follow(&run);
        printed_finish(&run.printed);
        outcome->wait_status = process_wait(&run.process);
        if (outcome->is_command) end_command(&run);
        outcome->ignored_input = outcome->features & DAY_OWN_MAIN &&
                                 !input_use_was_read(run.process.in, run.scratch.inputs);
        if (request->label) say_clear_progress();
    }
    if (run.process.in > 0) close(run.process.in);
    scratch_close(&run.scratch);
    for (int i = 0; i < PIPES; i++)
        if (run.pipes[i].fd >= 0) close(run.pipes[i].fd);
    for (Step *step = outcome->steps; step < outcome->steps + STEP_COUNT; step++)
        if (step->state == STEP_RUNNING) *step = (Step){STEP_DIED, outcome->wait_status};
    outcome->product = strbuf_str(&run.received[PRODUCT]);
    outcome->log = strbuf_str(&run.received[PRINTED]);
    return started;
}
