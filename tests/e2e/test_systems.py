"""What other systems do differently, imitated here. test_launcher.py has their packages and shells,
and tests/systems has the layout of a program on macOS."""

import itertools
import os
import re
import resource
import subprocess
import sys
import unittest

from support import ROOT, AocTest, day_source


def cap_the_stack_as_macos_does():
    most = min(65520 << 10, resource.getrlimit(resource.RLIMIT_STACK)[1] % (1 << 63))
    resource.setrlimit(resource.RLIMIT_STACK, (most, most))


class Sources(unittest.TestCase):
    def test_only_the_system_files_ask_which_system_they_are_on(self):
        asking = re.compile(r"\b(__(APPLE|MACH|linux|GLIBC|ELF|unix|FreeBSD)\w*|_WIN32)\b"
                            r'|"/proc\b|"Darwin"|"Linux"')
        found = {str(path.relative_to(ROOT))
                 for folder in ("common", "days", "packaging", "runner", "templates")
                 for path in (ROOT / folder).rglob("*.[ch]") if asking.search(path.read_text())}
        self.assertEqual(found, {"runner/base/system.c", "runner/harness/system.c",
                                 "runner/harness/system.h"})


@unittest.skipUnless("musl" in os.environ.get("CC", ""), "other tests do this for other libraries")
class BundledDays(AocTest):
    def test_they_are_right_and_can_be_benchmarked_in_one_process(self):
        statuses = set(self.statuses("test", "--all", cwd=self.home))
        self.assertEqual(statuses - {"unsolved", "skipped"}, {"correct"})
        said = self.aoc("bench", 12, "--time=0.02", cwd=self.home).stderr
        self.assertNotIn("a process of its own", said)


class Stack(AocTest):
    LARGE = "volatile char large[100 << 20]; large[0] = large[sizeof large - 1] = 7;"

    def test_a_day_has_its_large_stack_under_a_low_hard_limit(self):
        self.add_day(day_source(
            f"{self.LARGE} return answer_int(large[0]);",
            f"{self.LARGE} return answer_int(large[0] + 1);",
            top='static void prepare(Puzzle *puzzle) { puts("prepared"); }',
            entries=".prepare = prepare"))
        run = self.aoc("run", 1, "--quiet", preexec_fn=cap_the_stack_as_macos_does)
        self.assertEqual((run.stdout, run.stderr), ("7\n8\n", "prepared\n"))

    def test_so_has_a_program_with_its_own_main(self):
        self.add_day("#include <stdio.h>\nint main(int count, char **words) {"
                     f'{self.LARGE} printf("%d", large[0] * count + !words[count]); }}')
        self.assertEqual(self.answers("run", 1, preexec_fn=cap_the_stack_as_macos_does)[0], "8")


class Sanitizers(AocTest):
    def crash(self, **env):
        return self.parts("run", 1, "--part=1", env=env, status=1)[0]

    def strip_the_lines(self):
        """Otherwise the crash's own stack gives the line."""
        self.write("aoc.ini", "year = 2022\ncflags = -g0\n")

    def setUp(self):
        super().setUp()
        self.add_day(day_source(
            "volatile char *volatile gone = (char *)4096; return answer_int(*gone);",
            top='__attribute__((constructor(101))) static void hang(void) { while (getenv("HANG") '
                '&& getenv("ASAN_OPTIONS")) pause(); }'))

    def test_frames_without_folders_still_give_the_line(self):
        options = "strip_path_prefix=days/2022/"
        error = self.crash(ASAN_OPTIONS=options, UBSAN_OPTIONS=options)["error"]
        self.assertEqual((error["file"], error["line"]), ("days/2022/01.c", 4))

    def test_a_cause_without_a_line_is_shown(self):
        self.strip_the_lines()
        part = self.crash(ASAN_OPTIONS="symbolize=0", UBSAN_OPTIONS="symbolize=0")
        self.assertIn("wild pointer", part["error"]["message"])
        self.assertIn("could not find the line", part["note"])

    def test_a_hang_before_main_does_not_hide_the_crash(self):
        self.strip_the_lines()
        part = self.crash(HANG="1")
        self.assertIn("SIGSEGV", part["error"]["message"])
        self.assertIn("did not finish", part["note"])

    @unittest.skipUnless(sys.platform == "linux", "other loaders give up in other ways")
    def test_sanitizers_that_cannot_be_loaded_are_not_blamed_on_the_day(self):
        """musl-gcc links them, but its loader does not find them."""
        self.write("gone.c", "int gone;\n")
        subprocess.run("cc -shared -fPIC gone.c -o libgone.so", shell=True, cwd=self.root,
                       check=True)
        self.write("aoc.ini", "year = 2022\nlibs = -L. -Wl,--no-as-needed -lgone\n")
        self.assertIn("could not load a shared library", self.crash()["error"]["message"])

        # Only the build with sanitizers gets ASAN_OPTIONS.
        self.strip_the_lines()
        self.add_day(day_source("abort();", top="__attribute__((constructor(101))) static void "
                                'leave(void) { if (getenv("ASAN_OPTIONS")) _exit(127); }'))
        part = self.crash()
        self.assertIn("SIGABRT", part["error"]["message"])
        self.assertIn("cannot be loaded", part["note"])


