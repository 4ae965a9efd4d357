#include "base/file.h"

#include <aoc/strbuf.h>
#include <aoc/utf8.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/cleanup.h"
#include "base/folder.h"
#include "base/path.h"
#include "base/system.h"

static int64_t ns_of(struct timespec time) { return time.tv_sec * 1000000000 + time.tv_nsec; }

FileStamp file_stamp(const char *path) {
    struct stat info;
    if (stat(path, &info) != 0) return (FileStamp){0};
    return (FileStamp){ns_of(system_modified(&info)), ns_of(system_changed(&info)), info.st_size,
                       (int64_t)info.st_ino};
}

bool file_stamps_equal(FileStamp a, FileStamp b) { return memcmp(&a, &b, sizeof a) == 0; }

bool file_exists(const char *path) { return access(path, F_OK) == 0; }

bool file_read_fd(int fd, const char *name, Str *bytes, Error *error) {
    const ptrdiff_t limit = (ptrdiff_t)FILE_LIMIT_MIB << 20;
    struct stat info;
    ptrdiff_t size = fstat(fd, &info) == 0 && S_ISREG(info.st_mode) ? info.st_size : 0;
    StrBuf buf = {0};
    while (size <= limit && buf.len <= limit) {
        ptrdiff_t room = size > buf.len ? size - buf.len : size ? 16 : 65536;
        ssize_t got = read(fd, strbuf_reserve(&buf, room), (size_t)room);
        if (got == 0) {
            *bytes = strbuf_str(&buf);
            return true;
        }
        if (got < 0 && errno != EINTR) return error_system(error, "read", name);
        if (got > 0) buf.len += got;
        if (buf.len > size) size = 0; // it grew
    }
    return error_at(error, name, 0, "the file is larger than the limit of %d MiB", FILE_LIMIT_MIB);
}

bool file_read(const char *path, Str *bytes, Error *error) {
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    if (fd < 0) return error_system(error, "read", path);
    bool ok = file_read_fd(fd, path, bytes, error);
    close(fd);
    return ok;
}

bool file_read_text(const char *path, Str *text, Error *error) {
    bool read = str_eq(path, "-") ? file_read_fd(STDIN_FILENO, "standard input", text, error)
                                  : file_read(path, text, error);
    if (read) *text = utf8_from_file(*text);
    return read;
}

bool file_write_fd(int fd, Str bytes) {
    while (bytes.len > 0) {
        ssize_t written = write(fd, bytes.data, (size_t)bytes.len);
        if (written < 0 && errno != EINTR) return false;
        bytes = str_slice(bytes, written, bytes.len);
    }
    return true;
}

static mode_t usual_mode(const char *path) {
    struct stat info;
    if (stat(path, &info) == 0) return info.st_mode & 0777;
    mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

// Writes a temporary file beside `path`, and has `place` put it there.
static bool write_beside(const char *path, Str bytes, mode_t mode,
                         int (*place)(const char *, const char *), Error *error) {
    if (!folder_make(path_parent(path), error)) return false;
    char *temporary = str_cstr(str_of(path_join(path_parent(path), ".aoc-XXXXXX")));
    cleanup_hold();
    int fd = mkstemp(temporary);
    bool ok = fd >= 0 && file_write_fd(fd, bytes) && fchmod(fd, mode) == 0 && fsync(fd) == 0 &&
              place(temporary, path) == 0;
    int cause = errno;
    if (fd >= 0) {
        close(fd);
        unlink(temporary);
    }
    cleanup_resume();
    errno = cause;
    return ok || error_system(error, "write", path);
}

// Renaming over /dev/stdout or a pipe would replace it.
static bool is_stream(const char *path) {
    struct stat info;
    return stat(path, &info) == 0 && (S_ISCHR(info.st_mode) || S_ISFIFO(info.st_mode));
}

bool file_put(const char *path, Str bytes, Error *error) {
    if (!folder_make(path_parent(path), error)) return false;
    int fd = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    bool ok = (fd >= 0 && file_write_fd(fd, bytes)) || error_system(error, "write", path);
    if (fd >= 0) close(fd);
    return ok;
}

// A rename needs only the folder's permission, and root needs none, so the mode is asked as well.
bool file_check_writable(const char *path, Error *error) {
    if (!file_exists(path) || (access(path, W_OK) == 0 && usual_mode(path) & 0222)) return true;
    return error_at(error, path, 0, "the file is read-only, so it was left as it is");
}

bool file_write(const char *path, Str bytes, Error *error) {
    if (is_stream(path)) return file_put(path, bytes, error);
    return file_check_writable(path, error) &&
           write_beside(path_resolved(path), bytes, usual_mode(path), rename, error);
}

bool file_write_private(const char *path, Str bytes, Error *error) {
    return write_beside(path_resolved(path), bytes, 0600, rename, error);
}

// link() refuses to replace a file, but not every file system has it.
static int place_if_absent(const char *temporary, const char *path) {
    if (link(temporary, path) == 0) return 0;
    return errno == EEXIST ? -1 : rename(temporary, path);
}

bool file_create(const char *path, Str bytes, bool *created, Error *error) {
    *created =
        !file_exists(path) && write_beside(path, bytes, usual_mode(path), place_if_absent, error);
    return *created || file_exists(path);
}

static int open_anonymous(void) {
    int memory = system_memory_file();
    if (memory >= 0) return memory;
    char *name = str_cstr(str_of(path_join(path_temporary(), "aoc-XXXXXX")));
    int fd = mkstemp(name);
    if (fd < 0) return fd;
    unlink(name);
    fcntl(fd, F_SETFD, FD_CLOEXEC);
    return fd;
}

bool file_anonymous(Str bytes, int *fd, Error *error) {
    *fd = open_anonymous();
    if (*fd >= 0 && file_write_fd(*fd, bytes) && lseek(*fd, 0, SEEK_SET) == 0) return true;
    error_fill_system(error, "write", "a temporary file");
    if (*fd >= 0) close(*fd);
    return false;
}
