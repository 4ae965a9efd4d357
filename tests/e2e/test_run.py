"""aoc run: discovery, cases, output and exit statuses."""

import os

from site_support import Terminal
from support import LENGTH_DAY, ROOT, AocTest, day_source


class Output(AocTest):
    def test_json_has_the_documented_shape(self):
        self.add_day(LENGTH_DAY)
        self.write("inputs/2022/01/input.ini", "part1 = 4\n")
        (result,) = self.results("run", 1)
        self.assertEqual(
            [result[key] for key in ("puzzle", "variant", "case", "input")],
            ["2022/01", "default", "input", "inputs/2022/01/input.txt"],
        )
        times = [part.pop("ns") for part in result["parts"]]
        self.assertEqual(result["total"]["ns"], result["prepare"]["ns"] + sum(times))
        blank = {"note": None, "error": None, "warnings": []}
        self.assertEqual(result["parts"], [
            {"part": 1, "status": "correct", "answer": "4", "expected": "4", **blank},
            {"part": 2, "status": "ok", "answer": "3,4", "expected": None, **blank},
        ])

    def test_quiet_prints_answers_and_a_day_prints_to_stderr(self):
        self.add_day(day_source('printf("once"); return answer_uint(-1);'))
        run = self.aoc("run", 1, "--quiet")
        self.assertEqual(run.stdout, "18446744073709551615\n2\n")
        self.assertEqual(run.stderr.count("once"), 1)

    def test_table_shows_a_wrong_answer_beside_the_expected(self):
        self.add_day(LENGTH_DAY)
        self.write("inputs/2022/01/input.ini", "part1 = 5\n")
        table = self.aoc("run", 1, status=1).stdout
        self.assertRegex(table, r"2022/01 +input +part 1 +4 +5 +wrong +[\d.]+ [nµm]s")
        self.assertNotIn("\033", table)

    def test_text_stays_text(self):
        self.add_day(day_source(r'return answer_text("a\xff\"\033[2J");'))
        self.assertEqual(self.answers("run", 1)[0], 'a\ufffd"\033[2J')
        self.assertNotIn("\033", self.aoc("run", 1).stdout)

    def test_long_answers_and_pictures_are_shown_whole(self):
        self.add_day(day_source(
            'return answer_text("%0200000d", 7);', r'return answer_picture(str_of("# \n #\n"));'
        ))
        table = self.aoc("run", 1).stdout
        self.assertIn("0" * 199999 + "7\n", table)
        self.assertIn("#.\n.#\n", table)

    def test_approximate_is_announced_and_never_compared_or_recorded(self):
        self.add_day(day_source(
            'return answer_approximate(answer_note(answer_int(9), "at least 7"));',
            "return answer_unsolved();",
        ))
        self.write("inputs/2022/01/input.ini", "part1 = 8\n")
        self.assertEqual(self.statuses("run", 1), ["approximate", "unsolved"])
        self.assertIn("approximate: at least 7", self.aoc("run", 1, "--quiet", "--record").stderr)
        self.assertIn("part1 = 8", self.read("inputs/2022/01/input.ini"))

    def test_a_full_output_is_an_error(self):
        if not os.path.exists("/dev/full"):
            self.skipTest("there is no /dev/full")
        self.add_day(LENGTH_DAY)
        with open("/dev/full", "w") as full:
            self.assertEqual(self.start("run", 1, stdout=full).wait(), 1)


