"""Reading a puzzle, and the page that is saved."""

import os
import re
import sys

import mock_site
from mock_site import OTHER_COOKIE, html_reply, page, reply
from site_support import BALLAST_DAY, INI, INPUT, NO_COOKIE, PAGE
from site_support import SiteTest, Terminal, at, full_disk, unlock


class Reading(SiteTest):
    def test_a_page_is_fetched_once(self):
        self.fails("read", 1, "--offline", saying="has not been saved")
        text = self.aoc("read", 1).stdout
        self.assertTrue(text.startswith("--- Day 1: Sleigh Ballast ---\n\nThe sleigh lists"))
        self.assertIn("\n    3\n    11\n    7\n", text)
        os.utime(self.root / PAGE, (0, 0))
        again = self.aoc("read", 1)
        self.assertEqual(again.stdout, text)
        self.assertIn("--refresh", again.stderr)
        self.assertEqual(self.aoc("read", 1, "--offline", env=NO_COOKIE).stdout, text)
        self.assertIn("weigh **`21`**.", self.aoc("read", 1, "--markdown").stdout)
        self.assertEqual((self.site.paths(), self.saved()), (["/2022/day/1"], [PAGE]))

    def test_a_terminal_gets_its_width_and_emphasis(self):
        shown = Terminal(self, "read", 1, columns=30, rows=99).finish()
        self.assertIn("\x1b[0;1mballast\x1b[0m", shown)
        lines = re.sub("\x1b.*?m", "", shown).splitlines()
        self.assertEqual(lines[2:4], ["The sleigh lists to one side,", "and the manifest of its"])
        self.assertNotIn("\x1b", Terminal(self, "read", 1, rows=99, env={"NO_COLOR": "1"}).finish())

    def test_only_what_does_not_fit_goes_through_the_pager(self):
        env = {"PAGER": "sed 's/^/paged: /'"}
        self.assertIn("paged: ", Terminal(self, "read", 1, rows=5, env=env).finish())
        self.assertNotIn("paged: ", Terminal(self, "read", 1, rows=99, env=env).finish())
        missing = Terminal(self, "read", 1, rows=5, env={"PAGER": "no-such-pager"})
        self.assertIn("sleigh", missing.finish())

    def test_part_two_after_solving_in_a_browser(self):
        self.fails("read", 1, "--part", 2, status=1, saying="solved part 1")
        self.win(1)
        text = self.aoc("read", 1, "--part", 2).stdout
        self.assertTrue(text.startswith("--- Part Two ---"))
        self.assertIn("accepted1 = 5000001234", self.read(INI))
        self.win(2)
        self.assertIn("Your puzzle answer was 5000000000.", self.aoc("read", 1, "--refresh").stdout)
        self.assertIn("accepted2 = 5000000000", self.read(INI))

    def test_a_star_that_the_calendar_shows_brings_part_two(self):
        self.assertEqual(self.aoc("read", 1).stderr, "")
        self.win(1)
        self.assertIn("--refresh", self.aoc("read", 1).stderr)
        self.site.accounts[OTHER_COOKIE].stars[2022, 1] = 2
        self.aoc("stars", env={"AOC_SESSION": OTHER_COOKIE})
        self.assertNotIn("Part Two", self.aoc("read", 1).stdout)
        self.aoc("stars")
        self.assertIn("--refresh", self.aoc("read", 1, "--offline").stderr)
        for _ in range(2):
            self.assertIn("Part Two", self.aoc("read", 1).stdout)
        self.assertEqual(self.site.paths().count("/2022/day/1"), 2)

    def test_answers_on_the_page_serve_aoc_test(self):
        self.write("days/2022/01.c", BALLAST_DAY)
        self.win(2)
        self.aoc("read", 1)
        self.assertEqual(self.statuses("test", 1), ["correct"] * 2)

    def test_a_last_star_that_was_won_elsewhere_is_known(self):
        self.win(2, day=25)
        self.aoc("read", 25)
        self.fails("submit", 25, status=1, saying="solved already")
        self.assertEqual(self.site.posts(), [])

    def test_processes_that_want_one_page_make_one_request(self):
        processes = [self.start("read", 1) for _ in range(3)]
        self.assertEqual([process.wait() for process in processes], [0] * 3)
        self.assertEqual(self.site.paths(), ["/2022/day/1"])

    def test_the_text_cannot_drive_the_terminal(self):
        self.site.parts[0] += "<p>&#27;[2J\x9b1m</p><pre>&#27;]0;x&#7;&#13;\n</pre>"
        for args in ["read"], ["read", "--markdown"], ["examples"]:
            self.assertNotRegex(self.aoc(*args, 1).stdout, "[\x00-\x09\x0b-\x1f\x7f-\x9f]")

    def test_the_public_page_serves_until_there_is_a_cookie(self):
        self.win(1)
        self.assertIn("public page", self.aoc("read", 1, env=NO_COOKIE).stderr)
        self.assertNotIn("Cookie", self.site.requests[0].headers)
        self.assertIn("Part Two", self.aoc("read", 1).stdout)
        self.fails("read", 1, "--refresh", env=NO_COOKIE, saying="no session cookie")

    def test_no_fault_replaces_the_saved_page(self):
        self.win(1)
        self.aoc("read", 1)
        before = self.read(PAGE)
        self.fails("read", 1, "--refresh", env={"AOC_SESSION": "0ff"}, saying="AOC_SESSION")
        faults = [
            (html_reply(page("Back soon", self.site.account)), "no puzzle"),
            (html_reply("<div>" * 500), "too tangled"),
            (html_reply("x" * (2 << 20)), "limit of 1 MiB"),
            (mock_site.cut_off, "cut off"),
            (mock_site.huge, "limit of 8 MiB"),
            (mock_site.redirect(), "302"),
            *((reply(status), str(status)) for status in (400, 404, 429, 500)),
        ]
        for fault, words in faults:
            self.site.faults = [fault]
            self.fails("read", 1, "--refresh", saying=words)
        self.fails("read", 1, "--refresh", preexec_fn=full_disk(100), saying="cannot write")
        self.assertEqual((self.read(PAGE), self.saved()), (before, [INI, INPUT, PAGE]))

    def test_a_stale_page_serves_until_the_site_is_back(self):
        self.aoc("read", 1)
        self.aoc("fetch", 1)
        self.site.faults = [None, reply(503), reply(503)]
        self.aoc("submit", 1, 5000001234)
        done = self.aoc("read", 1)
        self.assertIn("out of date", done.stderr)
        self.assertIn("Sleigh Ballast", done.stdout)
        self.assertIn("Part Two", self.aoc("read", 1).stdout)

    def test_a_damaged_page_is_fetched_again(self):
        self.write(PAGE, "oops")
        self.fails("read", 1, "--offline", status=1, saying="puzzle.html")
        self.assertIn("Sleigh Ballast", self.aoc("read", 1).stdout)

    def test_answers_of_another_account_are_not_recorded(self):
        self.win(1)
        self.aoc("read", 1)
        before = self.read(INI)
        self.site.accounts[OTHER_COOKIE].stars[2022, 1] = 2
        done = self.aoc("read", 1, "--refresh", env={"AOC_SESSION": OTHER_COOKIE})
        self.assertIn("another input", done.stderr)
        self.write(INPUT, "a friend's input\n")
        self.assertIn("another input", self.aoc("read", 1, "--refresh").stderr)
        self.assertEqual(self.read(INI), before)

    def test_a_locked_day_costs_no_request(self):
        self.fails("read", 2, env=at(unlock(2022, 1)), saying="locked")
        self.assertEqual(self.site.requests, [])


class Opening(SiteTest):
    """The PATH has only openers that print their arguments, so nothing is really opened."""

    def opener(self, name):
        path = self.write(f"bin/{name}", f'#!/bin/sh\necho "{name}:" "$@" $AOC_SESSION\n')
        path.chmod(0o755)
        return str(path)

    def opened(self, **env):
        return self.aoc("open", 7, env=env).stdout.splitlines()[1]

    def test_the_browser_gets_the_address_of_the_puzzle(self):
        self.env["PATH"] = str(self.root / "bin")
        address = f"{self.site.url}/2022/day/7"
        done = self.aoc("open", 7, status=1)
        self.assertEqual((done.stdout, "BROWSER" in done.stderr), (address + "\n", True))
        for name in "open" if sys.platform == "darwin" else "xdg-open", "wslview":
            self.opener(name)
            self.assertEqual(self.opened(), f"{name}: {address}")
        self.assertEqual(self.opened(BROWSER=self.opener("my fox")), f"my fox: {address}")
        self.assertEqual(self.opened(BROWSER="none:wslview -u=%s -n"), f"wslview: -u={address} -n")
        self.fails("open", 8, env=at(unlock(2022, 7)), saying="locked")
        self.assertEqual(self.site.requests, [])
