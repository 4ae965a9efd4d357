// What is read from a day program: its reports, and those of the sanitizers.
#include "exec/outcome.h"
#include "exec/sanitizer.h"
#include "support/support.h"

static void add_report(StrBuf *pipe, ReportKind kind, int step, const char *text) {
    ReportHeader header = {REPORT_MAGIC, kind, (uint32_t)step, .lengths = {str_of(text).len}};
    strbuf_add(pipe, ((Str){(const char *)&header, sizeof header}));
    strbuf_add(pipe, text);
}

START_TEST(reports_are_whole_wherever_the_pipe_is_cut) {
    StrBuf pipe = {0};
    add_report(&pipe, REPORT_DONE, 1, "first");
    ptrdiff_t first_len = pipe.len;
    add_report(&pipe, REPORT_DONE, 2, "second");
    for (ptrdiff_t len = 0; len <= pipe.len; len++) {
        Str rest = {pipe.data, len};
        Outcome outcome = {0};
        Report report;
        Take take;
        while ((take = outcome_take_report(&rest, &report)) == TAKE_WHOLE)
            outcome_note(&outcome, &report);
        ck_assert_int_eq(take, TAKE_INCOMPLETE);
        assert_text(outcome.steps[1].answer, len >= first_len ? "first" : "");
        assert_text(outcome.steps[2].answer, len == pipe.len ? "second" : "");
    }
}

START_TEST(stray_bytes_are_no_report) {
    StrBuf pipe = {0};
    add_report(&pipe, REPORT_DONE, STEP_COUNT, "");
    Str streams[] = {strbuf_str(&pipe), str_format("%0200d", 0)};
    for (int i = 0; i < AOC_COUNT(streams); i++)
        ck_assert_int_eq(outcome_take_report(&streams[i], &(Report){0}), TAKE_GARBLED);
}

START_TEST(the_first_ending_of_a_step_counts) {
    Outcome outcome = {.steps[1].state = STEP_TIMED_OUT};
    outcome_note(&outcome, &(Report){REPORT_ENDED, 1, .numbers = {9}});
    ck_assert_int_eq(outcome.steps[1].state, STEP_TIMED_OUT);
}

START_TEST(a_sanitizer_report_points_into_the_users_files) {
    Str log = str_of("printed\n"
                     "==7==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x60\n"
                     "WRITE of size 4 at 0x60 thread T0\n"
                     "    #0 0x41 in memset (/cache/day+0x41)\n"
                     "    #1 0x42 in grid_fill /my days/aoc/common/grid.c:7\n"
                     "    #1 0x42 in fgets libio/iofgets.c:47\n"
                     "    #2 0x43 in part1 /my days/12.c:30:5\n"
                     "/elsewhere/12.c:41:9: runtime error: division by zero\n"
                     "    #0 0x44 in part2 /elsewhere/12.c:41\n");
    Sources sources = {"/my days", "/my days/aoc"};
    Error cause;
    ck_assert(sanitizer_take_report(&log, sources, &cause));
    assert_text(error_text(&cause),
                "/my days/12.c:30: write outside a block from malloc (heap-buffer-overflow)");
    ck_assert(sanitizer_take_report(&log, sources, &cause));
    assert_text(error_text(&cause), "division by zero");
    ck_assert(!sanitizer_take_report(&log, sources, &cause));

    log = str_of("/my days/12.c:41:9: runtime error: division by zero\n    #0 0x44 (/day+0x44)\n"
                 "==7==ERROR: AddressSanitizer: FPE on unknown address\n"
                 "    #0 0x44 in walk(std::vector<int> const&, int) /my days/a b.cpp:3\n");
    ck_assert(sanitizer_take_report(&log, sources, &cause));
    assert_text(error_text(&cause), "/my days/12.c:41: division by zero");
    ck_assert(sanitizer_take_report(&log, sources, &cause));
    assert_text(error_text(&cause), "/my days/a b.cpp:3: division by zero");
}

START_TEST(a_report_says_where_the_memory_came_from) {
    Str log = str_of("==7== valgrind-reports\n"
                     "==7== Conditional jump or move depends on uninitialised value(s)\n"
                     "==7==    at 0x41: strlen (in /usr/lib/libc.so.6)\n"
                     "==7==    by 0x42: walk(int) (/my days/a (1).cpp:9)\n"
                     "==7==  Uninitialised value was created by a heap allocation\n"
                     "==7==    at 0x43: malloc (vg_replace_malloc.c:381)\n"
                     "==7==    by 0x44: main (/my days/a (1).cpp:4)\n"
                     "==7==ERROR: AddressSanitizer: heap-use-after-free on address 0x60\n"
                     "READ of size 4 at 0x60 thread T0\n"
                     "    #0 0x41 in part1 /my days/12.c:30\n\n"
                     "freed by thread T0 here:\n"
                     "    #1 0x42 in part1 /my days/12.c:20\n\n"
                     "previously allocated by thread T0 here:\n"
                     "    #1 0x43 in part1 /my days/12.c:10\n");
    Sources sources = {"/my days", "/my days/aoc"};
    Error cause;
    ck_assert(sanitizer_take_report(&log, sources, &cause));
    assert_text(error_text(&cause), "/my days/a (1).cpp:9: " USE_OF_UNSET
                                    "; it is in the block allocated at /my days/a (1).cpp:4");
    ck_assert(sanitizer_take_report(&log, sources, &cause));
    assert_text(error_text(&cause), "/my days/12.c:30: read of memory that was freed "
                                    "(heap-use-after-free); it was freed at /my days/12.c:20");
}

TEST_SUITE("exec", reports_are_whole_wherever_the_pipe_is_cut, stray_bytes_are_no_report,
           the_first_ending_of_a_step_counts, a_sanitizer_report_points_into_the_users_files,
           a_report_says_where_the_memory_came_from)
