"""aoc show: the GIF that it writes, and the player on a terminal."""

import fcntl
import os
import re
import select
import signal
import struct
import termios

import gif
from support import ROOT, AocTest, day_source, wait_until

RED, GREEN, BLUE, GREY = 0xFF0000, 0x00FF00, 0x0000FF, 0x202020
TAKEN, GIVEN_BACK = "\033[?1049h", "\033[?25h\033[?1049l"
LEFT, RIGHT, UP, HOME, END = "\033[D", "\033[C", "\033[A", "\033[H", "\033[4~"

# One program for most tests, as compiling takes longer than any of them.
SCENES = r"""
static uint32_t palette[256] = {0x202020, 0xFF0000, 0x00FF00, 0xAB0000FF};

static void walk(Puzzle *puzzle) {
    show_frame(puzzle, (Grid){(char[]){1, 2}, 2, 1}, palette, .caption = "first");
    show_frame(puzzle, (Grid){(char[]){3, 1}, 1, 2}, palette, {-1, 0}, "\033]0;x\a\nsecond");
    show_frame(puzzle, (Grid){(char[]){1, 2, 3, 3, 2, 1}, 3, 2}, palette, {-1, 0}, "third");
}

static void count(Puzzle *puzzle, int64_t frames) {
    for (palette[1] = 0; palette[1] < frames; palette[1]++)
        show_frame(puzzle, (Grid){(char[]){1}, 1, 1}, palette);
}

static void noise(Puzzle *puzzle) {
    Random random = {0};
    Grid grid = grid_new(400, 400, 0);
    for (uint32_t i = 0; i < 256; i++) palette[i] = i;
    for (int frame = 0; frame < 50; frame++) {
        grid_each(p, grid) grid_at(grid, p) = (char)random_bits(&random);
        show_frame(puzzle, grid, palette);
    }
}

static void show(Puzzle *puzzle) {
    const char *scene = puzzle_param_text(puzzle, "scene", "walk");
    if (str_eq(scene, "walk") || str_eq(scene, "reject")) walk(puzzle);
    if (str_eq(scene, "reject")) puzzle_reject(puzzle, 1, "no way on");
    if (str_eq(scene, "count")) count(puzzle, puzzle_param_int(puzzle, "frames", 0));
    if (str_eq(scene, "vast")) show_frame(puzzle, grid_new(513, 512, 1), palette);
    if (str_eq(scene, "noise")) noise(puzzle);
    if (str_eq(scene, "text")) show_frame(puzzle, grid_parse(str_of(".#09az@S"), NULL));
    if (str_eq(scene, "corners"))
        for (int i = 0; i < 2; i++)
            show_frame(puzzle, grid_new(9, 9, 1), palette, i ? (Point){INT32_MAX, INT32_MAX}
                                                             : (Point){INT32_MIN, INT32_MIN});
}
"""


class ShowTest(AocTest):
    def setUp(self):
        super().setUp()
        self.add_day(day_source(top=SCENES, entries=".show = show"))


class Gif(ShowTest):
    def film(self, *args):
        self.aoc("show", "--output", "out.gif", *args)
        return list(gif.frames(self.root / "out.gif"))

    def counted(self, frames, *args):
        film = self.film("--param=scene=count", f"--param=frames={frames}", "--pixels=1", *args)
        return [rows[0][0] for rows, _ in film]

    def test_pixels(self):
        self.assertEqual(self.film("--pixels", 3), [
            ([[GREY, RED, GREEN], [GREY, GREY, GREY]], 400),
            ([[BLUE, GREY, GREY], [RED, GREY, GREY]], 400),
            ([[RED, GREEN, BLUE], [BLUE, GREEN, RED]], 2000),
        ])
        ((rows, _),) = self.film("--pixels", 8, "--frames", 1)
        self.assertEqual(rows, [[RED, RED, GREEN, GREEN, BLUE, BLUE]] * 2
                         + [[BLUE, BLUE, GREEN, GREEN, RED, RED]] * 2)

        ((rows, _),) = self.film("--param", "scene=text", "--pixels", 8)
        colour = dict(zip(".#09az@S", rows[0]))
        self.assertEqual(len({colour[cell] for cell in ".#09@S"}), 6)
        self.assertEqual((colour["a"], colour["z"]), (colour["0"], colour["9"]))
        rows, _ = self.film("--param", "scene=corners", "--pixels", 4)[0]
        self.assertEqual([row[0] for row in rows], [RED, GREY, GREY, GREY])

    def test_long_films_and_many_colours(self):
        for frames in 255, 256, 400:
            self.assertEqual(self.counted(frames), list(range(frames)))
        self.assertEqual(self.counted(401), list(range(0, 401, 2)))
        self.assertEqual(self.counted(100000), [*range(0, 100000, 256), 99999])
        self.assertEqual(self.counted(10, "--frames", 4), [0, 3, 6, 9])

        said = self.aoc("show", "--param", "scene=noise", "--output", "out.gif").stderr
        self.assertIn("18 of 50 frames, 400 × 400", said)
        self.assertLess((self.root / "out.gif").stat().st_size, 8 << 20)
        self.assertNotIn("cells", said)
        self.assertIn("more than 262144 cells",
                      self.aoc("show", "--param", "scene=vast", "--output", "out.gif").stderr)

    def test_failures_leave_the_file_alone(self):
        self.write("out.gif", "precious")
        self.add_day(day_source(), day=2)
        for status, message, args in [
            (2, "not a terminal", "1"),
            (2, "needs --output", "1 --pixels 9"),
            (2, "must end in .gif", "1 --output aoc.ini"),
            (2, "from 1 to 2000", "1 --output out.gif --pixels 2001"),
            (2, "from 1 to 400", "1 --output out.gif --frames 401"),
            (2, "2022/02 has no animation", "2 --output out.gif"),
            (1, "emitted no frame", "1 --output out.gif --param scene=none"),
            (1, "input.txt:1: no way on", "1 --output out.gif --param scene=reject"),
            (1, "out.gif", "1 --output out.gif/inside.gif"),
        ]:
            self.assertIn(message, self.aoc("show", *args.split(), status=status).stderr)
        self.assertEqual(self.read("out.gif"), "precious")

    def test_the_day_in_the_manual(self):
        self.add_day(re.search(r"(?s)```c\n(.*?)```", (ROOT / "docs/show.md").read_text())[1])
        self.write("inputs/2022/01/input.txt", "o\n.\n.\n#\n")
        columns = [[row[0] for row in rows] for rows, _ in self.film("--pixels", 4)]
        self.assertEqual([column.index(columns[0][0]) for column in columns], [0, 1, 2])

    def test_bundled_days(self):
        self.env["XDG_DATA_HOME"] = str(self.home)
        for puzzle in "2022/12", "2022/23", "flood":
            path = self.home / "day.gif"
            self.aoc("show", puzzle, "--frames=3", "--pixels=40", "--output", path, cwd=self.home)
            self.assertEqual(len({str(rows) for rows, _ in gif.frames(path)}), 3)