class Entries(AocTest):
    def test_each_part_sees_memory_as_prepare_left_it(self):
        change = "return answer_int(++counter + ++*(int *)puzzle->state);"
        self.add_day(day_source(change, change, entries=".prepare = prepare", top=(
            "static int counter; "
            "static void prepare(Puzzle *p) { counter = 10; p->state = calloc(1, sizeof(int)); }"
        )))
        self.assertEqual(self.answers("run", 1), ["12", "12"])
        self.assertEqual(self.answers("run", 1, "--part", 2), ["12"])

    def test_a_rejection_in_prepare_fails_both_parts(self):
        top = 'static void prepare(Puzzle *p) { puzzle_reject(p, 3, "no good"); }'
        self.add_day(day_source(top=top, entries=".prepare = prepare"))
        error = {"message": "no good", "file": "inputs/2022/01/input.txt", "line": 3,
                 "calls": [{"file": "days/2022/01.c", "line": 3}]}
        self.assertEqual([part["error"] for part in self.parts("run", 1, status=1)], [error] * 2)

    def test_a_missing_part_is_unsolved_whatever_the_other_does(self):
        self.add_day("""
            #include <aoc/day.h>
            static Answer part1(Puzzle *puzzle) { puzzle_decline(puzzle, "too large"); }
            AOC_DAY(.part1 = part1);
        """)
        self.assertEqual(self.statuses("run", 1), ["skipped", "unsolved"])

    def test_check_judges_and_a_variant_borrows_it(self):
        top = "static bool check(AnswerCheck *c) { return c->answer.len == c->expected.len; }"
        self.add_day(day_source(top=top, entries=".check = check"))
        self.write("days/2022/01.plain.c", day_source("return answer_int(33);"))
        self.write("inputs/2022/01/input.ini", "part1 = 77\npart2 = 8\n")
        self.assertEqual(self.statuses("run", 1, status=1), ["wrong", "correct"])
        self.assertEqual(self.statuses("run", 1, "--variant", "plain"), ["correct", "correct"])

    def test_parameters(self):
        self.add_day(day_source('return answer_int(puzzle_param_int(puzzle, "row", 7));'))
        self.assertEqual(self.answers("run", 1)[0], "7")
        self.write("inputs/2022/01/input.ini", "[params]\nrow = 10\n")
        self.assertEqual(self.answers("run", 1)[0], "10")
        self.assertEqual(self.answers("run", 1, "--param", "row=-2")[0], "-2")
        warning = self.aoc("run", 1, "--param", "rwo=1").stderr
        self.assertIn("never read the parameter 'rwo'; did you mean 'row'?", warning)

        self.write("inputs/2022/01/input.ini", "row = 10\n")
        self.assertIn("input.ini:1: row is ignored", self.aoc("run", 1).stderr)
        self.write("inputs/2022/01/input.ini", "[params]\nrow = ten\n")
        self.assertIn("input.ini:2: parameter row must be", self.aoc("run", 1, status=1).stderr)
        self.assertIsNone(self.parts("run", 1, "--param=row=x", status=1)[0]["error"]["file"])

    def test_own_names_replace_none_of_ours(self):
        self.add_day("""
            #include <aoc/day.h>
            typedef struct { double x; } Point, Grid, Str;
            int str_format(void) { return 5; }
            int arena_alloc_raw, clock_ns, reports_send, aoc_fail;
            bool read, write, open, close, fork, link, pipe, wait, sleep, stat, kill, dup, time;
            static Answer part(Puzzle *p) { return answer_int(str_format() + p->input.len); }
            AOC_DAY(.part1 = part, .part2 = part);
        """)
        self.assertEqual(self.answers("run", 1), ["9", "9"])
        self.assertEqual(self.answers("bench", 1, "--time=0.01"), ["9", "9"])

    def test_threads_that_prepare_leaves_serve_both_parts(self):
        """As OpenMP's do."""
        wake = ("int goal = beats + 2; while (beats < goal) usleep(99);"
                "return answer_int(++counter + puzzle->input.len);")
        self.add_day(day_source(wake, wake, entries=".prepare = prepare", top="""
            #include <pthread.h>
            static _Atomic int beats, counter;
            static void *beat(void *unused) { for (;; beats++) usleep(99); return unused; }
            static void prepare(Puzzle *p) { pthread_create(&(pthread_t){0}, NULL, beat, NULL); }
        """))
        self.assertEqual(self.answers("run", 1, "--timeout=30"), ["5", "5"])

    def test_the_cookie_is_not_in_a_days_environment(self):
        self.add_day(day_source('return answer_int(system("env"));'))
        cookies = {"AOC_SESSION": "c0ffee01", "ADVENT_OF_CODE_SESSION": "c0ffee02"}
        shown = self.aoc("run", 1, env=cookies).stderr
        self.assertIn("AOC_PACE_MS", shown)
        self.assertNotIn("c0ffee", shown)


