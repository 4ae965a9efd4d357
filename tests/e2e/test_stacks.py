"""A day that fails or is stopped says where it was, in the user's own lines."""

import os
import shutil
import signal

from support import AocTest, day_source

MACHINE = """
    #include <aoc.h>
    #include <unistd.h>
    volatile int64_t spins;
    int64_t machine_run(Str fault) {
        Vec(int) memory = {0};
        vec_push(&memory, 1);
        if (str_eq(fault, "index")) spins = vec_at(&memory, fault.len);
        if (str_eq(fault, "number")) spins = parse_int(fault);
        if (str_eq(fault, "exit")) exit(3);
        if (str_eq(fault, "null")) spins = *(volatile int *)spins;
        for (dprintf(2, "spinning\\n");; spins++) spins += vec_at(&memory, 0);
    }
"""

DAY = """
    #include <aoc.h>
    int64_t machine_run(Str fault);
    static int64_t boot(Str fault) { return 1 + machine_run(fault); }
    static void idle(ParallelTask *task) {
        for (volatile bool stuck = task->thread == 1; stuck;) continue;
        if (task->thread == 0) for (volatile int i = 0; i < 20000000; i++) continue;
    }
    static Answer part1(Puzzle *puzzle) {
        Str fault = str_trim(puzzle->input);
        if (str_eq(fault, "thread")) parallel_for_on(2, 16, idle, NULL);
        Map(int, int) kept = {0};
        for (int turn = 0; str_eq(fault, "loop"); turn++) {
            Set(int64_t) seen = {0};
            for (int64_t i = 0; i < 700; i++) set_add(&seen, i * i * 7919 + turn);
        }
        for (int i = 0; str_eq(fault, "one"); i++) map_put(&kept, i * 31, i);
        Map(Str, int) counts = {0};
        for (int i = 0; str_eq(fault, "keys"); i++) map_at(&counts, str_repeat("k", i % 900))++;
        while (str_eq(fault, "scratch")) {
            ArenaMark mark = arena_mark();
            memset(arena_new(char, 100000), 1, 10);
            arena_release(mark);
            *(volatile char *)arena_new(char, 4000) = 1;
        }
        return answer_int(2 * boot(fault));
    }
    static Answer part2(Puzzle *puzzle) { return answer_int(2); }
    AOC_DAY(.part1 = part1, .part2 = part2);
"""

PROGRAM = """
    #include <cstdlib>
    #include <iostream>
    #include <map>
    #include <vector>
    static std::map<long, long> table;
    static void remember(long key) { table[key] = key; }
    static int look_up(const std::vector<int> &row, size_t at) { return row.at(at); }
    int main() {
        std::string fault;
        std::cin >> fault;
        if (fault == "throw") std::cout << look_up({1, 2}, fault.size());
        for (long i = 0; fault == "new"; i++) {
            std::vector<long> scratch(40, i);
            remember(*(volatile long *)scratch.data());
        }
        char *volatile text = nullptr;
        for (size_t len = 1; fault == "realloc"; len += 512)
            (text = (char *)realloc(text, len))[len - 1] = 1;
        for (volatile long i = 0;; i = i + 1) table.count(+i);
    }
"""

SOURCES = {"lib/machine.c": MACHINE, "days/2022/01.c": DAY, "day02.cpp": PROGRAM}


def place(words):
    (found,) = [(name, number) for name, source in SOURCES.items()
                for number, line in enumerate(source.splitlines()) if words in line]
    return found


def places(entries):
    return [(entry["file"], entry["line"]) for entry in entries]


