"""Fetching inputs: the manners, and every way in which it can go wrong."""

import signal
import socket
import subprocess
import time
from pathlib import Path

import mock_site
from mock_site import COOKIE, OTHER_COOKIE, html_reply, reply
from site_support import INI, INPUT, NO_COOKIE, PAGE, SiteTest, Terminal, at, full_disk, unlock
from support import LENGTH_DAY, wait_until


class Fetching(SiteTest):
    def test_an_input_is_fetched_once_and_kept_byte_for_byte(self):
        for day, content in enumerate([b" a\r\nb", b"<><>\n", b"1234", b"x" * 180000], 1):
            self.site.account.input = content
            self.assertIn("fetched", self.aoc("fetch", day).stdout)
            self.assertIn("there already", self.aoc("fetch", day, env=NO_COOKIE).stdout)
            self.assertEqual((self.root / f"inputs/2022/0{day}/input.txt").read_bytes(), content)
        self.assertEqual(self.site.paths(), [f"/2022/day/{day}/input" for day in range(1, 5)])
        headers = self.site.requests[0].headers
        self.assertEqual(headers["Cookie"], f"session={COOKIE}")
        self.assertRegex(headers["User-Agent"], r"^aoc/\d")

    def test_all_means_the_days_of_the_workspace_that_are_open(self):
        for name in "2021/03", "2022/01", "2022/02", "2022/09", "mine":
            self.write(f"days/{name}.c", LENGTH_DAY)
        self.write(INPUT, "mine\n")
        shown = Terminal(self, "fetch", "--all", env=at(unlock(2022, 2))).finish()
        self.assertEqual(self.site.paths(), ["/2021/day/3/input", "/2022/day/2/input"])
        self.assertRegex(shown, "█+░+ 3 of 3")
        self.assertIn("2022/09 is still locked", shown)

    def test_a_failure_stops_the_rest(self):
        self.fails("fetch", 1, 2, 3, env={"AOC_SESSION": "0ff"}, saying="status 400")
        self.assertEqual(len(self.site.requests), 1)

    def test_force_keeps_the_old_input_and_its_answers(self):
        self.win(1)
        self.aoc("read", 1)
        self.assertIn("unchanged", self.aoc("fetch", 1, "--force").stdout)
        self.site.faults = [reply(503)]
        self.fails("fetch", 1, "--force", saying="503")
        self.assertEqual(self.saved(), [INI, INPUT, PAGE])

        self.aoc("fetch", 1, "--force", env={"AOC_SESSION": OTHER_COOKIE})
        old_answers, old, *others = self.saved()
        self.assertIn("part1 = 5000001234", self.read(old_answers))
        self.assertEqual(others, [INI, INPUT])
        self.assertEqual((self.read(old), self.read(INPUT)), ("1000\n5000000000\n234\n", "40\n2\n"))
        self.aoc("submit", 1, 42, env={"AOC_SESSION": OTHER_COOKIE})
        self.assertIn("accepted1 = 5000001234", self.read(INI))

    def test_a_saved_error_page_is_pointed_out(self):
        self.write(INPUT, mock_site.LOGGED_OUT)
        self.fails("fetch", 1, status=1, saying=["error page", "--force"])
        self.aoc("fetch", 1, "--force")
        self.assertEqual(self.read(INPUT).encode(), self.site.account.input)

    def test_locked_and_impossible_days_cost_no_request(self):
        self.fails("fetch", 7, env=at(unlock(2022, 7) - 7530), saying="unlocks in 2h 05m")
        self.fails("fetch", "2025/13", saying="12 days")
        self.fails("fetch", "2030/13", "--wait", saying="under [days]")
        self.fails("fetch", "flood", status=2, saying="not on the site")
        self.assertEqual(self.site.requests, [])

    def test_the_user_can_lengthen_an_event(self):
        self.write("aoc.ini", "[days]\n2030 = 14\n")
        self.site.faults = [reply(200, "late\n")]
        self.assertEqual(self.aoc("fetch", "2030/14", env=at(unlock(2030, 14))).stderr, "")
        self.write("aoc.ini", "[days]\n2030 = 26\n")
        self.fails("fetch", 1, status=1, saying="aoc.ini:2")

    def test_requests_are_paced_across_processes_and_failed_ones_count(self):
        self.env["AOC_PACE_MS"] = "250"
        self.site.faults = [reply(503)] * 4
        started = time.time()
        for day in range(1, 5):
            self.fails("fetch", day, saying="503")
        self.assertGreaterEqual(self.site.requests[2].time - started, 0.249)
        self.assertGreaterEqual(self.site.requests[3].time - started, 0.499)

    def test_the_first_two_requests_do_not_wait(self):
        self.aoc("fetch", 1, 2, env={"AOC_PACE_MS": "100000000"})
        self.assertEqual(len(self.site.requests), 2)

    def test_processes_that_want_one_day_make_one_request(self):
        def slowly(handler):
            time.sleep(0.2)
            reply(200, "once\n")(handler)

        self.site.faults = [slowly]
        processes = [self.start("fetch", 1) for _ in range(4)]
        self.assertEqual([process.wait() for process in processes], [0] * 4)
        self.assertEqual((len(self.site.requests), self.read(INPUT)), (1, "once\n"))

    def test_loopback_never_goes_through_a_proxy(self):
        proxy = self.start_site()
        self.aoc("fetch", 1, env={"http_proxy": proxy.url, "ALL_PROXY": proxy.url})
        self.assertEqual((len(proxy.requests), len(self.site.requests)), (0, 1))

    def test_any_other_address_does(self):
        proxy = self.start_site()
        # To aoc this spelling is not loopback, yet it could lead nowhere but to the mock.
        elsewhere = f"127.1:{self.site.server.server_port}"
        env = {"AOC_BASE_URL": f"https://{elsewhere}", "https_proxy": proxy.url}
        self.fails("fetch", 1, env=env, saying="cannot be reached")
        self.assertEqual([request.method for request in proxy.requests], ["CONNECT"])
        self.assertNotIn("Cookie", proxy.requests[0].headers)


