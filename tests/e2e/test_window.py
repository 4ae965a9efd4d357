"""What aoc shows fits the window of a terminal, and is whole in a pipe."""

import re
import shlex
from pathlib import Path

from site_support import Terminal
from support import AocTest, day_source

CHATTY = day_source(r"""
    for (int64_t i = 1, last = puzzle_param_int(puzzle, "lines", 0); i <= last; i++)
        printf("line %d%s", (int)i, puzzle_param_text(puzzle, "end", "\n"));
    return answer_int(1);""")


class Window(AocTest):
    def screen(self, *args, **size):
        env = {"NO_COLOR": "1", "XDG_CACHE_HOME": self.env["XDG_CACHE_HOME"]}
        shown = Terminal(self, *args, env=env, **size).finish()
        return re.sub(r"\r[^\n]*\033\[K", "", shown).splitlines()  # without lines of progress

    def test_tables_fit(self):
        self.write(f"days/2022/01-{'long-' * 20}title.c", "")
        self.assertLessEqual(max(map(len, self.screen("list", columns=60))), 60)
        self.assertIn(f"{'long-' * 20}title.c", self.aoc("list").stdout)

    def test_a_day_that_prints_much_shows_its_start_and_its_end(self):
        self.add_day(CHATTY, day=9)
        everything = [f"line {number}" for number in range(1, 20001)]
        piped = self.aoc("run", 9, "--param=lines=20000").stderr
        self.assertEqual(piped.splitlines(), everything)
        self.assertEqual(self.screen("run", 9, "--param=lines=14")[:14], everything[:14])

        lines = self.screen("run", 9, "--param=lines=20000")
        self.assertEqual(lines[:6] + lines[8:14], everything[:6] + everything[-6:])
        self.assertIn("the end of its 20000 lines", lines[7])
        self.assertRegex(lines[15], r"part 1 +1 +ok")
        (kept,) = shlex.split(lines[6].split("less ")[1])
        self.assertEqual(Path(kept).read_text().splitlines(), everything)

        lines = self.screen("run", 9, "--param=lines=20000", "--param=end=é")
        self.assertEqual(len(lines[0]), 6 * 80)
        self.assertTrue(400 < len(lines[3]) <= 6 * 80 and lines[3].endswith("line 20000é"), lines)
