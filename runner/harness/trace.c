// Tells the runner where the day is, by sending its stack: when it fails or is stopped, now and
// then when it takes memory, and at each tick of a profile. The runner turns the addresses into
// lines.
#include <aoc/clock.h>
#include <errno.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <sys/mman.h>
#include <time.h>

#include "harness.h"
#include "system.h"

// A tick takes up to 100 µs. The gaps are not round, or a day could keep in step with them.
enum { TICK_NS = 2999000, SHORT_TICK_NS = 499000 };
enum { HANDLER_STACK = 256 << 10, WAIT_FOR_THREADS_NS = 200000000 };

// This has a mapping of its own, so that restoring a day's statics leaves it alone.
typedef struct {
    char handler_stack[HANDLER_STACK]; // for when the day's has overflowed
    Image image;
    volatile bool counting, by_clock, stopping;
    int64_t gap_ns;             // between ticks
    _Atomic int64_t counted_ns; // the processor time at the last tick
} Tracer;

static Tracer *tracer; // NULL if nobody listens

static uint32_t address_in_file(uintptr_t address) {
    Image image = tracer->image;
    return address >= image.start && address < image.end ? (uint32_t)(address - image.shift) : 0;
}

// `interrupted` is a signal's context, or NULL.
static void send_stack(Report report, void *interrupted) {
    enum { OWN_FRAMES = 8 };
    void *frames[OWN_FRAMES + STACK_FRAMES];
    int count = system_backtrace(frames, AOC_COUNT(frames)), first = 0, kept = 0;
    if (count == 0) report.flags |= STACK_NO_UNWINDER;

    // A return address is that of the instruction after the call, which may be in the next line.
    uint32_t addresses[STACK_FRAMES];
    uintptr_t at = interrupted ? system_interrupted_at(interrupted) : 0;
    if (interrupted) addresses[kept++] = address_in_file(at);
    for (int i = 0; i < count && i < OWN_FRAMES; i++)
        if ((uintptr_t)frames[i] == at && !first) first = i + 1;
    for (int i = first; i < count && kept < STACK_FRAMES; i++)
        addresses[kept++] = address_in_file((uintptr_t)frames[i] - 1);

    report.step = reports_step();
    report.texts[0] = (Str){(const char *)addresses, kept * (ptrdiff_t)sizeof *addresses};
    reports_send(report);
}

void trace_send(Report report) {
    if (tracer && (tracer->counting || !(report.flags & STACK_TAKEN))) send_stack(report, NULL);
}

static void send_last_stack(void *interrupted) {
    if (!tracer) return;
    Report report = {REPORT_STACK, .flags = STACK_LAST, .numbers = {errno}};
    blocks_distrust_heap(true);
    send_stack(report, interrupted);
    blocks_distrust_heap(false);
}

void trace_failure(void) { send_last_stack(NULL); }

// The sanitizers catch a crash themselves, and call these before they end the program.
void trace_asan(void) __asm__(AOC_QUOTE(__USER_LABEL_PREFIX__) "__asan_on_error");
void trace_ubsan(void) __asm__(AOC_QUOTE(__USER_LABEL_PREFIX__) "__ubsan_on_report");
void trace_asan(void) { trace_failure(); }
void trace_ubsan(void) { trace_failure(); }

static void on_fatal_signal(int number, siginfo_t *info, void *context) {
    (void)info;
    send_last_stack(context);
    sigaction(number, &(struct sigaction){.sa_handler = SIG_DFL}, NULL);
    pthread_kill(pthread_self(), number);
}

static int64_t processor_ns(void) {
    struct timespec time;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &time);
    return time.tv_sec * (int64_t)1000000000 + time.tv_nsec;
}

// A tick stands for the processor time since the last that counted. One that comes while the day
// is waiting has too little to stand for.
static void on_tick(int number, siginfo_t *info, void *context) {
    (void)number, (void)info;
    if (tracer->stopping) {
        send_last_stack(context);
        pthread_kill(pthread_self(), SIGKILL);
    }
    int saved_errno = errno;
    int64_t now = processor_ns();
    int64_t ns = now - tracer->counted_ns < tracer->gap_ns / 2
                     ? 0
                     : now - atomic_exchange(&tracer->counted_ns, now);
    if (tracer->by_clock && !system_is_single_threaded()) {
        tracer->by_clock = false;
        system_tick_at_work(TICK_NS);
    }
    if (tracer->counting && ns > 0) {
        send_stack((Report){REPORT_STACK, .flags = STACK_TICK, .numbers = {ns}}, context);
        // A deep stack takes longer to send, and its line must not be charged for that.
        if (tracer->by_clock) tracer->counted_ns = processor_ns();
    }
    errno = saved_errno;
}

static void handle(int number, void (*handler)(int, siginfo_t *, void *)) {
    struct sigaction action = {.sa_sigaction = handler,
                               .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESTART};
    sigfillset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

// This thread may only be waiting for another. The next tick finds any that is at work.
static void on_stop(int number, siginfo_t *info, void *context) {
    if (info->si_pid == 0) { // the kernel sends this signal too, for `ulimit -t`
        on_fatal_signal(number, info, context);
        return;
    }
    send_last_stack(context);
    tracer->stopping = true;
    if (!system_is_single_threaded()) {
        handle(SIGPROF, on_tick);
        system_tick_at_work(TICK_NS);
        nanosleep(&(struct timespec){.tv_nsec = WAIT_FOR_THREADS_NS}, NULL);
    }
    pthread_kill(pthread_self(), SIGKILL);
}

void trace_move_to_thread(void) {
    if (tracer && !AOC_SANITIZED)
        sigaltstack(&(stack_t){.ss_sp = tracer->handler_stack, .ss_size = HANDLER_STACK}, NULL);
}

// The first call takes time and memory. Usually it can wait, since heap.c makes it safe anywhere.
static void prepare_unwinder(void) { system_backtrace(&(void *){0}, 1); }

// The first tick comes at random, so that many runs of a short program are seen evenly.
void trace_start_ticks(void) {
    int64_t profile = request_number(ASK_PROFILE, 0);
    if (!tracer || !(profile & PROFILE_TIME)) return;
    prepare_unwinder();
    handle(SIGPROF, on_tick);
    int64_t gap_ns = tracer->gap_ns = profile & PROFILE_OFTEN ? SHORT_TICK_NS : TICK_NS;
    int64_t first_ns = 1 + (int64_t)((uint64_t)clock_ns() * 0x9E3779B97F4A7C15U >> 32) % gap_ns;
    tracer->counted_ns = processor_ns() + first_ns - gap_ns;
    tracer->by_clock = system_tick_by_clock(first_ns, gap_ns);
    if (!tracer->by_clock) system_tick_at_work(TICK_NS);
}

void trace_count(bool counting) {
    if (tracer) tracer->counting = counting;
}

void trace_start(void) {
    if (request_number(ASK_REPORTS, -1) < 0 || request_number(ASK_TASK, 0) == TASK_SAMPLE) return;
    void *memory =
        mmap(NULL, sizeof *tracer, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED) return;
    tracer = memory;
    tracer->image = system_image();
    if (!tracer->image.is_dynamic) prepare_unwinder();

    static const int crashes[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT};
    for (int i = 0; i < AOC_COUNT(crashes) && !AOC_SANITIZED; i++)
        handle(crashes[i], on_fatal_signal);
    handle(SIGINT, on_fatal_signal); // Ctrl-C goes straight to a day that has the keyboard
    handle(STOP_SIGNAL, on_stop);
    system_on_failing_exit(trace_failure);
    trace_move_to_thread();
    blocks_start();
    trace_start_ticks();
}