class Player(ShowTest):
    def play(self, *args, rows=3, columns=3, **env):
        self.keys, self.terminal = os.openpty()
        self.addCleanup(os.close, self.keys)
        self.addCleanup(os.close, self.terminal)
        self.usual_modes = termios.tcgetattr(self.terminal)
        self.set_size(rows, columns)
        self.unread = b""
        self.player = self.start("show", *args, env={"TERM": "xterm", **env},
                                 stdin=self.terminal, stdout=self.terminal)
        self.addCleanup(self.player.send_signal, signal.SIGCONT)
        self.expect(TAKEN)

    def set_size(self, rows, columns):
        fcntl.ioctl(self.terminal, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))

    def expect(self, text):
        """Waits for a text to be drawn, and returns what came before it."""
        def arrived():
            while select.select([self.keys], [], [], 0)[0]:
                self.unread += os.read(self.keys, 65536)
            return text.encode() in self.unread

        wait_until(arrived, repr(text))
        before, _, self.unread = self.unread.partition(text.encode())
        return before.decode()

    def press(self, keys, expected):
        os.write(self.keys, keys.encode())
        return self.expect(expected)

    def assert_given_back(self):
        self.expect(GIVEN_BACK)
        wait_until(lambda: termios.tcgetattr(self.terminal) == self.usual_modes, "the usual modes")

    def test_keys(self):
        self.play(rows=6, columns=70)
        self.expect("q quit")
        self.press(END, "3/3  end     third")
        self.press(LEFT, "2/3  paused  ␛]0;x␇ second")
        self.press(HOME + LEFT, "1/3  paused  first")
        self.press(RIGHT, "2/3  paused")
        self.press("\033[15~" + UP + "+ ", "2/3  4×")
        self.expect("3/3  end")
        self.press("-r", "1/3  2×")
        os.write(self.keys, b"q")
        self.assert_given_back()
        self.assertEqual(self.player.wait(), 0)

    def test_colours(self):
        for env, row in [
            ({"COLORTERM": "truecolor"}, "\033[38;2;255;0;0m\033[48;2;0;0;255m▀"
                                         "\033[38;2;0;255;0m\033[48;2;0;255;0m "),
            ({}, "\033[38;5;196m\033[48;5;21m▀\033[38;5;46m\033[48;5;46m "),
            ({"NO_COLOR": "1", "COLORTERM": "truecolor"}, ":+:\033[2;1H"),
        ]:
            self.play("--frames", 1, **env)
            self.expect("\033[1;1H" + row)

    def test_resizing(self):
        self.play("--frames", 1, NO_COLOR="1")
        self.expect("\033[3;1H")
        self.set_size(6, 100)
        self.player.send_signal(signal.SIGWINCH)
        self.expect("\033[2J")
        rows = re.findall(r"\033\[(\d+);45H([^\033]*)", self.expect("q quit"))
        self.assertEqual(rows, [("1", "::::++++...."), ("2", "::::++++...."),
                                ("3", "....++++::::"), ("4", "....++++::::")])

    def test_signals(self):
        for ending in signal.SIGINT, signal.SIGTERM, signal.SIGHUP:
            self.play(columns=70)
            self.assertFalse(termios.tcgetattr(self.terminal)[3] & termios.ECHO)
            self.player.send_signal(signal.SIGTSTP)
            self.assert_given_back()
            os.waitpid(self.player.pid, os.WUNTRACED)
            self.player.send_signal(signal.SIGCONT)
            self.expect(TAKEN)
            self.press(END, "third")
            self.player.send_signal(ending)
            self.assert_given_back()
            self.assertEqual(self.player.wait(), -ending)
