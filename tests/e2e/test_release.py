"""Today's aoc works with the files and days of the first release, which are in tests/release."""

import hashlib
import json
import shutil
import unittest

from site_support import HEAVIEST, INI, SiteTest, at
from support import ROOT

RELEASE = ROOT / "tests" / "release"
CHECKSUM = "9391e197d076a7cb828320c68a580350436160278ae7df4566f67bddd5036a33"
WRITTEN_AT = 1672000000  # the mock site's clock at the time


def files_in(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {str(path.relative_to(folder)): path.read_bytes() for path in paths}


def released_json(name):
    return json.loads((RELEASE / "output" / name).read_text(encoding="utf-8"))


class Frozen(unittest.TestCase):
    def test_nobody_has_edited_the_files(self):
        digest = hashlib.sha256()
        for name, content in sorted(files_in(RELEASE).items()):
            digest.update(name.encode() + hashlib.sha256(content).digest())
        self.assertEqual(digest.hexdigest(), CHECKSUM, "change aoc, and never tests/release")


class Release(SiteTest):
    maxDiff = None

    def setUp(self):
        super().setUp()
        shutil.copytree(RELEASE / "workspace", self.root, dirs_exist_ok=True)
        shutil.copytree(RELEASE / "home", self.home, dirs_exist_ok=True)
        (self.home / ".config/aoc/session").chmod(0o600)  # git does not keep this mode
        del self.env["AOC_SESSION"]
        self.env.update(at(WRITTEN_AT + 60))
        self.site.date = WRITTEN_AT + 60
        self.win(1)

    def assert_keeps(self, now, released, varying=(), where="$"):
        """Every key of `released` is in `now` with the same value, unless it is in `varying`."""
        if isinstance(released, dict):
            for key, value in released.items():
                self.assertIn(key, now, where)
                if key not in varying:
                    self.assert_keeps(now[key], value, varying, f"{where}.{key}")
        elif isinstance(released, list):
            self.assertEqual(len(now), len(released), where)
            for index, value in enumerate(released):
                self.assert_keeps(now[index], value, varying, f"{where}[{index}]")
        else:
            self.assertEqual(now, released, where)

    def assert_prints(self, name, *args, varying=(), **options):
        now = json.loads(self.aoc(*args, "--json", **options).stdout)
        self.assert_keeps(now, released_json(name), ("ns", *varying))

    def test_the_days_give_the_same_answers_and_no_file_changes(self):
        # This comes first because its failure shows which lines of the toolkit's tour differ.
        out, err = self.start("run", 4, "--case", "test", "--json").communicate()
        for part in json.loads(out)["results"][0]["parts"]:
            self.assertIsNone(part["error"], err)
            self.assertEqual(part["answer"], part["expected"])
        self.assert_prints("test.json", "test", "--all", varying=["note"])
        self.assert_prints("run.json", "run", 1)
        self.assertEqual(self.aoc("generate", 1).stdout, self.read("inputs/2022/01/sample.txt"))
        self.aoc("show", 1, "--output", self.scratch / "day.gif")
        self.assertEqual((self.scratch / "day.gif").read_bytes()[:6], b"GIF89a")

        part2 = ("run", 4, "--part", 2, "--input", "-")
        self.assert_prints("error.json", *part2, stdin="puzzle_reject\nab\n", status=1)
        for ending in "str_reject", "grid_reject", "aoc_fail":
            (part,) = self.parts(*part2, stdin=f"{ending}\nab\n", status=1)
            self.assertEqual(part["status"], "error")
            self.assert_keeps(part["error"], {"message": "own words 1", "line": 2})
        for ending, status, exit_status in [
            ("aoc_misuse", "crash", 1),
            ("aoc_vfail", "skipped", 0),
            ("puzzle_decline", "skipped", 0),
            ("approximate", "approximate", 0),
        ]:
            self.assertEqual(self.statuses(*part2, stdin=ending, status=exit_status), [status])

        self.assert_keeps(files_in(self.root), files_in(RELEASE / "workspace"))
        self.assertEqual(self.site.requests, [])

    def test_what_the_site_said_still_counts(self):
        for answer, reason in [
            (19, "too low"),
            (8500000000, "too high"),
            (9000000000, "too high"),
            ("heavy", "heavy"),
            (40, "40"),
        ]:
            self.fails("submit", 1, answer, status=1, saying=["not submitted", reason])
        self.fails("submit", 1, 5, "--part", 1, status=1, saying="5000001234")
        self.fails("submit", 5, 100, saying="--wait")
        self.assertEqual(self.site.requests, [])

        self.aoc("submit", 1)
        self.assertEqual(self.site.posts(), [("2", HEAVIEST)])
        self.assertIn("elf@example.com", self.site.requests[0].headers["User-Agent"])
        before = (RELEASE / "workspace" / INI).read_text().splitlines()
        self.assertLessEqual({*before, f"accepted2 = {HEAVIEST}"}, {*self.read(INI).splitlines()})

    def test_saved_pages_and_state_are_read(self):
        self.assertIn("Only one sack", self.aoc("read", 1, "--offline").stdout)
        self.assertIn("2 of the 50 stars", self.aoc("stars", "--offline").stdout)
        self.assertIn("Test Elf", self.aoc("leaderboard", 7, "--offline").stdout)
        (self.root / "inputs/2022/05/example.txt").unlink()
        self.aoc("examples", 5, "--offline")
        self.assertEqual(self.read("inputs/2022/05/example.txt"), "3\n11\n7\n")
        self.write("inputs/2022/01/input.txt", "1\n2\n")
        self.fails("submit", 1, status=1, saying="fetched")
        self.assertEqual(self.site.posts(), [])

    def test_saved_benchmarks_are_kept_and_compared(self):
        released = json.loads(self.read("benchmarks.json"))
        bench = ("bench", 1, "--time", 0.01)
        self.aoc(*bench, "--save", "--baseline", "here.json")
        here = json.loads(self.read("here.json"))["benchmarks"][0]
        # A baseline counts only on its own machine, so the copy is told that this is the one.
        for entry in released["benchmarks"]:
            entry.update(machine=here["machine"], compiler=here["compiler"])
        self.write("benchmarks.json", json.dumps(released, indent=2))
        readme = self.read("README.md").splitlines()

        timings = ["low_ns", "high_ns", "min_ns", "samples", "peak_bytes", "ratio", "significant"]
        self.assert_prints("bench.json", *bench, "--save", "--readme", varying=timings)
        saved = json.loads(self.read("benchmarks.json"))
        self.assert_keeps(saved, released, ["ns", "date", *timings])
        self.assert_keeps(saved["benchmarks"][2:], released["benchmarks"][2:])
        for line in readme:
            kept = line.split(" |")[0] if "2022/01" in line else line
            self.assertIn(kept, self.read("README.md"))