class Clocks(AocTest):
    def test_the_fine_clock_is_used_and_a_coarse_one_is_admitted(self):
        self.add_day(r"""
            #include <aoc.h>
            #include <time.h>
            static bool all_coarse;
            __attribute__((constructor)) static void choose(void) { all_coarse = getenv("COARSE"); }
            // Each reading takes 40 ns, and that of CLOCK_MONOTONIC has only microseconds. The time
            // is on the heap, where restoring the statics does not turn it back.
            static int64_t *volatile now;
            __attribute__((constructor(101))) static void begin(void) { now = calloc(1, 8); }
            int clock_gettime(clockid_t clock, struct timespec *time) {
                int64_t ns = *now += 40;
                if (all_coarse || clock == CLOCK_MONOTONIC) ns -= ns % 1000;
                *time = (struct timespec){ns / 1000000000, ns % 1000000000};
                return 0;
            }
            static Answer part1(Puzzle *puzzle) { return *now += 2301, answer_int(1); }
            AOC_DAY(.part1 = part1);
        """)
        bench = ("bench", 1, "--time=0.02")
        self.assertEqual(self.parts(*bench)[0]["ns"], 2301)
        self.assertAlmostEqual(self.parts(*bench, env={"COARSE": "1"})[0]["ns"], 2301,
                               delta=80)
        self.assertIn("steps of 1", self.aoc(*bench, env={"COARSE": "1"}).stderr)


class StrictFlags(unittest.TestCase):
    def test_our_headers_are_quiet_in_the_short_days(self):
        compiler = [*os.environ.get("CC", "cc").split(), "-fsyntax-only"]
        knows_c23 = subprocess.run([*compiler, "-std=c23", "-xc", os.devnull],
                                   capture_output=True).returncode == 0
        flags = ["-std=c23" if knows_c23 else "-std=c2x", "-Wall", "-Wextra", "-Wpedantic"]
        days = [*ROOT.glob("days/2022/*.c"), ROOT / "templates/template.c"]
        days = [day for day in days if "__int128" not in day.read_text()]  # itself an extension
        self.assertGreater(len(days), 8)
        done = subprocess.run([*compiler, *flags, f"-I{ROOT}/common", *days], text=True,
                              capture_output=True)
        self.assertEqual(done.returncode, 0, done.stderr)
        # A day's own style, such as leaving out fields that are zero, is its author's business.
        own = re.compile(r"(days|templates)/.*(missing-field-initializers|unused-parameter)")
        warnings = [line for line in done.stderr.splitlines() if "warning:" in line]
        self.assertEqual([line for line in warnings if not own.search(line)], [])


@unittest.skipUnless(sys.platform == "linux", "it needs LD_PRELOAD")
class SlowFiles(AocTest):
    def test_an_idle_watch_looks_at_few_files_however_many_days_there_are(self):
        """Under WSL, each look at a file of Windows takes about a millisecond."""
        for year in range(2015, 2024):
            for day in range(1, 26):
                self.write(f"days/{year}/{day:02}.c", day_source())
        self.add_day(day_source())
        self.write("../count.c", r"""
            #define _GNU_SOURCE
            #include <fcntl.h>
            #include <poll.h>
            #include <signal.h>
            #include <stdio.h>
            #include <sys/stat.h>
            static int looks;
            int stat(const char *path, struct stat *info) {
                return looks++, fstatat(AT_FDCWD, path, info, 0);
            }
            int stat64(const char *path, struct stat64 *info) { return stat(path, (void *)info); }
            int ppoll(struct pollfd *fds, nfds_t n, const struct timespec *t, const sigset_t *s) {
                fprintf(stderr, "\nlooks %d\n", looks);
                looks = 0;
                return poll(fds, n, t->tv_nsec / 1000000);
            }
        """)
        subprocess.run("cc -shared -fPIC count.c -o count.so", shell=True, cwd=self.scratch,
                       check=True)
        counting = {"LD_PRELOAD": str(self.scratch / "count.so"),
                    "ASAN_OPTIONS": "verify_asan_link_order=0"}
        self.aoc("run", 1)
        watch = self.start("watch", env=counting, stdout=subprocess.DEVNULL)
        polls = (int(line.split()[1]) for line in watch.stderr if line.startswith("looks "))
        counts = sorted(itertools.islice(polls, 21))
        self.assertTrue(0 < counts[10] <= 30, counts)
