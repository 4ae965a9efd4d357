"""Days that crash, hang or run away."""

import os
import signal
import textwrap

from support import LENGTH_DAY, AocTest, is_running, wait_until

FAULTS_DAY = r"""
    #include <aoc.h>
    #include <unistd.h>
    static volatile int one = 1;
    static int descend(int n) { volatile char a[4096] = {1}; return n ? descend(n - 1) + *a : 0; }
    #define SPARSE __attribute__((uninitialized)) volatile char // to leave most pages untouched
    static int plunge(int n) { SPARSE a[1 << 17]; a[one] = 1; return n ? plunge(n - 1) + a[1] : 0; }
    static Answer part1(Puzzle *puzzle) {
        Str fault = str_trim(puzzle->input);
        printf("so far");
        volatile int *cells = arena_new(int, 4), *volatile *link = arena_new(volatile int *, 1);
        int *volatile nowhere = NULL;
        *link = cells;
        Grid grid = grid_new(2, 2, '.');
        if (str_eq(fault, "null")) *nowhere = 1;
        if (str_eq(fault, "arena")) for (int i = 0; i < 13 * one; i++) cells[i] = -1;
        **link = 1;
        if (str_eq(fault, "runaway")) for (long i = 0;; i++) cells[i] = 1;
        if (str_eq(fault, "grid")) return answer_int(grid_at(grid, (Point){2, one}));
        if (str_eq(fault, "endless")) return answer_int(plunge(-one));
        if (str_eq(fault, "divide")) return answer_int(7 / (one - 1));
        if (str_eq(fault, "overflow")) return answer_int(INT32_MAX + one);
        if (str_eq(fault, "just past")) return answer_int(cells[3 + one]);
        if (str_eq(fault, "deep")) return answer_int(descend(20000));
        if (str_eq(fault, "exit")) exit(0);
        if (str_eq(fault, "hang")) for (dprintf(2, "pid %d\n", getpid());;) pause();
        if (str_eq(fault, "malloc")) for (;;) *(volatile char *)malloc(1000) = 1;
        if (str_eq(fault, "greedy")) for (;;) *(volatile char *)arena_new(char, 1000) = 1;
        volatile char large[50000000];
        large[0] = large[sizeof large - 1] = 7;
        return answer_int(large[0]);
    }
    static Answer part2(Puzzle *puzzle) { return answer_int(2); }
    AOC_DAY(.part1 = part1, .part2 = part2);
"""


def line_of(words):
    lines = textwrap.dedent(FAULTS_DAY).lstrip("\n").splitlines()
    return next(number for number, line in enumerate(lines, 1) if words in line)


