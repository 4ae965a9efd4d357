"""The README's commands work, and the manual names only what exists."""

import re
import shlex
import signal

from mock_site import COOKIE
from site_support import TOTAL, SiteTest
from support import ROOT, AocTest

README = ROOT / "README.md"
PAGES = [README, *sorted((ROOT / "docs").glob("*.md")), *ROOT.glob("days/**/README.md")]


def blocks(page, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"))


def commands(block):
    return [shlex.split(part, comments=True) for part in re.split(r"\n|&&", block.strip())]


class Readme(SiteTest):
    def setUp(self):
        super().setUp()
        del self.env["AOC_SESSION"]

    def test_the_first_two_commands(self):
        """test_launcher.py covers the way from ./aoc to the program."""
        (launcher, *args), tests = commands(blocks(README, "sh")[0])
        self.assertEqual((launcher, tests), ("./aoc", ["tests/run"]))
        self.assertRegex(self.aoc(*args, cwd=self.home).stdout, r"part 2 +\d+ +correct")

    def test_a_december_with_the_day_that_it_shows(self):
        said, folder = {}, self.home
        for program, name, *args in commands(blocks(README, "sh")[1]):
            if program == "cd":
                folder /= name
            elif name == "watch":
                (day,) = folder.glob("days/*/*.c")
                day.write_text(blocks(README, "c")[0])
                watcher = self.start(name, *args, cwd=folder)
                said[name] = next(line for line in watcher.stdout if " input " in line)
                watcher.send_signal(signal.SIGINT)
            else:
                said[name] = self.aoc(name, *args, cwd=folder, stdin=COOKIE).stdout
        self.assertIn("Sleigh Ballast", said["read"])
        self.assertIn(TOTAL, said["watch"])
        self.assertEqual(self.site.account.stars[2022, 1], 1)
        self.assertIn("Median", said["bench"])


class Pages(AocTest):
    def test_the_days_that_the_reference_shows(self):
        short, generating = blocks(ROOT / "docs/days.md", "c")
        self.add_day(short)
        self.assertEqual(self.answers("run", 1), ["4", "3,4"])
        self.add_day(generating)
        numbers = self.aoc("generate", 1).stdout
        self.assertEqual(self.answers("run", 1, "--input=-", stdin=numbers)[0],
                         str(sum(map(int, numbers.split()))))

    def test_every_command_and_option_exists(self):
        helps = {}
        for page in PAGES:
            spans = re.findall(r"(?m)(?:^|`|\| )aoc ([a-z]+)\b([^`|#\n]*)", page.read_text())
            for name, rest in spans:
                if name not in helps:
                    helps[name] = self.aoc(name, "--help").stdout
                for option in re.findall(r"--[a-z-]+", rest):
                    self.assertIn(f"  {option} ", helps[name], f"{page.name}: aoc {name}")
        self.assertIn("leaderboard", helps)

    def test_every_test_that_a_page_names_exists(self):
        named = {path for page in PAGES
                 for path in re.findall(r"`(tests/[\w/]+\.\w+)`", page.read_text())}
        self.assertIn("tests/e2e/test_limits.py", named)
        self.assertEqual([path for path in named - {"tests/fuzz/NAME.c"}
                          if not (ROOT / path).exists()], [])

    def test_every_link_leads_somewhere_and_every_page_is_listed(self):
        for page in PAGES:
            for link in re.findall(r'(?:\]\(|src=")(?!https?:)([^)" ]+)[)"]', page.read_text()):
                name, _, anchor = link.partition("#")
                target = page.parent / name if name else page
                self.assertTrue(target.exists(), f"{page.name}: {link}")
                if anchor:
                    headings = re.findall(r"(?m)^#+ (.*)", target.read_text().lower())
                    anchors = [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings]
                    self.assertIn(anchor, anchors, f"{page.name}: {link}")
        for page in PAGES[1:]:
            self.assertIn(f"]({page.relative_to(ROOT)})", README.read_text())
