"""The daily loop in a user's own folder: init, new, test, --record and old solutions."""

import shutil
import subprocess

from support import LENGTH_DAY, AocTest, day_source

SUM = """
    Ints numbers = parse_ints(puzzle->input);
    int64_t sum = 0;
    for (ptrdiff_t i = %s; i < numbers.len; i++) sum += %s;
    return answer_int(sum);
"""


class Story(AocTest):
    def test_from_an_empty_folder_to_a_recorded_answer(self):
        shutil.rmtree(self.root)
        self.aoc("init", self.root.name, "--year", 2021, cwd=self.scratch)
        self.assertIn("This is 2021/03, although", self.aoc("new", 3).stderr)
        self.assertEqual(self.read("inputs/2021/03/example.txt"), "")
        self.assertIn("nothing was tested", self.aoc("test", status=1).stderr)
        self.write("inputs/2021/03/example.txt", "1 2 3\n")
        self.assertEqual(self.statuses("run", "--case", "example"), ["unsolved", "unsolved"])
        self.assertIn("aoc login", self.aoc("run", status=3).stderr)

        self.write("inputs/2021/03/input.txt", "10 20 30\n")
        ini = self.read("inputs/2021/03/example.ini")
        self.write("inputs/2021/03/example.ini", ini.replace("part1 =", "part1 = 6"))
        template = self.read("days/2021/03.c")

        def edit(start, term):
            body = SUM % (start, term)
            self.write("days/2021/03.c", template.replace("return answer_unsolved();", body, 1))

        edit(1, "numbers.items[i]")
        self.assertRegex(self.aoc("test", status=1).stdout, r"example +1 +6 +5 +wrong")
        edit(0, "*(int64_t *)numbers.items[i]")
        line = self.read("days/2021/03.c").split("*(int64_t *)")[0].count("\n") + 1
        self.assertRegex(self.aoc("test", status=1).stderr, rf"days/2021/03\.c:{line}: .*SIGSEGV")
        edit(0, "numbers.items[i]")
        self.assertIn("1 passed, 0 failed, 2 skipped", self.aoc("test").stdout)

        self.assertIn("recorded in inputs/2021/03/input.ini", self.aoc("run", "--record").stderr)
        self.assertIn("part1 = 60\n", self.read("inputs/2021/03/input.ini"))
        self.assertIn("2 passed, 0 failed, 0 skipped", self.aoc("test").stdout)

        self.write("inputs/2021/03/test-mine.txt", "1\n")
        git = dict(cwd=self.root, env=self.env, check=True, capture_output=True, text=True)
        subprocess.run(["git", "init"], **git)
        shared = subprocess.run(["git", "ls-files", "-o", "--exclude-standard"], **git).stdout
        self.assertEqual(shared.split(), [
            ".gitignore", "aoc.ini", "days/2021/03.c", "inputs/.gitignore",
            "inputs/2021/03/example.ini", "inputs/2021/03/input.ini",
            "inputs/2021/03/test-mine.txt", "template.c",
        ])


class Starting(AocTest):
    def test_nothing_is_overwritten_and_no_day_gets_a_second_module(self):
        self.write("template.c", "// {{year}} day {{day}}\n")
        self.write("days/day_5.c", "// mine\n")
        self.write("inputs/2022/05/example.txt", "mine\n")
        self.aoc("init", "--year", 2020)
        self.aoc("new", 5)
        self.aoc("new", 6)
        self.assertEqual(self.read("aoc.ini"), "year = 2022\n")
        self.assertEqual(self.read("inputs/2022/05/example.txt"), "mine\n")
        self.assertEqual(self.read("days/2022/06.c"), "// 2022 day 6\n")
        self.assertEqual(sorted(p.name for p in self.root.glob("days/**/*.c")), ["06.c", "day_5.c"])

    def test_the_flags_file_lets_a_tool_read_a_day(self):
        self.aoc("init")
        self.write("lib/mine.h", "enum { MINE };\n")
        day = self.add_day(day_source("return answer_int(MINE);", top="#include <mine.h>"))
        flags = self.read("compile_flags.txt").splitlines()
        check = subprocess.run(["cc", "-fsyntax-only", *flags, day], cwd=self.root)
        self.assertEqual(check.returncode, 0)

    def test_an_existing_gitignore_is_kept_and_what_it_lacks_is_said(self):
        rules = self.write(".gitignore", b"*.o\r\n/aoc\r\n")
        self.assertIn(".gitignore lacks these rules: /compile_flags.txt\n", self.aoc("init").stderr)
        self.assertEqual(rules.read_bytes(), b"*.o\r\n/aoc\r\n")