class Waiting(SiteTest):
    def test_it_checks_the_cookie_and_then_asks_only_after_the_unlock(self):
        started = time.time()
        self.site.date = unlock(2022, 8) - 2  # our clock is a second ahead
        shown = Terminal(self, "fetch", "--wait", env=at(unlock(2022, 8) - 1)).finish()
        self.assertIn("Test Elf", shown)
        self.assertIn("2022/08/input.txt: fetched", shown)
        self.assertEqual(self.site.paths(), ["/settings", "/2022/day/8/input"])
        self.assertGreaterEqual(self.site.requests[1].time - started, 2)

    def test_the_count_down_follows_a_site_that_is_up_to_ten_minutes_behind(self):
        now = unlock(2022, 8) - 3600
        for behind, left in (590, "1h 09m"), (601, "(1h 00m|59m)"):
            self.site.date = now - behind
            terminal = Terminal(self, "fetch", "--wait", env=at(now))
            terminal.expect("unlocks in")
            terminal.process.send_signal(signal.SIGINT)
            self.assertRegex(terminal.finish(), f"2022/08 unlocks in {left}")
        self.assertEqual(self.site.paths(), ["/settings"] * 2)

    def test_a_clock_that_lags_after_sleep_does_not_count_past_the_unlock(self):
        """As under WSL, where the clock stands still while Windows sleeps."""
        for day, lag, left in (8, 3 * 3600, 1), (9, 3600, -60):
            self.site.date = unlock(2022, day) - left
            started = time.time()
            done = self.aoc("new", day, "--wait", env=at(self.site.date - lag))
            self.assertRegex(done.stderr, "clock is (2h 59m|59m 5.s|.h 00m) behind")
            self.assertIn(f"2022/0{day}/input.txt", done.stdout)
            self.assertGreaterEqual(self.site.requests[-2].time - started, left)
        self.assertEqual(len(self.site.requests), 6)

    def test_a_lag_of_more_than_30_days_is_not_believed(self):
        self.site.date = unlock(2022, 8) + 30 * 24 * 3600 + 60
        terminal = Terminal(self, "fetch", 8, "--wait", env=at(unlock(2022, 8) - 3600))
        terminal.expect("unlocks in")
        self.assertEqual(self.site.paths(), ["/settings"])

    def test_a_bad_cookie_shows_at_once(self):
        env = {"AOC_SESSION": "0ff", **at(unlock(2022, 25) + 60)}
        self.fails("fetch", "--wait", env=env, saying="AOC_SESSION")
        self.assertEqual(self.site.paths(), ["/settings"])

    def test_a_site_that_lags_gets_a_few_more_tries_and_no_more(self):
        self.site.faults = [reply(404, mock_site.LOCKED)] * 2
        self.aoc("fetch", 1, "--wait", env=at(unlock(2022, 1)))
        self.assertEqual(len(self.site.requests), 3)
        self.site.locked.add((2022, 2))
        self.fails("fetch", 2, "--wait", env=at(unlock(2022, 2)), saying="404")
        self.assertEqual(len(self.site.requests), 3 + 5)


