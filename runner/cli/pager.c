#include "cli/pager.h"

#include <stdlib.h>
#include <unistd.h>

#include "base/file.h"
#include "base/path.h"
#include "base/process.h"
#include "base/say.h"
#include "base/terminal.h"
#include "base/text.h"

static bool fits_screen(Str text) {
    int rows = terminal_size(stdout).rows - 1; // one is for the prompt
    for (; text.len > 0; rows--) str_cut(&text, "\n");
    return rows >= 0;
}

// Taking the pager's place, rather than waiting for it, leaves Ctrl-C and Ctrl-Z to the pager.
static void become_pager(Str text) {
    const char *choice = getenv("PAGER");
    Process pager = {0};
    if (!words_split(str_of(choice ? choice : "less"), &pager.argv) || pager.argv.len == 0 ||
        !path_of_program(pager.argv.items[0]))
        return;
    // -R lets colours through. The user's own options follow, and so prevail.
    words_add(&pager.variables, text_format("LESS=-R %.*s", STR_ARG(str_of(getenv("LESS")))));
    Error error;
    int fd;
    if (file_anonymous(text, &fd, &error) && dup2(fd, STDIN_FILENO) >= 0)
        process_replace(&pager, &error);
}

void pager_show(Str text) {
    say_clear_progress();
    fflush(stdout);
    if (terminal_is(stdout) && !fits_screen(text)) become_pager(text);
    fwrite(text.data, 1, (size_t)text.len, stdout);
}
