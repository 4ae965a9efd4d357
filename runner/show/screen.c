#include "show/screen.h"

#include <aoc/clock.h>
#include <aoc/math.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <termios.h>
#include <unistd.h>

#include "base/cleanup.h"
#include "base/file.h"
#include "base/system.h"

// Switch to the alternate screen, with no cursor and no wrapping; and switch back.
#define TAKE "\033[?1049h\033[?25l\033[?7l"
#define GIVE_BACK "\033[0m\033[?7h\033[?25h\033[?1049l"

enum { ESCAPE = 033, SEQUENCE_GAP_NS = 50000000, SECOND_NS = 1000000000 };

static int keyboard;
static struct termios usual_modes;
static sigset_t usual_signals;
static volatile sig_atomic_t taken, stale;

static void give_back(void) {
    if (!taken) return;
    taken = false;
    stale = true;
    file_write_fd(STDOUT_FILENO, (Str){GIVE_BACK, sizeof GIVE_BACK - 1});
    tcsetattr(keyboard, TCSAFLUSH, &usual_modes);
}

static void take(void) {
    tcdrain(keyboard); // a job in the background stops here, where it can still be killed
    cleanup_hold();
    if (!taken) tcgetattr(keyboard, &usual_modes);
    struct termios modes = usual_modes;
    modes.c_lflag &= ~(tcflag_t)(ICANON | ECHO);
    modes.c_cc[VMIN] = 1;
    modes.c_cc[VTIME] = 0;
    tcsetattr(keyboard, TCSANOW, &modes);
    bool was_taken = taken;
    taken = true;
    stale = false;
    cleanup_resume();
    if (!was_taken) file_write_fd(STDOUT_FILENO, str_of(TAKE));
}

static void on_change(int number) {
    (void)number;
    stale = true;
}

bool screen_open(Error *error) {
    // The input may have come on stdin.
    keyboard = isatty(STDIN_FILENO) ? STDIN_FILENO : open("/dev/tty", O_RDONLY | O_CLOEXEC);
    if (keyboard < 0) return error_system(error, "read keys from", "/dev/tty");

    // These are unblocked only while waiting for a key, so none is missed or interrupts a drawing.
    static const int changes[] = {SIGWINCH, SIGCONT, SIGTSTP};
    sigset_t held;
    sigemptyset(&held);
    for (int i = 0; i < AOC_COUNT(changes); i++) sigaddset(&held, changes[i]);
    sigprocmask(SIG_BLOCK, &held, &usual_signals);
    sigaction(SIGWINCH, &(struct sigaction){.sa_handler = on_change}, NULL);
    sigaction(SIGCONT, &(struct sigaction){.sa_handler = on_change}, NULL);
    cleanup_add_terminal(give_back, NULL);
    take();
    return true;
}

void screen_close(void) {
    give_back();
    cleanup_drop_terminal(give_back);
    sigprocmask(SIG_SETMASK, &usual_signals, NULL);
    if (keyboard != STDIN_FILENO) close(keyboard);
}

static int next_byte(int64_t deadline_ns) {
    int64_t wait_ns = math_max(deadline_ns - clock_ns(), 0);
    struct timespec wait = {(time_t)(wait_ns / SECOND_NS), (long)(wait_ns % SECOND_NS)};
    int ready = system_await_input(&keyboard, 1, deadline_ns == SCREEN_FOR_EVER ? NULL : &wait,
                                   &usual_signals);
    if (ready == 0) return SCREEN_TIME_UP;
    if (ready < 0 && errno == EINTR) return SCREEN_STALE;
    unsigned char byte;
    return ready > 0 && read(keyboard, &byte, 1) == 1 ? byte : SCREEN_GONE;
}

// A key such as an arrow comes as ESC, `[` or `O`, perhaps numbers, and a letter or `~`.
static int after_escape(void) {
    int64_t deadline_ns = clock_ns() + SEQUENCE_GAP_NS;
    int byte = next_byte(deadline_ns), number = 0;
    if (byte == SCREEN_TIME_UP) return ESCAPE;
    if (byte != '[' && byte != 'O') return SCREEN_OTHER;
    while ((byte = next_byte(deadline_ns)) >= '0' && byte <= ';') number = number ? '?' : byte;
    if (byte >= 'A' && byte <= 'D') return SCREEN_UP + (byte - 'A');
    if (byte == 'H' || (byte == '~' && (number == '1' || number == '7'))) return SCREEN_HOME;
    if (byte == 'F' || (byte == '~' && (number == '4' || number == '8'))) return SCREEN_END;
    return SCREEN_OTHER;
}

int screen_key(int64_t deadline_ns) {
    int key = stale ? SCREEN_STALE : next_byte(deadline_ns);
    if (key == SCREEN_STALE) take();
    return key == ESCAPE ? after_escape() : key;
}
