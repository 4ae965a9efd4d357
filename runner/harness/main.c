#include <aoc/clock.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

#include "harness.h"
#include "system.h"

extern const AocDay aoc_day_entries;

int main(int argc, char **argv, char **environment);

static int64_t started_ns;

static void on_exit_of_own_main(void) {
    trace_count(false);
    fflush(stdout);
    reports_send(reports_done(1, clock_ns() - started_ns));
}

static unsigned features_of(const AocDay *day) {
    if (day->prepare == no_day_prepare) return DAY_OWN_MAIN;
    return (day->check ? DAY_CHECKS : 0U) | (day->generate ? DAY_GENERATES : 0U) |
           (day->show ? DAY_SHOWS : 0U) | (day->prepare ? DAY_PREPARES : 0U);
}

static void open_input(void) {
    const char *path = getenv(ASK_INPUT);
    if (path && !freopen(path, "r", stdin))
        aoc_fail((AocFailure){.kind = AOC_REJECTED}, "cannot open %s", path);
}

// AddressSanitizer guards only what malloc gave. exec/sanitizer.c knows this function's name.
__attribute__((noinline)) static void aoc_guard_arguments(char **argv) {
    for (; *argv; argv++) {
        size_t size = strlen(*argv) + 1;
        char *copy = malloc(size);
        if (copy) *argv = memcpy(copy, *argv, size);
    }
}

// This comes before whichever main() the program has: the module's own, or else the one below.
__attribute__((constructor)) static void start(int argc, char **argv, char **environment) {
    const AocDay *day = &aoc_day_entries;
    reports_open();
    system_follow_parent();
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    // A crash must not lose what was printed. A program that is timed whole, printing included,
    // gets whole lines, as it does on a terminal.
    if (!request_number(ASK_SILENT, 0))
        setvbuf(stdout, NULL, features_of(day) == DAY_OWN_MAIN ? _IOLBF : _IONBF, BUFSIZ);
    open_input();
    trace_start();
    reports_send(
        (Report){REPORT_HELLO, .flags = features_of(day), .numbers = {steps_sample_size(day)}});
    aoc_growth_scribbles = request_number(ASK_SCRIBBLE, 0);
    if (request_number(ASK_MEMORY, 0) > 0) arena_limit((size_t)request_number(ASK_MEMORY, 0));
    if (features_of(day) != DAY_OWN_MAIN) return;

    if (request_number(ASK_TASK, TASK_RUN) >= TASK_GENERATE) _exit(EXIT_SUCCESS);
    dup2((int)request_number(ASK_PRODUCT, STDOUT_FILENO), STDOUT_FILENO);
    if (request_number(ASK_SCRIBBLE, 0) && system_passes_arguments()) aoc_guard_arguments(argv);
    atexit(on_exit_of_own_main);
    reports_begin(1);
    started_ns = clock_ns();
    trace_count(true);
    if (system_passes_arguments()) stack_move_if_small(main, argc, argv, environment);
}

static int do_task(int argc, char **argv, char **environment) {
    (void)argc;
    (void)environment;
    const AocDay *day = &aoc_day_entries;
    TaskKind task = (TaskKind)request_number(ASK_TASK, TASK_RUN);
    Puzzle *puzzle = request_puzzle(task);
    if (task != TASK_SAMPLE && task != TASK_REPEAT) reports_watch(puzzle);
    switch (task) {
    case TASK_RUN: steps_run(day, puzzle, argv); break;
    case TASK_SAMPLE: {
        const char *obstacle = sample_run(day, puzzle, task);
        if (obstacle) aoc_fail((AocFailure){.kind = AOC_DECLINED}, "%s", obstacle);
        break;
    }
    case TASK_REPEAT:
        if (sample_run(day, puzzle, task)) steps_run(day, puzzle, argv);
        break;
    case TASK_GENERATE: steps_generate(day, puzzle); break;
    case TASK_SHOW: steps_show(day, puzzle); break;
    }
    return EXIT_SUCCESS;
}

__attribute__((weak)) int main(int argc, char **argv, char **environment) {
    stack_move_if_small(do_task, argc, argv, environment);
    return do_task(argc, argv, environment);
}
