"""Other systems' compilers, played by scripts, and sources that need more than a plain build."""

import os
import shlex
import shutil
import subprocess
import unittest

from stand_in import StandInTest, is_link
from support import LENGTH_DAY, ROOT, AocTest, day_source, links_with

CC = os.environ.get("CC", "cc")
CXX = os.environ.get("CXX", "c++")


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

    def test_a_compiler_that_refuses_one_native_flag_gets_another_or_none(self):
        """clang 14 on arm64 Linux refuses the first."""
        for refused, taken in ("-march", ["-mcpu=native"]), ("", []):
            self.stand_in(f'case "$*" in *{refused}=native*) echo "error: no" >&2; exit 1;; esac')
            calls = self.calls_of_run()
            self.assertTrue(is_link(calls[-1]))
            for call in calls[-3], calls[-1]:
                self.assertEqual([word for word in call.split() if "=native" in word], taken)

    def test_a_flag_keeps_its_argument(self):
        self.stand_in()
        self.write("aoc.ini", "year = 2022\ncflags = -mllvm -fast -Xlinker -fini=f -I x -meabi 5\n")
        (harness,) = [call for call in self.calls_of_run() if "harness/main.c" in call]
        self.assertIn("native -mllvm -fast -meabi 5 -std=", harness)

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

    def test_a_source_in_libs_may_call_any_of_the_toolkit(self):
        self.write("aoc.ini", "year = 2022\nlibs = vendor/g.c\n")
        self.write("vendor/g.c", f'#include "{ROOT}/common/aoc.h"\n'
                   "int value(void) { return (int)strlen(md5_of(\"\").hex) - 27; }\n")
        self.assertEqual(self.value(), "5")

    def test_coverage_links(self):
        self.add_day(LENGTH_DAY)
        self.write("aoc.ini", "year = 2022\ncflags = --coverage\n")
        self.assertEqual(self.value(), "4")


def compiles(compiler, source, *flags):
    command = [*shlex.split(compiler), *flags, "-fsyntax-only", "-xc", "-"]
    return bool(shutil.which(command[0])) and subprocess.run(
        command, input=source, text=True, capture_output=True).returncode == 0


class Flags(AocTest):
    def warnings(self, *args, **options):
        part = self.parts("run", 1, "--part", 1, *args, **options)[0]
        return " ".join(warning["message"] for warning in part["warnings"])

    @unittest.skipUnless(links_with("-flto"), "the linker lacks this compiler's plugin")
    def test_lto_keeps_the_checks_and_works_without_them(self):
        self.write("aoc.ini", "year = 2022\ncflags = -flto\n")
        self.add_day(day_source("int n = (int)puzzle->input.len, sum = INT_MAX; sum += n;\n"
                                "return answer_int(two.row[n - 2] + (sum == 1));",
                                top="struct { int row[2], next[2]; } two;"))
        self.assertRegex(self.warnings(), r"overflow: .* does not fit in int.*index 2 is outside")
        self.add_day(LENGTH_DAY)
        self.assertEqual(self.answers("run", 1, "--no-checks"), ["4", "3,4"])

    def test_wide_types_are_checked_and_no_wrong_value_is_shown(self):
        """Each compiler is given the types that it has. `n` is 4."""
        cases = [
            ("_BitInt(37)", "x = -3; x <<= n * 10;", "-3 is shifted by 40, .* only 0 to 36"),
            ("_BitInt(100)", "x = -3; x <<= n * 30;", "-3 is shifted by 120, .* only 0 to 99"),
            ("_BitInt(256)", "x = 1; x <<= n * 70;", "a number is shifted by 280, .* 0 to 255"),
            ("_BitInt(256)", "x = -1; x <<= n * 50;", None),
            ("__float128", "x = 1e30; n = x;", "a number does not fit in int"),
            ("_Float16", "x = 60000; n = (short)x;", "(a number|60000) does not fit in sh"),
            ("long double", "x = 1e30; n = x;", r"1e\+30 does not fit in int"),
        ]
        for compiler in {CC, "clang"}:
            known = [case for case in cases if compiles(compiler, f"{case[0]} x;")]
            if not known:
                continue
            self.add_day(day_source("volatile int n = 4;\n" + "".join(
                f"{{ volatile {type} {code} n = 4; (void)x; }}\n" for type, code, _ in known
            ) + "return answer_int(1);"))
            part = self.parts("run", 1, "--part", 1, env={"CC": compiler})[0]
            for line, (type, _, expected) in enumerate(known, 5):
                said = [each["message"] for each in part["warnings"] if each["line"] == line]
                self.assertRegex(" ".join(said), expected or "^$", f"{compiler}: {type}")

    def test_each_linker_gives_the_line_of_an_undefined_name(self):
        self.add_day(day_source(part2="return answer_int(helper());", top="int helper(void);"))
        linkers = [f"-fuse-ld={name}" for name in ("bfd", "gold", "lld", "mold")]
        for linker in filter(links_with, linkers):
            with self.subTest(linker):
                self.write("aoc.ini", f"year = 2022\nlibs = {linker}\n")
                error = self.parts("run", 1, status=1)[0]["error"]
                self.assertEqual((error["file"], error["line"]), ("days/2022/01.c", 5))
                self.assertIn("undefined reference to 'helper'", error["message"])


