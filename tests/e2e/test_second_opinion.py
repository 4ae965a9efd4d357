"""The second opinion, which docs/checks.md describes."""

import shutil
import sys
import textwrap
import unittest

from site_support import TOTAL, SiteTest, Terminal
from support import AocTest, day_source, is_running, wait_until

DAY = "days/2022/01.c"
UNHURRIED = {"AOC_OPINION_MS": "200000"}

# The input names the slip to make, so that the day is compiled only once for each kind of build.
SLIPS = textwrap.dedent(r"""
    #include <aoc.h>
    #include <aoc/memo.h>
    #include <assert.h>
    #include <time.h>
    #include <unistd.h>
    static volatile int one = 1;
    #define SLIP(name) __attribute__((noinline)) static int64_t name(void)
    static int by_difference(const void *a, const void *b) {
        return *(const size_t *)a - *(const size_t *)b; // narrowing
    }
    SLIP(digits) {
        long v[64];
        for (int n = 0; n < 9 * one; n++)
            v[n / 3] = v[n / 3] * 10 % 1000 + n; // digits
        return v[one];
    }
    SLIP(scanned) {
        struct { int a, b; } s[8];
        int64_t sum = 0;
        for (int n = 0; n < 2 * one; n++) sscanf(n ? "3" : "1 2", "%d %d", &s[n].a, &s[n].b);
        for (int n = 0; n < 2 * one; n++) sum += (int64_t)s[n].a + s[n].b; // scanned
        return sum;
    }
    SLIP(unended) {
        char text[4096];
        if (fread(text, 1, sizeof text, stdin) == 0) return 0;
        return strlen(text); // unended
    }
    SLIP(from_malloc) {
        int *counts = malloc(100000 * sizeof *counts);
        return ++counts[90000 * one]; // from_malloc
    }
    SLIP(grown) {
        int *counts = realloc(calloc(1000, sizeof(int)), 2000 * sizeof(int));
        return ++counts[1500 * one]; // grown
    }
    SLIP(spare) {
        Vec(int) numbers = {0};
        for (int n = 0; n < 5 * one; n++) vec_push(&numbers, n);
        return numbers.items[numbers.len]; // spare
    }
    SLIP(above) {
        int side = 130 * one, x = 60, y = 0;
        char *wall = calloc(side, side);
        return wall[(y - 1) * side + x] == '#'; // above
    }
    SLIP(copy) {
        const char *word = one ? "seven" : "";
        char *copy = malloc(strlen(word)); // allocated
        strcpy(copy, word); // copy
        return copy[one];
    }
    SLIP(freed) {
        int *volatile cells = calloc(100, sizeof(int));
        free(cells); // released
        return cells[50]; // freed
    }
    SLIP(lucky) {
        int top[3];
        for (int n = 0; n < 3 * one; n++)
            if (INT_MAX > top[n]) top[n] = one * n; // lucky
        return top[one];
    }
    SLIP(narrowing) {
        size_t items[] = {5000000000, 1, 3000000000, 2};
        qsort(items, 4, sizeof *items, by_difference);
        return items[0];
    }
    SLIP(appended) {
        char *text = malloc(4096);
        strcat(text, one ? "word" : ""); // appended
        return text[one];
    }
    SLIP(huge) {
        size_t *volatile count = malloc(sizeof *count);
        char *volatile items = malloc(*count / 2); // huge
        return items != NULL;
    }
    SLIP(consequence) {
        char *volatile cells = calloc(8, 1);
        volatile char beyond = cells[8]; // consequence
    #if defined(__clang__) && !defined(__OPTIMIZE__)
        return INT_MAX + one; // as if the stray byte were another in this build
    #endif
        return beyond == '#';
    }
    SLIP(hidden) {
        char *volatile word = calloc(8, 1);
        char *volatile other = calloc(8, 1);
        volatile char harmless = word[8]; // first fault
        harmless = word[9];
        harmless = other[-1]; // second fault
        int *volatile unset = malloc(sizeof *unset);
        if (*unset == 7) puts("seven"); // third fault
        return harmless == '#';
    }
    SLIP(converted) {
        return atoi(one ? "5000000000" : ""); // converted
    }
    SLIP(cut) {
        int small, large;
        sscanf(one ? "7 of 3000000000" : "", "%d %*s %d", &small, &large); // cut
        return small + large;
    }
    SLIP(unsigned_cut) {
        uint32_t seed = 5000000000UL * one; // unsigned_cut
        uint8_t hash = seed;
        return hash;
    }
    SLIP(asserted) {
        int *volatile counts = malloc(4096);
        int count = counts[500]; // asserted
        if (count == 7) puts("seven");
        assert(!one); // aborts
        return count;
    }
    SLIP(gave_up) {
        assert(!one);
        return 0;
    }
    SLIP(stuck) {
        int *volatile steps = calloc(2, sizeof(int));
        while (steps[2] != 7) pause(); // stuck
        return 0;
    }
    SLIP(runaway) {
        int *volatile limit = calloc(100, sizeof(int));
        free(limit);
        volatile int last = limit[50]; // runaway
        for (;;) memset(arena_new(char, 1 << 20), last + 1, 1 << 20);
    }
    SLIP(outdated) {
        Ints sizes = {0};
        vec_push(&sizes, 5);
        int64_t *root = sizes.items;
        for (int n = 0; n < 100 * one; n++) {
            vec_push(&sizes, *root); // mover
            arena_new(char, 1);
        }
        sizes.items[0]++;
        return *root; // outdated
    }
    typedef struct { const Ints *sizes; int at; } Job;
    MEMO(int64_t, rest, (Job, job)) { // remembered
        if (job.at == job.sizes->len) return 0;
        return job.sizes->items[job.at] + rest((Job){job.sizes, job.at + 1});
    }
    SLIP(remembered) {
        Ints sizes = parse_ints("1 2 3");
        int64_t before = rest((Job){&sizes});
        sizes.items[0]++;
        return before + rest((Job){&sizes});
    }
    SLIP(moved) {
        Vec(int64_t) sizes = {0};
        vec_push(&sizes, 0);
        int64_t *root = sizes.items;
        for (int n = 0; n < 100 * one; n++) {
            vec_push(&sizes, n); // moved
            *root += n;
        }
        return sizes.items[0];
    }
    SLIP(optimised) {
    #ifdef __SANITIZE_ADDRESS__
        return 1;
    #elif defined(__has_feature)
        return __has_feature(address_sanitizer);
    #endif
        return 0;
    }
    SLIP(chance) {
        struct timespec now;
        clock_gettime(CLOCK_MONOTONIC, &now);
        return now.tv_nsec;
    }
    // The toolkit reads padding, which has never been set.
    typedef struct { char kind; int64_t size; } Padded;
    static Padded padded(int size) { Padded made; made.kind = 'a', made.size = size; return made; }
    MEMO(Padded, larger, (const Padded *, given)) { return padded(given->size + 1); }
    static void use_padding(void) {
        Padded first = padded(1);
        ArenaMark mark = arena_mark();
        Vec(Padded) all = {0};
        for (int n = 0; n < 100; n++) vec_push(&all, larger(&first)), arena_new(char, 1);
        arena_release(mark);
    }
    SLIP(right) {
        use_padding();
        Ints few = parse_ints("1 2 3");
        assert(rest((Job){&few, 1}) == 5 && rest((Job){&few}) == 6);
        struct { char kind; int64_t spare; } items[9], copies[9];
        size_t sizes[] = {3, 1, 2};
        qsort(sizes, 3, sizeof *sizes, by_difference);
        items[0].kind = 'a';
        for (int n = 0; n < 9 * one; n++) copies[n] = items[n];
        int last = strlen(one ? "" : "x") - 1;
        unsigned large = 0;
        signed char byte = 0;
        sscanf(one ? "4000000000 -128" : "", "%u %hhd", &large, &byte);
        assert(large == 4000000000 && byte == -128 && atoi(one ? "-2147483648" : "") == INT_MIN);
        return copies[0].kind + last + sizes[0];
    }
    // What an ordinary build finds in an unset variable must be the same in every run.
    SLIP(wipe_stack) {
        volatile char stack[16384];
        for (int n = 0; n < 16384; n++) stack[n] = 0;
        return stack[one];
    }
    static Answer part1(Puzzle *puzzle) {
    #define TRY(name) \
        if (str_eq(str_trim(puzzle->input), #name) && !wipe_stack()) return answer_int(name());
        TRY(digits) TRY(scanned) TRY(unended) TRY(from_malloc) TRY(above) TRY(copy) TRY(freed)
        TRY(grown) TRY(spare) TRY(lucky) TRY(narrowing) TRY(optimised) TRY(chance) TRY(right)
        TRY(appended) TRY(huge) TRY(consequence) TRY(hidden) TRY(converted) TRY(cut)
        TRY(unsigned_cut) TRY(asserted) TRY(gave_up) TRY(stuck) TRY(runaway) TRY(moved)
        TRY(outdated) TRY(remembered)
        return answer_unsolved();
    }
    AOC_DAY(.part1 = part1);
""").lstrip()


