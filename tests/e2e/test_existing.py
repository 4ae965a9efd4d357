"""Solutions that people had before aoc, in small made-up repositories."""

import json
import os
import re
import signal
import subprocess
import sys

from site_support import HEAVIEST, INPUT, TOTAL, SiteTest, Terminal
from support import AocTest, wait_until

QUICK = "--time=0.01"

# Prints its input, with ^ for the escape character, so one build stands for many programs.
ECHO = r"""
    #include <stdio.h>
    int main(void) {
        FILE *file = fopen("../data/01.txt", "r");
        for (int c; (c = fgetc(file)) != EOF;) putchar(c == '^' ? 27 : c);
    }
"""


def snapshot(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def script_settings(path, more):
    """A section whose one day is a Python script, which needs no compiler."""
    command = f"command = '{sys.executable}' -S {{path}}"
    return f"year = 2022\n[programs]\npath = {path}\n{command}\n{more}"


class Repository(AocTest):
    def setUp(self):
        super().setUp()
        (self.root / "aoc.ini").unlink()
        self.env["TMPDIR"] = str(self.scratch / "tmp")
        os.mkdir(self.env["TMPDIR"])

    def test_from_init_to_the_readme_with_no_file_of_theirs_changed(self):
        program = """
            #include <stdio.h>
            #include "sum.h"
            int main(void) {
                fclose(fopen("litter.txt", "w"));
                printf("%%d", %s * sum(fopen("input.txt", "r")));
            }
        """
        self.write("2021/day01/part1.c", program % 1)
        self.write("2021/day01/part2.c", program % 2)
        self.write("2021/day01/input.txt", "10 21\n")
        self.write("2021/day02/part1.c", "int main(void) { broken }\n")
        self.write("2021/day02/input.txt", "1\n")
        self.write("lib/sum.h", "int sum(FILE *file);\n")
        self.write("lib/sum.c", """
            #include <stdio.h>
            int sum(FILE *f) { int a, b; return fscanf(f, "%d %d", &a, &b) == 2 ? a + b : 0; }
        """)
        self.write("lib/try.c", "int main(void) { return 9; }\n")
        self.write("inputs/notes.txt", "mine\n")
        self.write("template.c", "int main(void) {}\n")
        self.write(".gitignore", "*.o\n")
        theirs = snapshot(self.root)
        readme = self.write("README.md", "# Mine")

        init = self.aoc("init")
        self.assertIn("found 2 days of 2021: 1-2", init.stdout)
        self.assertIn("lib/try.c", init.stderr)
        self.assertRegex(self.read("aoc.ini"), r"(?m)^# .*\npath = {year}/day{dd}/part{part}.c$")
        self.assertNotIn("*", self.read("inputs/.gitignore").split())
        self.assertEqual(self.aoc("run", 1, "--quiet", "--record").stdout, "31\n62\n")
        self.assertEqual(self.statuses("test", "2021/day01/part1.c"), ["correct", "correct"])
        self.assertEqual(self.answers("run", 1, "--input=-", "--part=2", stdin="1 2"), ["6"])
        self.assertEqual(self.statuses("run", 2, status=1), ["compile_error", "unsolved"])

        bench = self.aoc("bench", "--all", QUICK, "--readme", status=1)
        self.assertEqual(bench.stderr.count("with its start-up"), 1)
        self.aoc("bench", 1, QUICK, "--readme")
        self.assertRegex(
            readme.read_text(),
            r"^# Mine\n\n<!-- aoc bench -->\n\n\| Puzzle \| Part 1 \| Part 2 \| Total \|\n.*\n"
            r"\| 2021/01 .*\n\| \*\*Total of 1 of 2 days\*\* .*\n\n<!-- /aoc bench -->\n$",
        )

        self.aoc("new", 3, "--offline")
        self.assertEqual(self.statuses("run", 3, "--input=-", stdin="1"), ["unsolved"] * 2)
        self.assertLessEqual(theirs.items(), snapshot(self.root).items())
        self.assertEqual(list(self.root.rglob("litter.txt")), [])
        self.assertEqual(os.listdir(self.env["TMPDIR"]), [])

    def test_a_file_runs_by_its_path_with_no_workspace(self):
        self.write("2020/day06-orig.c", r"""
            #include <stdio.h>
            int main(int argc, char **argv) { printf("06: %c 7\n", fgetc(fopen(argv[1], "r"))); }
        """)
        (result,) = self.results("run", "2020/day06-orig.c", "--input=-", stdin="5")
        self.assertEqual(result["puzzle"], "2020/06")
        self.assertEqual([part["answer"] for part in result["parts"]], ["5", "7"])
        self.write("tool.c", "")
        self.assertIn("which day", self.aoc("run", "tool.c", status=2).stderr)

    def test_the_scratch_folder_holds_any_name_and_goes_however_aoc_ends(self):
        more = "input = ../../../in.txt\nargs = $HOME;\n"
        self.write("aoc.ini", script_settings("{dd}.py", more))
        self.write("01.py", """
            import os, sys, time
            text = open("../../../in.txt").read()
            open(sys.argv[1], "w")
            time.sleep(int(text))
            inside = os.path.abspath("../../..").startswith(os.environ["TMPDIR"] + "/")
            print("Part 1:", int(inside), "Part 2:", len(sys.argv[1]))
        """)
        temporary = self.scratch / "tmp"
        self.assertEqual(self.answers("run", 1, "--input=-", stdin="0"), ["1", "6"])
        self.write("inputs/2022/01/input.txt", "20\n")
        for ending in signal.SIGINT, signal.SIGKILL:
            process = self.start("run", 1)
            wait_until(lambda: any("$HOME;" in each[2] for each in os.walk(temporary)), "a run")
            process.send_signal(ending)
            process.wait()
            if ending == signal.SIGKILL:
                wait_until(lambda: not os.listdir(temporary), "the folder to go")
            self.assertEqual(os.listdir(temporary), [])


class Verdicts(AocTest):
    def setUp(self):
        super().setUp()
        self.write("aoc.ini", "year=2022\n[programs]\npath = c/{dd}.c\ninput = ../data/{dd}.txt\n")
        self.write("c/01.c", ECHO)

    def test_no_false_verdict(self):
        right, wrong = ["correct"] * 2, ["wrong"] * 2
        outputs = {
            "Part 1: 29\nPart 2: 31": wrong,
            "Time: 31 us, 29 ms": wrong,
            "29 31": wrong,
            "Part 1: 30 (expected 31)\nPart 2: 28 (29)": wrong,
            "5 29 31 7": ["correct", "wrong"],
            "Part 1: ^[32m31^[0m\nPart 2: ^[1m29^[m": right,
            "31,29": right,
            "31 steps in 4 rounds\nthen 29 in 5": right,
            "Part 1: 3 elves carry 31\nPart 1: 29": right,
            "Part 1: best 31 at index: 5\nPart 2: 29": right,
            "top three: 29\nmost: 31": right,
            "top three: 29\nmost: 30": wrong,
        }
        for number, output in enumerate(outputs):
            self.write(f"inputs/2022/01/test-{number:02}.txt", output)
            self.write(f"inputs/2022/01/test-{number:02}.ini", "part1 = 31\npart2 = 29\n")
        results = self.results("test", 1, status=1)
        statuses = [[part["status"] for part in result["parts"]] for result in results]
        self.assertEqual(dict(zip(outputs, statuses)), outputs)
        self.assertEqual([part["answer"] for part in results[0]["parts"]], ["29", "31"])
        self.write("inputs/2022/01/half.txt", "Elves: 250\nMost: 31\n")
        self.write("inputs/2022/01/half.ini", "part1 = 31\n")
        self.assertEqual(self.statuses("test", 1, "--case=half"), ["correct"])
        (self.root / "inputs/2022/01/half.txt").unlink()
        (self.root / "inputs/2022/01/half.ini").unlink()
        self.assertIn("one of several values", results[7]["parts"][0]["warnings"][0]["message"])
        self.assertIn("part 2 came first", results[2]["parts"][0]["warnings"][0]["message"])
        self.assertIn("one of several values", results[10]["parts"][0]["warnings"][0]["message"])

        # The program gives the first text, of which the expected one is only a piece.
        texts = {
            "aq,co,de,ka,ta,zz": "co,de,ka,ta",
            "4,6,3,5": "4,6,3",
            "2=-1=0": "2=-1",
            "AB-CD": "CD",
            "AB+CD": "CD",
            "two_words/$HOME/7": "HOME/7",
        }
        for number, (given, expected) in enumerate(texts.items()):
            self.write(f"inputs/2022/01/test-{number:02}.txt", f"Part 1: 31\nPart 2: {given}\n")
            self.write(f"inputs/2022/01/test-{number:02}.ini", f"part2 = {expected}\n")
        parts = [result["parts"][0] for result in self.results("test", 1, status=1)[:len(texts)]]
        self.assertEqual([(part["answer"], part["status"]) for part in parts],
                         [(given, "wrong") for given in texts])

    def test_a_guess_is_shown_and_not_recorded_until_a_pattern_settles_it(self):
        self.write("data/01.txt", "best 31 of 40, worst 29 of 50\n")
        run = self.aoc("run", 1, "--record")
        self.assertRegex(run.stderr, r"(?s)best 31 of 40.*only a guess.*not recorded")
        self.assertTrue(all(part["unsure"] for part in self.parts("run", 1)))
        with open(self.root / "aoc.ini", "a") as settings:
            settings.write("answer1 = best ([0-9]+)\nanswer2 = worst ([0-9]+)\n")
        self.aoc("run", 1, "--record")
        self.assertRegex(self.read("inputs/2022/01/input.ini"), r"(?s)part1 = 31.*part2 = 29")

    def test_a_variant_in_another_language_and_an_input_that_is_never_read(self):
        self.write("data/01.txt", "31 29\n")
        self.write("inputs/2022/01/input.ini", "part1 = 31\npart2 = 29\n")
        with open(self.root / "aoc.ini", "a") as settings:
            settings.write(f"[programs python]\npath = {{dd}}.py\n"
                           f"command = '{sys.executable}' -S {{path}} {{input}}\n")
        self.write("01.py", "import sys\nprint(open(sys.argv[1]).read())\n")
        results = self.results("bench", 1, QUICK)
        self.assertEqual([result["variant"] for result in results], ["default", "python"])
        self.assertGreater(results[1]["against_first"]["ratio"], 0)
        self.assertEqual([part["warnings"] for each in results for part in each["parts"]], [[]] * 4)

        self.write("01.py", "print(open('data/01.txt').read())\n")
        run = self.aoc("run", "01.py", "--input=-", "--quiet", stdin="1 2")
        self.assertEqual(run.stdout, "31\n29\n")
        self.assertEqual(len(re.findall("01.py: the program never read the input", run.stderr)), 1)
        self.write("01.py", "raise SystemExit(3)\n")
        (result,) = json.loads(self.aoc("run", "01.py", "--json", status=1).stdout)["results"]
        self.assertIn("status 3", result["parts"][0]["error"]["message"])


class Settling(SiteTest):
    """The one day prints its input."""

    SETTINGS = script_settings("{dd}.py", "# mine\n[programs 2022/1]\n; and mine\nargs = x\n")

    def setUp(self):
        super().setUp()
        self.write("aoc.ini", self.SETTINGS)
        self.write("01.py", "print(open(0).read())")
        self.write(INPUT, "best 31 of 40, worst 29 of 50\n")

    def assert_settled(self):
        self.assertTrue(self.read("aoc.ini").startswith(self.SETTINGS))
        other = self.parts("run", 1, "--input=-", stdin="step 1\nbest -5 of 6, worst 700 of 8\n")
        self.assertEqual([(part["answer"], part["warnings"]) for part in other],
                         [("-5", []), ("700", [])])

    def test_a_pick_on_a_terminal(self):
        terminal = Terminal(self, "run", 1, "--record")
        terminal.expect("Pick 1 to 4")
        terminal.type("9\n1\n")
        terminal.expect("answer to part 2?")
        terminal.type("3\n")
        shown = terminal.finish()
        self.assertRegex(shown, r"3\) 29 +\| best 31 of 40, worst 29 of 50")
        self.assertNotIn("unsure", shown)
        self.assertRegex(self.read("inputs/2022/01/input.ini"), r"(?s)part1 = 31.*part2 = 29")
        self.assert_settled()

    def test_record_with_the_answers_of_this_case(self):
        self.write("inputs/2022/01/input.ini", "part1 = 31\npart2 = 29\n")
        self.aoc("run", 1)
        self.assertEqual(self.read("aoc.ini"), self.SETTINGS)
        self.assertNotIn("unsure", self.aoc("run", 1, "--record").stderr)
        self.assert_settled()

    def test_record_with_the_answers_of_another_case_unless_they_fit_by_chance(self):
        self.write("inputs/2022/01/example.ini", "part1 = 2\npart2 = 3\n")
        self.write("inputs/2022/01/example.txt", "best 2 of 2, worst 3 of 3\n")
        self.aoc("run", 1, "--record")
        self.assertEqual(self.read("aoc.ini"), self.SETTINGS)
        self.write("inputs/2022/01/example.txt", "best 2 of 4, worst 3 of 5\n")
        self.assertEqual(self.aoc("run", 1, "--record", "--quiet").stdout, "31\n29\n")
        self.assertIn("part2 = 29", self.read("inputs/2022/01/input.ini"))
        self.assert_settled()

    def test_the_middle_of_a_loop_keeps_its_warning_and_a_counter_proves_nothing(self):
        for words in "total:", "Part 1:":
            self.write("inputs/2022/01/input.ini", "part1 = 3400\n")
            self.write(INPUT, "".join(f"{words} {total}\n" for total in (1100, 3400, 7100)))
            (part,) = self.parts("run", 1, "--part=1", "--record")
            self.assertIn("only one of several values", part["warnings"][0]["message"])
            self.assertEqual(self.read("aoc.ini"), self.SETTINGS)
        self.write("inputs/2022/01/input.ini", "part1 = 3400\n")
        self.write(INPUT, "".join(f"trying {at}\n" for at in range(4000)) + "the least is 99\n")
        self.assertEqual(self.statuses("test", 1, status=1), ["wrong"])

    def test_a_program_that_prints_part_2_alone(self):
        self.write(INPUT, "8295\n")
        terminal = Terminal(self, "run", 1)
        terminal.expect("Pick 1 to 1")
        terminal.type("\n")
        terminal.expect("answer to part 2?")
        terminal.type("1\n")
        terminal.finish()
        self.assertEqual([(part["answer"], part["status"], part["warnings"])
                          for part in self.parts("run", 1)],
                         [(None, "unsolved", []), ("8295", "ok", [])])

    def test_a_main_in_days(self):
        self.write("aoc.ini", "year = 2022\n")
        self.add_day(r"""
            #include <stdio.h>
            int main(void) { printf("Part 1: 7 of 8\nPart 2: [%c][B][C]\n", getchar()); }
        """)
        self.aoc("run", 1, "--record")
        self.assertNotIn("part2", self.read("inputs/2022/01/input.ini"))
        self.write("inputs/2022/01/input.ini", "part1 = 7\npart2 = aBC\n")
        self.aoc("run", 1, "--record")
        other = self.parts("run", 1, "--input=-", stdin="Z")
        self.assertEqual([(part["answer"], part["warnings"]) for part in other],
                         [("7", []), ("ZBC", [])])

    def test_a_very_long_line_draws_a_warning(self):
        run = self.aoc("run", 1, "--input=-", stdin="Part 1: 31 " + "." * 70000 + "\nPart 2: 29")
        self.assertIn("only the last 64 KiB", run.stderr)


class Suggesting(AocTest):
    def follow(self, *args, status=0):
        """Runs aoc, puts the lines that it suggests into aoc.ini, and returns them."""
        said = self.aoc("run", *args, "--offline", status=status).stderr
        lines = re.findall(r"(?m)^    (\[.*\]).*\n    (?!answer)(.*)", said)
        with open(self.root / "aoc.ini", "a") as settings:
            settings.writelines(f"{heading}\n{line}\n" for heading, line in lines)
        return [f"{heading} {line}" for heading, line in lines]

    def assert_gives(self, day, *answers):
        parts = self.parts("run", day)
        self.assertEqual([(part["answer"], part["warnings"]) for part in parts],
                         [(answer, []) for answer in answers])

    def add_scripts(self, *scripts):
        self.write("aoc.ini", script_settings("{dd}.py", ""))
        for day, script in enumerate(scripts, 1):
            self.write(f"{day:02}.py", f"import sys\nargs = sys.argv[1:]\n{script}\n")
            self.write(f"inputs/2022/{day:02}/input.txt", "12")

    def test_how_a_program_is_run(self):
        habits = {
            "args = {input}": "print(open(args[0]).read(), 3)",
            "args = {text}": "print(len(args[0]) + 10, 3)",
            "args = {input} {part}": "print([open(args[0]).read(), 3][int(args[1]) - 1])",
            "args = {part}": "text = input(); print(3 if args == ['2'] else text)",
            "args = {part} ": "n = int(sys.argv[1]) if args else 1; text = input()\n"
                              "print(f'Part {n}:', [text, 3][n - 1])",
            "exit = any": "print(input(), 3); sys.exit(1)",
            "raw = on": "print(*map(int, open(0).read().split('\\n')), 3)",
        }
        self.add_scripts(*habits.values())
        self.assertEqual(self.follow("--all", status=1),
                         [f"[programs 2022/{day:02}] {line.strip()}"
                          for day, line in enumerate(habits, 1)])
        for day in range(1, len(habits) + 1):
            self.assert_gives(day, "12", "3")

    def test_nothing_is_suggested_that_does_not_work(self):
        self.add_scripts("print(31, 29)", "print(int(input()) * int((args + [5])[0]))",
                         "input(); sys.exit('no answer')", "print(len(args[0]), 3)")
        self.write("inputs/2022/04/input.ini", "part1 = 12\n")
        self.assertEqual(self.follow("--all", status=1), [])

    def test_a_text_of_which_only_the_start_is_used(self):
        self.add_scripts("print(args[0].split(',')[0], 3)", "print(args[0].split(',')[-1], 3)")
        for day in 1, 2:
            self.write(f"inputs/2022/{day:02}/input.txt", "12,7,9\n")
        self.assertEqual(self.follow("--all", status=1), ["[programs 2022/02] args = {text}"])
        self.assert_gives(2, "9", "3")
        self.write("aoc.ini", self.read("aoc.ini") + "[programs 2022/01]\nargs = {text}\n")
        for part in self.parts("run", 1, "--record"):
            self.assertTrue(part["unsure"])
            self.assertIn("a piece of its input", part["warnings"][0]["message"])
            self.assertIn("not recorded", part["note"])

    def test_unread_input_is_recorded_only_if_it_may_be_built_in(self):
        self.add_scripts("print((args + ['0'])[0].split(',')[0], 3)", "print(31, 29)")
        self.write("inputs/2022/01/input.txt", "12,7,9\n")
        results = self.results("run", "--all", "--record")
        self.assertEqual([result["parts"][0]["status"] for result in results], ["ok", "correct"])

    def test_an_answer_that_the_line_would_change_is_not_recorded(self):
        self.add_scripts("print(*([open(args[0]).read(), 3] if args else [0, 0]))",
                         "print(len(open(0).read()) + 10, 3)", "print(input(), 3)")
        self.assertEqual(self.follow("--all", "--record"),
                         ["[programs 2022/01] args = {input}", "[programs 2022/02] raw = on"])
        for day in 1, 2, 3:
            self.assert_gives(day, "12", "3")

    def test_a_header_of_cxx_can_be_included_by_a_flag(self):
        self.write("aoc.ini",
                   "year = 2022\n[programs]\npath = {dd}.cpp\ncflags = -include cstdio\n")
        self.write("inputs/2022/01/input.txt", "a\n")
        self.write("01.cpp", 'int main() { std::printf("%d 3", std::getchar()); }\n')
        self.assertEqual(self.answers("run", 1), ["97", "3"])

    def test_the_same_answer_for_both_parts_is_not_recorded(self):
        self.add_scripts("text = input(); print(3 if args == ['b'] else text)")
        self.write("aoc.ini", self.read("aoc.ini") + "args = {part}\n")
        for part in self.parts("run", 1, "--record"):
            self.assertRegex(part["note"], "both parts give the same.*not recorded")

    def test_raw_off_ends_the_doubt_about_a_newline(self):
        self.add_scripts("print(len(open(0).read()), 7)")
        self.assertTrue(self.parts("run", 1)[0]["unsure"])
        self.write("aoc.ini", self.read("aoc.ini") + "raw = off\n")
        self.assertNotIn("unsure", self.parts("run", 1)[0])

    def test_one_line_serves_many_days_and_spares_the_others(self):
        by_part = "print(int(input()) * (2 if args == ['2'] else 1))"
        self.add_scripts(by_part, by_part, by_part, "print(input(), 3); sys.exit(len(args))")
        self.assertEqual(self.follow("--all"),
                         ["[programs] args = {part}", "[programs 2022/04] args ="])
        self.assert_gives(3, "12", "24")
        self.assert_gives(4, "12", "3")

    def test_any_exit_status_is_not_a_signal(self):
        self.add_scripts("import os; print(input(), 3, flush=True); os.abort()")
        self.write("aoc.ini", self.read("aoc.ini") + "exit = any\n")
        self.assertEqual(self.statuses("run", 1, status=1), ["crash"] * 2)

    def test_the_text_and_the_raw_input_are_exact(self):
        self.add_scripts("print('Part 1:', len(args[0]), 'Part 2:', len(sys.stdin.buffer.read()))")
        self.write("inputs/2022/01/input.txt", b"{input} $x\r\n")
        settings = self.read("aoc.ini") + "args = {text}\n"
        self.write("aoc.ini", settings)
        self.assert_gives(1, "10", "11")
        self.write("aoc.ini", settings + "raw = on\n")
        self.assert_gives(1, "12", "12")
        self.write("aoc.ini", settings + "raw = yes\n")
        self.assertIn("aoc.ini:6: raw: write on or off", self.aoc("run", 1, status=1).stderr)

    def test_how_a_program_is_built(self):
        self.write("aoc.ini", "year = 2022\n[programs]\npath = {dd}\n")
        top = "#include <stdio.h>\n"
        self.write("01/main.c", top + 'FILE *fp; int main(void) { printf("%d 3", getchar()); }')
        self.write("01/more.c", top + "FILE *fp;")
        self.write("02/main.c", top + """
int getline(void) { return getchar(); }
int main(void) { printf("%d 3", getline()); }""")
        self.write("03/main.c", top + """
#ifndef PART
#define PART 1
#endif
int main(void) { int first = getchar(); printf("%d", PART == 1 ? first : 3); }""")
        self.write("04/main.c", top + 'int main(void) { printf("%d 3", getc(fopen(INPUT, "r"))); }')
        for day in range(1, 6):
            self.write(f"inputs/2022/{day:02}/input.txt", "A\n")
        self.assertEqual(self.follow("--all", status=1), [
            "[programs 2022/01] cflags = -fcommon",
            "[programs 2022/02] std = c17",
            "[programs 2022/03] cflags = -DPART={part}",
            "[programs 2022/04] cflags = -DINPUT='\"/dev/stdin\"'",
        ])
        self.write("05/main.c", top + """
int main(void) { int first = getchar(); printf("%d", PART == 1 ? first : 3); }""")
        self.assertEqual(self.follow(5, status=1), ["[programs 2022/05] cflags = -DPART={part}"])
        for day in range(1, 6):
            self.assert_gives(day, "65", "3")

    def test_cxx_that_only_another_compiler_accepts(self):
        self.write("aoc.ini", "year = 2022\n[programs]\npath = {dd}.cpp\n")
        self.write("01.cpp", """#include <cstdio>
struct pair { int first; };
struct both { pair pair; };
int main() { both b = {{getchar()}}; printf("%d 3", b.pair.first); }""")
        self.write("inputs/2022/01/input.txt", "A\n")
        by_hand = [*self.env.get("CXX", "c++").split(), "-fsyntax-only", self.root / "01.cpp"]
        if subprocess.run(by_hand, capture_output=True).returncode != 0:  # as with g++
            self.assertEqual(self.follow(1, status=1), ["[programs 2022/01] cflags = -fpermissive"])
        self.assertEqual([part["answer"] for part in self.parts("run", 1)], ["65", "3"])


class Submitting(SiteTest):
    def test_an_old_input_serves_and_a_guess_is_sent_only_when_it_has_been_seen(self):
        self.write("aoc.ini", script_settings("{dd}/a.py", "input = in.txt\n"))
        old = self.write("01/in.txt", self.site.account.input)
        self.write("01/a.py", f"open('in.txt').read(); print('Part 1: {TOTAL} of 7')")
        self.fails("run", 1, "--submit", "--force", status=1, saying="only a guess")
        self.assertEqual(self.site.posts(), [])

        terminal = Terminal(self, "run", 1, "--submit")
        terminal.expect("Submit it for part 1?")
        terminal.type("y\n")
        self.assertIn("of 7", terminal.finish())
        self.write("01/a.py", f"open('in.txt').read(); print({TOTAL}, {HEAVIEST})")
        self.aoc("run", 1, "--submit")
        self.assertEqual(self.site.posts(), [("1", TOTAL), ("2", HEAVIEST)])
        self.assertNotIn(INPUT, self.saved())

        old.write_text("1\n")
        self.aoc("fetch", 1, "--force")
        self.assertEqual(old.read_text(), "1\n")
        self.assertIn(INPUT, self.saved())

    def test_the_input_of_another_account_is_kept_with_its_answers(self):
        self.write("aoc.ini", script_settings("{dd}.py", ""))
        self.write("01.py", "print('Part 1:', len(open(0).read()))")
        self.write(INPUT, "old\n")
        self.aoc("run", 1, "--record")
        self.aoc("fetch", 1, "--force")
        kept, own = self.results("test", 1)
        self.assertEqual([(part["answer"], part["status"]) for part in kept["parts"]],
                         [("4", "correct")])
        self.assertEqual(own["parts"][0]["status"], "skipped")
