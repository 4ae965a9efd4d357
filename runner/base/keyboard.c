#include "base/keyboard.h"

#include <signal.h>
#include <termios.h>
#include <unistd.h>

#include "base/cleanup.h"

static struct termios usual;
static volatile sig_atomic_t changed, wanted;

bool keyboard_in_background(void) {
    pid_t foreground = tcgetpgrp(STDIN_FILENO);
    return foreground > 0 && foreground != getpgrp();
}

static void apply(void) {
    if (keyboard_in_background() || (!changed && tcgetattr(STDIN_FILENO, &usual) != 0)) return;
    struct termios mode = usual;
    mode.c_lflag &= ~(tcflag_t)ECHO;
    if (wanted == KEYBOARD_KEYS) {
        mode.c_lflag &= ~(tcflag_t)ICANON;
        mode.c_cc[VMIN] = 1;
        mode.c_cc[VTIME] = 0;
    }
    changed = true;
    tcsetattr(STDIN_FILENO, TCSANOW, &mode);
}

static void undo(void) {
    if (changed && !keyboard_in_background()) tcsetattr(STDIN_FILENO, TCSAFLUSH, &usual);
    changed = false;
}

void keyboard_set(KeyboardMode mode) {
    wanted = (sig_atomic_t)mode;
    cleanup_add_terminal(undo, apply);
    apply();
}

void keyboard_restore(void) {
    cleanup_hold();
    cleanup_drop_terminal(undo);
    undo();
    cleanup_resume();
}
