"""The calendar and leaderboards."""

import os

import mock_site
from mock_site import html_reply, reply
from site_support import NO_COOKIE, SiteTest, at, unlock

NOW = unlock(2022, 6) + 60


class Stars(SiteTest):
    def test_the_calendar(self):
        self.win(2, day=1)
        self.win(1, day=5)
        lines = self.aoc("stars", env=at(NOW)).stdout.splitlines()
        self.assertEqual(lines[0], "Test Elf has 3 of the 50 stars of 2022.")
        self.assertEqual(lines[2:5], [
            "  Mon     Tue     Wed     Thu     Fri     Sat     Sun",
            "                         1 **    2 ..    3 ..    4 ..",
            " 5 *.    6 ..    7       8       9      10      11",
        ])
        self.assertRegex(lines[-1], "Day 7 unlocks in 23h 5.m")

    def test_a_short_year_that_is_perfect(self):
        self.site.account.stars = {(2025, day): 2 for day in range(1, 13)}
        self.assertIn("24 of the 24", self.aoc("stars", 2025, env=at(unlock(2026, 1))).stdout)

    def test_the_saved_one_serves_offline_and_no_fault_replaces_it(self):
        self.fails("stars", "--offline", saying="not been saved")
        self.win(1)
        shown = self.aoc("stars").stdout
        self.fails("stars", env={"AOC_SESSION": "0ff"}, saying="AOC_SESSION")
        self.site.faults = [html_reply("Back soon"), mock_site.hang_up]
        self.fails("stars", saying="no calendar")
        self.assertEqual(self.aoc("stars").stdout, shown)
        self.assertEqual(self.aoc("stars", "--offline", env=NO_COOKIE).stdout, shown)
        self.assertEqual(len(self.site.requests), 4)


class Leaderboards(SiteTest):
    def setUp(self):
        super().setUp()
        days = {"1": {"1": {}, "2": {}}, "5": {"1": {}}}
        members = {
            "7": {"name": None},
            "8": {"name": "\x1b[2J\nElf", "local_score": "9", "stars": 1},
            "9": {"name": "Zoë", "local_score": 30, "completion_day_level": days},
            "10": {"name": "Abe", "local_score": 9, "stars": 2},
        }
        self.site.leaderboards["123"] = {"members": members}

    def test_the_table(self):
        self.assertEqual(self.aoc("leaderboard", 123).stdout.splitlines(), [
            "Rank  Name                 Score  Stars  1   5    10   15   20   25",
            "   1  Zoë                     30      3  *...+....................",
            "   2  Abe                      9      2  .........................",
            "   2  ␛[2J Elf                 9      1  .........................",
            "   4  (anonymous user #7)      0      0  .........................",
        ])

    def test_the_site_is_asked_every_15_minutes_at_most(self):
        self.aoc("leaderboard", 123, env=at(NOW))
        os.utime(self.home / ".local/state/aoc/2022/leaderboard-123.json", (NOW, NOW))
        for later, requests in (890, 1), (900, 2), (1000, 2):
            self.assertIn("Zoë", self.aoc("leaderboard", 123, env=at(NOW + later)).stdout)
            self.assertEqual(len(self.site.requests), requests)
        self.aoc("leaderboard", 123, "--year", 2022, cwd=self.home, env=at(NOW + 1000))
        self.aoc("leaderboard", 123, "--offline", env=at(NOW + 9000))
        self.assertEqual(self.site.paths(), ["/2022/leaderboard/private/view/123.json"] * 2)

    def test_faults_are_not_kept(self):
        self.fails("leaderboard", "../123", status=2, saying="number")
        self.fails("leaderboard", 999, saying=["not a member", "AOC_SESSION"])
        self.site.faults = [reply(200, '{"members": {"1"'), html_reply(mock_site.page(""))]
        self.fails("leaderboard", 123, saying="not a leaderboard")
        self.fails("leaderboard", 123, saying="does not accept the cookie")
        self.assertIn("Zoë", self.aoc("leaderboard", 123).stdout)
