"""aoc profile"""

import re
from xml.etree import ElementTree

from support import AocTest

# A round of SPIN takes the same time everywhere, since each needs the result of the last.
SPIN = """
    #include <stdint.h>
    static volatile uint64_t seed = 3;
    #define SPIN(n) for (int64_t i = 0, end = (n); i < end; i++) x = x * x + 12345
"""

DAY = """
    #include <aoc.h>
    #include "spin.h"
    static int64_t rounds;
    static void prepare(Puzzle *puzzle) {
        uint64_t x = seed;
        SPIN(2 * (rounds = parse_int(str_trim(puzzle->input))));
        seed = x;
    }
    static Answer part1(Puzzle *puzzle) {
        uint64_t x = seed;
        SPIN(7 * rounds); // <b> & more
        return answer_int(x >> 1);
    }
    static Answer part2(Puzzle *puzzle) {
        uint64_t x = seed;
        SPIN(1 * rounds);
        return answer_int(x >> 1);
    }
    AOC_DAY(.prepare = prepare, .part1 = part1, .part2 = part2);
"""

TOOLKIT_DAY = """
    #include <aoc.h>
    static Answer part1(Puzzle *puzzle) {
        char *room = arena_new(char, 10 << 20);
        Set(int64_t) seen = {0};
        for (int64_t i = 0; i < 100000; i++)
            set_add(&seen, i * i * 7919);
        return answer_int(seen.len + room[puzzle->input.len]);
    }
    AOC_DAY(.part1 = part1);
"""

PROGRAM = """
    #include <cstdio>
    #include <thread>
    #include "lib/spin.h"
    static void work(int64_t rounds, uint64_t x) {
        SPIN(3 * rounds);
        seed = x;
    }
    int main() {
        long rounds = 0;
        uint64_t x = seed + scanf("%ld", &rounds);
        SPIN(1 * rounds);
        std::thread(work, rounds, x).join();
        printf("Part 1: 1\\nPart 2: 2\\n");
    }
"""


class Profile(AocTest):
    def setUp(self):
        super().setUp()
        self.write("lib/spin.h", SPIN)

    def rows(self, *args, **options):
        table = self.aoc("profile", *args, "--input=-", **options).stdout
        return re.findall(r"(?m)^(\S+:\d+) +(?:([\d.]+)%)? *(.*)", table)

    def assert_shares(self, rows, expected):
        """Ten points are seven standard errors, so chance does not fail this."""
        self.assertEqual([row[0] for row in rows[:len(expected)]], list(expected))
        for (_, share, _), wanted in zip(rows, expected.values()):
            self.assertAlmostEqual(float(share), wanted, delta=10)

    def test_shares_of_a_short_day_and_of_a_longer_one(self):
        self.add_day(DAY)
        for rounds in 5000, 5000000:
            rows = self.rows(1, "--svg=flames.svg", stdin=str(rounds))
            self.assert_shares(rows, {"days/2022/01.c:11": 70, "days/2022/01.c:6": 20,
                                      "days/2022/01.c:16": 10})
            self.assertIn("SPIN(7 * rounds);", rows[0][2])
        boxes = ElementTree.parse(self.root / "flames.svg").findall("{*}g")
        self.assertRegex(boxes[0].findtext("{*}title"), r"^days/2022/01.c:11 .*% SPIN.*<b> & more")
        self.assertAlmostEqual(float(boxes[0].find("{*}rect").get("width")) / 1180,
                               float(rows[0][1]) / 100, places=2)

    def test_the_toolkit_counts_to_the_line_that_called_it(self):
        self.add_day(TOOLKIT_DAY)
        rows = {place: rest for place, _, rest in self.rows(1, stdin="x")}
        self.assertGreater(int(rows["days/2022/01.c:6"].split("%")[0]), 70)
        self.assertIn("10.0 MiB", rows["days/2022/01.c:3"])

    def test_a_program_with_a_thread(self):
        self.write("aoc.ini", "year = 2022\n[programs]\npath = day{day}.cpp\n")
        self.write("day2.cpp", PROGRAM)
        self.assert_shares(self.rows(2, stdin="50000000"), {"day2.cpp:5": 75, "day2.cpp:11": 25})

    def test_a_day_that_never_ends_is_profiled_until_it_is_stopped(self):
        self.add_day(DAY)
        rows = self.rows(1, "--timeout=1", stdin=str(2**50), status=1)
        self.assert_shares(rows, {"days/2022/01.c:6": 100})

        # The day interrupts the runner, as Ctrl-C would, after some work.
        self.write("lib/stop.h", '#include <signal.h>\n#include <unistd.h>\n#include "spin.h"\n')
        self.add_day(DAY.replace("// <b> & more", "for (seed = x, kill(runner, SIGINT);;) pause();")
                     .replace("int64_t rounds;", "int64_t rounds, runner;")
                     .replace("seed = x;\n", "seed = x, runner = getppid();\n")
                     .replace("spin.h", "stop.h"))
        done = self.aoc("profile", 1, "--input=-", stdin="20000000", status=1)
        self.assertRegex(done.stdout, r"\ndays/2022/01.c:11 ")
        self.assertEqual(re.findall("error: .*", done.stderr),
                         ["error: 2022/01: days/2022/01.c:11: interrupted"])

    def test_a_picture_replaces_no_other_kind_of_file(self):
        self.assertIn(".svg", self.aoc("profile", "--svg=input.txt", status=2).stderr)
