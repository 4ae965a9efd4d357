// On macOS 26, waitid() with WEXITED also reports a child that has only stopped. This file plays
// that system by compiling process.c with a waitid() of its own.
#include <sys/wait.h>

static int played_waitid(idtype_t type, id_t id, siginfo_t *info, int options) {
    return waitid(type, id, info, options | WSTOPPED);
}

#define waitid played_waitid
#include "base/process.c" // NOLINT(bugprone-suspicious-include)
#undef waitid

#include "support/support.h"

static Process start_stopped(const char *script) {
    Process process = {0};
    words_add(&process.argv, "sh", "-c", script);
    ck_assert(process_start(&process, &(Error){0}));
    waitid(P_PID, (id_t)process.pid, &(siginfo_t){0}, WSTOPPED | WNOWAIT);
    return process;
}

START_TEST(a_stopped_process_has_not_ended) {
    Process process = start_stopped("kill -STOP $$; exit 7");
    ck_assert(!process_ended(&process));
    kill(process.pid, SIGCONT);
    assert_text(process_describe(process_wait(&process)), "exited with status 7");
}

START_TEST(a_stopped_process_is_waited_for) {
    const char *script =
        "(sleep 0.2; while kill -CONT $$; do sleep 0.1; done) & kill -STOP $$; exit 7";
    Process process = start_stopped(script);
    assert_text(process_describe(process_wait(&process)), "exited with status 7");
    process = start_stopped(script);
    ck_assert_int_eq(process_await_any(), process.pid);
    ck_assert(process_ended(&process));
    process_wait(&process);
}

TEST_SUITE("process", a_stopped_process_has_not_ended, a_stopped_process_is_waited_for)
