#include "cli/prompt.h"

#include <aoc/strbuf.h>
#include <stdio.h>
#include <termios.h>
#include <unistd.h>

#include "base/cleanup.h"

static struct termios before;

static void restore_terminal(void) { tcsetattr(STDIN_FILENO, TCSAFLUSH, &before); }

Str prompt_line(const char *question) {
    fputs(question, stderr);
    StrBuf line = {0};
    for (char byte; read(STDIN_FILENO, &byte, 1) == 1 && byte != '\n';) strbuf_put(&line, byte);
    return str_trim(strbuf_str(&line));
}

Str prompt_secret(const char *question) {
    tcgetattr(STDIN_FILENO, &before);
    struct termios silent = before;
    silent.c_lflag &= ~(tcflag_t)ECHO;
    cleanup_set_terminal(restore_terminal);
    tcsetattr(STDIN_FILENO, TCSANOW, &silent);
    Str line = prompt_line(question);
    restore_terminal();
    cleanup_set_terminal(NULL);
    fputc('\n', stderr);
    return line;
}
