"""A day is compiled again after any change that could matter, and only then."""

import os
import shutil
import signal
import sys
import unittest

from stand_in import StandInTest, is_link
from support import LENGTH_DAY, AocTest, day_source, wait_until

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

    def test_a_damaged_program_is_made_again(self):
        self.calls_of_run()
        for path in (self.scratch / "cache/aoc/programs").iterdir():
            if path.suffix != ".made":
                path.write_bytes(b"")
        self.assertEqual(len(self.calls_of_run()), 1)

    def test_a_missing_compiler_is_named(self):
        run = self.aoc("run", 1, env={"CC": "no-such-cc"}, status=1)
        self.assertIn("cannot find the C compiler 'no-such-cc'", run.stderr)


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
