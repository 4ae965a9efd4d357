"""Other systems' compilers, played by scripts, and sources that need more than a plain build."""

import os
import shlex
import shutil
import subprocess
import unittest

from stand_in import StandInTest
from support import LENGTH_DAY, AocTest, day_source

CC = os.environ.get("CC", "cc")


class StandIn(StandInTest):
    def message(self, *args):
        return self.parts("run", 1, *args, status=1)[0]["error"]["message"]

    def test_a_shim_whose_compiler_changes_never_mixes_objects(self):
        choice = self.scratch / "choice"
        self.stand_in(f'content=$(cat {choice}); case "$*" in *" -v "*) echo "$content" >&2;; esac')
        for version in "clang version 1.0", "clang version 2.0":
            choice.write_text(version)
            self.add_day(day_source(top=f"// for {version}"))
            self.log.write_text("")
            self.aoc("run", 1, status=1)
            link = self.log.read_text().splitlines()[-1].split()
            objects = [word for word in link if word.endswith(".o")]
            self.assertEqual(len(objects), 2)
            for path in objects:
                with open(path) as file:
                    self.assertIn(version, file.read())

    def test_fedora_without_libasan_is_told_the_packages(self):
        self.stand_in('case "$*" in *-fsanitize=address*-lm*) '
                      'echo "ld: cannot find /usr/lib64/libasan.so.8.0.0: No such file" >&2;'
                      'echo "collect2: error: ld returned 1 exit status" >&2; exit 1;; esac')
        self.assertIn("install libasan and libubsan", self.message("--sanitize"))

    def test_apples_linker_is_understood(self):
        self.stand_in('case "$*" in *-lm*) printf "%s\\n" '
                      '"Undefined symbols for architecture arm64:" '
                      '\'  "_helper", referenced from:\' '
                      '"clang: error: linker command failed with exit code 1" >&2; exit 1;; esac')
        self.assertIn("undefined reference to 'helper'", self.message())

    def test_nix_keeps_the_native_flag(self):
        self.stand_in('[ "$NIX_ENFORCE_NO_NATIVE" = 1 ] && { echo impure >&2; exit 1; }')
        self.env["NIX_ENFORCE_NO_NATIVE"] = "1"
        self.assertNotIn("impure", self.aoc("run", 1, status=1).stderr)
        self.assertIn("-lm", self.log.read_text())

    def test_the_libraries_of_an_extra_are_linked_only_for_it_and_named_if_missing(self):
        self.stand_in('case "$*" in *02.c*) content=aoc__equations_minimize;; '
                      '*-lglpk*) echo "ld: cannot find -lglpk: No such file" >&2; exit 1;; esac')
        self.message()
        self.assertNotRegex(self.log.read_text(), "equations|glpk")
        self.add_day(LENGTH_DAY, day=2)
        message = self.parts("run", 2, status=1)[0]["error"]["message"]
        self.assertRegex(message, "<aoc/equations.h> needs .*libglpk-dev")
        self.assertIn("extra/equations.c", self.log.read_text())


