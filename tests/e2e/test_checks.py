"""The run-time checks and the compiler's warnings, which docs/checks.md describes."""

import fcntl
import os
import subprocess

from support import CACHE, ROOT, AocTest, day_source, wait_until

MACROS = subprocess.check_output(
    f"{os.environ.get('CC', 'cc')} -dM -E -xc /dev/null", shell=True, text=True
)
CLANG = "__clang__" in MACROS

# A comment after a line gives the words that its warning must have. No other line may draw one.
SLIPS = r"""#include <aoc.h>
static volatile int one = 1;
static volatile int64_t big = 5000000000, sink;
static volatile double real = 1e20;
typedef struct { int count; int cells[3]; } Row;
typedef struct { int count; int cells[1]; } OpenRow;
static const unsigned TOP = 1U << 31;
int twice(int n);
static int sign(int n) { if (n) return 1; } // non-void
static int unset(void) { int n; return n + one; } // uninit
static Answer part1(Puzzle *puzzle) {
    int most = INT_MAX * one, least = INT_MIN * one, cells[4] = {0};
    sink = most + one; // 2147483647; does not fit in int
    sink = least - one; // -2147483648 - 1 does not fit in int
    sink = big * big; // 5000000000 * 5000000000 does not fit
    sink = -least; // the negative of -2147483648
    __int128 huge = (__int128)big << 90;
    sink = huge * huge > 0; // 6189700196426901374495621120000000000 *
    sink = one << 40 * one; // 1 is shifted by 40, but int allows only 0 to 31
    sink = one << 31 * one; // 1 << 31 does not fit in int
    sink = -one * 3 << 2 * one;
    sink = (int64_t)real; // 1e+20 does not fit
    sink = (int)(float)(real / 1e10); // 1e+10 does not fit in int
    sink = (int)(long double)-real; // -1e+20 does not fit in int
    sink = cells[3 + one]; // index 4 is outside; [4]
    Row *rows = arena_new(Row, 9);
    sink = rows->cells[2 + one]; // index 3 is outside; [3]
    sink = ((OpenRow *)rows)->cells[2 + one];
    sink = abs(big); // abs; llabs
    printf("%d\n", big); // format; int64_t
    printf("%lld %ld\n", big, big);
    if (one == 2); // empty body
        sink = sign(one) + TOP;
    sink = unset();
    sink = sqrt(real); // 'sqrt' is not declared: add #include <math.h>
    int total = 0;
    total += big; // clang: 5000000000 does not fit in int, and becomes 705032704
    uint8_t low = one * 300;
    char byte = one * 200;
    sink = total + low + byte + twice(most);
    Vec(int) numbers = {0};
    vec_push(&numbers, 1);
    int hash = 7;
    for (int i = 0; i < 100; i++) hash = hash * 1000003 + one; // 1000003; wrap on purpose
    return answer_text("%d %d", hash, AOC_CHECKED);
}
static Answer part2(Puzzle *puzzle) {
    return answer_int(2);
}
AOC_DAY(.part1 = part1, .part2 = part2);
"""

# From gcc 14 and clang 16 on, calling a function that is not declared is an error.
if subprocess.run(f"{os.environ.get('CC', 'cc')} -fsyntax-only -xc -", shell=True, text=True,
                  input="int f(void) { return g(); }", capture_output=True).returncode:
    SLIPS = "".join(line for line in SLIPS.splitlines(True) if "not declared" not in line)

# Newer versions of clang check no array at the end of a struct.
if CLANG and int(MACROS.split("__clang_major__")[1].split()[0]) >= 15:
    SLIPS = SLIPS.replace(" // index 3 is outside; [3]", "")


def wrapped_hash():
    value = 7
    for _ in range(100):
        value = (value * 1000003 + 1 + 2**31) % 2**32 - 2**31
    return value


def by_place(part):
    return {(each["file"], each["line"]): each["message"] for each in part["warnings"]}


