// Reads and writes files.
#pragma once

#include <aoc/str.h>
#include <sys/types.h>

#include "base/error.h"

// The size of the largest file that is read.
enum { FILE_LIMIT_MIB = 256 };

// Changes whenever the file does. It is all zero for a missing file.
typedef struct {
    int64_t modified_ns, changed_ns, size, inode;
} FileStamp;

FileStamp file_stamp(const char *path);
bool file_stamps_equal(FileStamp a, FileStamp b);
bool file_exists(const char *path);

// Reads a file that a user may have saved, or standard input for "-". The text is UTF-8 with no
// byte-order mark, NUL-terminated, and every line ends with LF. Nothing decodes it again.
bool file_read_text(const char *path, Str *text, Error *error);

// Reads the bytes as they are, and adds a NUL. `name` is for messages.
bool file_read(const char *path, Str *bytes, Error *error);
bool file_read_fd(int fd, const char *name, Str *bytes, Error *error);

// Replaces a file by way of a temporary one, so that it has either all its old or all its new
// content. Its folder is made if need be. A link is followed, an existing file keeps its
// permissions, and a read-only one is refused.
bool file_write(const char *path, Str bytes, Error *error);

// Gives that refusal early, before work whose result could not be saved.
bool file_check_writable(const char *path, Error *error);

// Replaces a file as file_write() does, whatever its permissions, with one that only the user can
// read.
bool file_write_private(const char *path, Str bytes, Error *error);

// As file_write(), but an existing file is left alone. `*created` says whether this call made the
// file.
bool file_create(const char *path, Str bytes, bool *created, Error *error);

// Writes straight into a file, making its folder if need be, and does not wait for the disk. This
// is for files that can be made again.
bool file_put(const char *path, Str bytes, Error *error);

// Writes all the bytes, or returns false with errno set.
bool file_write_fd(int fd, Str bytes);

// Opens a temporary file that holds `bytes` and has no name. The caller closes it.
bool file_anonymous(Str bytes, int *fd, Error *error);

// Waits until no other process holds the lock on `folder`, which is made if need be. Closing `*fd`
// or exiting releases it. Hold it from reading a file to writing it back. It does not nest.
// After two seconds, or sooner if the holder is suspended, this says whom it is waiting for.
bool file_lock(const char *folder, int *fd, Error *error);
