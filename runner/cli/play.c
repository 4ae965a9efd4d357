// A day runs in a process group of its own, so the system stops it when it reads the terminal or
// changes its mode. The runner then does what a shell does for a job: it makes that group the
// foreground one. From then on Ctrl-C and Ctrl-Z go to the day, and the runner follows suit.
#include "cli/play.h"

#include <fcntl.h>
#include <signal.h>
#include <termios.h>
#include <unistd.h>

#include "base/cleanup.h"
#include "report/live.h"

static int tty = -1; // open while a day is played
static volatile sig_atomic_t is_lent;
static struct termios runners_mode, days_mode;
static void (*end_of_live_sink)(Sink *);

static void take_back(void) {
    if (!is_lent) return;
    tcgetattr(tty, &days_mode);
    tcsetpgrp(tty, getpgrp());
    tcsetattr(tty, TCSAFLUSH, &runners_mode);
    signal(SIGTTOU, SIG_DFL);
    is_lent = false;
}

static bool in_background(void) {
    pid_t foreground = tcgetpgrp(tty);
    return foreground > 0 && foreground != getpgrp();
}

static void end_play(Sink *sink) {
    cleanup_drop_terminal(take_back);
    take_back();
    if (tty >= 0) close(tty);
    tty = -1;
    end_of_live_sink(sink);
}

static bool lend_terminal(Sink *sink, pid_t group, int stopped_by) {
    if (tty < 0) {
        if (!isatty(STDERR_FILENO) || tcgetpgrp(STDERR_FILENO) != getpgrp()) return false;
        tty = open("/dev/tty", O_RDWR | O_CLOEXEC);
        if (tcgetattr(tty, &days_mode) != 0) return false;
        cleanup_add_terminal(take_back, NULL);
        live_give_way(sink);
    }
    if (is_lent && stopped_by != SIGTTIN && stopped_by != SIGTTOU) {
        take_back();
        do kill(0, SIGTSTP); // it returns after `fg`, or after `bg`
        while (in_background());
    }
    if (is_lent) return true;
    if (in_background()) return false;
    tcgetattr(tty, &runners_mode);
    signal(SIGTTOU, SIG_IGN); // the runner goes on writing what the day prints
    is_lent = true;
    tcsetattr(tty, TCSANOW, &days_mode);
    return tcsetpgrp(tty, group) == 0;
}

void play_allow(Sink *sink) {
    end_of_live_sink = sink->end;
    sink->end = end_play;
    sink->lend_terminal = lend_terminal;
}
