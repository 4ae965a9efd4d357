#include <sched.h>
#include <stdatomic.h>

#include "support/support.h"

typedef Vec(ptrdiff_t) Indices;

static void note_index(ParallelTask *task) {
    Indices *by_thread = task->context;
    AOC_ASSERT(task->thread >= 0 && task->thread < 5);
    vec_push(&by_thread[task->thread], task->index);
}

START_TEST(each_index_runs_once_and_may_allocate) {
    for (int threads = 0; threads <= 5; threads++)
        for (ptrdiff_t count = 0; count < 50000; count = count * 7 + 1) {
            Indices by_thread[5] = {0};
            parallel_for_on(threads, count, note_index, by_thread);
            BitSet seen = {0};
            for (int i = 0; i < 5; i++)
                vec_each(index, &by_thread[i])
                    AOC_ASSERT(*index < count && bitset_add(&seen, *index));
            ck_assert_int_eq(bitset_count(&seen), count);
        }
}

static void fail_from_500(ParallelTask *task) {
    if (task->index >= 500) puzzle_reject(NULL, task->index, "round %td failed", task->index);
    ++*(atomic_int *)task->context;
}

static void nest(ParallelTask *task) {
    parallel_for_on(2, task->index == 3 ? 9000 : 10, fail_from_500, task->context);
}

START_TEST(the_first_failure_reaches_the_caller) {
    for (int round = 0; round < 20; round++) {
        atomic_int done = 0;
        AocFailure failure = FAILURE_OF(parallel_for_on(4, 9000, fail_from_500, &done));
        assert_text(failure.message, "round 500 failed");
        ck_assert(failure.kind == AOC_REJECTED && failure.line == 500 && done == 500);
        assert_text(FAILURE_OF(parallel_for(6, nest, &done)).message, "round 500 failed");
    }
}

static void check_thread(ParallelTask *task) {
    AOC_ASSERT(task->thread < 1024);
    ++*(atomic_int *)task->context;
}

START_TEST(uses_at_most_1024_threads) {
    atomic_int done = 0;
    parallel_for_on(INT_MAX, 100000, check_thread, &done);
    ck_assert_int_eq(done, 100000);
}

static int descend(int depth) {
    volatile char frame[1 << 16];
    frame[0] = 1;
    return depth ? descend(depth - 1) + frame[0] : 0;
}

// The caller's own round waits, so that the other one runs on a new thread.
static void go_deep(ParallelTask *task) {
    atomic_int *depth = task->context;
    if (task->thread > 0) *depth = descend(1600);
    while (!*depth) sched_yield();
}

START_TEST(a_round_can_use_100_mib_of_stack) {
    atomic_int depth = 0;
    parallel_for_on(2, 2, go_deep, &depth);
    ck_assert_int_eq(depth, 1600);
}

TEST_SUITE("parallel", a_round_can_use_100_mib_of_stack, uses_at_most_1024_threads,
           each_index_runs_once_and_may_allocate, the_first_failure_reaches_the_caller)
