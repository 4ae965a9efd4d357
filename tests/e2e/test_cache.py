"""A day is compiled again after any change that could matter, and only then."""

import os
import re
import shutil
import signal
import sys
import time
import unittest

from stand_in import StandInTest, is_link
from support import CACHE, LENGTH_DAY, AocTest, day_source, links_with, wait_until

VALUE_DAY = day_source("return answer_int(VALUE);", top='#include "value.h"')


class Freshness(AocTest):
    def value(self, **options):
        return self.answers("run", 1, "--part", 1, **options)[0]

    def test_an_edit_that_keeps_the_size_and_the_time(self):
        path = self.add_day(day_source("return answer_int(5);"))
        before = path.stat()
        self.assertEqual(self.value(), "5")
        path.write_text(day_source("return answer_int(6);"))
        os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
        self.assertEqual(self.value(), "6")

    def test_a_header_changes_is_hidden_and_goes(self):
        self.add_day(VALUE_DAY)
        self.write("lib/value.h", '#include "deep/in $ #1.h"\n')
        for value in "12":
            self.write("lib/deep/in $ #1.h", f"#define VALUE {value}\n")
            self.assertEqual(self.value(), value)
        nearer = self.write("days/2022/value.h", "#define VALUE 3\n")
        self.assertEqual(self.value(), "3")
        nearer.unlink()
        self.assertEqual(self.value(), "2")

    def test_a_header_is_hidden_from_a_subfolder(self):
        self.add_day(day_source("return answer_int(VALUE);", top="#include <sub/value.inc>"))
        self.write("aoc.ini", "year = 2022\ncflags = -I ./vendor/\n")
        for folder, value in ("vendor", "1"), ("lib", "2"):
            self.write(f"{folder}/sub/value.inc", f"#define VALUE {value}\n")
            self.assertEqual(self.value(), value)

    def test_a_file_that_is_only_asked_about_appears_and_goes(self):
        self.add_day(VALUE_DAY)
        for asked, path in (('"sub/x.inc"', "lib/sub/x.inc"), ("<y>", "lib/y"),
                            ('"../z.h"', "z.h"), ("NAME", "lib/sub/named.h")):
            with self.subTest(asked):
                self.write("lib/value.h", f"""
                    #define NAME "sub/named.h"
                    #if defined(__has_include) && __has_include({asked})
                    #define VALUE 2
                    #else
                    #define VALUE 1
                    #endif
                """)
                self.assertEqual(self.value(), "1")
                file = self.write(path, "")
                self.assertEqual(self.value(), "2")
                file.unlink()
                self.assertEqual(self.value(), "1")

    def test_flags(self):
        self.add_day(day_source("return answer_int(VALUE);"))
        for value in "12":
            self.write("aoc.ini", f"year = 2022\ncflags = '-DVALUE=({value} * 1)'\n")
            self.assertEqual(self.value(), value)

    def test_a_source_of_lib_changes_and_goes(self):
        self.add_day(day_source("return answer_int(value());", top="int value(void);"))
        for value in "12":
            source = self.write("lib/value.c", f"int value(void) {{ return {value}; }}\n")
            self.assertEqual(self.value(), value)
        source.unlink()
        self.assertIn("value", self.parts("run", 1, status=1)[0]["error"]["message"])


