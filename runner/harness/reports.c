#include <aoc/clock.h>
#include <aoc/internal/stale.h>
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/uio.h>
#include <unistd.h>

#include "harness.h"
#include "system.h"

enum { PROGRESS_GAP_NS = 50000000 };

static int pipe_fd = -1;
static pthread_mutex_t pipe_lock = PTHREAD_MUTEX_INITIALIZER;
static int current_step;
static Str input;

// With no runner listening, as in a debugger, reports are for a person.
static void print_report(Report report) {
    const Str *texts = report.texts;
    long long line = report.numbers[1];
    if (report.kind == REPORT_DONE && report.flags & DONE_NO_RETURN)
        fprintf(stderr, "part %d ended without `return`\n", report.step);
    else if (report.kind == REPORT_DONE && texts[0].data)
        printf("part %d: %.*s\n", report.step,
               STR_ARG(report.flags & DONE_UNSOLVED ? str_of("unsolved") : texts[0]));
    else if (report.kind == REPORT_FAILURE && line > 0)
        fprintf(stderr, "%s:%lld: %s\n", texts[1].len ? texts[1].data : "input", line,
                texts[0].data);
    else if (report.kind == REPORT_FAILURE)
        fprintf(stderr, "%s\n", texts[0].data);
}

static void write_pieces(struct iovec *pieces, int count) {
    while (count > 0) {
        ssize_t written = writev(pipe_fd, pieces, count);
        if (written < 0 && errno != EINTR) _exit(EXIT_FAILURE); // the runner has gone
        size_t left = written < 0 ? 0 : (size_t)written;
        for (; count > 0 && left >= pieces->iov_len; pieces++, count--) left -= pieces->iov_len;
        if (count > 0)
            *pieces = (struct iovec){(char *)pieces->iov_base + left, pieces->iov_len - left};
    }
}

void reports_send(Report report) {
    if (pipe_fd < 0) {
        print_report(report);
        return;
    }
    ReportHeader header = {REPORT_MAGIC, report.kind, (uint32_t)report.step, report.flags};
    memcpy(header.numbers, report.numbers, sizeof header.numbers);
    struct iovec pieces[1 + REPORT_TEXTS] = {{&header, sizeof header}};
    for (int i = 0; i < REPORT_TEXTS; i++) {
        header.lengths[i] = report.texts[i].len;
        pieces[1 + i] = (struct iovec){(char *)report.texts[i].data, (size_t)report.texts[i].len};
    }
    sigset_t all, usual; // a handler must not wait for a lock that its own thread holds
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &usual);
    pthread_mutex_lock(&pipe_lock);
    write_pieces(pieces, AOC_COUNT(pieces));
    pthread_mutex_unlock(&pipe_lock);
    pthread_sigmask(SIG_SETMASK, &usual, NULL);
}

int reports_step(void) { return current_step; }

void reports_begin(int step) {
    current_step = step;
    reports_send((Report){REPORT_BEGIN, step, .numbers = {getpid()}});
}

Report reports_done(int step, int64_t ns) {
    aoc_check_lost_writes();
    return (Report){REPORT_DONE, step,
                    .numbers = {ns, request_number(ASK_PEAKS, 0) ? system_peak_bytes() : 0}};
}

Report reports_answer(int step, int64_t ns, Answer answer) {
    Report report = reports_done(step, ns);
    report.flags = (answer.kind == AOC_UNSOLVED ? DONE_UNSOLVED : 0U) |
                   (answer.approximate ? DONE_APPROXIMATE : 0U);
    report.texts[0] = answer_string(answer);
    report.texts[1] = str_of(answer.note);
    if (answer.kind == AOC_PICTURE) report.texts[2] = answer.text;
    return report;
}

static void on_failure(const AocFailure *failure) {
    if (failure->kind != AOC_DECLINED) trace_failure();
    int64_t line = failure->file ? failure->line : aoc_rejected_line(failure, input);
    reports_send((Report){
        REPORT_FAILURE, current_step, .numbers = {failure->kind, line},
        .texts = {str_of(failure->message), str_of(failure->file), str_of(failure->param)}});
    if (failure->kind == AOC_MISUSED && request_number(ASK_BACKTRACE, 0)) abort();
    fflush(NULL);
    _exit(EXIT_FAILURE);
}

static void on_warning(AocCaller caller, const char *message) {
    reports_send((Report){REPORT_WARNING, current_step, .numbers = {caller.line},
                          .texts = {str_of(message), str_of(caller.file)}});
}

// A day may read a parameter in a loop, so recent names are remembered and not sent again.
static void on_param(const char *name, const char *value) {
    static _Atomic uint64_t recent[61];
    uint64_t hash = 1;
    for (const char *c = name; *c; c++) hash = hash * 257 + (unsigned char)*c;
    if (atomic_exchange(&recent[hash % AOC_COUNT(recent)], hash) != hash)
        reports_send((Report){REPORT_PARAM, current_step, .texts = {str_of(name), str_of(value)}});
}

static void on_progress(int64_t done, int64_t total, const char *remark) {
    static _Atomic int64_t last_ns;
    int64_t now = clock_ns(), last = last_ns;
    if (now - last >= PROGRESS_GAP_NS && atomic_compare_exchange_strong(&last_ns, &last, now))
        reports_send((Report){REPORT_PROGRESS, current_step, .numbers = {done, total},
                              .texts = {str_of(remark)}});
}

static void on_frame(const ShowFrame *frame) {
    Grid grid = frame->grid;
    Str palette = {(const char *)frame->palette, frame->palette ? 256 * sizeof *frame->palette : 0};
    reports_send(
        (Report){REPORT_FRAME, current_step,
                 .numbers = {grid.width, grid.height, frame->origin.x, frame->origin.y},
                 .texts = {{grid.cells, grid_area(grid)}, palette, str_of(frame->caption)}});
}

void reports_watch(Puzzle *puzzle) {
    input = puzzle->input;
    puzzle->host->on_param = on_param;
    puzzle->host->on_progress = on_progress;
    if (request_number(ASK_TASK, TASK_RUN) == TASK_SHOW) puzzle->host->on_frame = on_frame;
}

void reports_open(void) {
    pipe_fd = (int)request_number(ASK_REPORTS, -1);
    if (pipe_fd >= 0) fcntl(pipe_fd, F_SETFD, FD_CLOEXEC);
    aoc_on_failure(on_failure);
    if (pipe_fd >= 0) aoc_on_warning(on_warning);
}

void reports_hand_on(void) {
    if (pipe_fd >= 0) fcntl(pipe_fd, F_SETFD, 0);
}
