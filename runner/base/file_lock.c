// file_lock() of "base/file.h". It has a file of its own since it uses say.c, which uses file.c.
#include <aoc/arena.h>
#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"
#include "base/say.h"
#include "base/system.h"

enum { TRY_EVERY_MS = 2, LOOK_EVERY_MS = 200, SILENT_MS = 2000 };

// The two builds of `watch` are a parent and its child, and often wait for each other.
static bool is_parent_or_child(pid_t pid) {
    return pid > 0 && (pid == getppid() ||
                       waitid(P_PID, (id_t)pid, &(siginfo_t){0}, WEXITED | WNOHANG | WNOWAIT) == 0);
}

static void say_holder(const char *folder, LockHolder holder) {
    long pid = holder.pid;
    if (holder.is_suspended)
        say("waiting for process %ld, which has locked %s and is suspended: resume it with 'fg' "
            "in its terminal, or end it with 'kill -KILL %ld'",
            pid, path_shown(folder), pid);
    else if (pid > 0)
        say("waiting for process %ld, which has locked %s", pid, path_shown(folder));
    else
        say("waiting for another aoc, which has locked %s; if it is suspended, resume it with 'fg'",
            path_shown(folder));
}

bool file_lock(const char *folder, int *fd, Error *error) {
    if (!folder_make(folder, error)) return false;
    *fd = open(folder, O_RDONLY | O_CLOEXEC);
    if (*fd < 0) return error_system(error, "lock", folder);
    LockHolder said = {.pid = -1};
    // If the file system has no locks, we go on without one.
    for (int64_t ms = TRY_EVERY_MS; flock(*fd, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
         ms += TRY_EVERY_MS) {
        if (ms % LOOK_EVERY_MS == 0) {
            ArenaMark mark = arena_mark(); // this may go on for hours
            LockHolder holder = system_lock_holder(*fd);
            bool is_news = holder.pid != said.pid || holder.is_suspended != said.is_suspended;
            if (is_news &&
                (holder.is_suspended || (ms >= SILENT_MS && !is_parent_or_child(holder.pid))))
                say_holder(folder, said = holder);
            arena_release(mark);
        }
        nanosleep(&(struct timespec){.tv_nsec = TRY_EVERY_MS * 1000000L}, NULL);
    }
    return true;
}
