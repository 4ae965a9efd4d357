#include "base/unfinished.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/path.h"

#define PREFIX ".aoc-unfinished-"
#define FILE_NAME "file"

static int open_folder(const char *path) {
    return open(path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
}

static void remove_folder(const char *path, int fd) {
    unlinkat(fd, FILE_NAME, 0);
    unlinkat(fd, ".gitignore", 0);
    rmdir(path);
}

// A writer holds a lock on its folder, which the system releases however the writer ends.
static void remove_abandoned(const char *parent) {
    DIR *entries = opendir(parent);
    if (!entries) return;
    for (const struct dirent *entry; (entry = readdir(entries));) {
        if (!str_starts(entry->d_name, PREFIX)) continue;
        const char *path = path_join(parent, entry->d_name);
        int fd = open_folder(path);
        if (fd < 0) continue;
        if (flock(fd, LOCK_EX | LOCK_NB) == 0) remove_folder(path, fd);
        close(fd);
    }
    closedir(entries);
}

// Another aoc may take the new folder for abandoned just before it is locked, so this may try
// again.
static bool make_locked_folder(const char *parent, Unfinished *file) {
    for (;;) {
        file->folder = mkdtemp(str_cstr(str_of(path_join(parent, PREFIX "XXXXXX"))));
        if (!file->folder) return false;
        file->lock = open_folder(file->folder);
        if (file->lock < 0 && errno != ENOENT) return false;
        if (file->lock < 0) continue;
        flock(file->lock, LOCK_EX);
        if (access(file->folder, F_OK) == 0) return true;
        close(file->lock);
    }
}

static int create(int folder, const char *name) {
    return openat(folder, name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
}

bool unfinished_begin(const char *parent, Unfinished *file) {
    *file = (Unfinished){.lock = -1, .fd = -1};
    remove_abandoned(parent);
    if (!make_locked_folder(parent, file)) return false;
    int rules = create(file->lock, ".gitignore");
    if (rules < 0) return false;
    bool ignored = write(rules, "*\n", 2) >= 0;
    close(rules);
    file->path = path_join(file->folder, FILE_NAME);
    if (ignored) file->fd = create(file->lock, FILE_NAME);
    return file->fd >= 0;
}

void unfinished_end(const Unfinished *file) {
    if (file->fd >= 0) close(file->fd);
    if (file->folder) remove_folder(file->folder, file->lock);
    if (file->lock >= 0) close(file->lock);
}
