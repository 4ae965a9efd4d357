"""What the end-to-end tests share: a scratch home and workspace, and a way to run the real aoc."""

import json
import os
import re
import shutil
import signal
import subprocess
import tempfile
import textwrap
import time
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
AOC = Path(os.environ.get("AOC_UNDER_TEST", ROOT / "build" / "aoc")).resolve()
# One cache for all tests, so that the toolkit is compiled once.
CACHE = Path(os.environ.get("AOC_TEST_CACHE", AOC.parent / "test-cache"))

# Under nohup every aoc would inherit a hangup that is ignored.
signal.signal(signal.SIGHUP, signal.SIG_DFL)

LENGTH_DAY = """
    #include <aoc.h>
    static Answer part1(Puzzle *puzzle) { return answer_int(puzzle->input.len); }
    static Answer part2(Puzzle *puzzle) { return answer_text("%d,%d", 3, 4); }
    AOC_DAY(.part1 = part1, .part2 = part2);
"""


def day_source(part1="return answer_int(1);", part2="return answer_int(2);", top="", entries=""):
    """A day whose part 1 is on line 4 and part 2 on line 5, if `top` is one line."""
    return (
        "#include <aoc.h>\n"
        "#include <unistd.h>\n"
        f"{top}\n"
        f"static Answer part1(Puzzle *puzzle) {{ {part1} }}\n"
        f"static Answer part2(Puzzle *puzzle) {{ {part2} }}\n"
        f"AOC_DAY(.part1 = part1, .part2 = part2, {entries});\n"
    )


def links_with(flag):
    command = f'{os.environ.get("CC", "cc")} {flag} -xc - -o /dev/null'
    return subprocess.run(command, shell=True, input=b"int main(void) {}",
                          capture_output=True).returncode == 0


def wait_until(condition, what):
    deadline = time.monotonic() + 120
    while not condition():
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what() if callable(what) else what}")
        time.sleep(0.01)


def is_running(pid):
    """An orphan that has ended stays a zombie where nothing reaps it, as in some containers."""
    try:
        os.kill(pid, 0)
        return ") Z " not in Path(f"/proc/{pid}/stat").read_text()
    except ProcessLookupError:
        return False
    except FileNotFoundError:
        return not Path("/proc/self").exists()


class Process(subprocess.Popen):
    """Leaves out of aoc's words that it waited for another test's build."""

    WAITED = re.compile(r"(?m)^waiting for .*/work/.*\n")

    def communicate(self, *args, **options):
        texts = super().communicate(*args, **options)
        return [text and self.WAITED.sub("", text) for text in texts]

    def next_remark(self):
        return next(line for line in self.stderr if not self.WAITED.match(line))


class AocTest(unittest.TestCase):
    """Each test has an empty workspace of 2022, whose path has a space and an accent."""

    def setUp(self):
        self.scratch = Path(tempfile.mkdtemp(prefix="aoc-test-")).resolve()
        self.addCleanup(shutil.rmtree, self.scratch)
        self.home = self.scratch / "home"
        self.home.mkdir()
        self.root = self.scratch / "my café"
        self.write("aoc.ini", "year = 2022\n")
        self.env = {
            "PATH": os.environ["PATH"],
            "HOME": str(self.home),
            "XDG_CACHE_HOME": str(CACHE),
            "AOC_BASE_URL": "http://127.0.0.1:9",  # a test that needs the site starts a mock
            "AOC_PACE_MS": "0",
            "AOC_OPINION_MS": "0",  # each takes two more builds, so only its own tests have one
        }
        self.env.update({name: os.environ[name] for name in ("CC", "CXX") if name in os.environ})

    def write(self, name, content):
        """Writes a file of the workspace: bytes as they are, and text without its indentation."""
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, str):
            content = textwrap.dedent(content).lstrip("\n").encode()
        path.write_bytes(content)
        return path

    def read(self, name):
        return (self.root / name).read_text(encoding="utf-8")

    def add_day(self, source, day=1):
        """A day of 2022, with an input of four bytes."""
        self.write(f"inputs/2022/{day:02}/input.txt", "abc\n")
        return self.write(f"days/2022/{day:02}.c", source)

    def start(self, *args, env=None, cwd=None, **options):
        streams = dict(stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        process = Process(
            [AOC, *map(str, args)],
            cwd=cwd or self.root,
            env={**self.env, **(env or {})},
            encoding="utf-8",
            errors="replace",
            **{**streams, **options},
        )
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.terminate)
        return process

    def aoc(self, *args, status=0, stdin="", **options):
        """Runs aoc, and checks its exit status."""
        process = self.start(*args, stdin=subprocess.PIPE, **options)
        out, err = process.communicate(stdin, timeout=240)
        self.assertEqual(process.returncode, status, f"aoc {args}\n{out}\n{err}")
        return subprocess.CompletedProcess(args, status, out, err)

    def results(self, *args, **options):
        return json.loads(self.aoc(*args, "--json", **options).stdout)["results"]

    def parts(self, *args, **options):
        """The parts of the only result."""
        (result,) = self.results(*args, **options)
        return result["parts"]

    def answers(self, *args, **options):
        return [part["answer"] for part in self.parts(*args, **options)]

    def statuses(self, *args, **options):
        return [part["status"] for each in self.results(*args, **options) for part in each["parts"]]