class Faults(AocTest):
    """Each test asks one day for several faults, to compile it only once."""

    def setUp(self):
        super().setUp()
        self.add_day(FAULTS_DAY)

    def provoke(self, fault, *args, status=1):
        part1, part2 = self.parts("run", 1, "--input=-", *args, stdin=fault, status=status)
        self.assertEqual(part2["answer"], "2")
        return part1

    def assert_explained(self, part, cause, place):
        self.assertEqual(part["status"], "crash")
        self.assertIn(cause, part["error"]["message"])
        self.assertEqual((part["error"]["file"], part["error"]["line"]),
                         ("days/2022/01.c", line_of(place)))

    def test_crashes_have_a_cause_and_a_line(self):
        for fault, cause, place in [
            ("null", "null pointer", '"null"'),
            ("arena", "write outside a block of arena memory", '"arena"'),
            ("grid", "outside", '"grid"'),
            ("endless", "stack overflow", "plunge(n - 1)"),
            ("divide", "division by zero", '"divide"'),
        ]:
            with self.subTest(fault):
                self.assert_explained(self.provoke(fault), cause, place)

        self.assert_explained(self.provoke("runaway", "--memory=64"), "arena", '"runaway"')
        said = self.aoc("run", 1, "--input=-", stdin="null", status=1).stderr
        self.assertEqual(said.count("so far"), 1)
        self.assertIn('| if (str_eq(fault, "null")) *nowhere = 1;', said)

        for fault, cause in ("overflow", "signed integer overflow"), ("just past", "arena memory"):
            with self.subTest(fault):
                self.assertEqual(self.provoke(fault, status=0)["status"], "ok")
                self.assert_explained(self.provoke(fault, "--sanitize"), cause, f'"{fault}"')

    def test_the_stack_is_large_and_the_limits_hold(self):
        self.assertEqual(self.provoke("deep", status=0)["answer"], "20000")
        self.assertEqual(self.provoke("a large array", status=0)["answer"], "7")
        self.assertIn("exited with status 0 before", self.provoke("exit")["error"]["message"])
        for fault in "malloc", "greedy":
            self.assertRegex(self.provoke(fault, "--memory=64")["error"]["message"],
                             "out of memory.*64 MiB")

        self.add_day(LENGTH_DAY, day=2)
        self.write("inputs/2022/01/input.txt", "hang\n")
        self.write("aoc.ini", "year = 2022\ntimeout = 2\n")
        self.assertEqual(self.statuses("run", "--all", status=1), ["timeout", "ok", "ok", "ok"])

    def test_an_interrupt_leaves_no_process(self):
        self.write("inputs/2022/01/input.txt", "hang\n")
        for ending in signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGKILL:
            run = self.start("run", 1)
            pid = int(run.next_remark().split()[-1])
            run.send_signal(ending)
            self.assertEqual(run.wait(), -ending)
            wait_until(lambda: not is_running(pid), "the day to end")

    def test_a_run_under_nohup_outlives_a_hangup(self):
        self.write("inputs/2022/01/input.txt", "hang\n")
        run = self.start("run", 1, preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_IGN))
        run.next_remark()
        run.send_signal(signal.SIGHUP)
        run.send_signal(signal.SIGTERM)
        self.assertEqual(run.wait(), -signal.SIGTERM)


class Places(AocTest):
    def test_a_crash_of_an_old_solution_in_a_header_of_lib(self):
        self.write("lib/mine.h", """
            #include <stdio.h>
            static inline void skip_line(FILE *file) {
                char line[9], unused;
                fgets(line, sizeof line, file);
                puts(line);
            }
        """)
        self.add_day('#include "mine.h"\nint main(void) { skip_line(fopen("none", "r")); }\n')
        said = self.aoc("run", 1, status=1).stderr
        self.assertIn("error: 2022/01: lib/mine.h:4: ", said)
        self.assertEqual(said.count("unused variable"), 1)

    def test_an_earlier_slip_is_not_blamed_for_a_crash(self):
        self.add_day("""
            #include <stdlib.h>
            static int hash(const char *s) { int h = 0; while (*s) h = h * 33 + *s++; return h; }
            int main(int argc, char **argv) {
                volatile char *volatile cells = malloc(8), *volatile nowhere = NULL;
                cells[7 + argc] = hash(argv[0]);
                return *nowhere;
            }
        """)
        (part,) = self.parts("run", 1, "--part", 1, status=1)
        self.assertEqual(part["error"]["line"], 6)
        self.assertIn("read through a null pointer", part["error"]["message"])
        self.assertEqual(sorted(each["line"] for each in part["warnings"]), [2, 5])


class Interrupted(AocTest):
    def test_an_interrupted_build_leaves_no_file(self):
        self.add_day(LENGTH_DAY)
        cache = self.scratch / "cache"
        run = self.start("run", 1, env={"XDG_CACHE_HOME": str(cache)})
        wait_until(lambda: list(cache.glob("aoc/objects/*.made")), "the first object")
        run.send_signal(signal.SIGINT)
        self.assertEqual(run.wait(), -signal.SIGINT)
        endings = {os.path.splitext(name)[1] for name in os.listdir(cache / "aoc/objects")}
        self.assertEqual(endings, {".o", ".made"})
