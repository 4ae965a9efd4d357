"""Ctrl-Z, the processes that a day starts, and what a kill leaves behind."""

import ctypes
import json
import os
import signal
import subprocess
import sys
import time
import unittest

from mock_site import COOKIE
from site_support import SiteTest, Terminal
from support import LENGTH_DAY, AocTest, day_source, is_running, wait_until


def suspend(process):
    process.send_signal(signal.SIGTSTP)
    os.waitid(os.P_PID, process.pid, os.WSTOPPED)


class Suspended(SiteTest):
    def test_the_cookie_stays_hidden_after_fg(self):
        del self.env["AOC_SESSION"]
        terminal = Terminal(self, "login")
        terminal.expect("Paste the cookie")
        suspend(terminal.process)
        self.assertTrue(terminal.echoes())
        terminal.process.send_signal(signal.SIGCONT)
        wait_until(lambda: not terminal.echoes(), "the echo to be turned off again")
        terminal.expect("show): Paste the cookie")  # what was typed is gone, so it asks again
        terminal.type(COOKIE + "\n")
        terminal.expect("Enter for none")
        terminal.type("\n")
        self.assertNotIn(COOKIE, terminal.finish())
        self.assertEqual((terminal.process.returncode, terminal.echoes()), (0, True))

    def test_the_time_counts_neither_for_the_day_nor_against_its_limit(self):
        self.add_day(day_source('puts("ready"); while (access("go", F_OK)) usleep(999);'
                                "return answer_int(1);"))
        self.write("go", "")
        self.aoc("run", 1)
        (self.root / "go").unlink()
        start, asleep = time.monotonic(), 0
        run = self.start("run", 1, "--timeout=3", "--json")
        while "ready" not in run.stderr.readline():
            self.assertIsNone(run.poll())
        for _ in range(4):
            suspend(run)
            time.sleep(0.8)
            asleep += 0.8
            run.send_signal(signal.SIGCONT)
            time.sleep(0.05)
        self.write("go", "")
        part = json.loads(run.communicate()[0])["results"][0]["parts"][0]
        self.assertEqual(part["answer"], "1")
        self.assertLess(part["ns"] / 1e9, time.monotonic() - start - asleep)


class Children(AocTest):
    def test_their_memory_counts_but_shared_pages_count_once(self):
        self.add_day(r"""
            #include <aoc.h>
            #include <sys/wait.h>
            #include <unistd.h>
            static void take(int mib) {
                volatile char *block = malloc(mib << 20);
                for (int at = 0; at < mib << 20; at += 4096) block[at] = 1;
            }
            static void prepare(Puzzle *puzzle) { take(40); }
            static Answer part1(Puzzle *puzzle) {
                int mib = puzzle_param_int(puzzle, "mib", 0);
                if (getenv("ASAN_OPTIONS")) return answer_int(1); // the search for an overrun
                for (int i = 0; i < 3; i++) {
                    if (fork() != 0) continue;
                    fprintf(stderr, "child %d\n", getpid());
                    take(mib);
                    mib ? sleep(60) : usleep(150000);
                    _exit(0);
                }
                while (wait(NULL) > 0) continue;
                return answer_int(1);
            }
            static Answer part2(Puzzle *puzzle) { return usleep(60000), answer_int(2); }
            AOC_DAY(.prepare = prepare, .part1 = part1, .part2 = part2);
        """)
        self.assertEqual(self.answers("run", 1, "--memory=70"), ["1", "2"])
        run = self.aoc("run", 1, "--memory=100", "--param=mib=40", "--json", status=1)
        first, second = json.loads(run.stdout)["results"][0]["parts"]
        self.assertRegex(first["error"]["message"], "out of memory.*100 MiB")
        self.assertEqual(second["answer"], "2")
        children = [line.split()[1] for line in run.stderr.splitlines() if line.startswith("child")]
        wait_until(lambda: not any(is_running(int(pid)) for pid in children), "the children's end")


@unittest.skipUnless(sys.platform == "linux", "it needs LD_PRELOAD")
class Leftovers(AocTest):
    def test_a_kill_during_a_write_loses_nothing_and_shows_git_no_input(self):
        self.add_day(LENGTH_DAY)
        self.aoc("init")
        self.write("inputs/2022/01/input.ini", "# mine\n")
        self.aoc("run", 1)
        # This kills aoc when the temporary file is whole, but not yet renamed.
        self.write("die.c", "#include <signal.h>\nint fsync(int fd) { return raise(SIGKILL); }\n")
        subprocess.run("cc -shared -fPIC die.c -o ../die.so && git init -q", shell=True,
                       cwd=self.root, env=self.env, check=True)
        dying = {"LD_PRELOAD": str(self.scratch / "die.so"),
                 "ASAN_OPTIONS": "verify_asan_link_order=0"}
        self.aoc("run", 1, "--record", env=dying, status=-signal.SIGKILL)
        self.assertEqual(self.read("inputs/2022/01/input.ini"), "# mine\n")
        self.assertEqual(len(list(self.root.glob("inputs/2022/01/.aoc-*"))), 1)
        status = subprocess.check_output(["git", "status", "--short", "-uall"], cwd=self.root,
                                         env=self.env, text=True)
        self.assertIn("input.ini", status)
        self.assertNotIn(".aoc-", status)


class ReadOnly(AocTest):
    def test_a_read_only_file_is_left_with_a_word(self):
        self.add_day(LENGTH_DAY)
        self.write("inputs/2022/01/input.ini", "# mine\n").chmod(0o444)
        self.assertRegex(self.aoc("run", 1, "--record", status=1).stderr, "input.ini: .*read-only")
        self.assertEqual(self.read("inputs/2022/01/input.ini"), "# mine\n")


class Scratch(AocTest):
    def test_folders_that_a_program_has_locked_are_removed(self):
        def give_up_roots_powers():
            drop_from_bounding_set, dac_override, dac_read_search = 24, 1, 2
            for power in (dac_override, dac_read_search) if os.geteuid() == 0 else ():
                ctypes.CDLL(None).prctl(drop_from_bounding_set, power, 0, 0, 0)

        kept = self.write("kept/file", "").parent
        kept.chmod(0o750)
        self.write("aoc.ini", "year = 2022\n[programs]\npath = day{day}.sh\ncommand = sh {path}\n"
                              "input = input.txt\n")
        self.write("day1.sh", f"""
            mkdir -p a/b/c && touch a/file a/b/c/file && ln -s '{kept}' a/link
            chmod 0 a/b/c a/b && chmod 500 a .
            echo "Part 1: $(touch new || echo locked)"; echo "Part 2: $(cat input.txt)"
        """)
        temporary = self.scratch / "tmp"
        temporary.mkdir()
        answers = self.answers("run", 1, "--input=-", stdin="2", env={"TMPDIR": str(temporary)},
                               preexec_fn=give_up_roots_powers)
        self.assertEqual(answers, ["locked", "2"])
        self.assertEqual(os.listdir(temporary), [])
        self.assertEqual((os.listdir(kept), kept.stat().st_mode & 0o777), (["file"], 0o750))
