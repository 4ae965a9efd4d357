#include "cli/prompt.h"

#include <aoc/strbuf.h>
#include <stdio.h>
#include <strings.h>
#include <unistd.h>

#include "base/cleanup.h"
#include "base/file.h"
#include "base/keyboard.h"
#include "base/say.h"
#include "base/terminal.h"
#include "base/text.h"

static Str open_question;

static void ask(void) { file_write_fd(STDERR_FILENO, open_question); }

static void leave_question(void) {}

// After Ctrl-Z and `fg` the question is asked again, since what was typed is gone.
Str prompt_line(const char *question) {
    open_question = str_of(question);
    cleanup_add_terminal(leave_question, ask);
    ask();
    StrBuf line = {0};
    for (char byte; read(STDIN_FILENO, &byte, 1) == 1 && byte != '\n';) strbuf_put(&line, byte);
    cleanup_drop_terminal(leave_question);
    return str_trim(strbuf_str(&line));
}

bool prompt_is_possible(void) { return isatty(STDIN_FILENO) && isatty(STDERR_FILENO); }

bool prompt_confirm(const char *question) {
    fflush(stdout);
    say_clear_progress();
    for (;;) {
        const char *reply =
            str_cstr(prompt_line(text_format("%s [y/N] ", terminal_line(str_of(question)))));
        if (!strcasecmp(reply, "y") || !strcasecmp(reply, "yes")) return true;
        if (!*reply || !strcasecmp(reply, "n") || !strcasecmp(reply, "no")) return false;
    }
}

Str prompt_secret(const char *question) {
    keyboard_set(KEYBOARD_HIDDEN_LINES);
    Str line = prompt_line(question);
    keyboard_restore();
    fputc('\n', stderr);
    return line;
}
