"""aoc init, and the first steps in a new workspace."""

import shutil
import subprocess

from support import AocTest, day_source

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

    def test_a_repository_without_c_gets_nothing_for_c(self):
        (self.root / "aoc.ini").unlink()
        self.write("src/bin/day01.rs", "fn main() {}\n")
        self.assertIn("command = cargo run", self.aoc("init").stderr)
        self.assertEqual(sorted(path.name for path in self.root.iterdir()),
                         [".gitignore", "aoc", "aoc.ini", "inputs", "src"])

    def test_the_flags_file_suits_cxx_too(self):
        self.write("aoc.ini", "year = 2022\ncflags = -DMINE\n")
        self.write("day01.c", "int main(void) {}\n")
        self.write("day02.cpp", "int main() {}\n")
        self.aoc("init")
        flags = self.read("compile_flags.txt").splitlines()
        self.assertIn("-DMINE", flags)
        self.assertEqual([flag for flag in flags if flag.startswith(("-x", "-std"))], [])

    def test_links_that_lead_nowhere_are_kept(self):
        for name in "compile_flags.txt", "template.c", "inputs", "lib":
            (self.root / name).symlink_to("build/nothing")
        self.assertEqual(self.aoc("init").stdout.count("leads nowhere"), 3)
        self.assertFalse((self.root / "build").exists())

    def test_what_is_not_looked_at_is_named(self):
        self.write("a/b/c/d/e/f/g/h/i/day01.c", "int main(void) {}\n")
        self.write("day02.c", b" " * (5 << 20))
        self.assertRegex(self.aoc("init").stderr,
                         r"(?s)8 folders deep:\s+a/b/c/d/e/f/g/h/i\n.*4 MiB:\s+day02.c")

    def test_an_existing_gitignore_is_kept_and_what_it_lacks_is_said(self):
        rules = self.write(".gitignore", b"*.o\r\n/aoc\r\n")
        self.assertIn(".gitignore lacks these rules: /compile_flags.txt\n", self.aoc("init").stderr)
        self.assertEqual(rules.read_bytes(), b"*.o\r\n/aoc\r\n")
