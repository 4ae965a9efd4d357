"""Commands that combine several steps: comparing variants, recording, profiling, writing tables."""

from site_support import Terminal
from support import LENGTH_DAY, AocTest, day_source

GENERATOR = r'static void make(PuzzleGenerator *g) { fprintf(g->out, "%0*d\n", g->size, 0); }'


class Flows(AocTest):
    def test_one_variant_against_the_reference_with_a_third_ones_generator(self):
        self.add_day(day_source(top=GENERATOR, entries=".generate = make"))
        for variant in "plain", "fast":
            self.write(f"days/2022/01.{variant}.c", day_source())
        run = self.aoc("test", 1, "--random=40", "--size=50", "--variant=fast")
        self.assertEqual(run.stdout, "40 passed, 0 failed, 0 skipped\n")

    def test_a_days_own_error_is_not_blamed_on_a_parameter(self):
        self.add_day(day_source('puzzle_reject(puzzle, 0, "unknown parameter mode in opcode 7");',
                                'return answer_int(puzzle_param_int(puzzle, "mode", 0));'))
        self.write("inputs/2022/01/input.ini", "[params]\nmode = x\n")
        self.assertEqual([part["error"]["file"] for part in self.parts("run", 1, status=1)],
                         ["inputs/2022/01/input.txt", "inputs/2022/01/input.ini"])

    def test_perf_runs_a_day_that_cannot_be_repeated(self):
        self.add_day(day_source("return answer_int(++big[puzzle->input.len] + 40);",
                                top="static volatile char big[32 << 20];"))
        perf = self.write("bin/perf", '#!/bin/sh\n[ "$1" = report ] || exec "$6"\n')
        perf.chmod(0o755)
        run = self.aoc("debug", 1, "--tool=perf", env={"PATH": f"{perf.parent}:{self.env['PATH']}"})
        self.assertIn("part 1: 41\npart 2: 2\n", run.stdout)

    def test_benchmarks_at_once_keep_each_others_rows_and_no_source_is_drawn_over(self):
        source = self.add_day(LENGTH_DAY)
        # A long README gives the writers time to overlap.
        self.write("README.md", "<!-- aoc bench -->\n<!-- /aoc bench -->\n" + "text\n" * 400000)
        for case in range(8):
            self.write(f"inputs/2022/01/test-{case}.txt", "x\n")
        benches = [self.start("bench", 1, f"--case=test-{case}", "--time=0.001", "--readme")
                   for case in range(8)]
        self.assertEqual([bench.wait() for bench in benches], [0] * 8)
        self.assertEqual(self.read("README.md").count("| 2022/01 (test-"), 8)

        before = source.read_text()
        self.assertIn("not a chart", self.aoc("bench", 1, "--svg", source, status=2).stderr)
        self.assertEqual(source.read_text(), before)

    def test_on_a_terminal_record_asks_before_it_replaces_an_answer(self):
        self.add_day(LENGTH_DAY)
        self.write("inputs/2022/01/test.txt", "abc\n")
        self.write("inputs/2022/01/test.ini", "part1 = 9\npart2 = 8\n")
        terminal = Terminal(self, "run", 1, "--case=test", "--record")
        terminal.expect("has 9 for part 1. Replace it with 4?")
        terminal.type("\n")
        terminal.expect("has 8 for part 2. Replace it with 3,4?")
        terminal.type("y\n")
        terminal.finish()
        self.assertEqual(self.read("inputs/2022/01/test.ini"), "part1 = 9\npart2 = 3,4\n")
        self.aoc("run", 1, "--case=test", "--record")
        self.assertEqual(self.read("inputs/2022/01/test.ini"), "part1 = 4\npart2 = 3,4\n")
