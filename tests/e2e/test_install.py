"""The installed program and toolkit, away from the checkout."""

import os
import re
import shutil
import subprocess
import unittest

from support import AOC, LENGTH_DAY, ROOT, AocTest

# These build the runner once more, so they run only on request. .ci/run asks for them.
slow = unittest.skipUnless(os.environ.get("AOC_TEST_PACKAGING"), "AOC_TEST_PACKAGING is not set")

NOBODY = dict(user=65534, group=65534, extra_groups=[]) if os.geteuid() == 0 else {}

OWN_PROGRAM = r"""
    #include <aoc.h>
    int main(void) {
        Grid map = grid_parse(str_of("#..\n..#\n"), ".#");
        printf("%d by %d\n", map.width, map.height);
    }
"""

OWN_EQUATIONS = r"""
    #include <aoc.h>
    #include <aoc/equations.h>
    #include <aoc/json.h>
    int main(void) {
        Equations coins = {0};
        equations_add(&coins, 3, 5, json_int(json_parse("26")));
        printf("%d\n", (int)equations_cost(equations_minimize(&coins)));
    }
"""


def recorded(puzzle, part):
    text = (ROOT / "inputs" / puzzle / "sample.ini").read_text()
    return re.search(f"part{part} = (.*)", text)[1]


class InstallTest(AocTest):
    def call(self, *command, cwd=None, **options):
        done = subprocess.run(command, cwd=cwd or self.home, env=self.env, text=True,
                              capture_output=True, timeout=500, **options)
        self.assertEqual(done.returncode, 0, f"{command}\n{done.stdout}{done.stderr}")
        return done.stdout

    def install(self):
        """Installs with DESTDIR, and moves the result to a prefix that it was not meant for."""
        stage = self.scratch / "stage"
        self.call("meson", "install", "-C", AOC.parent, "--no-rebuild", "--destdir", stage)
        (program,) = stage.glob("**/bin/aoc")
        return program.parents[1].rename(self.scratch / "my prefix")

    def use_as_ordinary_user(self, prefix):
        del self.env["XDG_CACHE_HOME"]
        self.scratch.chmod(0o755)
        self.home.chmod(0o777)

        def aoc(*args, **options):
            return self.call(prefix / "bin/aoc", *args, **NOBODY, **options)

        self.assertEqual(aoc("run", "12", "--part", "2", "--quiet"), recorded("2022/12", 2) + "\n")
        for source in (ROOT / "days").rglob("*.[ch]"):
            installed = prefix / "share/aoc" / source.relative_to(ROOT)
            self.assertEqual(installed.read_bytes(), source.read_bytes())

        folder = self.home / "puzzles"
        aoc("init", folder, "--year", "2022")
        aoc("new", "3", cwd=folder)
        (folder / "days/2022/03.c").write_text(LENGTH_DAY)
        self.assertEqual(aoc("run", "--input=-", "--quiet", cwd=folder, input="ab\n"), "3\n3,4\n")
        self.assertIn(f"-I{prefix}/share/aoc/common", (folder / "compile_flags.txt").read_text())
        (folder / "in.txt").write_text("ab\n")
        session = aoc("debug", "--input=in.txt", cwd=folder, input="b part1\nr\np puzzle->input\n")
        self.assertIn(r'$1 = "ab\n"', session)

        # Only the site's client knows how the connection failed.
        self.env["AOC_SESSION"] = "0" * 128
        with self.assertRaisesRegex(AssertionError, "(?i)connect"):
            aoc("fetch", "3", cwd=folder)