class Faults(SiteTest):
    def test_nothing_is_saved_and_nothing_is_repeated(self):
        renew = ["AOC_SESSION", "aoc login"]
        faults = [
            (mock_site.redirect(), ["302", *renew]),
            (reply(400, mock_site.LOGGED_OUT), ["400", *renew]),
            (reply(404, mock_site.LOCKED), "not yet (status 404)"),
            (reply(429, **{"Retry-After": 90}), "try again in 1m 30s"),
            (reply(500, COOKIE), ["500", *renew]),
            (reply(206, "12\n"), "206"),
            (reply(200, mock_site.LOGGED_OUT), renew),
            (html_reply(mock_site.page("")), renew),
            (html_reply("<p>Back soon</p>"), "web page"),
            (reply(200, "<!DOCTYPE html><p>Back soon</p>"), "web page"),
            (reply(200, ""), "empty"),
            (mock_site.cut_off, "cut off"),
            (mock_site.cut_off_chunks, "cut off"),
            (mock_site.hang_up, "cut off"),
            (mock_site.huge, "limit of 8 MiB"),
            (reply(200, "1", **{"Content-Length": 1 << 40}), "limit of 8 MiB"),
        ]
        for count, (fault, words) in enumerate(faults, 1):
            with self.subTest(count=count, words=words):
                self.site.faults = [fault]
                self.fails("fetch", 1, saying=words)
                self.assertEqual((self.saved(), len(self.site.requests)), ([], count))
        self.aoc("fetch", 1)

    def test_a_reply_of_8_mib_is_the_largest(self):
        largest = b"1234567\n" * (1 << 20)
        self.site.faults = [reply(200, largest + b"8"), reply(200, largest)]
        self.fails("fetch", 1, saying="limit of 8 MiB")
        self.assertIn("8.00 MiB", self.aoc("fetch", 1).stdout)

    def test_a_stalled_site_times_out(self):
        for fault in mock_site.stall, mock_site.stall_in_body:
            self.site.faults = [fault] * 2
            self.fails("fetch", 1, env={"AOC_TIMEOUT_MS": "200"}, saying="took too long")
        self.assertEqual(self.saved(), [])

    def test_a_site_that_is_down(self):
        with socket.socket() as deaf:
            deaf.bind(("127.0.0.1", 0))
            env = {"AOC_BASE_URL": f"http://127.0.0.1:{deaf.getsockname()[1]}"}
            self.fails("fetch", 1, env={**env, "AOC_TIMEOUT_MS": "5000"}, saying="cannot fetch")

    def make_certificate(self, name):
        path = self.scratch / f"{name.replace(':', '-')}.pem"
        command = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes"
        subject = ["-subj", "/CN=mock", "-addext", f"subjectAltName={name}"]
        files = ["-keyout", path.with_suffix(".key"), "-out", path]
        subprocess.run([*command.split(), *subject, *files], check=True, capture_output=True)
        path.write_text(path.read_text() + path.with_suffix(".key").read_text())
        return str(path)

    def test_a_certificate_must_be_trusted_and_for_that_host(self):
        right, wrong = map(self.make_certificate, ["IP:127.0.0.1", "DNS:other.invalid"])
        for served, trusted in (right, ""), (wrong, wrong):
            site = self.start_site(certificate=served)
            env = {"AOC_BASE_URL": site.url, "SSL_CERT_FILE": trusted}
            self.fails("fetch", 1, env=env, saying="certificate does not verify")
            self.assertEqual(site.requests, [])
        site = self.start_site(certificate=right)
        self.aoc("fetch", 1, env={"AOC_BASE_URL": site.url, "SSL_CERT_FILE": right})
        self.assertEqual(self.saved(), [INPUT])

    def test_a_full_disk(self):
        self.site.account.input = b"1\n" * 1000
        self.fails("fetch", 1, preexec_fn=full_disk(100), saying=["cannot write", "input.txt"])
        self.assertEqual(self.saved(), [])

    def test_a_kill_in_mid_transfer_leaves_no_file_and_no_lock(self):
        for ending in signal.SIGINT, signal.SIGKILL:
            self.site.faults = [mock_site.stall_in_body]
            self.kill_after_request("fetch", 1, ending=ending)
            self.assertEqual(self.saved(), [])
        self.aoc("fetch", 1)

    def test_a_kill_at_any_moment_leaves_the_input_whole_or_absent(self):
        self.site.account.input = b"12345\n" * 30000
        for day in range(1, 26):
            process = self.start("fetch", day)
            time.sleep(day / 1000)
            process.kill()
            process.wait()
        self.aoc("fetch", *range(1, 26))
        contents = {file.read_bytes() for file in self.root.glob("inputs/2022/*/input.txt")}
        self.assertEqual(contents, {self.site.account.input})

    def test_aoc_site_is_not_given_the_cookie_where_others_can_see_it(self):
        self.site.faults = [mock_site.stall]
        pid = self.start("fetch", 1).pid
        wait_until(lambda: self.site.requests, "a GET")
        children = Path(f"/proc/{pid}/task/{pid}/children")
        if not children.exists():
            self.skipTest("this system does not list a process's children")
        helper = Path("/proc", children.read_text().strip())
        seen = (helper / "cmdline").read_text() + (helper / "environ").read_text()
        self.assertIn("aoc-site", seen)
        self.assertNotIn(COOKIE, seen)


class FetchingForRun(SiteTest):
    def setUp(self):
        super().setUp()
        self.write("days/2022/01.c", LENGTH_DAY)
        self.write("inputs/2022/01/sample.txt", "sample\n")

    def test_run_fetches_once(self):
        self.fails("run", 1, "--offline", saying="--offline")
        self.assertEqual([self.answers("run", 1)[0] for _ in range(2)], ["20", "20"])
        self.assertEqual(self.site.paths(), ["/2022/day/1/input"])

    def test_only_having_no_cookie_at_all_falls_back_on_the_sample(self):
        for cookie in "0ff", "not a cookie":
            done = self.aoc("run", 1, "--quiet", env={"AOC_SESSION": cookie}, status=3)
            self.assertIn("--case sample", done.stderr)
            self.assertEqual(done.stdout.strip(), "")
        self.assertEqual(self.answers("run", 1, env=NO_COOKIE)[0], "7")
