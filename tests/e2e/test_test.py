"""aoc test."""

from support import AocTest, day_source

GENERATOR = r'static void make(PuzzleGenerator *g) { fprintf(g->out, "%0*d\n", g->size, 0); }'


class Testing(AocTest):
    def test_every_case_under_every_variant(self):
        self.add_day(day_source('return answer_int(puzzle_param_int(puzzle, "row", 7));'))
        self.write("days/2022/01.plain.c", day_source("return answer_int(7);"))
        self.write("inputs/2022/01/input.ini", "part1 = 7\n")
        self.write("inputs/2022/01/test.txt", "x\n")
        self.write("inputs/2022/01/test.ini", "part1 = 9\npart2 = 2\n[params]\nrow = 9\n")
        self.write("inputs/2022/01/example.txt", "")
        self.write("inputs/2022/01/example2.ini", "part2 = 1\n")
        table = self.aoc("test", 1, status=1, env={"AOC_SESSION": "c0ffee"}).stdout
        self.assertRegex(table, r"test +default +1 +9 +9 +correct .* row=9")
        self.assertRegex(table, r"plain +1 +9 +7 +wrong")
        self.assertRegex(table, r"example .*the input is empty +skipped")
        self.assertRegex(table, r"example2 .*the input is missing +skipped")
        self.assertIn("5 passed, 1 failed, 3 skipped", table)

    def test_a_guess_that_is_missed_neither_passes_nor_fails(self):
        self.add_day(day_source(part2='puzzle_reject(puzzle, 1, "not an input");'))
        self.write("inputs/2022/01/example.txt", "x\n")
        answers = "part1 = 9\npart2 = 9\n"
        self.write("inputs/2022/01/example.ini", f"{answers}[guessed]\n{answers}")
        self.assertIn("0 passed, 0 failed, 0 skipped, 2 unlike a guess",
                      self.aoc("test", 1, "--case=example").stdout)

    def test_random_saves_the_first_input_on_which_variants_disagree(self):
        top = r'static void make(PuzzleGenerator *g) { fprintf(g->out, "%0*d\n", g->size, 0); }'
        self.add_day(day_source("return answer_int(puzzle->input.len % 50);",
                                top=top, entries=".generate = make"))
        self.assertEqual(self.aoc("generate", 1, "--size=3").stdout, "000\n")
        self.assertIn("one variant", self.aoc("test", 1, "--random=5", status=1).stderr)
        self.write("days/2022/01.plain.c", day_source("return answer_int(puzzle->input.len);"))
        self.assertIn("20 passed", self.aoc("test", 1, "--random=20", "--size=48").stdout)

        self.assertIn("now saved as", self.aoc("test", 1, "--random=20", status=1).stderr)
        (saved,) = self.root.glob("inputs/2022/01/test-*.txt")
        self.assertEqual(saved.read_text(), "0" * 55 + "\n")
        self.assertEqual(self.statuses("test", 1, "--case", saved.stem, status=1),
                         ["wrong", "correct", "correct", "correct"])

    def test_one_variant_against_the_reference_with_a_third_ones_generator(self):
        self.add_day(day_source(top=GENERATOR, entries=".generate = make"))
        for variant in "plain", "fast":
            self.write(f"days/2022/01.{variant}.c", day_source())
        run = self.aoc("test", 1, "--random=40", "--size=50", "--variant=fast")
        self.assertEqual(run.stdout, "40 passed, 0 failed, 0 skipped\n")