class Standards(AocTest):
    """A program means what it means under the user's compiler, whatever its usual standard."""

    def program(self, name, source):
        self.write("aoc.ini", f"year = 2022\n[programs]\npath = day{{dd}}{name[5:]}\n")
        self.write("inputs/2022/01/input.txt", "abc\n")
        return self.write(name, source)

    def printing(self, value, before=""):
        return (f"#include <stdio.h>\nint main(void) {{ int n = getchar();\n{before}\n"
                f'printf("Part 1: %lld\\n", (long long){value} + 0 * n); }}\n')

    def part(self, **options):
        return self.parts("run", 1, "--part", 1, **options)[0]

    def by_hand(self, compiler, source):
        subprocess.run([*shlex.split(compiler), "-w", source, "-o", "../a.out"], cwd=self.root,
                       check=True)
        return subprocess.check_output([self.scratch / "a.out"], input=b"a").split()[-1].decode()

    def test_c_has_the_compilers_own_standard(self):
        source = self.program("day01.c", self.printing("__STDC_VERSION__"))
        for compiler in CC, f"{CC} -std=gnu2x":
            self.assertEqual(self.part(env={"CC": compiler})["answer"],
                             self.by_hand(compiler, source))

    def test_c_that_is_too_old_for_that_standard_still_builds(self):
        self.program("day01.c", self.printing("bool", "int bool = 7; int (*f)() = putchar; f(32);"))
        part = self.part()
        self.assertEqual((part["answer"], part["warnings"]), ("7", []))

    def test_auto_has_the_type_of_its_value_or_draws_a_warning(self):
        self.program("day01.c", self.printing("big", "auto big = n * 5000000000;"))
        part = self.part()
        if part["answer"] != "485000000000":
            (line,) = [each["line"] for each in part["warnings"] if "'auto'" in each["message"]]
            self.assertEqual(line, 3)

    def test_a_new_day_has_c23_or_is_told_that_the_compiler_lacks_it(self):
        self.add_day(day_source("return answer_int(N);", top="constexpr int N = 5;"))
        if compiles(CC, "constexpr int N = 5;", "-std=gnu2x"):
            self.assertEqual(self.part()["answer"], "5")
        else:
            self.assertIn("`cflags = -std=gnu23`", self.part(status=1)["error"]["message"])
            self.write("aoc.ini", "year = 2022\ncflags = -std=gnu23\n")
            self.assertEqual(self.part()["answer"], "5")

    @unittest.skipUnless(shutil.which(CXX), "needs a C++ compiler")
    def test_cxx_has_the_compilers_own_standard_or_else_one_that_it_needs(self):
        source = self.program("day01.cpp", self.printing("__cplusplus"))
        self.assertEqual(self.part()["answer"], self.by_hand(CXX, source))
        for header, code in (("bit", "int x = std::popcount(127u);"),
                             ("utility", "enum E { e = 7 }; int x = std::to_underlying(e);"),
                             ("cstdio", "register int x = 7; void f() throw(int);")):
            self.program("day01.cpp", f"#include <{header}>\n" + self.printing("x", code))
            self.assertEqual(self.part()["answer"], "7")

    @unittest.skipUnless(shutil.which(CXX), "needs a C++ compiler")
    def test_cxx_that_links_only_from_17_on_builds_where_14_is_usual(self):
        self.program("day01.cpp", "struct S { static constexpr int x = 7; };\n"
                     + self.printing("*p", "const int *volatile p = &S::x;"))
        self.assertEqual(self.part(env={"CXX": f"{CXX} -std=gnu++14"})["answer"], "7")

    @unittest.skipUnless(shutil.which(CXX), "needs a C++ compiler")
    def test_an_error_in_a_header_of_the_compilers_is_at_the_users_line(self):
        """conda's g++ keeps its library outside the system's folders."""
        self.write("../conda/include/order.h",
                   "template <class T>\nbool order(T a, T b) { return a < b; }\n")
        wrapper = self.write("../conda/c++", f'#!/bin/sh\nexec {CXX} -isystem '
                             f'{self.scratch}/conda/bin/../include "$@"\n')
        wrapper.chmod(0o755)
        (self.scratch / "conda/bin").mkdir()
        self.program("day01.cpp", "#include <order.h>\nstruct P {};\n"
                     "int main() { return order(P(), P()); }\n")
        error = self.part(env={"CXX": str(self.scratch / "conda/c++")}, status=1)["error"]
        self.assertEqual((error["file"], error["line"]), ("day01.cpp", 3))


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
