"""Today's aoc works with the files and days of each release, which are in tests/release."""

import hashlib
import json
import os
import shutil
import subprocess
import unittest

from site_support import HEAVIEST, INI, SiteTest, at
from support import ROOT

FIRST = ROOT / "tests" / "release"
SECOND = FIRST / "b4e2df4"
CHECKSUMS = {
    FIRST: "9391e197d076a7cb828320c68a580350436160278ae7df4566f67bddd5036a33",
    SECOND: "dc12bc46653f8ec1692473fd77429fd57d8df7e27db9cd1c28b0b3aa9725f5be",
}
WRITTEN_AT = 1672000000  # the mock site's clock at the time


def files_in(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {str(path.relative_to(folder)): path.read_bytes() for path in paths}


class Frozen(unittest.TestCase):
    def test_nobody_has_edited_the_files(self):
        for release, checksum in CHECKSUMS.items():
            digest = hashlib.sha256()
            for name, content in sorted(files_in(release).items()):
                if not name.startswith(f"{SECOND.name}/"):
                    digest.update(name.encode() + hashlib.sha256(content).digest())
            self.assertEqual(digest.hexdigest(), checksum, f"change aoc, and never {release}")


class ReleaseTest(SiteTest):
    """Each test has a copy of the workspace and the home folder in `release`."""

    maxDiff = None

    def setUp(self):
        super().setUp()
        shutil.copytree(self.release / "workspace", self.root, dirs_exist_ok=True)
        shutil.copytree(self.release / "home", self.home, dirs_exist_ok=True)
        for private in (self.home / ".config/aoc").iterdir():
            private.chmod(0o600)  # git does not keep this mode
        del self.env["AOC_SESSION"]
        self.env.update(at(WRITTEN_AT + 60))
        self.site.date = WRITTEN_AT + 60

    def assert_keeps(self, now, released, varying=(), where="$"):
        """Every key of `released` is in `now` with the same value, unless it is in `varying`."""
        if isinstance(released, dict):
            for key, value in released.items():
                self.assertIn(key, now, where)
                if key == "warnings":
                    self.assert_keeps_warnings(now[key], value, where)
                elif key not in varying:
                    self.assert_keeps(now[key], value, varying, f"{where}.{key}")
        elif isinstance(released, list):
            self.assertEqual(len(now), len(released), where)
            for index, value in enumerate(released):
                self.assert_keeps(now[index], value, varying, f"{where}[{index}]")
        else:
            self.assertEqual(now, released, where)

    def assert_keeps_warnings(self, now, released, where):
        """Warnings may be added or reworded, but each of `released` keeps its keys and place."""
        by_place = {(warning["file"], warning["line"]): warning for warning in now}
        for warning in released:
            place = warning["file"], warning["line"]
            self.assertIn(place, by_place, where)
            self.assert_keeps(by_place[place], warning, ["message"], where)

    def assert_prints(self, name, *args, varying=(), **options):
        now = json.loads(self.aoc(*args, "--json", **options).stdout)
        released = json.loads((self.release / "output" / name).read_text(encoding="utf-8"))
        self.assert_keeps(now, released, ("ns", *varying))

    def assert_tour_passes(self, day, *args):
        """A failure shows which lines of the toolkit's tour differ. Returns stderr."""
        out, err = self.start("run", day, "--case", "test", "--json", *args).communicate()
        for part in json.loads(out)["results"][0]["parts"]:
            self.assertIsNone(part["error"], err)
            self.assertEqual(part["answer"], part["expected"])
        return err


class FirstRelease(ReleaseTest):
    release = FIRST

    def setUp(self):
        super().setUp()
        self.win(1)

    def test_the_days_give_the_same_answers_and_no_file_changes(self):
        self.assert_tour_passes(4)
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

        self.assert_keeps(files_in(self.root), files_in(FIRST / "workspace"))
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
        before = (FIRST / "workspace" / INI).read_text().splitlines()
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


class SecondRelease(ReleaseTest):
    release = SECOND

    def test_the_programs_and_days_give_the_same_answers_and_no_file_changes(self):
        debugged = self.assert_tour_passes(7)
        self.assertIn('&homes = {"elf": (3, 4)}', debugged)
        self.assert_prints("test.json", "test", "2021/07", 1, 2, 3, 5, 7, varying=["note"])
        self.assert_prints("unsure.json", "run", 4, "--case", "test")
        self.assert_keeps(files_in(self.root), files_in(SECOND / "workspace"))
        self.assertEqual(self.site.requests, [])

    def test_the_tour_is_the_same_with_checks(self):
        self.assert_tour_passes(7, "--checks", "--part", 1)
        self.assertEqual(self.answers("run", 7, "--checks", "--input", "-", stdin="1")[1], "1")

    def test_a_day_in_cxx_compiles(self):
        compiler = os.environ.get("CXX", "c++").split()
        flags = "-std=c++14", "-fsyntax-only", f"-I{ROOT}/common"
        subprocess.run([*compiler, *flags, self.root / "odd/day.cpp"], check=True)

    def test_warnings_keep_their_keys_and_places(self):
        self.assert_prints("warnings.json", "run", 6, "--case", "test", "--checks")
        unchecked, _ = self.parts("run", 6, "--case", "test")
        self.assertNotIn(5, [warning["line"] for warning in unchecked["warnings"]])

    def test_saved_leaderboards_and_their_key_are_read(self):
        for saved in self.home.rglob("leaderboard-*"):
            os.utime(saved, (WRITTEN_AT, WRITTEN_AT))  # git does not keep the time of the reply
        self.assert_prints("leaderboard-key.json", "leaderboard")
        self.assert_prints("leaderboard.json", "leaderboard", 7, "--year", 2022)
        self.assert_prints("leaderboard-day.json", "leaderboard", 7, "--year", 2022, "--day", 2)
        self.aoc("leaderboard", 55, "--year", 2022, status=3)
        self.assertEqual(self.site.requests, [])

        saved = self.home / ".local/state/aoc/2021/leaderboard-123.json"
        self.site.leaderboards["123"] = json.loads(saved.read_text())
        self.site.view_keys["123"] = "0a1b2c3d"
        later = at(WRITTEN_AT + 3600)
        self.assert_prints("leaderboard-key.json", "leaderboard", 123, "--year", 2021, env=later)
        (path,) = self.site.paths()
        self.assertEqual(path, "/2021/leaderboard/private/view/123.json?view_key=0a1b2c3d")

    def test_answers_without_a_verdict_are_remembered(self):
        self.win(1, day=9)
        self.fails("submit", 9, 7, status=1, saying="--force")
        self.assertEqual(self.site.posts(), [])
        self.assertIn("sent before", self.aoc("submit", 9, HEAVIEST).stderr)

    def test_the_examples_that_were_chosen_for_part_2_come_back(self):
        for text in self.root.glob("inputs/*/*/example*.txt"):
            text.unlink()
        for day in 9, 10:
            self.aoc("examples", day, "--offline")
        self.assertEqual(files_in(self.root / "inputs"), files_in(SECOND / "workspace/inputs"))
