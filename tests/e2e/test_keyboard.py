"""A day that is played through /dev/tty."""

import fcntl
import os
import signal
import termios

from site_support import Terminal
from support import ROOT, AocTest, day_source, wait_until

GAME = day_source(
    r"""FILE *keys = fopen("/dev/tty", "r"); int sum = 0;
    if (puzzle_param_int(puzzle, "raw", 0) && system("stty -icanon -echo </dev/tty")) exit(1);
    for (int i = 1; i <= 50; i++) printf("room %d\n", i);
    for (int key; (key = fgetc(keys)) != 'q';) if (key != '\n') printf("sum %d\n", sum += key);
    return answer_int(sum);""")


class Keyboard(AocTest):
    def setUp(self):
        super().setUp()
        self.add_day(GAME)

    def start(self, *args, **options):
        """Each aoc has a session of its own, with any terminal that is its standard input."""
        def adopt_terminal():
            if os.isatty(0):
                fcntl.ioctl(0, termios.TIOCSCTTY, 0)
        return super().start(*args, start_new_session=True, preexec_fn=adopt_terminal, **options)

    def play(self, *args):
        terminal = Terminal(self, "run", 1, "--param=raw=1", *args)
        terminal.expect("room 50")
        terminal.type("a")
        terminal.expect("sum 97")
        return terminal

    def test_lines(self):
        self.write("inputs/2022/01/input.ini", "part1 = 7\n")
        terminal = Terminal(self, "run", 1, "--quiet")
        terminal.type("a\nb\nq\n")
        shown = terminal.finish()
        self.assertIn("sum 195\n195\n2\n", shown)
        self.assertIn("wrong", shown)
        self.assertNotIn("opinion", shown)  # another run could not be played

    def test_single_keys_and_ctrl_z(self):
        terminal = self.play("--quiet")
        self.assertFalse(terminal.echoes())
        terminal.type("\x1a")
        self.assertTrue(os.WIFSTOPPED(os.waitpid(terminal.process.pid, os.WUNTRACED)[1]))
        self.assertTrue(terminal.echoes())
        terminal.process.send_signal(signal.SIGCONT)
        terminal.type("b")
        terminal.expect("sum 195")
        self.assertFalse(terminal.echoes())
        terminal.type("q")
        shown = terminal.finish()
        self.assertIn("room 25\n", shown)
        self.assertIn("195\n2\n", shown)
        self.assertTrue(terminal.echoes())

    def test_the_day_in_the_manual(self):
        self.add_day((ROOT / "docs/debugging.md").read_text().split("```c\n")[1].split("```")[0])
        terminal = Terminal(self, "run", 1, "--quiet")
        wait_until(lambda: not terminal.echoes(), "the day to take single keys")
        terminal.type("ddadq")
        self.assertIn("at 1\nat 2\nat 1\nat 2\n2\n", terminal.finish())

    def test_ctrl_c(self):
        terminal = self.play()
        terminal.type("\x03")
        self.assertRegex(terminal.finish(), r"part 1: days/2022/01.c:7: interrupted")
        self.assertEqual(terminal.process.returncode, -signal.SIGINT)
        self.assertTrue(terminal.echoes())

    def test_anywhere_else_it_is_an_error(self):
        for raw, line in (0, 7), (1, 5):
            shown = Terminal(self, "run", "--all", f"--param=raw={raw}", columns=200).finish()
            self.assertIn(f"part 1: days/2022/01.c:{line}: the day uses the keyboard", shown)
            self.assertEqual(shown.count("uses the keyboard"), 1)
        part1, part2 = self.parts("run", 1, status=1)
        self.assertIn("uses the keyboard", part1["error"]["message"])
        self.assertEqual((part1["error"]["line"], part2["answer"]), (7, "2"))
