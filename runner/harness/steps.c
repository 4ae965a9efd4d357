// Runs a day's entries once each.
#include <aoc/clock.h>
#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "harness.h"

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

// Whatever part 1 does to memory, and however it ends, part 2 is none the wiser.
static void run_part1_apart(const AocDay *day, Puzzle *puzzle) {
    fflush(NULL);
    off_t position = lseek(STDIN_FILENO, 0, SEEK_CUR);
    pid_t child = fork();
    if (child < 0)
        aoc_fail((AocFailure){.kind = AOC_EXHAUSTED}, "cannot fork: %s", strerror(errno));
    if (child == 0) {
        steps_follow_parent();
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
        setenv(ASK_PARTS, "2", 1);
        execv(argv[0], argv);
        aoc_fail((AocFailure){.kind = AOC_MISUSED}, "cannot start part 2: %s", strerror(errno));
    }
    if (both) run_part1_apart(day, puzzle);

    // A missing part goes first, so that the other's failure cannot keep it from being reported.
    int first = day->part2 ? 1 : 2;
    for (int part = first, turn = 0; turn < 2; part = 3 - part, turn++)
        if (request_has_part(part) && !(both && part == 1)) run_part(day, puzzle, part);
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
