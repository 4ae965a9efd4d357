// Runs a day's entries once each.
#include <aoc/clock.h>
#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "harness.h"

#ifdef __GLIBC__
pid_t libc_fork(void) __asm__("__fork"); // see harness.h
#else
#define libc_fork fork
#endif

void steps_follow_parent(void) {
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
}

static void run_prepare(const AocDay *day, Puzzle *puzzle) {
    if (!day->prepare) {
        reports_send(reports_done(STEP_PREPARE, 0));
        return;
    }
    int64_t start = clock_ns();
    day->prepare(puzzle);
    reports_send(reports_done(STEP_PREPARE, clock_ns() - start));
}

static unsigned check_answer(const AocDay *day, Puzzle *puzzle, int part, Str answer) {
    Str expected = request_text(ASK_EXPECTED, part), claim = request_text(ASK_CLAIM, part);
    if (!expected.data) return 0;
    bool passed = day->check(&(AnswerCheck){puzzle, part, claim.data ? claim : answer, expected});
    return DONE_CHECKED | (passed ? DONE_CHECK_PASSED : 0U);
}

static void run_part(const AocDay *day, Puzzle *puzzle, int part) {
    Answer (*solve)(Puzzle *) = part == 1 ? day->part1 : day->part2;
    reports_begin(part);
    int64_t start = clock_ns();
    Answer answer = solve ? solve(puzzle) : answer_unsolved();
    Report report = reports_answer(part, clock_ns() - start, answer);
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
    for (int waited_ms = 0; reports_own_status("Threads:") > 1; waited_ms++) {
        if (waited_ms == 100) return true;
        nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
    }
    return false;
}

// Whatever part 1 does to memory, and however it ends, part 2 is none the wiser. A fork has none of
// the threads that `prepare` left, as OpenMP does, so with those it prepares again.
static void run_part1_apart(const AocDay *day, Puzzle *puzzle, char **argv) {
    fflush(NULL);
    bool threaded = day->prepare && threads_remain();
    off_t position = lseek(STDIN_FILENO, 0, SEEK_CUR);
    pid_t child = libc_fork();
    if (child < 0)
        aoc_fail((AocFailure){.kind = AOC_EXHAUSTED}, "cannot fork: %s", strerror(errno));
    if (child == 0) {
        steps_follow_parent();
        if (threaded) {
            reports_begin(1);
            start_afresh(argv, "1");
        }
        run_part(day, puzzle, 1);
        fflush(NULL);
        _exit(EXIT_SUCCESS);
    }
    int status = 0;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR) continue;
    reports_send((Report){REPORT_ENDED, 1, .numbers = {status}});
    lseek(STDIN_FILENO, position, SEEK_SET);
}

void steps_run(const AocDay *day, Puzzle *puzzle, char **argv) {
    run_prepare(day, puzzle);
    bool both = request_has_part(1) && request_has_part(2) && day->part1 && day->part2;
    if (both && request_number(ASK_NO_FORK, 0)) {
        run_part(day, puzzle, 1);
        start_afresh(argv, "2");
    }
    if (both) run_part1_apart(day, puzzle, argv);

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
