#include "base/cleanup.h"

#include <aoc/fail.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static const int ENDINGS[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE};

static volatile struct {
    pid_t leader;
    int signal;
} groups[CLEANUP_SLOTS];
static const char *volatile files[CLEANUP_SLOTS];
static void (*volatile restore_terminal)(void);

static void signal_groups(int signal) {
    for (int i = 0; i < CLEANUP_SLOTS; i++)
        if (groups[i].leader) kill(-groups[i].leader, signal ? signal : groups[i].signal);
}

static void clean_up(void) {
    if (restore_terminal) restore_terminal();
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

// Ending by the same signal tells the shell what happened.
static void on_ending(int number) {
    clean_up();
    signal(number, SIG_DFL);
    raise(number);
}

static void on_suspend(int number) {
    (void)number;
    if (restore_terminal) restore_terminal();
    signal_groups(SIGSTOP);
    raise(SIGSTOP);
    signal_groups(SIGCONT);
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
    signal(SIGXFSZ, SIG_IGN); // so that the write fails, as on a full disk
    signal(SIGCHLD, SIG_DFL);
    atexit(clean_up);
}

void cleanup_add_group(pid_t leader, int signal) {
    int slot = 0;
    while (slot < CLEANUP_SLOTS && groups[slot].leader) slot++;
    AOC_ASSERT(slot < CLEANUP_SLOTS);
    groups[slot].signal = signal;
    groups[slot].leader = leader;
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

void cleanup_set_terminal(void (*restore)(void)) { restore_terminal = restore; }

void cleanup_hold(void) {
    sigset_t set = held_signals();
    sigprocmask(SIG_BLOCK, &set, NULL);
}

void cleanup_resume(void) {
    sigset_t set = held_signals();
    sigprocmask(SIG_UNBLOCK, &set, NULL);
}
