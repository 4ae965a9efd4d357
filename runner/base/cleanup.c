#include "base/cleanup.h"

#include <aoc/clock.h>
#include <aoc/fail.h>
#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum { TERMINAL_SLOTS = 4 };

static const int ENDINGS[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE};

static volatile struct {
    pid_t leader;
    int signal;
    bool is_fork;
} groups[CLEANUP_SLOTS];
static const char *volatile files[CLEANUP_SLOTS];
static volatile struct { void (*undo)(void), (*redo)(void); } changes[TERMINAL_SLOTS];
static _Atomic int64_t suspended_ns;

static void undo_changes(void) {
    for (int i = TERMINAL_SLOTS; i--;)
        if (changes[i].undo) changes[i].undo();
}

static void signal_groups(int signal) {
    for (int i = 0; i < CLEANUP_SLOTS; i++)
        if (groups[i].leader) kill(-groups[i].leader, signal ? signal : groups[i].signal);
}

static void clean_up(void) {
    undo_changes();
    signal_groups(0);
    signal_groups(SIGCONT);
    for (int i = 0; i < CLEANUP_SLOTS; i++)
        if (groups[i].leader) waitpid(groups[i].leader, NULL, 0);
    for (int i = 0; i < CLEANUP_SLOTS; i++)
        if (files[i]) unlink(files[i]);
}

static sigset_t held_signals(void) {
    sigset_t set;
    sigemptyset(&set);
    for (int i = 0; i < AOC_COUNT(ENDINGS); i++) sigaddset(&set, ENDINGS[i]);
    return set;
}

// The runner dies of the same signal, so that the shell knows that it was interrupted. A fork hears
// of Ctrl-C as such, so that it can say where its day was.
static void on_ending(int number) {
    for (int i = 0; i < CLEANUP_SLOTS; i++)
        if (number == SIGINT && groups[i].is_fork) groups[i].signal = SIGINT;
    clean_up();
    signal(number, SIG_DFL);
    raise(number);
}

// A fork is waited for, or it might stop itself only after it has been told to continue.
static void suspend_groups(void) {
    for (int i = 0; i < CLEANUP_SLOTS; i++) {
        pid_t leader = groups[i].leader;
        if (!leader) continue;
        kill(-leader, groups[i].is_fork ? SIGTSTP : SIGSTOP);
        if (groups[i].is_fork)
            waitid(P_PID, (id_t)leader, &(siginfo_t){0}, WSTOPPED | WEXITED | WNOWAIT);
    }
}

static void on_suspend(int number) {
    (void)number;
    int saved_errno = errno;
    undo_changes();
    suspend_groups();
    int64_t start = clock_ns();
    raise(SIGSTOP);
    suspended_ns += clock_ns() - start;
    signal_groups(SIGCONT);
    errno = saved_errno;
}

static void on_continue(int number) {
    (void)number;
    int saved_errno = errno;
    for (int i = 0; i < TERMINAL_SLOTS; i++)
        if (changes[i].undo && changes[i].redo) changes[i].redo();
    errno = saved_errno;
}

static void handle(int number, void (*handler)(int)) {
    struct sigaction before,
        action = {.sa_handler = handler, .sa_mask = held_signals(), .sa_flags = SA_RESTART};
    sigaction(number, &action, &before);
    if (number == SIGHUP && before.sa_handler == SIG_IGN) sigaction(number, &before, NULL); // nohup
}

void cleanup_start(void) {
    for (int i = 0; i < AOC_COUNT(ENDINGS); i++) handle(ENDINGS[i], on_ending);
    handle(SIGTSTP, on_suspend);
    handle(SIGCONT, on_continue);
    signal(SIGXFSZ, SIG_IGN); // so that the write fails, as on a full disk
    signal(SIGCHLD, SIG_DFL);
    atexit(clean_up);
}

static void add_group(pid_t leader, int signal, bool is_fork) {
    int slot = 0;
    while (slot < CLEANUP_SLOTS && groups[slot].leader) slot++;
    AOC_ASSERT(slot < CLEANUP_SLOTS);
    groups[slot].signal = signal;
    groups[slot].is_fork = is_fork;
    groups[slot].leader = leader;
}

void cleanup_add_group(pid_t leader, int signal) { add_group(leader, signal, false); }
void cleanup_add_fork(pid_t leader) { add_group(leader, SIGTERM, true); }

void cleanup_forget_all(void) {
    for (int i = 0; i < CLEANUP_SLOTS; i++) {
        groups[i].leader = 0;
        files[i] = NULL;
    }
    for (int i = 0; i < TERMINAL_SLOTS; i++) changes[i].undo = NULL;
}

void cleanup_drop_group(pid_t leader) {
    for (int i = 0; i < CLEANUP_SLOTS; i++)
        if (groups[i].leader == leader) groups[i].leader = 0;
}

void cleanup_add_file(const char *path) {
    int slot = 0;
    while (slot < CLEANUP_SLOTS && files[slot]) slot++;
    AOC_ASSERT(slot < CLEANUP_SLOTS);
    files[slot] = path;
}

void cleanup_drop_file(const char *path) {
    for (int i = 0; i < CLEANUP_SLOTS; i++)
        if (files[i] == path) files[i] = NULL;
}

void cleanup_add_terminal(void (*undo)(void), void (*redo)(void)) {
    cleanup_drop_terminal(undo);
    int slot = 0;
    while (slot < TERMINAL_SLOTS && changes[slot].undo) slot++;
    AOC_ASSERT(slot < TERMINAL_SLOTS);
    changes[slot].redo = redo;
    changes[slot].undo = undo;
}

void cleanup_drop_terminal(void (*undo)(void)) {
    for (int i = 0; i < TERMINAL_SLOTS; i++)
        if (changes[i].undo == undo) changes[i].undo = NULL;
}

int64_t cleanup_suspended_ns(void) { return suspended_ns; }

int64_t cleanup_running_ns(void) {
    int64_t now = clock_ns();
    return now - suspended_ns;
}

void cleanup_hold(void) {
    sigset_t set = held_signals();
    sigprocmask(SIG_BLOCK, &set, NULL);
}

void cleanup_resume(void) {
    sigset_t set = held_signals();
    sigprocmask(SIG_UNBLOCK, &set, NULL);
}
