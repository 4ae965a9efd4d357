"""--offline, which every command takes."""

import re

from mock_site import COOKIE
from site_support import BALLAST_DAY, INPUT, SiteTest


class Offline(SiteTest):
    def test_every_command_offers_it(self):
        commands = re.findall(r"(?m)^  (\w+)  ", self.aoc("--help").stdout)
        self.assertGreater(len(commands), 15)
        for command in commands:
            self.assertIn("--offline", self.aoc(command, "--help").stdout, command)

    def test_what_needs_the_site_is_refused(self):
        self.write("days/2022/01.c", BALLAST_DAY)
        for args in ["fetch", 1], ["submit", 1, 5], ["submit", 1], ["login", "--check"]:
            self.fails(*args, "--offline", saying="--offline")
        self.write(INPUT, "1\n")
        self.fails("submit", 1, 5, "--offline", saying="not submitted: --offline")
        self.assertEqual(self.site.requests, [])

    def test_the_rest_goes_on(self):
        self.write(INPUT, "1\n")
        self.assertIn("there already", self.aoc("fetch", 1, "--offline").stdout)
        self.assertIn("not asked", self.aoc("login", "--offline", stdin=COOKIE).stdout)
        self.assertEqual((self.home / ".config/aoc/session").read_text(), COOKIE + "\n")
        opened = self.aoc("open", 1, "--offline", env={"BROWSER": "false"})
        self.assertEqual(opened.stdout, f"{self.site.url}/2022/day/1\n")
        self.assertEqual(self.site.requests, [])