class Compiler(StandInTest):
    def setUp(self):
        super().setUp()
        self.stand_in()

    def test_what_is_compiled_again(self):
        everything = len(self.calls_of_run())
        self.assertGreater(everything, 6)
        self.assertEqual(self.calls_of_run(), [])
        self.add_day(day_source())
        self.assertEqual(len(self.calls_of_run()), 2)  # the day, and the link
        with self.compiler.open("a") as script:
            script.write("# a newer version\n")
        self.assertEqual(len(self.calls_of_run()), everything)
        self.assertEqual(len(self.calls_of_run(env={"CPATH": "/elsewhere"})), everything)
        shutil.rmtree(self.scratch / "cache/aoc/programs")
        self.assertEqual(len(self.calls_of_run()), 1)

    def test_only_the_part_of_the_toolkit_that_days_reach_is_compiled(self):
        def compiled(day):
            calls = " ".join(self.calls_of_run(day=day))
            return set(re.findall(r"-c \S*/common/(\S+)", calls)), calls.count("-r -nostdlib")

        self.stand_in('case "$*" in *01.c*|*/arena.c*) content=aoc__arena_alloc;; '
                      '*02.c*) content=aoc__graph_add_edge;; '
                      '*/graph.c*) content=aoc__md5_of;; '
                      '*-nostdlib*) content=$(cat $(printf "%s\\n" "$@" | grep "[.]o$"));; esac')
        self.add_day(LENGTH_DAY, day=2)
        self.assertEqual(compiled(1), ({"arena.c", "str.c"}, 1))
        self.assertEqual(compiled(2), ({"extra/graph.c", "md5.c"}, 1))
        self.add_day(day_source())
        self.assertEqual(compiled(1), (set(), 0))

    def test_only_a_missing_name_of_ours_brings_in_the_whole_toolkit(self):
        self.stand_in('case "$*" in *-lm*) echo "undefined reference to \\`$NAME\'"; exit 1;; esac')
        for name, links in ("aoc_read_file", 1), ("aoc__md5_of", 2):
            calls = self.calls_of_run(env={"NAME": name})
            self.assertEqual(sum(map(is_link, calls)), links)
        self.assertRegex(" ".join(calls), "extra/graph.c.*common/md5.c")
        self.assertNotIn("equations", " ".join(calls))

    def test_a_program_is_linked_on_every_run_only_if_its_flags_name_a_library(self):
        self.write("mine.h", "")
        for setting, links in ("libs = -lm\ncflags = -include mine.h -I .", 0), ("libs = -lz", 1):
            self.write("aoc.ini", f"year = 2022\n{setting}\n")
            self.calls_of_run()
            self.assertEqual(list(map(is_link, self.calls_of_run())), [True] * links)

    def test_beyond_512_mib_what_was_used_longest_ago_is_removed(self):
        def age(path, hours):
            os.utime(path, (time.time() - 3600 * hours,) * 2)

        def build(day):
            self.add_day(LENGTH_DAY, day=day)
            self.calls_of_run(day=day)
            return next(self.cache.glob(f"programs/{day:02}-*.made"))

        def grow(manifest, mib, hours_ago):
            os.truncate(manifest.with_suffix(""), mib << 20)
            age(manifest.with_suffix(""), 100)
            age(manifest, hours_ago)

        def kept():
            programs = (path for path in self.cache.glob("programs/*") if not path.suffix)
            return sorted(int(path.name[:2]) for path in programs)

        manifests = {day: build(day) for day in (1, 2, 3, 4, 5)}
        for day, hours_ago in (2, 1), (3, 4), (4, 2), (5, 3):
            grow(manifests[day], 200, hours_ago)
        age(manifests[1], 5)
        self.assertEqual(self.calls_of_run(day=1), [])
        self.assertLess(time.time() - manifests[1].stat().st_mtime, 3600)
        self.assertEqual(kept(), [1, 2, 3, 4, 5])  # a warm run does not look
        build(6)
        self.assertEqual(kept(), [1, 2, 4, 6])
        self.assertEqual(len(self.calls_of_run(day=3)), 1)

        grow(manifests[1], 600, 0.1)  # it may be running still
        build(7)
        self.assertEqual(kept(), [1, 3, 6, 7])

    def test_a_damaged_program_is_made_again(self):
        self.calls_of_run()
        for path in (self.scratch / "cache/aoc/programs").iterdir():
            if path.suffix != ".made":
                path.write_bytes(b"")
        self.assertEqual(len(self.calls_of_run()), 1)

    def test_a_missing_compiler_is_named(self):
        run = self.aoc("run", 1, env={"CC": "no-such-cc"}, status=1)
        self.assertIn("cannot find the C compiler 'no-such-cc'", run.stderr)


class FirstRun(AocTest):
    def test_the_harness_brings_in_little_of_the_toolkit(self):
        self.add_day(LENGTH_DAY)
        self.assertEqual(self.answers("run", 1, env={"XDG_CACHE_HOME": str(self.scratch)})[0], "4")
        made = {path.name.split("-")[0] for path in self.scratch.glob("aoc/objects/*.o")}
        self.assertIn("arena", made)
        self.assertEqual(made & {"table", "search", "parse_pattern", "memo", "inline"}, set())


