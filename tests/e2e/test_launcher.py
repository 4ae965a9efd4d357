"""./aoc and tools/install. No package manager here is real."""

import os
import shutil
import subprocess

from support import ROOT, AocTest


class ScriptTest(AocTest):
    def copy(self, *names):
        for name in names:
            self.write(name, (ROOT / name).read_bytes()).chmod((ROOT / name).stat().st_mode)

    def call(self, *command, status=0, stdin=""):
        done = subprocess.run(command, cwd=self.root, env=self.env, input=stdin, text=True,
                              capture_output=True, timeout=240)
        self.assertEqual(done.returncode, status, done.stdout + done.stderr)
        return done


class Packages(ScriptTest):
    def setUp(self):
        super().setUp()
        self.copy("tools/install", "tools/packages")
        self.env["PATH"] = str(self.root / "bin")
        self.stand_in("cc", "meson", "ninja", "pkg-config", "python3", "git", "openssl")
        self.stand_in("id", does="echo 0")
        self.stand_in("uname", does="echo Linux")
        (self.root / "bin/env").symlink_to(shutil.which("env"))
        table = self.read("tools/packages").splitlines(keepends=True)
        self.write("tools/packages", "".join(row for row in table if "certificates" not in row))

    def stand_in(self, *names, does=""):
        for name in names:
            self.write(f"bin/{name}", f"#!/bin/sh\n{does}\n").chmod(0o755)

    def lose_meson_and_gumbo(self):
        (self.root / "bin/meson").unlink()
        self.stand_in("pkg-config", does='[ "$2" != gumbo ]')

    def install(self, purpose="build", **options):
        done = self.call("tools/install", purpose, **options)
        self.assertEqual(done.stdout, "")
        return done.stderr

    def test_nothing_is_missing(self):
        self.stand_in("apt-get", does="echo called")
        self.assertEqual(self.install(), "")
        self.assertIn("called", self.install("ci"))

    def test_root_sees_the_command_before_it_runs(self):
        self.lose_meson_and_gumbo()
        self.stand_in("apt-get", does='echo "ran $*"; ! read -r line')
        install = "install -y --no-install-recommends meson libgumbo-dev"
        self.assertEqual(self.install(stdin="the puzzle's input\n").splitlines()[1:], [
            f"  apt-get update && apt-get {install}", "ran update", f"ran {install}"])

    def test_others_use_sudo(self):
        self.lose_meson_and_gumbo()
        self.stand_in("id", does="echo 1000")
        self.stand_in("apt-get", does='echo "ran $1 as ${WHO-user}"')
        said = self.install(status=1)
        self.assertIn("run that as root", said)
        self.assertNotIn("ran ", said)

        self.stand_in("sudo", does='WHO=root "$@"')
        said = self.install()
        self.assertIn("  sudo apt-get update && sudo apt-get install", said)
        self.assertIn("ran update as root\nran install as root\n", said)

    def test_only_a_failed_installation_is_fatal(self):
        self.lose_meson_and_gumbo()
        self.stand_in("apt-get", does='[ "$1" != update ]')
        self.install()
        self.stand_in("apt-get", does="exit 100")
        self.install(status=100)

    def test_other_systems_are_only_told(self):
        self.lose_meson_and_gumbo()
        dnf = "  sudo dnf install meson gumbo-parser-devel"
        brew = "  brew install meson gumbo-parser"
        for manager, advice in [("other", [dnf, brew]), ("brew", [brew]), ("dnf", [dnf])]:
            self.stand_in(manager, does="echo called")
            self.assertEqual(self.install(status=1).splitlines()[1:], advice)

    def test_arch_alpine_and_nix_are_told_their_own_names(self):
        self.lose_meson_and_gumbo()
        for manager, advice in [("nix-shell", "nix-shell -p meson gumbo pkg-config"),
                                ("apk", "sudo apk add meson gumbo-parser-dev"),
                                ("pacman", "sudo pacman -S --needed meson gumbo-parser")]:
            self.stand_in(manager, does="echo called")
            self.assertEqual(self.install(status=1).splitlines()[1:], [f"  {advice}"])
        self.stand_in("apt-get", does="echo called")
        self.env["IN_NIX_SHELL"] = "impure"
        self.assertIn("nix-shell -p", self.install(status=1))

    def test_fedora_is_told_of_the_sanitizers(self):
        self.stand_in("dnf", "gdb", "g++", "clang", "valgrind")
        self.stand_in("cc", does='case "$*" in *-fsanitize*) exit 1 ;; esac')
        self.assertIn("  sudo dnf install libasan libubsan\n", self.install("test", status=1))

    def test_the_workflow_runs_the_command_that_is_printed(self):
        workflow = (ROOT / ".github/workflows/systems.yml").read_text()
        step = workflow.split("run: |\n")[1].split("      - ")[0]
        self.lose_meson_and_gumbo()
        self.stand_in("gdb", "g++", "clang", "valgrind")
        for tool in "sh", "sed", "cat":
            (self.root / "bin" / tool).symlink_to(shutil.which(tool))
        self.env["CONFIRM"] = "-y"
        for manager, words in [("brew", "install meson gumbo-parser"),
                               ("apk", "add meson gumbo-parser-dev"),
                               ("pacman", "-S --needed meson gumbo-parser"),
                               ("dnf", "install meson gumbo-parser-devel")]:
            self.stand_in(manager, does='echo "ran $*"')
            self.assertEqual(self.call("/bin/sh", "-ec", step).stdout.splitlines()[-1],
                             f"ran {words} -y")

    def test_every_row_is_whole(self):
        for row in (ROOT / "tools/packages").read_text().splitlines():
            if not row.startswith("#"):
                self.assertEqual(len(row.split()), 8, row)


