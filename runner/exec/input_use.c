#include "exec/input_use.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

// Systems that update an access time lazily still do so when it is this old.
enum { LONG_AGO = 1 };

static const struct timespec UNREAD[2] = {{LONG_AGO}, {.tv_nsec = UTIME_OMIT}};

void input_use_reset(int fd, Words paths) {
    futimens(fd, UNREAD);
    vec_each(path, &paths) utimensat(AT_FDCWD, *path, UNREAD, 0);
}

static bool looks_unread(int fd) {
    struct stat info;
    return fstat(fd, &info) == 0 && info.st_atime == LONG_AGO;
}

// A read of our own shows whether the file system would have noted the program's.
static bool is_surely_unread(int fd) {
    char byte;
    return looks_unread(fd) && pread(fd, &byte, 1, 0) == 1 && !looks_unread(fd);
}

bool input_use_was_read(int fd, Words paths) {
    bool read = lseek(fd, 0, SEEK_CUR) > 0 || !is_surely_unread(fd);
    vec_each(path, &paths) {
        int copy = open(*path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
        read |= copy < 0 || !is_surely_unread(copy);
        if (copy >= 0) close(copy);
    }
    return read;
}