class Discovery(AocTest):
    def test_every_spelling_of_a_day(self):
        names = ["2022/1.c", "2022/02.c", "2022/day3.c", "2022/day_04.c", "2022/05-two-words.c",
                 "6.c", "2021/07-x/a.c", "maze.c", "2022/05-two-words.plain.c"]
        for name in names + ["2022/26.c", "2022/notes.txt", "2022/helper.c"]:
            self.write(f"days/{name}", LENGTH_DAY)
        listing = self.aoc("list")
        self.assertEqual(
            [line.split()[0] for line in listing.stdout.splitlines()[1:]],
            ["2021/07", *(f"2022/0{day}" for day in range(1, 7)), "flood", "maze"],
        )
        self.assertRegex(listing.stdout, "2022/05 +Two words +default, plain")
        for name in ("26.c", "notes.txt", "helper.c"):
            self.assertIn(f"passed over days/2022/{name}", listing.stderr)
        self.write("days/2022/day9a.c", LENGTH_DAY)
        self.assertIn("passed over days/2022/day9a.c", self.aoc("run", 9, status=2).stderr)

    def test_only_a_named_case_loses_its_guess_to_a_record(self):
        self.add_day(LENGTH_DAY)
        self.write("inputs/2022/01/example.txt", "x\n")
        self.write("inputs/2022/01/example.ini", "part1 = 9\n[guessed]\npart1 = 9\n")
        self.aoc("run", 1, "--case=all", "--part=1", "--record")
        self.assertRegex(self.read("inputs/2022/01/example.ini"), "^part1 = 9")
        self.aoc("run", 1, "--case=example", "--part=1", "--record")
        self.assertRegex(self.read("inputs/2022/01/example.ini"), "^part1 = 2")

    def test_a_folder_module_and_its_variant(self):
        self.write("days/2022/16-v/main.c", day_source("return answer_int(n());", top="int n();"))
        self.write("days/2022/16-v/n.c", "int n(void) { return 5; }\n")
        self.write("days/2022/16-v/n.plain.c", "int n(void) { return 6; }\n")
        for variant, answer in ("default", "5"), ("plain", "6"):
            given = ("run", 16, "--variant", variant, "--input", "-")
            self.assertEqual(self.answers(*given, stdin="x")[0], answer)

    def test_rival_files_fail_their_day_alone(self):
        self.add_day(LENGTH_DAY)
        self.add_day(LENGTH_DAY, day=2)
        self.write("days/2022/day1.c", LENGTH_DAY)
        self.assertEqual(self.statuses("run", "--all", status=1), ["error", "error", "ok", "ok"])

    def test_which_year_and_which_day(self):
        def puzzle(*args, **options):
            return self.results("run", *args, "--input", "-", stdin="x", **options)[0]["puzzle"]

        for year in 2020, 2021, 2022, 2023:
            os.utime(self.write(f"days/{year}/01.c", LENGTH_DAY), (0, abs(year - 2022)))
        self.assertEqual(puzzle(), "2020/01")
        self.assertEqual(puzzle(1), "2022/01")
        self.assertEqual(puzzle(1, env={"AOC_YEAR": "2021"}), "2021/01")
        self.assertEqual(puzzle(1, "--year=2020", env={"AOC_YEAR": "2021"}), "2020/01")
        self.write("aoc.ini", "")
        self.assertEqual(puzzle(1, cwd=self.root / "days/2020"), "2023/01")

    def test_bundled_days_are_no_spoilers(self):
        self.assertIn("no module for 2022/12", self.aoc("run", 12, status=2).stderr)
        self.assertEqual(self.statuses("run", "flood"), ["correct", "correct"])

    def test_outside_a_workspace_the_bundled_days_serve(self):
        run = self.aoc("run", 12, "--part", 2, "--quiet", cwd=self.home)
        self.assertIn(f"part2 = {run.stdout}", (ROOT / "inputs/2022/12/sample.ini").read_text())
        self.assertIn("using the sample", run.stderr)