class Watched(AocTest):
    """The builds of `watch`, through a script that logs the calls of the real compiler."""

    def setUp(self):
        super().setUp()
        self.log, self.refused = self.scratch / "calls", self.scratch / "refused"
        self.refused.write_text("nothing\n")
        # The script keeps its place, or each test would compile the toolkit again.
        script = CACHE / "logging-cc"
        if not script.exists():
            CACHE.mkdir(exist_ok=True)
            script.write_text('#!/bin/sh\necho "$*" >> "$CALLS"\n'
                              'echo "$*" | grep -qf "$REFUSED" && { echo "error: no"; exit 1; }\n'
                              'exec $REAL "$@"\n')
            script.chmod(0o755)
        self.env.update(CC=str(script), REAL=self.env.get("CC", "cc"), CALLS=str(self.log),
                        REFUSED=str(self.refused))
        # Else both builds would store what the compiler says of itself, and one be made twice.
        self.add_day(day_source())
        self.aoc("run", 1)

    def calls_of_watch(self, source=LENGTH_DAY):
        """Those about the day, up to its right answer."""
        self.add_day(source)
        self.write("inputs/2022/01/example.txt", "x\n")
        self.write("inputs/2022/01/example.ini", "part1 = 2\n")
        self.log.write_text("")
        screen = self.scratch / "screen"
        with screen.open("w") as file:
            watch = self.start("watch", 1, stdout=file, stderr=file)
        wait_until(lambda: re.search("input +part 1 +4 ", screen.read_text()), screen.read_text)
        watch.terminate()
        watch.wait()
        return [call for call in self.log.read_text().splitlines() if "/01" in call]

    def uses_header(self, calls):
        return [bool(re.search(r"-include \S*/headers/", call)) for call in calls if " -c " in call]

    def test_the_toolkit_is_precompiled_only_if_the_day_starts_with_it(self):
        calls = self.calls_of_watch()
        self.assertEqual(self.uses_header(calls), [True, True])
        for call in filter(lambda call: " -c " in call, calls):
            self.assertTrue(os.path.exists(re.search(r"-include (\S*)", call)[1] + ".gch"))
        first = "#define _GNU_SOURCE\n" + LENGTH_DAY + "void *used = (void *)memmem;\n"
        self.assertEqual(self.uses_header(self.calls_of_watch(first)), [False, False])

    def test_a_precompiled_header_that_is_refused_is_done_without(self):
        self.refused.write_text("-include [^ ]*/headers/\n")
        self.assertCountEqual(self.uses_header(self.calls_of_watch()), [True, False] * 2)

    def test_so_is_one_that_cannot_be_made(self):
        self.refused.write_text("-xc-header\n")
        self.assertEqual(self.uses_header(self.calls_of_watch()), [False, False])

    @unittest.skipUnless(links_with("-fuse-ld=gold"), "there is no gold for this compiler")
    def test_gold_links_and_if_it_fails_the_usual_linker_does(self):
        def by_gold(calls):
            return ["-fuse-ld=gold" in call for call in calls if is_link(call)]

        self.assertEqual(by_gold(self.calls_of_watch()), [True, True])
        self.refused.write_text("-fuse-ld=gold\n")
        self.assertCountEqual(by_gold(self.calls_of_watch()), [True, False] * 2)


class Together(AocTest):
    def test_a_day_that_does_not_compile_blocks_no_other(self):
        self.add_day(day_source(part2="return missing;"))
        self.add_day(LENGTH_DAY, day=2)
        broken, fine = self.results("run", "--all", status=1)
        self.assertEqual([part["status"] for part in fine["parts"]], ["ok", "ok"])
        part = broken["parts"][0]
        self.assertEqual(
            [part["status"], part["error"]["file"], part["error"]["line"]],
            ["compile_error", "days/2022/01.c", 5],
        )
        run = self.aoc("run", "--all", status=1)
        self.assertIn("return missing;", run.stderr)
        self.assertRegex(run.stdout, r"(?s)compile error.*3,4.*total +[\d.]+ [nµm]s")

    def test_several_processes_build_and_record_at_once(self):
        self.add_day(LENGTH_DAY)
        runs = [self.start("run", 1, "--record", "--part", part) for part in (1, 2, 1, 2)]
        self.assertEqual([run.wait() for run in runs], [0] * 4)
        self.assertEqual(self.statuses("test", 1), ["correct", "correct"])


@unittest.skipUnless(sys.platform == "linux", "only Linux tells who holds a lock")
class Waiting(StandInTest):
    def test_a_build_names_the_process_that_it_waits_for_and_says_when_that_is_suspended(self):
        hold, started = self.scratch / "hold", self.scratch / "started"
        hold.touch()
        self.stand_in(f"touch {started}; while [ -e {hold} ]; do sleep 0.1; done")
        first = self.start("run", 1)
        wait_until(started.exists, "the compiler")
        second = self.start("run", 1)
        self.assertRegex(second.stderr.readline(), f"^waiting for process {first.pid}, [^:]*$")
        first.send_signal(signal.SIGTSTP)
        self.addCleanup(first.send_signal, signal.SIGCONT)
        self.assertRegex(second.stderr.readline(), f"process {first.pid}, .* is suspended: .*fg")
        first.send_signal(signal.SIGCONT)
        hold.unlink()
        self.assertEqual([first.wait(), second.wait()], [1, 1])  # the stand-in's program is empty
        self.assertEqual(sum(map(is_link, self.calls())), 1)


@unittest.skipUnless(hasattr(os, "sched_setaffinity"), "this system has no CPU affinity")
class Cores(StandInTest):
    def test_a_build_that_is_confined_to_one_core_runs_one_compiler_at_a_time(self):
        busy, overlap = self.scratch / "busy", self.scratch / "overlap"
        self.stand_in(f"mkdir {busy} || touch {overlap}; sleep 0.05; rmdir {busy}")
        one = {min(os.sched_getaffinity(0))}
        calls = self.calls_of_run(preexec_fn=lambda: os.sched_setaffinity(0, one))
        self.assertGreater(len(calls), 4)
        self.assertFalse(overlap.exists())
