// Runs a day's entries once each.
#include <aoc/clock.h>
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "harness.h"
#include "system.h"

static void run_prepare(const AocDay *day, Puzzle *puzzle) {
    if (!day->prepare) {
        reports_send(reports_done(STEP_PREPARE, 0));
        return;
    }
    int64_t start = clock_ns();
    trace_count(true);
    day->prepare(puzzle);
    trace_count(false);
    reports_send(reports_done(STEP_PREPARE, clock_ns() - start));
}

static unsigned check_answer(const AocDay *day, Puzzle *puzzle, int part, Str answer) {
    Str expected = request_text(ASK_EXPECTED, part), claim = request_text(ASK_CLAIM, part);
    if (!expected.data) return 0;
    bool passed = day->check(&(AnswerCheck){puzzle, part, claim.data ? claim : answer, expected});
    return DONE_CHECKED | (passed ? DONE_CHECK_PASSED : 0U);
}

static const char NEVER_RETURNED[] = "no return";

static Answer never_returned(Puzzle *puzzle) {
    (void)puzzle;
    return (Answer){.note = NEVER_RETURNED};
}

// An Answer is returned through memory that the caller provides, and a part that ends without
// `return` leaves that memory as it was. So the same call, which the volatile counter keeps from
// being compiled twice, first fills it with an answer that no day can give.
static Answer call_part(Answer (*solve)(Puzzle *), Puzzle *puzzle) {
    Answer (*volatile functions[])(Puzzle *) = {never_returned, solve};
    Answer answer = {0};
    for (volatile int i = 0; i < 2; i++) answer = functions[i](puzzle);
    return answer;
}

static void run_part(const AocDay *day, Puzzle *puzzle, int part) {
    Answer (*solve)(Puzzle *) = part == 1 ? day->part1 : day->part2;
    reports_begin(part);
    int64_t start = clock_ns();
    trace_count(true);
    Answer answer = solve ? call_part(solve, puzzle) : answer_unsolved();
    trace_count(false);
    Report report = reports_answer(part, clock_ns() - start, answer);
    if (answer.note == NEVER_RETURNED) report.flags |= DONE_NO_RETURN;
    if (day->check && !report.flags)
        report.flags = check_answer(day, puzzle, part, report.texts[0]);
    reports_send(report);
}

_Noreturn static void start_afresh(char **argv, const char *part) {
    reports_hand_on();
    setenv(ASK_PARTS, part, 1);
    execv(argv[0], argv);
    aoc_fail((AocFailure){.kind = AOC_MISUSED}, "cannot start part %s: %s", part, strerror(errno));
}

// A thread that has been joined is still counted for a moment.
static bool threads_remain(void) {
    for (int waited_ms = 0; system_threads() > 1 + stack_has_moved(); waited_ms++) {
        if (waited_ms == 100) return true;
        nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
    }
    return false;
}

// A fork has its own copy of each FILE, but shares the position in the open file with its parent.
// So what part 1 reads from a file that `prepare` opened would be gone for part 2.
typedef struct {
    int fd;
    off_t offset;
} Position;

typedef Vec(Position) Positions;

// Notes the positions in stdin and in the files that are open and not `inherited`. Returns false if
// going back to them will not undo what a part does: in a pipe, or a file that it can also write.
static bool save_positions(const bool *inherited, Positions *positions) {
    bool is_open[SYSTEM_DESCRIPTORS], restorable = true;
    system_find_open(is_open);
    for (int fd = 0; fd < SYSTEM_DESCRIPTORS; fd++) {
        if (!is_open[fd] || (inherited[fd] && fd != STDIN_FILENO)) continue;
        int mode = fcntl(fd, F_GETFL) & O_ACCMODE;
        if (mode == O_WRONLY) continue; // part 2 adds to a log, and does not overwrite it
        off_t offset = lseek(fd, 0, SEEK_CUR);
        if (offset >= 0) vec_push(positions, (Position){fd, offset});
        restorable &= fd == STDIN_FILENO || (offset >= 0 && mode == O_RDONLY);
    }
    // A day that has the last descriptor probably has later ones too.
    return restorable && is_open[SYSTEM_DESCRIPTORS - 1] == inherited[SYSTEM_DESCRIPTORS - 1];
}

// Ctrl-C in a day that has the keyboard comes to both processes, and the fork answers first.
static int await_fork(pid_t child) {
    struct sigaction usual;
    sigaction(SIGINT, &(struct sigaction){.sa_handler = SIG_IGN}, &usual);
    int status = 0;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR) continue;
    sigaction(SIGINT, &usual, NULL);
    return status;
}

// Part 1 runs in a fork, so that neither its changes to memory nor its crash can affect part 2. A
// fork lacks the threads that `prepare` left, as OpenMP does, and cannot have its own copy of a
// pipe. In those cases part 1 starts the program again, and has a `prepare` of its own.
static void run_part1_apart(const AocDay *day, Puzzle *puzzle, const bool *inherited, char **argv) {
    fflush(NULL);
    Positions positions = {0};
    bool prepare_again =
        !save_positions(inherited, &positions) || (day->prepare && threads_remain());
    pid_t child = system_fork();
    if (child < 0)
        aoc_fail((AocFailure){.kind = AOC_EXHAUSTED}, "cannot fork: %s", strerror(errno));
    if (child == 0) {
        system_follow_parent();
        if (prepare_again) {
            reports_begin(1);
            start_afresh(argv, "1");
        }
        trace_start_ticks();
        run_part(day, puzzle, 1);
        fflush(NULL);
        _exit(EXIT_SUCCESS);
    }
    int status = await_fork(child);
    reports_send((Report){REPORT_ENDED, 1, .numbers = {status}});
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGINT) pthread_kill(pthread_self(), SIGINT);
    vec_each(position, &positions) lseek(position->fd, position->offset, SEEK_SET);
}

void steps_run(const AocDay *day, Puzzle *puzzle, char **argv) {
    bool both = request_has_part(1) && request_has_part(2) && day->part1 && day->part2;
    bool inherited[SYSTEM_DESCRIPTORS];
    if (both) system_find_open(inherited);
    run_prepare(day, puzzle);
    if (both && request_number(ASK_NO_FORK, 0)) {
        run_part(day, puzzle, 1);
        start_afresh(argv, "2");
    }
    if (both) run_part1_apart(day, puzzle, inherited, argv);

    // A missing part goes first, so that the other's failure cannot keep it from being reported.
    int order[] = {day->part2 ? 1 : 2, day->part2 ? 2 : 1};
    for (int turn = both; turn < 2; turn++)
        if (request_has_part(order[turn])) run_part(day, puzzle, order[turn]);
}

void steps_generate(const AocDay *day, Puzzle *puzzle) {
    if (!day->generate) return;
    int size = (int)request_number(ASK_SIZE, 0);
    PuzzleGenerator generator = {puzzle, (uint64_t)request_number(ASK_SEED, 1),
                                 size ? size : steps_sample_size(day),
                                 fdopen((int)request_number(ASK_PRODUCT, STDOUT_FILENO), "w")};
    reports_begin(1);
    day->generate(&generator);
    fflush(NULL);
    reports_send(reports_done(1, 0));
}

void steps_show(const AocDay *day, Puzzle *puzzle) {
    if (!day->show) return;
    run_prepare(day, puzzle);
    reports_begin(1);
    day->show(puzzle);
    reports_send(reports_done(1, 0));
}
