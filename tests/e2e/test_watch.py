"""aoc watch."""

import os
import re
import signal
import subprocess
import time

from site_support import BALLAST_DAY, HEAVIEST, INPUT, TOTAL, SiteTest, Terminal, hidden_day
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

    def test_a_missing_header_that_appears_is_a_save_and_a_swap_file_is_none(self):
        self.add_day(day_source("return answer_int(N);", top='#include "later/n.h"'))
        self.watch(1)
        self.expect(r"later/n\.h")
        self.write("days/2022/later/n.h", "#define N 7\n")
        self.expect(r"input +part 1 +7 ")
        self.write("days/2022/.01.c.swp", "")
        self.write("inputs/2022/01/notes.txt", "")
        self.write("days/2022/02.c", day_source())
        self.save_by_rename("days/2022/later/n.h", "#define N 8\n")
        self.assertEqual(self.expect(r".*?input +part 1 +8 ")[0].count("Watching"), 1)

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
        self.expect(r"differs.*only a guess.*timed out after 5 s.*input +part 1 +1 ")

    def test_without_a_puzzle_it_follows_the_day_that_is_edited(self):
        self.add_day(day_source())
        self.watch()
        self.expect(r"2022/01 +input")
        self.write("inputs/2021/03/input.txt", "x\n")
        self.write("days/2021/03.c", day_source())
        self.expect(r"2021/03 +input")
        self.save_by_rename("days/2022/01.c", day_source())
        self.expect(r"2022/01 +input")

    def test_what_works_only_with_optimisation_still_works(self):
        only_optimised = "\n#ifndef __OPTIMIZE__\n{}\n#endif\nreturn answer_int(1);"
        self.add_day(day_source(only_optimised.format("for (;;) pause();")))
        self.write("inputs/2022/01/example.txt", "x\n")
        self.write("inputs/2022/01/example.ini", "part1 = 1\n")
        self.watch(1)
        self.expect(r"example +1 +1 +1 +correct.*?input +part 1 +1 ")
        for fault in "return answer_int(5);", "void missing(void); missing();", "oops;":
            self.save_by_rename("days/2022/01.c", day_source(only_optimised.format(fault)))
            self.expect(r"Watching.*?input +part 1 +1 ")


class OnATerminal(SiteTest):
    def press(self, key, *expected):
        self.terminal.shown = b""
        self.terminal.type(key)
        for text in expected:
            self.terminal.expect(text)
        return self.terminal.shown.decode()


class Evening(OnATerminal):
    """From the first run to the second star."""

    def suspend_and_continue(self):
        self.terminal.process.send_signal(signal.SIGTSTP)
        os.waitpid(self.terminal.process.pid, os.WUNTRACED)
        self.terminal.process.send_signal(signal.SIGCONT)

    def test_a_lock_out_is_counted_down_until_a_key_or_a_save(self):
        self.aoc("new", 1)
        (day,) = self.root.glob("days/2022/01*.c")
        self.write(day, BALLAST_DAY)
        self.aoc("submit", 1, 5, status=1)
        self.terminal = Terminal(self, "watch", env={"NO_COLOR": "1"})
        self.press("", "q quit")
        self.press("s", "Submit")
        self.press("y", "locked out")
        self.press("x", "not submitted", "q quit")

        for keys in "s", "sy":  # a save withdraws the question, and also the countdown
            for key, shown in zip(keys, ("Submit", "locked out")):
                self.press(key, shown)
            self.write(day, f"{BALLAST_DAY}// {keys}\n")
            self.press("", "Watching", "q quit")
        self.assertEqual(self.site.posts(), [("1", "5")])

        ini = self.root / "inputs/2022/01/input.ini"
        soon = f"wait_until = {int(time.time()) + 2}"
        ini.write_text(re.sub(r"wait_until = \d+", soon, ini.read_text()))
        self.site.judges_from = 0
        self.press("", "Watching", "q quit")
        self.press("s", "Submit")
        self.press("y\n", "is right", "q quit")

        self.suspend_and_continue()
        self.press("", "q quit")
        self.press("s", "[y/N]")
        self.suspend_and_continue()
        self.press("", "no", "q quit")
        self.assertEqual(len(self.site.posts()), 2)

    def test_the_keys(self):
        self.aoc("new", 1)
        (day,) = self.root.glob("days/2022/01*.c")
        doubt = 'aoc_warn(AOC_HERE, "a doubt"); return result +'
        self.write(day, BALLAST_DAY.replace("return result +", doubt))
        self.terminal = Terminal(self, "watch", env={"NO_COLOR": "1", "PAGER": "cat"})
        self.assertIn(TOTAL, self.press("", "q quit"))
        self.assertNotIn(TOTAL, self.press("e", "examples only", "e examples and input"))
        self.press("s", "There is no answer to submit")
        self.press("p", "Day 1", "q quit")

        shown = self.press("es", f"Submit {TOTAL} for 2022/01 part 1, despite the warnings?")
        self.assertIn(f"{day.name}:8", shown.split("q quit")[1])
        self.press("n", "no", "q quit")
        self.assertEqual(self.site.account.stars.get((2022, 1), 0), 0)
        self.press("s", "Submit")
        self.press("y", "is right", "Part Two", "for part 2", "q quit")
        self.assertNotIn("Watching", self.press("s", f"Submit {HEAVIEST} for 2022/01 part 2"))
        self.press("y", "is right", "q quit")
        self.assertEqual(self.site.account.stars[2022, 1], 2)

        self.assertEqual(self.press("r", "Watching", "q quit").count("correct"), 4)
        self.assertFalse(self.terminal.echoes())
        self.press("q")
        self.terminal.finish()
        self.assertEqual(self.terminal.process.returncode, 0)
        self.assertTrue(self.terminal.echoes())


