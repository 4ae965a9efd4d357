"""Completion: what aoc offers, and that each shell's script passes it on."""

import os
import select
import shutil
import subprocess

from support import AOC, ROOT, AocTest, wait_until

SCRIPTS = ROOT / "packaging" / "completion"


class CompleteTest(AocTest):
    def setUp(self):
        super().setUp()
        for name in "2022/01-first.c", "2022/12.c", "2022/12.slow.c", "2021/12.c":
            self.write(f"days/{name}", "")
        for name in "test.txt", "odd $(name).txt", "example.ini", "two\nlines.txt":
            self.write(f"inputs/2022/12/{name}", "")


class Candidates(CompleteTest):
    def test_each_kind(self):
        for line, offered in [
            ("l", ["list", "login", "leaderboard"]),
            ("--v", ["--version"]),
            ("help lead", ["leaderboard"]),
            ("help map_g", ["map_get"]),
            ("help md5", ["md5", "md5_of", "md5_find", "md5_all"]),
            ("run --pa", ["--part", "--param"]),
            ("run ", ["2021/12", "1", "12", "flood"]),
            ("run --year 2021 1", ["12"]),
            ("run 12 --quiet 2022", ["2022/01", "2022/12"]),
            ("show 12 ", []),
            ("run --part ", ["1", "2"]),
            ("run 12 --variant=", ["default", "slow"]),
            ("run 12 --case ", ["odd $(name)", "test"]),
            ("run 7 --case ", []),
            ("run --input ", [":files"]),
            ("init ", [":folders"]),
            ("stars 201", ["2015", "2016", "2017", "2018", "2019"]),
            ("run --timeout ", []),
            ("nonsense ", []),
        ]:
            lines = self.aoc("__complete", *line.split(" ")).stdout.splitlines()
            self.assertEqual([each.split("\t")[0] for each in lines], offered, line)
        self.assertEqual(self.aoc("__complete", "run", "1").stdout, "1\tFirst\n12\t\n")


class Shells(CompleteTest):
    LINES = [
        ("aoc lea", "aoc leaderboard"),
        ("aoc run 12 --variant=sl", "aoc run 12 --variant=slow"),
        ("aoc run --input aoc.i", "aoc run --input aoc.ini"),
        ("aoc run --input=aoc.i", "aoc run --input=aoc.ini"),
        ("aoc init da", "aoc init days/"),
    ]

    def start_shell(self, *command, **options):
        if not shutil.which(command[0]):
            self.skipTest(f"there is no {command[0]}")
        env = {**self.env, "PATH": f"{AOC.parent}:{self.env['PATH']}", "TERM": "dumb",
               "LANG": "C.UTF-8", "SCRIPTS": str(SCRIPTS), "XDG_CACHE_HOME": str(self.home)}
        shell = subprocess.Popen(command, cwd=self.root, env=env, start_new_session=True, **options)
        self.addCleanup(shell.__exit__, None, None, None)
        self.addCleanup(shell.kill)
        return shell

    def check_on_terminal(self, set_up, *command):
        """Types each line and a Tab, and then has the shell write out the words that it has."""
        keys, terminal = os.openpty()
        self.addCleanup(os.close, keys)
        self.addCleanup(os.close, terminal)
        self.start_shell(*command, stdin=terminal, stdout=terminal, stderr=terminal)
        shown = b""

        def enter(line):
            def prompted():
                nonlocal shown
                while select.select([keys], [], [], 0)[0]:
                    shown += os.read(keys, 65536)
                return shown.count(b"ready>") > before

            before = shown.count(b"ready>")
            os.write(keys, line.encode() + b"\n")
            wait_until(prompted, f"a prompt after {line!r}")

        enter(f"{set_up}; PS1=ready'>'")
        quoted = ("aoc run 12 --case o", "aoc run 12 --case odd $(name)")
        for typed, expected in *self.LINES, quoted:
            result = self.home / "words"
            result.unlink(missing_ok=True)
            enter(f"{typed}\t\x01echo >~/words ")
            wait_until(lambda: result.exists() and result.read_text(), "the words")
            self.assertEqual(result.read_text().rstrip("/\n"), expected.rstrip("/"))

    def test_bash(self):
        self.check_on_terminal('. "$SCRIPTS/aoc.bash"', "bash", "--norc", "-i")

    def test_zsh(self):
        self.check_on_terminal(
            'fpath+=("$SCRIPTS"); autoload compinit; compinit -uD; bindkey -e', "zsh", "-fi")

    def test_fish(self):
        script = 'source "$SCRIPTS/aoc.fish"; for line in $argv; complete -C $line; end'
        shell = self.start_shell("fish", "-c", script, *(typed for typed, _ in self.LINES),
                                 stdout=subprocess.PIPE, text=True)
        self.assertEqual([line.split("\t")[0] for line in shell.stdout.read().splitlines()],
                         [expected.split()[-1] for _, expected in self.LINES])
