#include "exec/scratch.h"

#include <fcntl.h>
#include <ftw.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/cleanup.h"
#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"
#include "base/process.h"
#include "base/text.h"
#include "workspace/pattern.h"

enum { REMOVAL_TRIES = 20, OPEN_FOLDERS = 16 };

static int remove_entry(const char *path, const struct stat *info, int kind, struct FTW *walk) {
    (void)info, (void)kind, (void)walk;
    remove(path);
    return 0;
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
        nftw(top, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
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