def line_of(mark):
    return next(n for n, line in enumerate(SLIPS.splitlines(), 1) if line.endswith(f"// {mark}"))


class Slips(AocTest):
    """Each test makes several checks, since a new workspace compiles the day anew."""

    def setUp(self):
        super().setUp()
        self.env.update(UNHURRIED)
        self.write("aoc.ini", "year = 2022\ncflags = -w\n")  # leaves only what a run finds
        self.add_day(SLIPS)
        self.write("inputs/2022/01/input.ini", "part1 = -7\n")

    def hide(self, *tools):
        """Gives aoc a PATH that lacks them."""
        folder = self.scratch / "bin"
        folder.mkdir()
        for name in "as", "ld", "ar", "addr2line", "llvm-symbolizer", "clang", "valgrind":
            if name not in tools and shutil.which(name):
                (folder / name).symlink_to(shutil.which(name))
        command, *flags = self.env.get("CC", "cc").split()
        self.env.update(PATH=str(folder), CC=" ".join([shutil.which(command), *flags]))

    def try_slip(self, name, *args):
        self.write("inputs/2022/01/input.txt", f"{name}\n")
        return self.aoc("run", 1, "--part", 1, *args, status=1)

    def assert_named(self, name, words):
        with self.subTest(name):
            run = self.try_slip(name)
            self.assertIn("wrong", run.stdout)
            self.assertRegex(run.stderr, rf"warning: {DAY}:{line_of(name)}: .*{words}")
            self.assertEqual(run.stderr.count("warning: "), 1, run.stderr)

    def test_with_the_compiler_alone(self):
        self.hide("clang", "valgrind")
        self.check_a_missing_tool_is_named_once()
        self.check_slips_are_named()
        self.check_an_answer_that_differs_is_a_slip_unless_it_always_does()
        self.check_it_is_taken_only_for_a_doubt_or_on_request()

    def check_a_missing_tool_is_named_once(self):
        said = self.try_slip("right").stderr
        self.assertEqual((said.count("without clang"), said.count("without valgrind")), (1, 1))
        self.assertNotIn("without", self.try_slip("right").stderr)

    def check_an_answer_that_differs_is_a_slip_unless_it_always_does(self):
        self.assertRegex(self.try_slip("optimised").stderr,
                         f"warning: {DAY}: .* depends on .* another build gives 1.*valgrind")
        said = self.try_slip("chance").stderr
        self.assertIn("incomplete: the answer changes from run to run", said)
        self.assertNotIn("warning", said)

    def check_it_is_taken_only_for_a_doubt_or_on_request(self):
        self.assertNotIn("warning", self.try_slip("above", "--no-checks").stderr)
        (part,) = self.parts("test", 1, status=1)
        self.assertEqual([each["line"] for each in part["warnings"]], [line_of("above")])

        self.write("inputs/2022/01/input.ini", "")
        self.write("inputs/2022/01/input.txt", "digits\n")
        self.assertEqual(self.aoc("run", 1, "--part", 1).stderr, "")
        (part,) = self.parts("run", 1, "--part", 1, "--sanitize")
        self.assertEqual((part["status"], [each["line"] for each in part["warnings"]]),
                         ("ok", [line_of("digits")]))

    def check_slips_are_named(self):
        for name in "digits", "scanned", "from_malloc", "grown", "spare":
            self.assert_named(name, "never set")
        self.assert_named("unended", "read outside a local array")
        self.assert_named("appended", "write outside .*; this depends on memory that was never set")
        self.assert_named("converted", "5000000000 does not fit in the 32 bits that atoi")
        self.assert_named("cut", "3000000000 does not fit in the 32 bits that the format reads")
        self.assert_named("moved", "a write was lost")
        self.assert_named("outdated", f"an old copy of an item.* line {line_of('mover')} of 01.c")
        self.assert_named("remembered", r"out of date: rest now gives .* memo_clear\(rest\)")
        self.assert_named("huge", "more memory is asked for")
        self.assert_named("above", r"read outside a block from malloc.* at \S+$")
        self.assert_named("copy", f"write outside .* allocated at {DAY}:{line_of('allocated')}$")
        self.assert_named("freed", f"was freed.* freed at {DAY}:{line_of('released')}$")

    @unittest.skipUnless(shutil.which("clang") and shutil.which("valgrind"), "needs both")
    def test_with_clang_and_valgrind(self):
        self.assert_named("narrowing", "does not fit in int")
        self.assert_named("digits", "never set")
        self.assert_named("lucky", "never set")
        if "clang" not in self.env.get("CC", ""):  # or else the first build overflows too
            self.assert_named("consequence", "read outside")
        said = self.try_slip("right").stderr
        self.assertIn("2022/01 part 1: the second opinion found no slip", said)
        self.assertNotIn("warning", said)
        self.check_one_slip_does_not_hide_another()
        self.check_narrowing_that_c_allows_is_only_a_lead()
        self.check_a_part_without_an_answer_gets_one()

    def lines_warned_of(self, name, *args, command="run"):
        self.write("inputs/2022/01/input.txt", f"{name}\n")
        (part,) = self.parts(command, 1, "--part", 1, *args, status=1)
        return part["status"], [each["line"] for each in part["warnings"]]

    def check_one_slip_does_not_hide_another(self):
        lines = [line_of(f"{which} fault") for which in ("first", "second", "third")]
        self.assertEqual(self.lines_warned_of("hidden"), ("wrong", lines))

    def check_narrowing_that_c_allows_is_only_a_lead(self):
        said = self.try_slip("unsigned_cut").stderr
        self.assertIn(f"note: {DAY}:{line_of('unsigned_cut')}: unless it is meant: 5000000000 "
                      "does not fit in uint32_t", said)
        self.assertIn("does not fit in uint8_t", said)
        self.assertNotIn("warning", said)
        self.write("inputs/2022/01/input.ini", "")
        said = self.aoc("run", 1, "--part", 1, "--sanitize").stderr
        self.assertRegex(said, "^2022/01 part 1: .* found only what may be meant\nnote: [^\n]*\n$")
        self.write("inputs/2022/01/input.ini", "part1 = -7\n")

    def check_a_part_without_an_answer_gets_one(self):
        for args in (), ("--sanitize",):
            self.assertEqual(self.lines_warned_of("asserted", *args),
                             ("crash", [line_of("asserted")]))
        said = self.try_slip("gave_up").stderr
        self.assertIn("the second opinion found nothing more", said)
        self.assertNotIn("warning", said)
        self.assertEqual(self.lines_warned_of("stuck", "--timeout=0.2"), ("timeout", []))
        self.assertEqual(self.lines_warned_of("runaway", "--memory=16"), ("crash", []))
        self.write("aoc.ini", "year = 2022\ncflags = -w\nmemory = 16\ntimeout = 1\n")
        self.assertEqual(self.lines_warned_of("stuck", command="test"),
                         ("timeout", [line_of("stuck")]))
        self.assertEqual(self.lines_warned_of("runaway"), ("crash", [line_of("runaway")]))

    def test_a_slow_day_is_not_called_clean(self):
        self.add_day(day_source("usleep(30000); return answer_int(1);"))
        said = self.aoc("run", 1, status=1, env={"AOC_OPINION_MS": "50"}).stderr
        self.assertRegex(said, "incomplete: .* skipped, as the day is too slow")
        self.assertNotIn("no slip", said)

    def test_the_start_of_a_slow_day_is_searched(self):
        self.add_day(day_source("char *volatile cells = calloc(8, 1); volatile char c = cells[8]; "
                                "usleep(1100000); return answer_int(c == '#');"))
        said = self.aoc("run", 1, "--part", 1, status=1, env={"AOC_OPINION_MS": "2100"}).stderr
        self.assertIn("read outside a block from malloc", said)