class Usage(AocTest):
    def test_mistakes_say_what_was_meant(self):
        self.add_day(LENGTH_DAY, day=12)
        for args, hint in {
            "rnu": "did you mean 'run'",
            "12": "did you mean 'aoc run 12'",
            "run 12 --prat 2": "did you mean '--part'",
            "run 12 --time 2": "did you mean '--timeout'",
            "run 12 -p 2": "did you mean '--part'",
            "run 13": "did you mean '2022/12'",
            "run flod": "did you mean 'flood'",
            "run 2022-12": "did you mean '2022/12'",
            "run days/2022/13.c": "there is no file days/2022/13.c",
            "run 26": "from 1 to 25",
            "run 12 --part 3": "from 1 to 2",
            "run 12 --part": "needs a value",
            "run 12 --timeout nan": "must be a number",
            "run 12 --case inptu": "did you mean 'input'",
            "test 12 --case inptu": "did you mean 'input'",
            "run 12 flood --input -": "only one puzzle",
            "bench 12 --readme --part 1": "--part",
            "run 12 --variant fast": "it has default",
            "run 12 --param row": "NAME=VALUE",
            "run 12 --all": "not both",
        }.items():
            with self.subTest(args):
                run = self.aoc(*args.split(), status=2)
                self.assertIn(hint, run.stderr)
                self.assertEqual(run.stdout, "")

    def test_every_command_has_help_that_fits(self):
        overview = self.aoc("--help").stdout
        commands = [line.split()[0] for line in overview.splitlines() if line.startswith("  ")]
        self.assertIn("run", commands)
        for command in commands:
            text = self.aoc(command, "--help").stdout
            self.assertIn(f"Usage: aoc {command}", text)
            self.assertLessEqual(max(map(len, text.splitlines())), 80, text)
        self.assertRegex(self.aoc("--version").stdout, r"^aoc \d+\.\d+\.\d+\n$")

    def test_mistakes_in_settings_have_a_line(self):
        self.add_day(LENGTH_DAY)
        self.write("inputs/2022/01/input.ini", "# mine\npart1 4\n")
        self.assertIn("input.ini:2: expected", self.aoc("run", 1, status=1).stderr)
        self.write("inputs/2022/01/input.ini", "# mine\npart_1 = 4\n")
        self.assertIn("input.ini:2: unknown key 'part_1'", self.aoc("run", 1).stderr)
        self.write("aoc.ini", "year = 2022\ncflag = -O3\n")
        self.assertIn("aoc.ini:2: unknown setting 'cflag'", self.aoc("run", 1).stderr)
        self.write("aoc.ini", "# mine\n\nyear = 22\n")
        self.assertIn("aoc.ini:3: year must be", self.aoc("run", 1, status=1).stderr)


class Cases(AocTest):
    def cases(self, *args, **options):
        return [(each["case"], each["parts"][0]["answer"])
                for each in self.results(*args, "--case=all", **options)]

    def test_all_is_every_case_that_has_a_text_unless_one_has_that_name(self):
        self.add_day(LENGTH_DAY)
        self.write("inputs/2022/01/example.txt", "")
        self.write("inputs/2022/01/test-b.txt", "abcde\n")
        both = [("input", "4"), ("test-b", "6")]
        self.assertCountEqual(self.cases("run", 1, "--record"), both)
        self.assertLessEqual(set(both), set(self.cases("test", 1)))
        self.aoc("run", 1, "--case=all", "--submit", status=2)
        self.write("inputs/2022/01/all.txt", "a\n")
        self.assertEqual(self.cases("run", 1), [("all", "2")])

    def test_a_days_own_error_is_not_blamed_on_a_parameter(self):
        self.add_day(day_source('puzzle_reject(puzzle, 0, "unknown parameter mode in opcode 7");',
                                'return answer_int(puzzle_param_int(puzzle, "mode", 0));'))
        self.write("inputs/2022/01/input.ini", "[params]\nmode = x\n")
        self.assertEqual([part["error"]["file"] for part in self.parts("run", 1, status=1)],
                         ["inputs/2022/01/input.txt", "inputs/2022/01/input.ini"])


class Recording(AocTest):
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
