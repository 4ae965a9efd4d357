"""The runner's limits of docs/limits.md, at their edges; and how a long run shows itself."""

import os
import re
import unittest

from site_support import Terminal
from support import LENGTH_DAY, AocTest, day_source


class Limits(AocTest):
    def test_the_arena_ends_at_the_memory_limit(self):
        self.add_day(day_source('arena_alloc_raw(puzzle_param_int(puzzle, "kib", 0), 1024, 1);'
                                "return answer_int(1);"))

        def ask(kib, *args, status):
            return self.parts("run", 1, f"--param=kib={kib}", *args, status=status)[0]

        self.assertEqual(ask(100 * 1024 - 4, "--memory=100", status=0)["answer"], "1")
        self.assertIn("100 MiB", ask(100 * 1024, "--memory=100", status=1)["error"]["message"])
        default = re.search(r"limit is (\d+) MiB", ask(1 << 40, status=1)["error"]["message"])
        machine = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGESIZE")
        self.assertLessEqual(int(default[1]) << 20, machine // 2)
        self.write("aoc.ini", "year = 2022\nmemory = 100\n")
        self.assertIn("100 MiB", ask(100 * 1024, status=1)["error"]["message"])

    def test_lib_may_be_of_any_depth_and_hold_a_loop(self):
        self.add_day(day_source("return answer_int(deep());", top="int deep(void);"))
        source = self.write("lib/" + "a/" * 20 + "deep.c", "int deep(void) { return 20; }")
        (source.parent / "loop").symlink_to(self.root / "lib")
        self.assertEqual(self.answers("run", 1), ["20", "2"])

    def test_the_stack_ends_where_it_says(self):
        self.add_day(day_source(
            'volatile char *low = __builtin_alloca(puzzle_param_int(puzzle, "mib", 0) << 20);'
            "*low = 1; return answer_int(*low);",
            'return answer_str(str_of(getenv("AOC_DAY_STACK")));',
        ))
        stack = int(self.answers("run", 1, "--part=2")[0])
        self.assertTrue(64 << 20 <= stack <= 1 << 30, stack)
        self.assertEqual(self.answers("run", 1, f"--param=mib={(stack >> 20) - 1}")[0], "1")
        overflow = self.parts("run", 1, f"--param=mib={(stack >> 20) + 1}", status=1)[0]
        self.assertEqual(overflow["status"], "crash")

    def test_the_last_day_and_the_first_year(self):
        self.write("days/2015/25.c", LENGTH_DAY)
        self.assertEqual(self.answers("run", "2015/25", "--input=-", stdin="x")[0], "2")
        self.assertIn("no module for 9999/01", self.aoc("run", "9999/1", status=2).stderr)
        for puzzle in "2015/26", "2014/25", "2015/0", "10000/1":
            self.assertIn("is not a puzzle", self.aoc("run", puzzle, status=2).stderr)

    def test_a_generator_that_never_ends(self):
        top = 'static void make(PuzzleGenerator *g) { for (;;) fprintf(g->out, "%65535d", 1); }'
        self.add_day(day_source(top=top, entries=".generate = make"))
        self.assertIn("limit of 256 MiB", self.aoc("generate", 1, status=1).stderr)

    @unittest.skipUnless(os.geteuid() == 0, "only root can give a file away")
    def test_another_users_settings_are_ignored(self):
        self.add_day(LENGTH_DAY)
        os.chown(self.write("days/aoc.ini", "year = 2015\n"), 12345, 12345)
        run = self.aoc("run", 1, "--quiet", cwd=self.root / "days")
        self.assertIn("belongs to another user", run.stderr)
        self.assertEqual(run.stdout, "4\n3,4\n")


class LongRuns(AocTest):
    def test_a_terminal_shows_time_progress_and_colour(self):
        self.add_day(day_source(part2=(
            'while (access("go", F_OK)) puzzle_progress(puzzle, 1, 4, "digging"), usleep(999);'
            "return answer_int(2);"
        )))
        terminal = Terminal(self, "run", 1)
        terminal.expect("25%  digging")
        self.write("go", "")
        shown = terminal.finish()
        self.assertRegex(shown, r"2022/01 part 2  \d+\.\d s  25%")
        self.assertRegex(shown, "\033\\[[0-9;]+m2022/01")
        plain = Terminal(self, "run", 1, env={"NO_COLOR": "1"}).finish()
        self.assertNotRegex(plain, "\033\\[[0-9;]*m")