class Stacks(AocTest):
    def setUp(self):
        super().setUp()
        self.write("aoc.ini", "year = 2022\n[programs]\npath = day{day}.cpp\n")
        for name, source in SOURCES.items():
            self.write(name, source)

    def error(self, day, fault, *args):
        return self.parts("run", day, "--input=-", *args, stdin=fault, status=1)[0]["error"]

    def said(self, day, fault, *args, **options):
        return self.aoc("run", day, "--input=-", *args, stdin=fault, status=1, **options).stderr

    def assert_calls(self, error, *lines):
        self.assertEqual(places([error]), [place(lines[0])])
        self.assertEqual(places(error["calls"]), [place(line) for line in lines])

    def test_a_failure_in_lib_has_the_calls_that_led_there(self):
        callers = "1 + machine_run", "2 * boot"
        for fault in "index", "exit", "null":
            with self.subTest(fault):
                self.assert_calls(self.error(1, fault), f'"{fault}"', *callers)
        self.assert_calls(self.error(1, "spin", "--timeout=0.5"), "spinning", *callers)
        self.assertRegex(self.said(1, "index"),
                         r"(?s)\| if \(str_eq\(fault, \"index.*called from days/2022/01.c:3: st")

        rejection = self.error(1, "number")
        self.assertEqual(places([rejection]), [("-", 1)])
        self.assertEqual(places(rejection["calls"]), [*map(place, ('"number"', *callers))])

    def test_calls_that_fail_alike_are_told_apart(self):
        self.add_day(day_source(
            "int64_t len = puzzle->input.len, sum = below(len, 9);\nsum += below(sum, 2);\n"
            "return answer_int(below(sum + len, 1));",
            top="static int64_t below(int64_t n, int end) { AOC_ASSERT(n < end); return n / 2; }",
        ), day=3)
        for text, line in ("long enough", 4), ("four", 5), ("1", 6):
            self.assertEqual([call["line"] for call in self.error(3, text)["calls"]], [3, line])

    def test_a_deep_recursion_is_shown_once(self):
        self.add_day(day_source("return answer_int(dig(5000));", top="static volatile int level; "
                                "static int dig(int n) { AOC_ASSERT(n > 0); "
                                "return level = dig(n - 1); }"), day=3)
        self.assertRegex(self.said(3, "x"), r"03.c:3 \(\d+ times or more\).*\n +and from further")

    def test_a_timeout_finds_the_thread_that_is_stuck(self):
        self.assert_calls(self.error(1, "thread", "--timeout=3"), "bool stuck")

    def test_a_day_with_more_to_report_than_the_pipe_holds_still_says_where_it_was(self):
        self.add_day(day_source(
            "sigset_t stop, pending; sigemptyset(&stop); sigaddset(&stop, SIGXCPU);"
            "sigprocmask(SIG_BLOCK, &stop, NULL);"
            "do sigpending(&pending), usleep(1000); while (!sigismember(&pending, SIGXCPU));"
            "for (int i = 0; i < 2000; i++)"
            '    puzzle_param_int(puzzle, str_cstr(str_format("p%d", i % 200)), 0);'
            "sigprocmask(SIG_UNBLOCK, &stop, NULL); return answer_int(1);",
            top="#include <signal.h>"), day=3)
        self.assertEqual(self.error(3, "x", "--timeout=0.5")["line"], 4)

    def test_the_limit_of_the_search_for_a_cause_is_not_reported(self):
        # The first run cannot say where it was, and the one under sanitizers can.
        self.add_day(day_source(
            "if (!AOC_SANITIZED) signal(SIGXCPU, SIG_DFL);"
            "for (;; usleep(500)) memset(kept = malloc(1 << 20), 1, 1 << 20);",
            top="#include <signal.h>\nvoid *volatile kept;"), day=3)
        self.assertEqual(self.error(3, "x", "--memory=64")["message"],
                         "out of memory: the limit is 64 MiB (--memory changes it)")

    def test_ctrl_c_says_where_the_day_was(self):
        self.write("inputs/2022/01/input.txt", "spin\n")
        for command in "run", "watch":
            run = self.start(command, 1)
            while "spinning" not in run.stderr.readline():
                self.assertIsNone(run.poll())
            run.send_signal(signal.SIGINT)
            self.assertRegex(run.stderr.read(), r"(?s)1: lib/machine.c:11: interrupted.*2 \* boot")
            self.assertEqual(run.wait(), -signal.SIGINT)

    def test_the_memory_limit_names_the_line_that_kept_the_memory(self):
        for day, fault, line in [(1, "loop", "set_add"), (1, "one", "map_put"),
                                 (1, "scratch", "char, 4000"), (2, "new", "table[key]"),
                                 (2, "realloc", "realloc(text")]:
            with self.subTest(fault):
                error = self.error(day, fault, "--memory=64")
                self.assertRegex(error["message"], "out of memory.*64 MiB")
                self.assertEqual(places(error["memory"]), [place(line)])
                self.assertAlmostEqual(error["memory"][0]["bytes"] / 2**20, 64, delta=40)

    def test_only_a_container_that_starts_afresh_gets_advice(self):
        self.assertIn("set_clear(&seen);", self.said(1, "loop", "--memory=64"))
        self.assertNotIn("_clear", self.said(1, "one", "--memory=64"))
        said = self.said(1, "keys", "--memory=64")
        self.assertIn("arena_mark", said)
        self.assertNotIn("_clear", said)

    def test_a_program_in_cpp(self):
        self.assert_calls(self.error(2, "throw"), "row.at", '"throw"')
        self.assert_calls(self.error(2, "spin", "--timeout=0.5"), "table.count")

    def test_a_standard_library_is_not_the_users_wherever_it_lies(self):
        header = self.write(self.scratch / "conda/include/c++/16/spin.h",
                            "static inline void spin(void) { for (volatile int i = 1; i;) {} }\n")
        self.add_day(day_source("spin(); return answer_int(1);", top=f'#include "{header}"'), day=3)
        self.assertEqual(places(self.error(3, "x", "--timeout=0.5")["calls"]),
                         [("days/2022/03.c", 4)])

    def test_without_addr2line_it_says_what_is_missing(self):
        self.add_day(day_source("for (;;) pause();"), day=3)
        tools = self.scratch / "tools"
        self.write(tools / "addr2line", f"#!{shutil.which('false')}\n").chmod(0o755)
        said = self.said(3, "x", "--timeout=0.2", env={"PATH": f"{tools}:{os.environ['PATH']}"})
        self.assertRegex(said, "(?s)timed out.*without a working addr2line")
