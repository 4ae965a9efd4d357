"""Reading a puzzle, and the page that is saved."""

import re

import mock_site
from mock_site import OTHER_COOKIE, html_reply, page, reply
from site_support import INI, INPUT, NO_COOKIE, PAGE, SiteTest, Terminal, at, unlock


class Reading(SiteTest):
    def test_a_page_is_fetched_once(self):
        self.fails("read", 1, "--offline", saying="has not been saved")
        text = self.aoc("read", 1).stdout
        self.assertTrue(text.startswith("--- Day 1: Sleigh Ballast ---\n\nThe sleigh lists"))
        self.assertIn("\n    3\n    11\n    7\n", text)
        self.assertEqual(self.aoc("read", 1).stdout, text)
        self.assertEqual(self.aoc("read", 1, "--offline", env=NO_COOKIE).stdout, text)
        self.assertIn("weigh **`21`**.", self.aoc("read", 1, "--markdown").stdout)
        self.assertEqual((self.site.paths(), self.saved()), (["/2022/day/1"], [PAGE]))

    def test_a_terminal_gets_its_width_and_emphasis(self):
        shown = Terminal(self, "read", 1, columns=30, rows=99).finish()
        self.assertIn("\x1b[0;1mballast\x1b[0m", shown)
        self.assertEqual(max(map(len, re.sub("\x1b.*?m", "", shown).splitlines())), 30)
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
            (reply(500), "500"),
        ]
        for fault, words in faults:
            self.site.faults = [fault]
            self.fails("read", 1, "--refresh", saying=words)
        self.assertEqual(self.read(PAGE), before)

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