class Installed(InstallTest):
    def test_an_upgrade_leaves_no_old_source(self):
        stage = self.scratch / "stage"
        install = "meson", "install", "-C", AOC.parent, "--no-rebuild", "--destdir", stage
        self.call(*install)
        sources = set(stage.rglob("*.c"))
        for folder in {source.parent for source in sources if source.name != "template.c"}:
            (folder / "old one.c").touch()
        self.call(*install)
        self.assertEqual(set(stage.rglob("*.c")), sources)

    def test_the_program(self):
        self.use_as_ordinary_user(self.install())

    def test_the_man_page_and_the_library(self):
        prefix = self.install()
        page = prefix / "share/man/man1/aoc.1"
        sections = re.findall(r"(?ms)^\.SS aoc (\w+)(.*?)(?=^\.S)", page.read_text())
        self.assertEqual([name for name, _ in sections],
                         re.findall(r"(?m)^  (\w+)  ", self.aoc("--help").stdout))
        for name, text in sections:
            self.assertEqual(re.findall(r"\\fB(--[\w-]+)", text.replace("\\-", "-")) + ["--help"],
                             re.findall(r"(?m)^  (--[\w-]+)", self.aoc(name, "--help").stdout))
        if shutil.which("mandoc"):
            self.call("mandoc", "-Tlint", "-Wwarning", page)

        prefix = prefix.rename(self.scratch / "prefix")
        (description,) = prefix.glob("**/aoc.pc")
        flags = self.call("pkg-config", f"--define-variable=prefix={prefix}", "--cflags", "--libs",
                          description).split()
        if b"__asan" in next(prefix.glob("**/libaoc.a")).read_bytes():
            flags.append("-fsanitize=address,undefined")
        source = self.write("main.c", OWN_PROGRAM)
        self.call(*self.env.get("CC", "cc").split(), source, "-o", "program", *flags)
        self.assertEqual(self.call("./program"), "3 by 2\n")

        self.env["PKG_CONFIG_PATH"] = str(description.parent)
        flags += self.call("pkg-config", f"--define-variable=prefix={prefix}", "--libs",
                           "aoc-equations").split()
        source = self.write("main.c", OWN_EQUATIONS)
        self.call(*self.env.get("CC", "cc").split(), source, "-o", "program", *flags)
        self.assertEqual(self.call("./program"), "6\n")


@slow
class FromSource(InstallTest):
    def copy_checkout(self, to):
        skipped = shutil.ignore_patterns(".git", "build", "tests", "benchmarks")
        return shutil.copytree(ROOT, to, ignore=skipped)

    def test_a_subproject_needs_and_installs_nothing(self):
        self.copy_checkout(self.root / "subprojects/aoc")
        self.write("main.c", OWN_PROGRAM)
        self.write("meson.build", """
            project('mine', 'c', default_options: ['c_std=c11'])
            executable('mine', 'main.c', dependencies: dependency('aoc'))
        """)
        self.env["PKG_CONFIG_LIBDIR"] = str(self.home)
        self.call("meson", "setup", "--buildtype=plain", "build", self.root)
        self.call("meson", "install", "-C", "build", "--destdir", self.scratch / "stage")
        self.assertEqual(self.call("build/mine"), "3 by 2\n")
        self.assertEqual(list(self.scratch.glob("stage/*")), [])

    @unittest.skipUnless(shutil.which("dpkg-shlibdeps"), "there is no dpkg-dev")
    def test_the_debian_package(self):
        checkout = self.copy_checkout(self.scratch / "check out")
        for name in "input.txt", "input.ini", "example.txt", "page.html", "friend.txt":
            (checkout / "inputs/2022/12" / name).write_text("private")
        self.env.update(DEB_BUILD_OPTIONS="noopt", DEB_CFLAGS_STRIP="-g")  # it is stripped anyway
        package = self.call(checkout / "packaging/deb", "out").strip()
        shutil.rmtree(checkout)

        needs = self.call("dpkg-deb", "--field", package, "Depends")
        for name in "libcurl", "libgumbo", "libjansson", "libcgif", "gcc", "libc6-dev":
            self.assertIn(name, needs)
        self.call("dpkg-deb", "--extract", package, self.scratch / "unpacked")
        prefix = self.scratch / "unpacked/usr"
        for path in prefix.glob("share/aoc/inputs/**/*.*"):
            self.assertRegex(path.name, r"^(sample|test)")
        self.use_as_ordinary_user(prefix)
        flood = self.call(prefix / "bin/aoc", "run", "flood", "--json", **NOBODY)
        self.assertIn('"correct"', flood)
        terms = (prefix / "share/doc/aoc/copyright").read_text()
        self.assertRegex(terms, r"(?s)MIT License.*GLPK is under the GNU General.*GMP is under")
        if shutil.which("lintian"):
            self.call("lintian", "--fail-on", "error,warning", package)
