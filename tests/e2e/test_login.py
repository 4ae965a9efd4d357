"""Logging in, and where else a cookie can come from."""

import signal

from mock_site import COOKIE, OTHER_COOKIE, html_reply, page, reply
from site_support import SiteTest, Terminal, full_disk

OURS = ".config/aoc/session"


class LoggingIn(SiteTest):
    def setUp(self):
        super().setUp()
        del self.env["AOC_SESSION"]
        self.file = self.home / OURS

    def test_a_piped_cookie_is_checked_and_kept_private(self):
        self.write_home(OURS, "old").chmod(0o644)
        self.assertIn("Test Elf", self.aoc("login", stdin=f'session="{COOKIE}"\r\n').stdout)
        self.assertEqual(self.file.read_text(), COOKIE + "\n")
        self.assertEqual(self.file.stat().st_mode & 0o777, 0o600)
        self.aoc("fetch", 1)
        self.assertEqual(self.site.paths(), ["/settings", "/2022/day/1/input"])

    def test_a_terminal_shows_the_way_but_never_the_cookie(self):
        terminal = Terminal(self, "login")
        terminal.expect("Paste the cookie")
        terminal.type(COOKIE + "\n")
        terminal.expect("Enter for none")
        terminal.type("elf@example.org\n")
        shown = terminal.finish()
        self.assertEqual(terminal.process.returncode, 0)
        self.assertIn("developer tools", shown)
        self.assertNotIn(COOKIE, shown)
        self.assertTrue(terminal.echoes())
        self.assertIn("; elf@example.org)", self.site.requests[0].headers["User-Agent"])

    def test_an_interrupt_brings_the_echo_back(self):
        terminal = Terminal(self, "login")
        terminal.expect("Paste the cookie")
        self.assertFalse(terminal.echoes())
        terminal.process.send_signal(signal.SIGINT)
        terminal.finish()
        self.assertTrue(terminal.echoes())

    def test_a_failure_keeps_the_old_cookie(self):
        self.write_home(OURS, OTHER_COOKIE)
        self.fails("login", stdin="", saying="empty")
        self.fails("login", stdin=COOKIE + "!", saying="malformed")
        self.fails("login", COOKIE, status=2, saying="command line")
        self.assertEqual(self.site.requests, [])
        self.fails("login", stdin="0ff", saying=["302", "standard input", "aoc login"])
        self.site.faults = [html_reply(page("")), html_reply("Back soon"), reply(503)]
        for words in "does not accept", "names no user", "503":
            self.fails("login", stdin=COOKIE, saying=words)
        self.fails("login", stdin=COOKIE, preexec_fn=full_disk(30), status=1, saying="cannot write")
        self.assertEqual(self.file.read_text(), OTHER_COOKIE)

    def test_a_variable_that_hides_the_file_is_named(self):
        stale = {"AOC_SESSION": "0ff"}
        self.assertIn("AOC_SESSION hides", self.aoc("login", stdin=COOKIE, env=stale).stderr)
        self.fails("fetch", 1, env=stale, saying=["AOC_SESSION", "hides", str(self.file)])

    def test_the_sources_in_their_order(self):
        self.fails("fetch", 1, saying=["no session cookie", "aoc login"])
        on_macos = "Library/Application Support/adventofcode.session"
        on_linux = ".config/adventofcode.session"
        for name in ".config/aocd/token", on_macos, on_linux, ".adventofcode.session":
            path = self.write_home(name, (COOKIE + "\r\n").encode("utf-16"))
            self.assertIn(str(path), self.aoc("login", "--check").stdout)
        self.env["ADVENT_OF_CODE_SESSION"] = "0ff"
        self.fails("fetch", 1, saying=["ADVENT_OF_CODE_SESSION", "aoc login"])
        self.write_home(OURS, "hunter2")
        message = self.fails("fetch", 1, saying=["malformed", str(self.file), "aoc login"])
        self.assertNotIn("hunter2", message)
        self.env["AOC_SESSION"] = OTHER_COOKIE
        self.assertIn("Other Elf", self.aoc("login", "--check").stdout)

    def test_a_contact_cannot_add_a_header(self):
        self.fails("login", "--contact", "a\r\nX: y", status=2, saying="one line")
        self.aoc("login", "--contact", "elf@example.org", stdin=COOKIE)
        self.assertIn("elf@example.org", self.site.requests[0].headers["User-Agent"])
        self.write_home(".config/aoc/settings.ini", "contact =\n    a\n    X: y\n")
        self.fails("fetch", 1, saying="settings.ini:1")

    def test_a_contact_of_200_bytes_is_the_longest(self):
        self.env["AOC_SESSION"] = COOKIE
        self.fails("login", "--check", "--contact", "x" * 201, status=2, saying="200 bytes")
        self.aoc("login", "--check", "--contact", "x" * 200)
        self.assertIn("x" * 200, self.site.requests[0].headers["User-Agent"])

    def test_a_name_cannot_drive_the_terminal(self):
        self.site.account.name = "\x1b]0;owned\x07Elf"
        self.assertIn("as \ufffd]0;owned\ufffdElf.", self.aoc("login", stdin=COOKIE).stdout)