class Checks(AocTest):
    def test_each_slip_is_named_at_its_line_on_every_run(self):
        self.add_day(SLIPS)
        self.write("lib/twice.c", "int twice(int n) { return n + n; }\n")
        expected = {("lib/twice.c", 1): "2147483647; does not fit in int"}
        for number, line in enumerate(SLIPS.splitlines(), 1):
            words = line.partition(" // ")[2]
            if words and (CLANG or not words.startswith("clang: ")):
                expected["days/2022/01.c", number] = words.removeprefix("clang: ")

        part = self.parts("run", 1, "--part", 1)[0]
        self.assertEqual((part["status"], part["answer"]), ("ok", f"{wrapped_hash()} 1"))
        found = by_place(part)
        self.assertEqual(sorted(found), sorted(expected), found)
        for place, words in expected.items():
            for each in words.split("; "):
                self.assertIn(each, found[place])

        warm = self.aoc("run", 1, "--quiet").stderr
        for file, line in expected:
            self.assertEqual(warm.count(f"warning: {file}:{line}: "), 1, warm)

    def test_right_code_that_looks_like_a_slip_draws_no_warning(self):
        self.add_day(day_source(
            "int dir = 1, counts[128] = {0}; unsigned n = 3; int64_t big = puzzle->input.len;\n"
            "dir = 3 ^ dir; n = -n % 8; char c = puzzle->input.data[0]; counts[c]++;\n"
            "return answer_int(100000000 + dir - 2 + (n - 5) + counts[c] - 1 + digit(big) * 0);"
        ).replace("static", "static int digit(int64_t n) { return n % 10; } static", 1))
        part = self.parts("run", 1)[0]
        self.assertEqual((part["answer"], part["warnings"]), ("100000000", []))

    def test_they_can_be_turned_off(self):
        self.add_day(day_source("return answer_int(AOC_CHECKED);"))
        first = ("run", 1, "--part", 1)
        self.assertEqual(self.answers(*first, "--no-checks"), ["0"])
        self.assertEqual(self.answers("bench", 1, "--part", 1, "--time", 0.01), ["0"])
        self.write("aoc.ini", "year = 2022\nchecks = off\n")
        self.assertEqual(self.answers(*first), ["0"])
        self.assertEqual(self.answers(*first, "--checks"), ["1"])
        self.write("aoc.ini", "year = 2022\nchecks = maybe\n")
        self.assertIn("aoc.ini:2: checks is on or off", self.aoc(*first, status=1).stderr)

    def test_werror_does_not_turn_our_own_warnings_into_errors(self):
        self.write("aoc.ini", "year = 2022\ncflags = -Werror\n")
        self.add_day(day_source(
            "int n = 0; switch (puzzle->input.len) { case 4: n++; case 5: n++; }"
            "return answer_int(n + abs(puzzle->input.len));"
        ))
        part = self.parts("run", 1)[0]
        self.assertEqual((part["answer"], len(part["warnings"])), ("6", 1))

    def test_the_quick_build_checks_alike_and_waits_for_no_other(self):
        self.add_day(day_source("int n = INT_MAX; return answer_int(n + (int)puzzle->input.len);"))
        self.write("inputs/2022/01/example.txt", "a\n")
        folder = CACHE / "aoc/work/days"
        folder.mkdir(parents=True, exist_ok=True)
        lock = os.open(folder, os.O_RDONLY)
        self.addCleanup(os.close, lock)
        fcntl.flock(lock, fcntl.LOCK_EX)  # as the optimised build would
        said = self.scratch / "said"
        with said.open("w") as file:
            self.start("watch", 1, stderr=file)
        wait_until(lambda: "01.c:4: overflow: " in said.read_text(), said.read_text)

    def test_an_old_solution_is_checked_and_keeps_its_constants(self):
        self.add_day("""
            #include <stdio.h>
            int main(void) {
                volatile int one = 1, unused_result;
                switch (-2147483647 - one) { case 1 << 31: puts("top"); }
                unused_result = 2147483647 + one;
                return unused_result == 0;
            }
        """)
        part = self.parts("run", 1)[0]
        self.assertEqual(part["answer"], "top")
        self.assertIn("does not fit in int", by_place(part)["days/2022/01.c", 5])

    def test_the_bundled_days_draw_no_warning(self):
        listed = (ROOT / "packaging/bundled-days").read_text().splitlines()
        for name in (name for name in listed if not name.startswith("#")):
            self.assertTrue(list((ROOT / "days").glob(f"{name}*")), name)
            puzzle = name.split("-")[0]
            test = ("test", puzzle, "--checks", "--variant", "default")
            for result in self.results(*test, cwd=self.home):
                for part in result["parts"]:
                    self.assertEqual(part["warnings"], [], puzzle)