class OldPrograms(AocTest):
    def setUp(self):
        super().setUp()
        self.env.update(UNHURRIED)
        self.write("inputs/2022/01/input.txt", "abc\n")

    def test_slips_inside_the_library_of_cxx(self):
        self.write("aoc.ini", "year = 2022\n[programs]\npath = day{dd}.cpp\n")
        self.write("day01.cpp", """
            #include <cstdio>
            #include <numeric>
            #include <string>
            int main(int argc, char **) {
                std::string s = "abc";
                long long big[] = {3000000000LL * argc};
                int total = std::accumulate(big, big + 1, 0);
                std::printf("Part 1: %d\\n", total + (s[-argc] == '#'));
            }
        """)
        self.write("inputs/2022/01/input.ini", "part1 = 7\n")
        said = self.aoc("test", 1, status=1).stderr
        self.assertIn("warning: day01.cpp:8: a string or a container is used outside", said)
        if shutil.which("clang++"):
            self.assertIn("warning: day01.cpp:7: overflow: 3000000000 does not fit in int", said)

    @unittest.skipUnless(sys.platform == "linux", "needs libstdc++")
    def test_an_iterator_at_the_end_and_a_number_too_large_for_a_stream(self):
        self.write("aoc.ini", "year = 2022\n[programs]\npath = day{dd}.cpp\n")
        self.write("day01.cpp", """
            #include <iostream>
            #include <vector>
            int main() {
                std::vector<int> v(3, 5);
                v.pop_back();
                int last = 0, count = 0;
                while (std::cin >> last) count++;
                std::cout << "Part 1: " << (count ? last + 1LL * count : *v.end()) << "\\n";
            }
        """)
        self.write("inputs/2022/01/input.ini", "part1 = 7\n")
        self.assertIn("day01.cpp:8: the C++ library is misused: attempt to dereference a "
                      "past-the-end iterator\n", self.aoc("test", 1, status=1).stderr)

        self.write("inputs/2022/01/input.txt", "1 5000000000 3\n")
        said = self.aoc("test", 1, status=1).stderr
        self.assertRegex(said, "day01.cpp:7: overflow: 5000000000 does not fit in .* that >> reads")
        self.assertEqual(said.count("overflow"), 1)
        self.write("inputs/2022/01/input.txt", "-2147483648 2147483647\n")
        self.assertIn("found no slip", self.aoc("test", 1, status=1).stderr)

    def test_an_overrun_of_an_argument_that_ends_in_a_failing_status(self):
        self.write("aoc.ini", "year = 2022\n[programs]\npath = day{dd}.c\nargs = {text}\n")
        self.write("day01.c", """
            int main(int argc, char **argv) {
                return 1 + (argv[argc - 1][9] == '#');
            }
        """)
        self.assertNotIn("warning", self.aoc("run", 1, status=1).stderr)
        self.write("inputs/2022/01/input.ini", "part1 = 7\n")
        self.assertIn("warning: day01.c:2: read outside an argument of main()\n",
                      self.aoc("run", 1, status=1).stderr)

    def test_a_suspicion_that_does_not_come_true_is_dropped(self):
        self.write("aoc.ini", "year = 2022\n[programs]\npath = day{dd}.c\n")
        self.write("day01.c", """
            #include <stdio.h>
            int main(void) {
                int first, c = getchar();
                if (c == 'a') first = getchar();
                if (c == 'b') return 1;
                printf("Part 1: %d\\n", first);
            }
        """)
        run = ("run", 1, "--part", 1)
        self.assertIn("uninitialized", self.aoc(*run).stderr)
        said = self.aoc(*run, "--sanitize").stderr
        self.assertIn("confirmed by a second opinion", said)
        self.assertNotIn("warning", said)
        self.write("inputs/2022/01/input.ini", "part1 = 7\n")
        self.assertNotIn("warning", self.aoc(*run, status=1).stderr)
        self.write("inputs/2022/01/input.ini", "")
        self.assertNotIn("warning", self.aoc(*run).stderr)
        self.assertIn("uninitialized", self.aoc(*run, "--input=-", stdin="axe").stderr)
        # A run that fails has not gone far enough to refute anything.
        for _ in range(2):
            failed = self.aoc(*run, "--input=-", "--sanitize", stdin="b", status=1)
            self.assertIn("uninitialized", failed.stderr)

    def test_a_format_of_the_right_width_is_no_doubt(self):
        self.write("aoc.ini", "year = 2022\n[programs]\npath = day{dd}.c\n")
        self.write("day01.c", '#include <stdio.h>\nint main(void) {\n'
                              'printf("Part 1: %lld", (size_t)getchar()); }\n')
        self.assertNotIn("warning", self.aoc("run", 1, "--part", 1).stderr)

    def test_so_is_a_maybe_in_a_day_of_our_kind(self):
        self.add_day(day_source("int first; if (puzzle->input.len == 4) first = clock() < 0; "
                                'puts("on"); return answer_text("%d", first);',
                                top="#include <time.h>"))
        self.assertIn("uninitialized", self.aoc("run", 1).stderr)
        self.assertNotIn("warning", self.aoc("run", 1, "--sanitize").stderr)
        self.assertNotIn("warning", self.aoc("run", 1).stderr)

    def test_its_warnings_fit_a_screen(self):
        self.write("aoc.ini", "year = 2022\n[programs]\npath = day{dd}.c\n")
        calls = 'if (argc > 1) printf("%d", 1L);\n' * 40
        self.write("day01.c", f'#include <stdio.h>\nint main(int argc, char **argv) {{\n{calls}'
                              'printf("Part 1: %d", getchar()); }\n')
        said = self.aoc("run", 1, "--part", 1).stderr
        self.assertEqual(said.count("warning: "), 10)
        self.assertIn("day01.c:12: the compiler has 31 more warnings", said)


