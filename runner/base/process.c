#include "base/process.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/cleanup.h"
#include "base/file.h"
#include "base/system.h"
#include "base/text.h"

static Str name_of(const char *variable) {
    Str rest = str_of(variable);
    return str_cut(&rest, "=");
}

static bool is_inherited(const char *variable, Words added) {
    Str name = name_of(variable);
    if (str_eq(name, "AOC_SESSION") || str_eq(name, "ADVENT_OF_CODE_SESSION")) return false;
    vec_each(other, &added) {
        if (str_eq(name_of(*other), name)) return false;
    }
    return true;
}

static char **null_terminated(Words words) {
    Words copy = {0};
    words_extend(&copy, words);
    vec_push(&copy, NULL);
    return (char **)copy.items;
}

static char **environment_of(const Process *process) {
    Words variables = {0};
    for (char **variable = environ; *variable; variable++)
        if (is_inherited(*variable, process->variables)) vec_push(&variables, *variable);
    words_extend(&variables, process->variables);
    return null_terminated(variables);
}

static void redirect(posix_spawn_file_actions_t *actions, int from, int to) {
    if (from == PROCESS_NOWHERE)
        posix_spawn_file_actions_addopen(actions, to, "/dev/null", O_RDWR, 0);
    else if (from > 0)
        posix_spawn_file_actions_adddup2(actions, from, to);
}

static int spawn(Process *process) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    redirect(&actions, process->in, STDIN_FILENO);
    redirect(&actions, process->out, STDOUT_FILENO);
    redirect(&actions, process->err, STDERR_FILENO);
    if (process->folder) system_spawn_in(&actions, process->folder);

    sigset_t none;
    sigemptyset(&none);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK |
                                              (process->foreground ? 0 : POSIX_SPAWN_SETPGROUP));

    char **argv = null_terminated(process->argv);
    vec_each(fd, &process->shared) fcntl(*fd, F_SETFD, 0);
    int failure =
        posix_spawnp(&process->pid, argv[0], &actions, &attributes, argv, environment_of(process));
    vec_each(fd, &process->shared) fcntl(*fd, F_SETFD, FD_CLOEXEC);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return failure;
}

bool process_start(Process *process, Error *error) {
    cleanup_hold();
    int failure = spawn(process);
    if (!failure && !process->foreground)
        cleanup_add_group(process->pid, process->gently ? SIGTERM : SIGKILL);
    cleanup_resume();
    errno = failure;
    return !failure || error_system(error, "run", process->argv.items[0]);
}

// Returns the id of a child that has ended, 0 if none has, or -1 if there is no such child. The
// process stays a zombie, so that its id cannot be given to another one yet.
static pid_t await_end(idtype_t which, pid_t pid, int options) {
    for (;;) {
        siginfo_t info = {0};
        if (waitid(which, (id_t)pid, &info, WEXITED | WNOWAIT | options) != 0) {
            if (errno == EINTR) continue;
            return -1;
        }
        if (info.si_code != CLD_STOPPED) return info.si_pid;
        // macOS 26 reports a stopped child unasked, and again at once for as long as it is stopped.
        if (options & WNOHANG) return 0;
        nanosleep(&(struct timespec){.tv_nsec = 10000000}, NULL);
    }
}

bool process_ended(const Process *process) { return await_end(P_PID, process->pid, WNOHANG) != 0; }

int process_wait(Process *process) {
    await_end(P_PID, process->pid, 0);
    if (!process->foreground) kill(-process->pid, SIGKILL);
    cleanup_drop_group(process->pid);
    int status = 0;
    waitpid(process->pid, &status, 0);
    return status;
}

pid_t process_await_any(void) { return await_end(P_ALL, 0, 0); }

bool process_fork(Process *process, int (*function)(const void *), const void *argument,
                  Error *error) {
    fflush(NULL);
    cleanup_hold();
    process->gently = true;
    process->pid = fork();
    if (process->pid >= 0 && !process->foreground) {
        setpgid(process->pid, 0); // in both, since either may run first
        if (process->pid > 0) cleanup_add_fork(process->pid);
    }
    if (process->pid == 0) {
        cleanup_forget_all();
        sigset_t none;
        sigemptyset(&none);
        sigprocmask(SIG_SETMASK, &none, NULL);
        exit(function(argument));
    }
    cleanup_resume();
    return process->pid > 0 || error_system(error, "start", "a process");
}

const char *process_output(Words argv) {
    Error ignored;
    int ends[2];
    if (!process_pipe(ends, &ignored)) return NULL;
    Process process = {argv, .in = PROCESS_NOWHERE, .out = ends[1], .err = PROCESS_NOWHERE};
    bool started = process_start(&process, &ignored);
    close(ends[1]);
    Str output = {0};
    bool read = started && file_read_fd(ends[0], "", &output, &ignored);
    close(ends[0]);
    return started && process_wait(&process) == 0 && read ? output.data : NULL;
}

bool process_replace(const Process *process, Error *error) {
    char **argv = null_terminated(process->argv);
    environ = environment_of(process);
    if (!process->folder || chdir(process->folder) == 0) execvp(vec_first(&process->argv), argv);
    return error_system(error, "run", argv[0]);
}

bool process_pipe(int ends[2], Error *error) {
    if (pipe(ends) != 0) return error_system(error, "make", "a pipe");
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    return true;
}

static const char *signal_name(int number) {
    switch (number) {
    case SIGABRT: return "SIGABRT";
    case SIGBUS: return "SIGBUS";
    case SIGFPE: return "SIGFPE";
    case SIGILL: return "SIGILL";
    case SIGKILL: return "SIGKILL";
    case SIGSEGV: return "SIGSEGV";
    case SIGTRAP: return "SIGTRAP";
    default: return text_format("signal %d", number);
    }
}

const char *process_describe(int wait_status) {
    if (!WIFSIGNALED(wait_status))
        return text_format("exited with status %d", WEXITSTATUS(wait_status));
    char *meaning = str_cstr(str_of(strsignal(WTERMSIG(wait_status))));
    *meaning = (char)tolower((unsigned char)*meaning);
    return text_format("was killed by %s (%s)", signal_name(WTERMSIG(wait_status)), meaning);
}
