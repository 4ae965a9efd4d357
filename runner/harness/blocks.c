// Finds out which lines take the day's memory. Of the bytes that a thread takes, about one in every
// `stride` has its block sampled: the runner gets the stack, and is told when that block is freed.
#include <errno.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/mman.h>

#include "harness.h"
#include "system.h"

// The stride grows with all that has been taken, so that a day which takes and frees without end is
// sampled ever more rarely.
enum { SAMPLES_IN_LIMIT = 256, RUN_GROWTH = 4096, PROFILE_GROWTH = 64, PROFILE_STRIDE = 512 };
enum { SMALL_BLOCK = 4096, EARLY_STRIDES = 16 };

_Thread_local int64_t blocks_countdown;
_Thread_local bool blocks_heap_is_distrusted;
Watched *_Atomic blocks_watched;

static int64_t least_stride; // 0 if nothing is sampled
static bool profiling;
static _Atomic int64_t taken;
static _Atomic uintptr_t highest_in_arena; // no block above this has been sampled

// The gaps vary, or a loop could keep in step with them.
static int64_t random_below(int64_t end) {
    static _Atomic uint64_t state = 0x9E3779B97F4A7C15U;
    state = state * 6364136223846793005U + 1442695040888963407U;
    return (int64_t)((state >> 16) % (uint64_t)end);
}

// Starts the next countdown, and returns how many bytes the block stands for, which may be none.
static int64_t weigh(int64_t bytes) {
    static _Thread_local bool has_started;
    int64_t stride = taken / (profiling ? PROFILE_GROWTH : RUN_GROWTH);
    if (stride < least_stride) stride = least_stride;
    if (!has_started) blocks_countdown += random_below(stride);
    has_started = true;
    int64_t weight = 0;
    if (bytes >= 2 * stride) {
        blocks_countdown += weight = bytes;
    } else {
        for (; blocks_countdown < 0; weight += stride)
            blocks_countdown += stride / 2 + random_below(stride);
    }
    taken += weight;
    return weight;
}

static bool start_watching(void) {
    if (blocks_watched) return true;
    void *table = mmap(NULL, WATCHED_ROWS * sizeof(Watched), PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (table != MAP_FAILED)
        atomic_compare_exchange_strong(&blocks_watched, &(Watched *){NULL}, table);
    return blocks_watched;
}

void blocks_watch(const void *block) {
    if (!start_watching() || blocks_find(block, block)) return;
    const void *_Atomic *empty = blocks_find(block, NULL);
    if (empty) *empty = block;
}

// Watching slows free(), so small blocks are left alone while the day is far from its limit. Large
// ones are not, since they may take up memory only later, when they are written.
static bool is_too_early(size_t bytes, unsigned source) {
    return !profiling && source != STACK_ARENA && bytes < SMALL_BLOCK &&
           system_rough_peak_bytes() < EARLY_STRIDES * least_stride;
}

void blocks_sample(const void *block, size_t bytes, unsigned source) {
    if (!least_stride) {
        blocks_countdown = INT64_MAX;
        return;
    }
    int64_t weight = weigh((int64_t)bytes), countdown = blocks_countdown;
    if (weight == 0 || is_too_early(bytes, source)) return;
    int saved_errno = errno;
    blocks_countdown = INT64_MAX; // the unwinder may call malloc
    if (!profiling && source != STACK_ARENA) blocks_watch(block);
    if (!profiling && source == STACK_ARENA && (uintptr_t)block > highest_in_arena)
        highest_in_arena = (uintptr_t)block;
    trace_send((Report){REPORT_STACK, .flags = source | (profiling ? STACK_TAKEN : STACK_HELD),
                        .numbers = {weight, (int64_t)bytes, (intptr_t)block}});
    blocks_countdown = countdown;
    errno = saved_errno;
}

static void on_take(const void *block, size_t bytes) {
    if ((blocks_countdown -= (int64_t)bytes) < 0) blocks_sample(block, bytes, STACK_ARENA);
}

static void on_release(const void *from) {
    if ((uintptr_t)from > highest_in_arena) return;
    highest_in_arena = (uintptr_t)from - 1;
    reports_send((Report){REPORT_FREED, reports_step(), STACK_ARENA, {(intptr_t)from}});
}

void blocks_distrust_heap(bool distrusted) {
    start_watching(); // so that free() takes its slow way
    blocks_countdown = 0;
    blocks_heap_is_distrusted = distrusted;
}

void blocks_start(void) {
    int64_t profile = request_number(ASK_PROFILE, 0);
    profiling = profile != 0;
    least_stride = !profiling                 ? request_number(ASK_MEMORY, 0) / SAMPLES_IN_LIMIT
                   : profile & PROFILE_MEMORY ? PROFILE_STRIDE
                                              : 0;
    blocks_countdown = profiling ? 0 : least_stride; // a small run never loads the unwinder
    if (least_stride) aoc_arena_watcher = (AocArenaWatcher){on_take, on_release};
}
