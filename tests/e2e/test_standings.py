"""The calendar and leaderboards."""

import json
import os

import mock_site
from mock_site import OTHER_COOKIE, html_reply, reply
from site_support import NO_COOKIE, SiteTest, Terminal, at, unlock

NOW = unlock(2022, 6) + 60
KEY = "5ec2e7ab"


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

    def test_a_narrow_window_gets_one_row(self):
        self.win(2, day=1)
        shown = Terminal(self, "stars", columns=40, env={"NO_COLOR": "1"}).finish()
        self.assertIn("1   5    10   15   20   25\n*" + "." * 24, shown)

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

    def test_every_year(self):
        self.env.update(at(unlock(2025, 3)))
        self.site.account.stars = {(2015, 2): 1, (2025, 1): 2}
        self.fails("stars", "--all", "--offline", saying="no calendar")
        self.site.faults = [None, reply(503)]
        self.fails("stars", "--all", saying=["2016", "503"])
        self.assertIn("left out: 2016, 2017", self.aoc("stars", "--all", "--offline").stderr)
        lines = self.aoc("stars", "--all").stdout.splitlines()
        self.assertEqual(lines[0], "Test Elf has 3 of the 524 stars of these years.")
        self.assertEqual(lines[3], "2015  1 of 50  .+" + "." * 23)
        self.assertEqual(lines[-1], "2025  2 of 24  *" + "." * 11)
        self.assertEqual(self.site.paths()[2:], [f"/{year}" for year in range(2015, 2026)])
        self.fails("stars", 2022, "--all", status=2, saying="not both")

    def test_the_readme_keeps_other_years_and_all_that_is_outside_the_marks(self):
        self.fails("stars", "--readme", status=1, saying=["no such file", "<!-- aoc stars -->"])
        self.assertEqual(self.site.requests, [])
        before = b"\xef\xbb\xbf<!-- aoc bench -->\r\n\xe9\r\n<!-- aoc stars -->"
        after = b"<!-- /aoc stars -->\r\nEnd"
        readme = self.write("README.md", before + b"\r\n" + after)
        self.site.account.stars = {(2022, 1): 1, (2025, 12): 1}
        self.aoc("stars", "--readme")
        self.aoc("stars", 2025, "--readme", env=at(unlock(2026, 1)))
        self.win(2)
        self.aoc("stars", "--readme")
        table = [
            "| Year | Stars | Days (★ both parts, ☆ part 1) |",
            "|---|--:|---|",
            "| 2022 | 2 | ★···· ····· ····· ····· ····· |",
            "| 2025 | 1 | ····· ····· ·☆ |",
            "| **Total** | **3** | |",
        ]
        inside = "\r\n".join(["", "", *table, "", ""]).encode()
        self.assertEqual(readme.read_bytes(), before + inside + after)

    def test_only_a_true_pair_of_marks_counts(self):
        opening, closing = "<!-- aoc stars -->", "<!-- /aoc stars -->"
        decoys = [
            f"{opening}\nmine\n",
            f"{closing}\nmine\n{opening}\nmine\n",
            f"```\n{opening}\n{closing}\n```\n",
            f"~~~~md\n~~~\n```\n    ~~~~\n{opening}\n{closing}\n~~~~\n",
            f"1. ```\n   {opening}\n   {closing}\n   ```\n",
            f"    ```\n    {opening}\n    {closing}\n\n\t{opening}\n\t{closing}\n",
            f"`{opening}`\n`{closing}`\n```inline```\n> {opening}\n> {closing}\n",
            f"<pre>\n{opening}\n{closing}\n</pre>\n",
            f"{opening}\nmine\n{closing}\n" * 2,
        ]
        self.aoc("stars")
        for number, decoy in enumerate(decoys):
            for start, newline in ("", "\n"), ("\ufeff", "\r\n"), ("", "\r"):
                before = f"{start}{decoy}{opening}".replace("\n", newline).encode()
                after = f"{closing}\n{decoys[number - 1]}".replace("\n", newline).encode()
                readme = self.write("README.md", before + newline.encode() + after)
                self.aoc("stars", "--readme", "--offline")
                head, _, tail = readme.read_bytes().partition(b"| Year")
                self.assertEqual((head.rstrip(), tail.split(b"| |")[1].lstrip()), (before, after))

            readme.write_bytes(decoy.encode())
            self.fails("stars", "--readme", "--offline", status=1, saying=opening)
            self.assertEqual(readme.read_bytes(), decoy.encode())

    def test_a_read_only_readme_is_refused_before_any_request(self):
        self.write("README.md", "<!-- aoc stars -->\n<!-- /aoc stars -->\n").chmod(0o444)
        self.fails("stars", "--readme", status=1, saying="read-only")
        self.assertEqual(self.site.requests, [])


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

    def test_a_narrow_window_leaves_out_the_days(self):
        shown = Terminal(self, "leaderboard", 123, columns=40, env={"NO_COLOR": "1"}).finish()
        self.assertIn("   1  Zoë                     30      3\n   2  Abe", shown)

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
        self.assertNotIn("cookie", self.fails("leaderboard", 999, saying="not a member"))
        self.site.faults = [mock_site.redirect()]
        self.fails("leaderboard", 998, saying=["not a member", "AOC_SESSION"])
        self.site.faults = [reply(200, '{"members": {"1"'), html_reply(mock_site.page(""))]
        self.fails("leaderboard", 123, saying="not a leaderboard")
        self.fails("leaderboard", 123, saying="does not accept the cookie")
        self.assertIn("Zoë", self.aoc("leaderboard", 123).stdout)

    def test_a_failed_request_starts_the_15_minutes_too(self):
        for start, fault in (NOW, reply(503)), (NOW + 2000, mock_site.hang_up):
            self.site.requests.clear()
            self.site.faults = [fault]
            self.fails("leaderboard", 123, env=at(start), saying="cannot fetch")
            self.fails("leaderboard", 123, env=at(start + 600), saying="may be asked again in")
            self.assertEqual(len(self.site.requests), 1)
        self.aoc("leaderboard", 123, env={**at(NOW + 2600), "AOC_SESSION": OTHER_COOKIE})
        self.site.faults = [reply(503)]
        self.fails("leaderboard", 123, env=at(NOW + 4000), saying="503")
        self.assertIn("Zoë", self.aoc("leaderboard", 123, env=at(NOW + 4001)).stdout)
        self.assertEqual(len(self.site.requests), 3)

    def add_times(self):
        def day(*seconds):
            times = [{"get_star_ts": unlock(2022, 5) + each} for each in seconds]
            return {"5": dict(zip("12", times))}

        members = self.site.leaderboards["123"]["members"]
        members["8"]["completion_day_level"] = day(754, 90061)
        members["10"]["completion_day_level"] = day(3600, 3642)
        members["10"]["completion_day_level"]["5"]["1"]["get_star_ts"] = str(unlock(2022, 5) + 3600)

    def test_the_times_of_a_day(self):
        self.add_times()
        self.assertEqual(self.aoc("leaderboard", 123, "--day", 5).stdout.splitlines(), [
            "Rank  Name                  Part 1      Part 2         Gap",
            "   1  Abe                  1:00:00     1:00:42        0:42",
            "   2  ␛[2J Elf               12:34  1d 1:01:01  1d 0:48:27",
            "   3  Zoë                        ?           -           -",
            "      (anonymous user #7)        -           -           -",
        ])
        self.fails("leaderboard", "--day", 7, env=at(NOW), saying="locked")
        self.fails("leaderboard", "--day", 13, "--year", 2025, saying="12 days")

    def test_json(self):
        self.add_times()
        board = json.loads(self.aoc("leaderboard", 123, "--json").stdout)
        self.assertEqual((board["leaderboard"], board["year"]), (123, 2022))
        self.assertEqual([day["day"] for day in board["members"][0]["days"]], [1, 5])
        times = {"day": 5, "stars": 2, "part1_s": 754, "part2_s": 90061, "gap_s": 89307}
        member = {"rank": 2, "id": "8", "name": "\x1b[2J\nElf", "score": 9, "stars": 1}
        self.assertEqual(board["members"][2], {**member, "days": [times]})
        board = json.loads(self.aoc("leaderboard", "--json", "--day", 1).stdout)
        none = {"day": 1, "stars": 0, "part1_s": None, "part2_s": None, "gap_s": None}
        self.assertEqual(board["members"][2]["days"], [none])

    def test_json_escapes_what_could_steer_a_terminal(self):
        name = "a\x7f\x9b\u202e\u2028\u2066\u200f\U000e0041é"
        self.site.leaderboards["123"]["members"]["8"]["name"] = name
        printed = self.aoc("leaderboard", 123, "--json").stdout
        self.assertRegex(printed, r"\A[ -~\n]*\Z")
        self.assertEqual(json.loads(printed)["members"][2]["name"], name)

    def test_the_last_one_is_remembered_with_the_year_of_its_address(self):
        self.fails("leaderboard", status=2, saying="name a private leaderboard")
        self.aoc("leaderboard", f"{self.site.url}/2021/leaderboard/private/view/123")
        self.fails("leaderboard", 999, saying="not a member")
        self.assertIn("123 of 2021", self.aoc("leaderboard").stderr)
        self.assertIn("123 of 2020", self.aoc("leaderboard", "--year", 2020).stderr)
        self.write("aoc.ini", "year = 2023\n")
        self.assertIn("123 of 2023", self.aoc("leaderboard").stderr)

    def test_a_read_only_link_needs_no_cookie_and_its_key_stays_private(self):
        other_host = self.start_site()
        address = f"{other_host.url}/2022/leaderboard/private/view/123"
        link = f"{address}?view_key={KEY}"
        self.site.view_keys["123"] = KEY
        self.site.outsider_of.add("123")
        runs = [
            self.aoc("leaderboard", link + "0", status=3, env=at(NOW)),
            self.aoc("leaderboard", "-", stdin=link + "\r\n", env={**at(NOW), **NO_COOKIE}),
            self.aoc("leaderboard", "--json", env=at(NOW + 1000)),
            self.aoc("leaderboard", 123, link, status=2),
            self.aoc("leaderboard", "--day", link, status=2),
            self.aoc("leaderboard", link + "%", status=2),
        ]
        self.assertIn("does not accept the read-only link", runs[0].stderr)
        self.assertIn("Zoë", runs[1].stdout)
        self.assertNotIn(KEY, "".join(done.stdout + done.stderr for done in runs))
        self.assertTrue(self.site.paths()[2].endswith(f"/view/123.json?view_key={KEY}"))
        self.assertEqual([r.headers["Cookie"] for r in self.site.requests], [None] * 3)
        self.assertEqual(other_host.requests, [])

        def modes_of_files_with_key():
            files = [file for file in self.scratch.rglob("*") if file.is_file()]
            return [file.stat().st_mode & 0o777 for file in files if KEY in file.read_text()]

        self.assertEqual(modes_of_files_with_key(), [0o600])
        self.site.outsider_of.clear()
        self.aoc("leaderboard", address, env=at(NOW + 2000))
        self.assertEqual(modes_of_files_with_key(), [])
