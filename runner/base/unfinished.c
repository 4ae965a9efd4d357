#include "base/unfinished.h"

#include <dirent.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/path.h"

// templates/gitignore has this name too.
#define PREFIX ".aoc-unfinished-"

// A writer holds a lock on its file, which the system releases however the writer ends.
static void remove_abandoned(const char *folder) {
    DIR *entries = opendir(folder);
    if (!entries) return;
    for (const struct dirent *entry; (entry = readdir(entries));) {
        if (!str_starts(entry->d_name, PREFIX)) continue;
        const char *path = path_join(folder, entry->d_name);
        int fd = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
        if (fd < 0) continue;
        if (flock(fd, LOCK_EX | LOCK_NB) == 0) unlink(path);
        close(fd);
    }
    closedir(entries);
}

int unfinished_create(const char *folder, const char **path) {
    remove_abandoned(folder);
    for (;;) {
        char *name = str_cstr(str_of(path_join(folder, PREFIX "XXXXXX")));
        *path = name;
        int fd = mkstemp(name);
        struct stat info;
        // Another aoc may have taken it for abandoned just before it was locked.
        if (fd < 0 || flock(fd, LOCK_EX) != 0 || fstat(fd, &info) != 0 || info.st_nlink > 0)
            return fd;
        close(fd);
    }
}