def overrun_day(answer=TOTAL, first=""):
    return day_source(f"{first} char *volatile cells = calloc(8, 1); "
                      f"return answer_int({answer} + (cells[8] == '#'));")


class Submitting(SiteTest):
    def test_a_slip_is_found_before_the_answer_is_sent(self):
        self.write(DAY, overrun_day())
        terminal = Terminal(self, "submit", 1, env=UNHURRIED)
        terminal.expect("all the same?")
        terminal.type("n\n")
        self.assertIn(f"{DAY}:4: read outside a block from malloc", terminal.finish())
        self.assertEqual(self.site.account.stars.get((2022, 1), 0), 0)

    def test_the_answer_is_not_held_back_and_a_wrong_one_gets_the_time(self):
        # The first guarded run hangs. It is the only one with that variable.
        hang = ('if (getenv("ASAN_OPTIONS") && access("hung", F_OK) && fopen("hung", "w")) '
                "for (;;) pause();")
        self.write(DAY, overrun_day(12345, hang))
        self.write("hung", "")
        self.aoc("run", 1, "--sanitize", status=1, env=UNHURRIED)
        (self.root / "hung").unlink()
        said = self.aoc("submit", 1, status=1, env={"AOC_OPINION_MS": "4000"}).stderr
        self.assertRegex(said, rf"(?s)incomplete: it was cut short.*{DAY}:4: read outside")
        self.assertNotIn("confirmed", said)

    def test_watch_shows_the_answer_first_and_a_save_interrupts(self):
        hang = ('if (getenv("ASAN_OPTIONS")) { FILE *file = fopen("pid", "w"); '
                'fprintf(file, "%d\\n", getpid()); fclose(file); for (;;) pause(); }')
        self.write(DAY, overrun_day(first=hang))
        terminal = Terminal(self, "watch", 1, "--part", 1, env=UNHURRIED)
        terminal.expect(TOTAL)
        terminal.expect("quit")
        pid = self.root / "pid"
        wait_until(lambda: pid.exists() and pid.read_text().endswith("\n"), "the guarded run")
        self.write(DAY, day_source(f"return answer_int({TOTAL});"))
        terminal.expect("confirmed by a second opinion")
        self.assertFalse(is_running(int(pid.read_text())))

        self.write(DAY, overrun_day())
        terminal.expect("read outside a block from malloc")
        terminal.type("s")
        terminal.expect("despite the warnings")
        self.assertNotRegex(terminal.shown, rb"taking a second opinion[^\r]*\r\n")

    def test_watch_says_nothing_into_the_pager(self):
        wait = 'while (getenv("ASAN_OPTIONS") && access("paging", F_OK)) usleep(1000);'
        self.add_day(overrun_day(first=wait))
        self.site.parts[0] = self.site.parts[0].replace("</h2>", "</h2>" + "<p>text</p>" * 30)
        pager = "sh -c 'touch paging; sleep 3; echo the pager ends'"
        terminal = Terminal(self, "watch", 1, "--part", 1, env={**UNHURRIED, "PAGER": pager})
        terminal.expect("quit")
        terminal.type("p")
        terminal.expect("read outside a block from malloc")
        self.assertRegex(terminal.shown, rb"(?s)the pager ends.*read outside")

    def test_an_answer_that_differs_from_a_guess_gets_one(self):
        self.write(DAY, overrun_day())
        self.write("inputs/2022/01/example.txt", "1\n")
        self.write("inputs/2022/01/example.ini", "part1 = -7\n[guessed]\npart1 = -7\n")
        self.assertIn("read outside a block", self.aoc("test", 1, env=UNHURRIED).stderr)

    def test_watch_does_not_make_a_submission_wait_for_it(self):
        self.write(DAY, overrun_day(first='while (getenv("ASAN_OPTIONS")) pause();'))
        terminal = Terminal(self, "watch", 1, "--part", 1, env={"AOC_OPINION_MS": ""})
        terminal.expect("quit")
        terminal.type("s")
        terminal.expect(f"{TOTAL}\033[0m for 2022/01 part 1? [y/N]")
        self.assertIn(b"cut short, so as not to hold the answer back", terminal.shown)