class OwnMain(AocTest):
    def test_an_old_solution_runs_unchanged(self):
        self.add_day(r"""
            #include <stdio.h>
            int main(void) {
                int a, b;
                if (scanf("%d %d", &a, &b) != 2) return 4;
                printf("Sum: %d.\nPart 2: %d\n", a + b, a - b);
            }
        """)
        self.write("inputs/2022/01/input.txt", b"\xef\xbb\xbf10\r\n21")
        self.write("inputs/2022/01/input.ini", "part1 = 31\npart2 = -11\n")
        run = self.aoc("run", 1)
        self.assertIn("Sum: 31.", run.stderr)
        self.assertRegex(run.stdout, r"(?s)31 +correct.*-11 +correct.*main\(\) +[\d.]+ [nµm]s")
        self.write("inputs/2022/01/input.ini", "part1 = 3\npart2 = 11\n")
        self.assertEqual(self.statuses("test", 1, status=1), ["wrong", "wrong"])
        self.write("inputs/2022/01/input.ini", "part2 = 2\n")
        self.assertEqual(self.statuses("test", 1, status=1), ["wrong"])
        said = self.aoc("run", 1, "--input=-", stdin="x", status=1).stderr
        self.assertIn("status 4", said)
        self.assertEqual(said.count("gets its input on stdin"), 1)

    def test_a_module_with_no_entry_says_so(self):
        self.add_day("int nothing;\n")
        self.assertIn("neither AOC_DAY(...) nor main()", self.aoc("run", 1, status=1).stderr)

    def test_a_main_beside_the_entries_is_suspected(self):
        self.add_day(day_source(top="int main(void) {}"))
        self.assertIn("is there a main()", self.aoc("run", 1, status=1).stderr)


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

    def test_blanks_that_an_editor_adds_do_not_make_another_input(self):
        self.add_day(day_source())
        self.aoc("run", 1, "--record")
        self.write("inputs/2022/01/input.txt", b"abc \r\n\r\n")
        self.assertEqual(self.statuses("run", 1), ["correct", "correct"])
        self.write("inputs/2022/01/input.txt", "abd\n")
        self.assertEqual(self.statuses("run", 1), ["ok", "ok"])

    def test_any_answer_is_recorded_and_comes_back(self):
        self.add_day(day_source(
            "return answer_str(str_slice(puzzle->input, 1, puzzle->input.len - 2));"))
        self.write("inputs/2022/01/test.ini", "# mine\ncolour = red\n")
        for answer in "", " a ", "#;x", "5 # 6", "#.\n\n.#", '"', "9" * 100000:
            self.write("inputs/2022/01/test.txt", f"<{answer}>\n".encode())
            self.aoc("run", 1, "--case=test", "--record")
            part = self.parts("test", 1, "--case=test")[0]
            self.assertEqual((part["status"], part["expected"]), ("correct", answer))
        self.assertTrue(self.read("inputs/2022/01/test.ini").startswith("# mine\ncolour = red\n"))

    def test_what_the_site_accepted_is_never_recorded_over(self):
        self.add_day(LENGTH_DAY)
        self.aoc("run", 1, "--record")
        ini = self.read("inputs/2022/01/input.ini").replace("part1 = 4", "part1 = 5")
        section = "input " + ini.split("input_hash = ")[1].split()[0]
        ini = self.write("inputs/2022/01/input.ini", f"{ini}[{section}]\naccepted1 = 5\n")
        before = ini.read_text()
        self.assertIn("not recorded", self.aoc("run", 1, "--record", status=1).stderr)
        self.assertEqual(ini.read_text(), before)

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