class Windows(ScriptTest):
    def test_a_clone_that_asks_for_crlf_keeps_every_byte(self):
        names = ".gitattributes", "aoc", "tools/packages", "tests/fuzz/seeds/input/crlf"
        self.copy(*names)
        git = "git", "-c", "core.autocrlf=true", "-c", "user.name=a", "-c", "user.email=a@b"
        for command in ["init"], ["add", "."], ["commit", "-m", "a"], ["clone", ".", "clone"]:
            self.call(*git, *command)
        for name in names:
            self.assertEqual((self.root / "clone" / name).read_bytes(), (ROOT / name).read_bytes())


# Alpine's ninja is samurai, which has no long options, and says on stderr that it has no work.
SAMURAI = """
    #!/bin/sh
    case " $* " in *" --version "*) exec {ninja} --version ;; *" --"*) exit 2 ;; esac
    said=$({ninja} "$@") && status=0 || status=$?
    case $said in *"no work to do"*) echo "ninja: nothing to do" >&2 ;; *) echo "$said" ;; esac
    exit $status
"""


class Launcher(ScriptTest):
    """The real script and top of the build, with a runner of one line."""

    def set_runner(self, name):
        path = self.write("runner/cli/main.c", f"""
            #include <stdio.h>
            int main(int n, char **v) {{ printf("{name} %s %c", v[n - 1], getchar()); return 7; }}
        """)
        program = self.root / "build/aoc"
        while program.exists() and path.stat().st_mtime_ns <= program.stat().st_mtime_ns:
            os.utime(path)

    def launch(self, launcher="./aoc"):
        done = self.call(launcher, "a b", stdin="x", status=7)
        return done.stdout, done.stderr

    def assert_works_with_samurai(self):
        self.write("bin/ninja", SAMURAI.format(ninja=shutil.which("ninja"))).chmod(0o755)
        path = self.env["PATH"]
        self.env["PATH"] = f"{self.root / 'bin'}:{path}"
        self.assertEqual(self.launch(), ("first a b x", ""))

        self.copy("tests/run")
        self.write("bin/meson", '#!/bin/sh\necho "meson $1"\n').chmod(0o755)
        self.write("other/build.ninja", "build all meson-test-prereq modules: phony\n")
        self.write("other/meson-private/coredata.dat", "")
        self.assertIn("meson test", self.call("tests/run", "other").stdout)
        self.env["PATH"] = path

    def test_builds_only_when_it_must(self):
        self.copy("aoc", "meson.build", "meson_options.txt", "tools/install")
        self.write("tools/packages", "")
        self.write("common/meson.build", "aoc_dep = declare_dependency()")
        self.write("runner/meson.build", """
            fs = import('fs')
            found = run_command(list_sources, '-path', './base/*', check: true).stdout().split()
            runner_dep = declare_dependency(sources: found)
        """)
        self.write("runner/site/aoc_site_address.c", "int address;")
        self.write("runner/site/aoc_site.c", "int main(void) {}")
        self.write("packaging/meson.build", "")
        self.write("build/meson-private/left-by-ctrl-c", "")
        self.set_runner("first")
        building = "Building aoc...\n"

        self.call("./aoc", "__complete", "", status=127)
        self.assertEqual(self.launch(), ("first a b x", building))
        (self.home / "link").symlink_to(self.root / "aoc")
        self.assertEqual(self.launch(self.home / "link"), ("first a b x", ""))

        self.assert_works_with_samurai()

        self.set_runner('"')
        self.assertIn("main.c:2", self.call("./aoc", status=1).stderr)
        self.write("runner/base/new.c", "#error a new source\n")
        self.set_runner("second")
        self.assertIn("a new source", self.call("./aoc", status=1).stderr)
        self.write("runner/base/new.c", "int mended;")
        self.assertEqual(self.launch(), ("second a b x", building))

        original, self.root = self.root, self.scratch / "copy"
        shutil.copytree(original, self.root, symlinks=True)
        os.utime(self.root / "meson.build")
        self.set_runner("copy")
        self.assertEqual(self.launch(), ("copy a b x", building))
        self.assertEqual(self.launch(), ("copy a b x", ""))
        self.assertEqual(self.launch(original / "aoc"), ("second a b x", ""))
