"""A day is compiled again after any change that could matter, and only then."""

import os
import shlex
import shutil

from support import LENGTH_DAY, AocTest, day_source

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


class Compiler(AocTest):
    """With a stand-in that logs its calls. It makes empty objects of the toolkit, which is fast."""

    def setUp(self):
        super().setUp()
        self.add_day(LENGTH_DAY)
        self.log = self.scratch / "calls"
        self.compiler = self.scratch / "cc"
        self.compiler.write_text(
            "#!/bin/sh\n"
            f'echo "$*" >> {shlex.quote(str(self.log))}\n'
            'while [ $# != 0 ]; do\n'
            '    case $1 in\n'
            '    -c) source=$2 ;;\n'
            '    -o) echo "#!/bin/sh" > "$2"; chmod +x "$2" ;;\n'
            '    -MF) echo "object: $source" | sed "s/y c/y\\\\\\\\ c/" > "$2" ;;\n'
            '    esac\n'
            '    shift\n'
            'done\n'
        )
        self.compiler.chmod(0o755)
        self.env.update(CC=str(self.compiler), XDG_CACHE_HOME=str(self.scratch / "cache"))

    def calls(self, *args, **options):
        self.log.write_text("")
        self.aoc("run", 1, *args, status=1, **options)
        return self.log.read_text().splitlines()

    def test_what_is_compiled_again(self):
        everything = len(self.calls())
        self.assertGreater(everything, 20)
        self.assertEqual(self.calls(), [])
        self.add_day(day_source())
        self.assertEqual(len(self.calls()), 2)  # the day, and the link
        with self.compiler.open("a") as script:
            script.write("# a newer version\n")
        self.assertEqual(len(self.calls()), everything)
        self.assertEqual(len(self.calls(env={"CPATH": "/elsewhere"})), everything)
        shutil.rmtree(self.scratch / "cache/aoc/programs")
        self.assertEqual(len(self.calls()), 1)

    def test_a_damaged_program_is_made_again(self):
        self.calls()
        for path in (self.scratch / "cache/aoc/programs").iterdir():
            if path.suffix != ".made":
                path.write_bytes(b"")
        self.assertEqual(len(self.calls()), 1)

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
