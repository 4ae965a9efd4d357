"""aoc watch."""

import re
import signal
import subprocess

from support import AocTest, day_source, is_running, wait_until


class Watch(AocTest):
    def watch(self, *args):
        self.screen = self.scratch / "screen"
        self.seen = 0
        with self.screen.open("w") as screen:
            return self.start("watch", *args, stdout=screen, stderr=subprocess.STDOUT)

    def expect(self, pattern):
        """Waits for output that is newer than what was last expected."""
        def found():
            return re.compile(pattern, re.S).search(self.screen.read_text(errors="replace"),
                                                    self.seen)

        wait_until(found, lambda: f"{pattern} in\n{self.screen.read_text()}")
        match = found()
        self.seen = match.end()
        return match

    def save_by_rename(self, name, content):
        self.write(".swap", content).rename(self.root / name)

    def test_every_kind_of_save_runs_the_day_again(self):
        source = day_source("return answer_int(puzzle->input.len * FACTOR + offset());",
                            top='#include "mine.h"')
        self.add_day(source)
        self.write("lib/mine.h", "#define FACTOR 1\nint offset(void);\n")
        self.write("lib/mine.c", "int offset(void) { return 0; }\n")
        self.watch(1)
        self.expect(r"input +part 1 +4 ")
        self.save_by_rename("lib/mine.h", "#define FACTOR 10\nint offset(void);\n")
        self.expect(r"input +part 1 +40 ")
        self.save_by_rename("lib/mine.c", "int offset(void) { return 3; }\n")
        self.expect(r"input +part 1 +43 ")
        self.save_by_rename("days/2022/01.c", source + "oops\n")
        self.expect(r"01\.c:7.*error")
        self.save_by_rename("days/2022/01.c", source)
        self.expect(r"input +part 1 +43 ")

        self.write("inputs/2022/01/example.ini", "part1 = 99\n")
        self.save_by_rename("inputs/2022/01/example.txt", "x\n")
        self.expect(r"example +1 +99 +23 +wrong.*The real input waits")
        self.save_by_rename("inputs/2022/01/example.ini", "part1 = 23\n")
        self.expect(r"example +1 +23 +23 +correct.*input +part 1 +43 ")

    def test_a_save_interrupts_a_run_and_ctrl_c_ends_everything(self):
        hang = r'for (printf("pid %d\n", getpid());;) pause();'
        self.add_day(day_source(hang))
        watcher = self.watch()
        first = int(self.expect(r"pid (\d+)\n")[1])
        self.save_by_rename("inputs/2022/01/input.txt", "other\n")
        second = int(self.expect(r"pid (\d+)\n")[1])
        watcher.send_signal(signal.SIGINT)
        self.assertEqual(watcher.wait(), -signal.SIGINT)
        wait_until(lambda: not is_running(first) and not is_running(second), "both runs to end")

    def test_any_file_that_the_day_includes_is_watched(self):
        self.add_day(day_source("return answer_int(N);", top='#include "../../../far.inc"'))
        self.write("../far.inc", "#define N 5\n")
        self.watch(1)
        self.expect(r"input +part 1 +5 ")
        self.save_by_rename("../far.inc", "#define N oops\n")
        self.expect(r"error")
        self.save_by_rename("../far.inc", "#define N 6\n")
        self.expect(r"input +part 1 +6 ")

    def test_a_guess_only_warns(self):
        self.add_day(day_source(part2="while (puzzle->input.len == 2) pause(); exit(0);"))
        self.write("inputs/2022/01/example.txt", "x\n")
        guesses = "part1 = 9\npart2 = 9\n"
        self.write("inputs/2022/01/example.ini", f"{guesses}[guessed]\n{guesses}")
        self.watch(1)
        self.expect(r"only a guess.*timed out after 5 s.*input +part 1 +1 ")
