// A fork has its own copy of each FILE, but shares the position in the open file with its parent.
// So what part 1 reads from a file that `prepare` opened would be gone for part 2.
#include <fcntl.h>
#include <unistd.h>

#include "harness.h"
#include "system.h"

typedef struct {
    int fd;
    off_t offset;
} Position;

struct Files {
    bool inherited[SYSTEM_DESCRIPTORS];
    Vec(Position) positions;
};

Files *files_before_prepare(void) {
    Files *files = arena_new(Files, 1);
    system_find_open(files->inherited);
    return files;
}

bool files_save(Files *files) {
    bool is_open[SYSTEM_DESCRIPTORS], restorable = true;
    system_find_open(is_open);
    for (int fd = 0; fd < SYSTEM_DESCRIPTORS; fd++) {
        if (!is_open[fd] || (files->inherited[fd] && fd != STDIN_FILENO)) continue;
        int mode = fcntl(fd, F_GETFL) & O_ACCMODE;
        if (mode == O_WRONLY) continue; // part 2 adds to a log, and does not overwrite it
        off_t offset = lseek(fd, 0, SEEK_CUR);
        if (offset >= 0) vec_push(&files->positions, (Position){fd, offset});
        restorable &= fd == STDIN_FILENO || (offset >= 0 && mode == O_RDONLY);
    }
    return restorable;
}

void files_restore(const Files *files) {
    vec_each(position, &files->positions) lseek(position->fd, position->offset, SEEK_SET);
}