class Libraries(AocTest):
    """A program has today's libraries, however the flags name them."""

    def setUp(self):
        super().setUp()
        self.add_day(day_source("return answer_int(value());", top="int value(void);"))

    def value(self, **options):
        return self.answers("run", 1, "--part", 1, **options)[0]

    def archive(self, name, value):
        source = self.write("scratch/value.c", f"int value(void) {{ return {value}; }}\n")
        subprocess.run([*shlex.split(CC), "-c", "value.c"], cwd=source.parent, check=True)
        path = self.write(name, b"")
        path.unlink()
        subprocess.run(["ar", "qcs", path, source.with_suffix(".o")], check=True)

    def test_an_archive_changes(self):
        self.write("flags.txt", "-Lv\n-lf\n")
        self.archive("v/libf.a", 0)
        ways = ["-Lv -l:libf.a", "-L v -l f", "-Wl,-L,v,-lf", "@flags.txt", "-lf"]
        for number, libs in enumerate(ways):
            with self.subTest(libs):
                self.write("aoc.ini", f"year = 2022\nlibs = {libs}\n")
                env = {"LIBRARY_PATH": str(self.root / "v")} if libs == "-lf" else {}
                self.assertEqual(self.value(env=env), str(number))
                self.archive("v/libf.a", number + 1)
                self.assertEqual(self.value(env=env), str(number + 1))

    def test_an_archive_is_hidden_by_a_new_one(self):
        self.write("aoc.ini", "year = 2022\nlibs = -Lnew -Lnear -Lfar -lf\n")
        self.write("near/README", "")
        for folder, value in ("far", "1"), ("near", "2"), ("new", "3"):
            self.archive(f"{folder}/libf.a", value)
            self.assertEqual(self.value(), value)

    def test_a_header_of_a_source_in_libs_changes(self):
        self.write("aoc.ini", "year = 2022\nlibs = vendor/g.c\n")
        self.write("vendor/g.c", '#include "g.h"\nint value(void) { return VALUE; }\n')
        for value in "12":
            self.write("vendor/g.h", f"#define VALUE {value}\n")
            self.assertEqual(self.value(), value)

    def test_a_file_of_flags_within_another_changes(self):
        self.add_day(day_source("return answer_int(VALUE);"))
        self.write("aoc.ini", "year = 2022\ncflags = @flags.txt\n")
        self.write("flags.txt", "@more.txt\n")
        for value in "12":
            self.write("more.txt", f"-DVALUE={value}\n")
            self.assertEqual(self.value(), value)

    def test_coverage_links(self):
        self.add_day(LENGTH_DAY)
        self.write("aoc.ini", "year = 2022\ncflags = --coverage\n")
        self.assertEqual(self.value(), "4")


class OldPrograms(AocTest):
    def setUp(self):
        super().setUp()
        self.write("inputs/2022/01/input.txt", "abc\n")

    def test_c23_a_void_main_and_their_own_names(self):
        self.write("aoc.ini", """
            year = 2022
            cflags = -Iinclude
            [programs]
            path = day{dd}.c
            sources = lib/*.c
        """)
        self.write("include/aoc.h", "typedef int Point;\nPoint str_trim(void), aoc_index(void);\n")
        self.write("lib/used.c", """
            int str_trim(void) { return 7; }
            int aoc_index(void) { return 8; }
        """)
        self.write("lib/test.c", "int main(void) { return 1; }\n")
        self.write("lib/broken.c", "#include <windows.h>\nint broken(void) { return 0; }\n")
        self.write("day01.c", r"""
            #include <aoc.h>
            #include <stdio.h>
            void main(void) {
                bool unused = true;
                getchar();
                printf("Part 1: %d\nPart 2: %d\n", str_trim(), nullptr ? 0 : aoc_index());
            }
        """)
        parts = self.parts("run", 1)
        self.assertEqual([(part["answer"], part["warnings"]) for part in parts],
                         [("7", []), ("8", [])])

        self.write("day01.c", "int broken(void);\nint main(void) { return broken(); }\n")
        error = self.parts("run", 1, status=1)[0]["error"]
        self.assertEqual((error["file"], error["line"]), ("lib/broken.c", 1))

    @unittest.skipUnless(shutil.which("c++"), "needs a C++ compiler")
    def test_cxx_with_c_is_checked_and_cached(self):
        self.write("aoc.ini", "year = 2022\n[programs]\npath = day{dd}.cpp\nsources = util.c\n")
        self.write("util.c", "int most(void) { int new = 2147483647; return new; }\n")
        self.write("day01.cpp", r"""
            #include <cstdio>
            #include "value.hpp"
            extern "C" int most(void);
            int main() {
                int *sum = new int(most() + std::getchar());
                std::printf("Part 1: %d\nPart 2: %d\n", value<int>, *sum < 0);
            }
        """)
        for value in "34":
            self.write("value.hpp", f"template <class T> T value = {value};\n")
            part = self.parts("run", 1)[0]
            self.assertEqual(part["answer"], value)
        (warning,) = part["warnings"]
        self.assertEqual((warning["file"], warning["line"]), ("day01.cpp", 5))
        missing = self.aoc("run", 1, env={"CXX": "no-such-cxx"}, status=1).stderr
        self.assertIn("cannot find the C++ compiler 'no-such-cxx'", missing)
