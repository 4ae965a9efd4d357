// A loop whose iterations run on all cores:
//
//     static void square(ParallelTask *task) {
//         int64_t *numbers = task->context;
//         numbers[task->index] *= numbers[task->index];
//     }
//     parallel_for(count, square, numbers);
#pragma once // IWYU pragma: private, include <aoc.h>

#include "base.h"

// What one call of the body is given.
typedef struct {
    void *context;
    ptrdiff_t index;
    int thread; // from 0 up to the number of threads: an index for scratch memory or totals
} ParallelTask;

// Calls `body` once for each index below `count`, and returns when all have ended and no thread is
// left. The calls may allocate, but must not release the arena or wait for each other. If some
// fail, the failure with the lowest index is reported, as in a plain loop. Each of up to 64 threads
// has a stack of 1 GiB.
void parallel_for(ptrdiff_t count, void (*body)(ParallelTask *), void *context)
    AOC_LINK(parallel_for);

// The same on at most `threads` threads, of which the caller's is one.
void parallel_for_on(int threads, ptrdiff_t count, void (*body)(ParallelTask *), void *context)
    AOC_LINK(parallel_for_on);

// The number of threads that parallel_for() uses: the cores that this process may run on.
int parallel_threads(void) AOC_LINK(parallel_threads);
