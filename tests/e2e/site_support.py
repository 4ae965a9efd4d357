"""What the tests of the site's commands share."""

import calendar
import fcntl
import os
import pty
import resource
import select
import signal
import struct
import termios
import time

from mock_site import COOKIE, MockSite, verdict
from support import AocTest, day_source, wait_until

INPUT = "inputs/2022/01/input.txt"
INI = "inputs/2022/01/input.ini"
PAGE = "inputs/2022/01/puzzle.html"
TOTAL, HEAVIEST = "5000001234", "5000000000"
NO_COOKIE = {"AOC_SESSION": ""}

# Solves the mock's puzzle. The parameters let a case make it go wrong.
BALLAST_DAY = """
    #include <aoc.h>
    static int64_t weigh(Puzzle *puzzle, bool all) {
        int64_t result = 0, weight;
        str_each_line(line, puzzle->input) {
            if (!str_to_int(line, &weight)) continue;
            result = all ? result + weight : math_max(result, weight);
        }
        return result + puzzle_param_int(puzzle, "error", 0);
    }
    static Answer part1(Puzzle *puzzle) { return answer_int(weigh(puzzle, true)); }
    static Answer part2(Puzzle *puzzle) { return answer_int(weigh(puzzle, false)); }
    AOC_DAY(.part1 = part1, .part2 = part2);
"""


def hidden_day(file, then=""):
    """A day whose answer to part 1 is in a file that aoc knows nothing of."""
    read = f'long long n; if (fscanf(fopen("{file}", "r"), "%lld", &n) != 1) abort();'
    return day_source(f"{read} {then} return answer_int(n);")


def unlock(year, day):
    return calendar.timegm((year, 12, day, 5, 0, 0))


def at(moment):
    return {"AOC_NOW": str(moment)}


def full_disk(room):
    """For preexec_fn: no file can grow past `room` bytes."""
    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))


class Terminal:
    """aoc, with a terminal for all three of its streams."""

    def __init__(self, test, *args, columns=80, rows=24, env=None):
        self.ours, self.theirs = pty.openpty()
        test.addCleanup(os.close, self.ours)
        test.addCleanup(os.close, self.theirs)
        fcntl.ioctl(self.theirs, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), self.theirs)
        self.process = test.start(*args, env={"TERM": "xterm", **(env or {})}, **streams)
        self.shown = b""

    def _take_output(self):
        """Returns false once aoc has ended and all has been read."""
        running = self.process.poll() is None
        ready = select.select([self.ours], [], [], 0.01)[0]
        if ready:
            self.shown += os.read(self.ours, 65536)
        return running or ready

    def expect(self, text):
        deadline = time.monotonic() + 120
        while text.encode() not in self.shown:
            is_going = self._take_output() and time.monotonic() < deadline
            assert is_going, f"no {text!r} in {self.shown!r}"

    def type(self, text):
        os.write(self.ours, text.encode())

    def echoes(self):
        return bool(termios.tcgetattr(self.theirs)[3] & termios.ECHO)

    def finish(self):
        while self._take_output():
            pass
        return self.shown.decode().replace("\r\n", "\n")


class SiteTest(AocTest):
    """Each test has a mock site of its own, and is logged in to it."""

    def setUp(self):
        super().setUp()
        self.site = self.start_site()
        self.env.update(AOC_BASE_URL=self.site.url, AOC_SESSION=COOKIE)

    def start_site(self, **options):
        site = MockSite(**options)
        self.addCleanup(site.close)
        return site

    def aoc(self, *args, **options):
        done = super().aoc(*args, **options)
        self.assertNotIn(COOKIE[16:], done.stdout + done.stderr)
        return done

    def fails(self, *args, status=3, saying, **options):
        message = self.aoc(*args, status=status, **options).stderr
        for words in [saying] if isinstance(saying, str) else saying:
            self.assertIn(words, message)
        return message

    def kill_after_request(self, *args, ending=signal.SIGKILL):
        """Ends aoc while the last of the site's faults holds it up."""
        process = self.start(*args)
        wait_until(lambda: not self.site.faults, "the request")
        process.send_signal(ending)
        process.communicate()  # returns only when aoc-site has let go of stderr too

    def lock_out_once(self):
        too_soon = "You gave an answer too recently. You have 3s left to wait."
        self.site.faults = [verdict(too_soon, self.site.account)]

    def write_home(self, name, content):
        return self.write(self.home / name, content)

    def saved(self):
        """Every file under inputs/, hidden ones too."""
        files = (self.root / "inputs").rglob("*")
        return sorted(str(file.relative_to(self.root)) for file in files if file.is_file())

    def win(self, stars, day=1):
        """As in a browser."""
        self.site.account.stars[2022, day] = stars