class Submitting(OnATerminal):
    def watch(self, source, **env):
        self.write(INPUT, self.site.account.input)
        self.write("days/2022/01.c", source)
        self.terminal = Terminal(self, "watch", env={"NO_COLOR": "1", **env})
        self.press("", "q quit")

    def test_an_answer_is_not_sent_after_a_change_that_no_list_of_files_has(self):
        self.watch(hidden_day(self.write("../hidden", "7")))
        self.press("s", "Submit 7 ")
        self.write("../hidden", TOTAL)
        shown = self.press("y", "7 is out of date", "q quit")
        self.assertRegex(shown, rf"(?s)out of date.*Watching.*part 1 +{TOTAL}")
        self.assertNotIn("\x1b[2J", shown)
        self.press("s", f"Submit {TOTAL} ")
        self.press("y", "is right")
        self.assertEqual(self.site.posts(), [("1", TOTAL)])

    def test_nor_after_a_lock_out_that_only_the_site_knew_of(self):
        self.watch(hidden_day(self.write("../hidden", "7")))
        self.lock_out_once()
        self.press("s", "Submit 7 ")
        self.press("y", "locked out")
        self.write("../hidden", "8")
        self.press("", "7 is out of date")
        self.assertEqual(self.site.posts(), [("1", "7")])

    def test_an_input_that_changes_behind_the_pager_is_a_save(self):
        self.site.parts[0] = self.site.parts[0].replace("</h2>", "</h2>" + "<p>text</p>" * 30)
        self.watch(BALLAST_DAY, PAGER=f"sh -c 'echo 123 > {INPUT}'")
        self.press("p", "Watching", " 123 ")

    def test_an_unsure_answer_is_called_a_guess_and_sent_only_after_a_yes(self):
        self.watch(f"""
            #include <stdio.h>
            int main(void) {{ getchar(); puts("some 3\\nmore 4\\nthen 5\\nlast {TOTAL}"); }}
        """)
        shown = self.press("s", "only a guess", "[y/N]")
        self.press("n", "q quit")
        self.assertEqual(self.site.posts(), [])
        self.press("s", "[y/N]")
        self.press("y", "q quit")
        self.assertEqual(self.site.posts(), [("1", re.search(r"Submit (\d+)", shown)[1])])

    def test_a_refusal_names_the_command_that_can_overrule_it(self):
        self.watch(day_source('return answer_text("1.5");'))
        self.press("s", "'aoc submit 2022/01 --part 1 --force'", "q quit")
        self.aoc("submit", "2022/01", "--part", 1, "--force", status=1)
        self.assertEqual(self.site.posts(), [("1", "1.5")])
