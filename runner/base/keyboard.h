// Changes how the terminal on standard input delivers what is typed. The terminal gets its usual
// mode back when the runner ends or is suspended, and the changed one again after `fg`.
#pragma once

#include <stdbool.h>

typedef enum {
    KEYBOARD_HIDDEN_LINES, // whole lines, which are not shown
    KEYBOARD_KEYS,         // each key at once, and not shown; Ctrl-C and Ctrl-Z still work
} KeyboardMode;

// Does nothing if standard input is not a terminal.
void keyboard_set(KeyboardMode mode);

// Returns to the usual mode, and discards whatever has been typed but not read.
void keyboard_restore(void);

// While the runner is in the background, the terminal's mode and its keys are the shell's.
bool keyboard_in_background(void);
