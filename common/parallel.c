#ifndef _GNU_SOURCE
#define _GNU_SOURCE // for the affinity mask
#endif
#include "aoc/parallel.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <unistd.h>

#include "attempt.h"

// A round gets as much stack as a day does, unless there are very many threads. That is only
// address space until it is used, and where even that is limited, a thread makes do with less.
enum {
    STACK_MIB = 1024,
    ALL_STACKS_MIB = 64 * STACK_MIB,
    LEAST_STACK_MIB = 8,
    GUARD_BYTES = 1 << 20
};

enum { MOST_THREADS = 1024 };

// `next` is written all the time, so it has a cache line to itself.
typedef struct {
    _Alignas(64) atomic_ptrdiff_t next;
    _Alignas(64) atomic_ptrdiff_t end; // the count, or the lowest index that has failed
    void (*body)(ParallelTask *);
    void *context;
    ptrdiff_t batch;
} Loop;

typedef struct {
    _Alignas(64) Loop *loop;
    pthread_t handle;
    int thread;
    ptrdiff_t index;
    bool failed;
    Attempt attempt;
} Worker;

static void run_batches(void *argument) {
    Worker *worker = argument;
    Loop *loop = worker->loop;
    for (;;) {
        ptrdiff_t first = atomic_fetch_add(&loop->next, loop->batch);
        for (worker->index = first; worker->index < first + loop->batch; worker->index++) {
            if (worker->index >= loop->end) return;
            loop->body(&(ParallelTask){loop->context, worker->index, worker->thread});
        }
    }
}

static void *work(void *argument) {
    Worker *worker = argument;
    worker->failed = !attempt_run(&worker->attempt, run_batches, worker);
    ptrdiff_t end = worker->loop->end;
    while (worker->failed && worker->index < end)
        if (atomic_compare_exchange_weak(&worker->loop->end, &end, worker->index)) break;
    return NULL;
}

static bool start(Worker *worker, int threads) {
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0) return false;
    pthread_attr_setguardsize(&attributes, GUARD_BYTES);
    bool started = false;
    int mib = ALL_STACKS_MIB / threads < STACK_MIB ? ALL_STACKS_MIB / threads : STACK_MIB;
    for (; !started && mib >= LEAST_STACK_MIB; mib /= 2) {
        pthread_attr_setstacksize(&attributes, (size_t)mib << 20);
        started = pthread_create(&worker->handle, &attributes, work, worker) == 0;
    }
    pthread_attr_destroy(&attributes);
    return started;
}

// Each level starts one thread and keeps its Worker on the stack, so that a loop costs no memory.
// Returns when this level's thread and the later ones have ended, with the first failure in `lead`.
static void run_from(int thread, int threads, Worker *lead) {
    Worker worker = {lead->loop, .thread = thread};
    if (thread >= threads ||
        !start(&worker, threads)) { // if it cannot start, the others do its work
        work(lead);
        return;
    }
    run_from(thread + 1, threads, lead);
    pthread_join(worker.handle, NULL);
    if (worker.failed && (!lead->failed || worker.index < lead->index)) *lead = worker;
}

void parallel_for_on(int threads, ptrdiff_t count, void (*body)(ParallelTask *), void *context) {
    if (count <= 0) return;
    if (threads > MOST_THREADS) threads = MOST_THREADS;
    if (threads > count) threads = (int)count;
    // Threads take indices in batches, so that short rounds do not contend for the counter. The
    // batches are small enough for all threads to finish at about the same time.
    Loop loop = {.body = body,
                 .context = context,
                 .batch = count / 256 / (threads > 1 ? threads : 1) + 1,
                 .end = count};
    Worker lead = {&loop};
    run_from(1, threads, &lead);
    if (lead.failed) aoc_fail(lead.attempt.failure, "%s", lead.attempt.message);
}

void parallel_for(ptrdiff_t count, void (*body)(ParallelTask *), void *context) {
    parallel_for_on(parallel_threads(), count, body, context);
}

int parallel_threads(void) {
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
    long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 1 ? (int)online : 1;
}
