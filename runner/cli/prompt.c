#include "cli/prompt.h"

#include <aoc/strbuf.h>
#include <stdio.h>
#include <strings.h>
#include <unistd.h>

#include "base/keyboard.h"
#include "base/say.h"
#include "base/terminal.h"
#include "base/text.h"

Str prompt_line(const char *question) {
    fputs(question, stderr);
    StrBuf line = {0};
    for (char byte; read(STDIN_FILENO, &byte, 1) == 1 && byte != '\n';) strbuf_put(&line, byte);
    return str_trim(strbuf_str(&line));
}

bool prompt_is_possible(void) { return isatty(STDIN_FILENO) && isatty(STDERR_FILENO); }

bool prompt_confirm(const char *question) {
    fflush(stdout);
    say_nothing();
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
