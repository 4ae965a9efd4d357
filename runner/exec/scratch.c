#include "exec/scratch.h"

#include <dirent.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/select.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/cleanup.h"
#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"
#include "base/process.h"
#include "base/text.h"
#include "workspace/pattern.h"

enum { REMOVAL_TRIES = 20 };

// A program may have taken away our right to read a folder or to change it. No link is followed.
static void remove_all(int parent, const char *name) {
    struct stat info;
    if (fstatat(parent, name, &info, AT_SYMLINK_NOFOLLOW) != 0) return;
    bool is_folder = S_ISDIR(info.st_mode);
    if (is_folder) fchmodat(parent, name, S_IRWXU, 0);
    DIR *folder =
        is_folder ? fdopendir(openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW)) : NULL;
    for (const struct dirent *entry; folder && (entry = readdir(folder));)
        if (!str_eq(entry->d_name, ".") && !str_eq(entry->d_name, ".."))
            remove_all(dirfd(folder), entry->d_name);
    if (folder) closedir(folder);
    unlinkat(parent, name, is_folder ? AT_REMOVEDIR : 0);
}

static void wake(int number) { (void)number; }

// The pipe ends when the runner does, whatever killed it. SIGTERM comes from a runner that is
// ending on a signal and waits for the folder to be gone.
_Noreturn static void be_janitor(const char *top, int lifeline) {
    sigset_t others;
    sigfillset(&others);
    sigprocmask(SIG_SETMASK, &others, NULL);
    sigdelset(&others, SIGTERM);
    sigaction(SIGTERM, &(struct sigaction){.sa_handler = wake}, NULL);
    dup2(lifeline, STDIN_FILENO);
    fd_set readable;
    FD_ZERO(&readable);
    FD_SET(STDIN_FILENO, &readable);
    pselect(STDIN_FILENO + 1, &readable, NULL, NULL, NULL, &others);
    // A program that is being killed at this moment may still add a file.
    for (int tries = 0; tries < REMOVAL_TRIES && file_exists(top); tries++)
        remove_all(AT_FDCWD, top);
    _exit(EXIT_SUCCESS);
}

static bool make_top(Scratch *scratch, const char **top, Error *error) {
    char *path = str_cstr(str_of(path_join(path_temporary(), "aoc-run-XXXXXX")));
    int ends[2];
    if (!process_pipe(ends, error)) return false;
    cleanup_hold();
    pid_t janitor = mkdtemp(path) ? fork() : -1;
    if (janitor < 0) error_fill_system(error, "make a scratch folder in", path_temporary());
    if (janitor >= 0) setpgid(janitor, 0); // in both processes, since either may run first
    if (janitor <= 0) close(ends[1]);
    if (janitor == 0) be_janitor(path, ends[0]);
    if (janitor > 0) cleanup_add_group(janitor, SIGTERM);
    if (janitor < 0) rmdir(path);
    cleanup_resume();
    close(ends[0]);
    if (janitor > 0) *scratch = (Scratch){.janitor = janitor, .lifeline = ends[1]};
    *top = path;
    return janitor > 0;
}

// How many folders the names climb above the one that they start from.
static int levels_climbed(Words names) {
    int most = 0;
    vec_each(name, &names) {
        int levels = 0;
        for (Str rest = str_of(pattern_normalise(*name)); str_skip(&rest, "../");) levels++;
        most = levels > most ? levels : most;
    }
    return most;
}

static bool copy_files(const Program *program, const char *folder, Error *error) {
    vec_each(name, &program->file_names) {
        vec_each(home, &program->homes) {
            const char *original = path_join(*home, *name);
            Str bytes;
            if (!file_exists(original)) continue;
            if (!file_read(original, &bytes, error) ||
                !file_put(path_join(folder, *name), bytes, error))
                return false;
            break;
        }
    }
    return true;
}

bool scratch_open(const Program *program, Str input, Scratch *scratch, Error *error) {
    *scratch = (Scratch){0};
    Words argv = {0}, names = program->input_names, all_names = {0};
    words_extend(&argv, program->command);
    words_extend(&argv, program->args);
    bool takes_name = str_contains(words_join(argv, " "), INPUT_MARK);
    if (takes_name && names.len == 0) words_add(&names, "input.txt");

    const char *folder = NULL;
    if ((program->in_scratch || takes_name) && !make_top(scratch, &folder, error)) return false;
    words_extend(&all_names, names);
    words_extend(&all_names, program->file_names);
    for (int levels = levels_climbed(all_names); folder && levels > 0; levels--)
        folder = path_join(folder, "below");
    if (folder && !(folder_make(folder, error) && copy_files(program, folder, error))) return false;
    vec_each(name, &names) {
        vec_push(&scratch->inputs, path_join(folder, *name));
        if (!file_put(vec_last(&scratch->inputs), input, error)) return false;
    }

    // As in "$(cat input.txt)", the text loses its last newlines.
    while (!program->raw && str_ends(input, "\n")) input.len--;
    const char *text = program_takes_text(program) ? str_cstr(input) : "";
    scratch->folder = program->in_scratch ? folder : program->folder;
    vec_each(word, &argv) {
        const char *name = !takes_name           ? ""
                           : program->in_scratch ? names.items[0]
                                                 : scratch->inputs.items[0];
        Str named = words_replace(str_of(*word), INPUT_MARK, name);
        vec_push(&scratch->argv, words_replace(named, TEXT_MARK, text).data);
    }
    return true;
}

void scratch_close(Scratch *scratch) {
    if (!scratch->janitor) return;
    close(scratch->lifeline);
    cleanup_hold();
    waitpid(scratch->janitor, NULL, 0);
    cleanup_drop_group(scratch->janitor);
    cleanup_resume();
    scratch->janitor = 0;
}

void scratch_hand_over(const Scratch *scratch) {
    if (scratch->janitor) fcntl(scratch->lifeline, F_SETFD, 0);
}

// Systems that update an access time lazily still do so when it is this old.
enum { LONG_AGO = 1 };

static const struct timespec UNREAD[2] = {{LONG_AGO}, {.tv_nsec = UTIME_OMIT}};

void scratch_mark_unread(const Scratch *scratch, int fd) {
    futimens(fd, UNREAD);
    vec_each(path, &scratch->inputs) utimensat(AT_FDCWD, *path, UNREAD, 0);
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

bool scratch_was_read(const Scratch *scratch, int fd) {
    bool read = lseek(fd, 0, SEEK_CUR) > 0 || !is_surely_unread(fd);
    vec_each(path, &scratch->inputs) {
        int copy = open(*path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
        read |= copy < 0 || !is_surely_unread(copy);
        if (copy >= 0) close(copy);
    }
    return read;
}
