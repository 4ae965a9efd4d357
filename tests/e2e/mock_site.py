"""A stand-in for the site, on loopback. Its puzzles are made up; its replies follow the real ones.

To try aoc by hand, run this file: it prints the variables to set.
"""

import html
import json
import re
import ssl
import threading
import time
from collections import namedtuple
from contextlib import suppress
from email.utils import formatdate
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit

COOKIE = "53616c7465645f5f" + "c0ffee" * 8
OTHER_COOKIE = "53616c7465645f5f" + "decade" * 8
LOGGED_OUT = "Puzzle inputs differ by user.  Please log in to get your puzzle input.\n"
LOCKED = "Please don't repeatedly request this endpoint before it unlocks!\n"

PART_ONE = """<h2>--- Day {day}: Sleigh Ballast ---</h2>
<p>The sleigh lists to one side, and the manifest of its <em>ballast sacks</em> is all that you
have. A sack is drawn like this:</p>
<pre><code>(_#_)
</code></pre>
<p>Each line gives the <span title="In snowflakes.">weight</span> of one sack. For example:</p>
<pre><code>3
<em>11</em>
7
</code></pre>
<ul><li>No sack weighs <code>&lt; 1</code>.</li><li>See the <a href="/about">rules</a>.</li></ul>
<p>Together, these sacks weigh <code><em>21</em></code>.</p>
<p><em>What do all of your sacks weigh?</em></p>"""

PART_TWO = """<h2 id="part2">--- Part Two ---</h2>
<p>Only one sack has to go. In the example, the heaviest weighs <em><code>11</code></em>.</p>
<p><em>What does your heaviest sack weigh?</em></p>"""

Request = namedtuple("Request", "method path headers form time")


class Account:
    def __init__(self, name, weights):
        self.name = name
        self.input = "".join(f"{weight}\n" for weight in weights).encode()
        self.answers = [str(sum(weights)), str(max(weights))]
        self.stars = {}  # by (year, day)


def page(main, account=None):
    user = '<a href="/auth/login">[Log In]</a>'
    if account:
        user = (
            f'<div class="user">{html.escape(account.name)} '
            '<span class="star-count">1*</span></div>'
        )
    return (
        '<!DOCTYPE html>\n<html lang="en-us"><head><title>Mock</title></head><body>'
        f"<header>{user}</header>\n<main>\n{main}\n</main></body></html>"
    )


def verdict(text, account):
    return html_reply(page(f'<article><p>{text} <a href="/">[Return]</a></p></article>', account))


def reply(status, body="", kind="text/plain", **headers):
    """A whole reply. Like each of the faults below, it is a function of the handler."""
    data = body.encode() if isinstance(body, str) else body

    def send(handler):
        handler.begin(status, {"Content-Type": kind, "Content-Length": len(data), **headers})
        handler.wfile.write(data)
        handler.close_connection = False

    return send


def html_reply(body):
    return reply(200, body, "text/html")


def redirect():
    return reply(302, Location="/elsewhere")


def cut_off(handler):
    handler.begin(200, {"Content-Length": 1000})
    handler.wfile.write(b"12\n34\n")


def cut_off_chunks(handler):
    handler.begin(200, {"Transfer-Encoding": "chunked"})
    handler.wfile.write(b"6\r\n12\n34\n\r\n")


def huge(handler):
    handler.begin(200, {})
    while True:
        handler.wfile.write(b"1234567\n" * 8192)


def stall(handler):
    handler.server.site.released.wait()


def stall_in_body(handler):
    cut_off(handler)
    stall(handler)


def hang_up(handler):
    handler.close_connection = True


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def handle(self):
        with suppress(OSError):  # the client gave up, as it should on some faults
            super().handle()

    def begin(self, status, headers):
        self.send_response_only(status)
        self.send_header("Date", formatdate(self.server.site.date, usegmt=True))
        for name, value in headers.items():
            self.send_header(name, str(value))
        self.end_headers()

    def do_GET(self):
        site = self.server.site
        body = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
        form = {name: values[0] for name, values in parse_qs(body).items()}
        request = Request(self.command, self.path, self.headers, form, time.time())
        site.requests.append(request)
        self.close_connection = True
        fault = site.faults.pop(0) if site.faults else None
        (fault or site.route(request))(self)

    do_POST = do_CONNECT = do_GET


class MockSite:
    """`faults` take the place of the next replies, in order; None lets one through."""

    def __init__(self, certificate=None):
        self.account = Account("Test Elf", [1000, 5000000000, 234])
        self.accounts = {COOKIE: self.account, OTHER_COOKIE: Account("Other Elf", [40, 2])}
        self.parts = [PART_ONE, PART_TWO]
        self.locked = set()  # of (year, day)
        self.leaderboards = {}  # by id
        self.view_keys = {}  # by id, for the leaderboards that have a read-only link
        self.outsider_of = set()  # the ids of leaderboards that no account is a member of
        self.penalty_minutes = 1
        self.judges_from = 0  # the end of the lock-out
        self.date = None  # the site's clock, if it is not the real one
        self.faults = []
        self.requests = []
        self.released = threading.Event()  # ends every stall

        self.server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.server.site = self
        if certificate:
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            context.load_cert_chain(certificate)
            self.server.socket = context.wrap_socket(self.server.socket, server_side=True)
        self.url = f"{'https' if certificate else 'http'}://127.0.0.1:{self.server.server_port}"
        threading.Thread(target=self.server.serve_forever, args=(0.01,), daemon=True).start()

    def close(self):
        self.released.set()
        self.server.shutdown()
        self.server.server_close()

    def paths(self):
        return [request.path for request in self.requests]

    def posts(self):
        return [(r.form["level"], r.form["answer"]) for r in self.requests if r.method == "POST"]

    def route(self, request):
        account = self.accounts.get(request.headers.get("Cookie", "").replace("session=", "", 1))
        if request.path == "/settings":
            return html_reply(page("", account)) if account else redirect()
        if found := re.fullmatch(r"/(\d{4})", request.path):
            return html_reply(self.calendar(account, int(found[1])))
        address = urlsplit(request.path)
        if found := re.fullmatch(r"/\d{4}/leaderboard/private/view/(\d+)\.json", address.path):
            return self.leaderboard(account, found[1], parse_qs(address.query).get("view_key"))
        found = re.fullmatch(r"/(\d{4})/day/([1-9]\d?)(/input|/answer|)", request.path)
        if not found or (request.method == "POST") != (found[3] == "/answer"):
            return reply(404, "404 Not Found\n")
        puzzle = int(found[1]), int(found[2])
        if puzzle in self.locked or puzzle[1] > last_day(puzzle[0]):
            return reply(404, LOCKED)
        if found[3] == "/input":
            return reply(200, account.input) if account else reply(400, LOGGED_OUT)
        if found[3] == "/answer":
            if not account:
                return redirect()
            return verdict(self.judge(account, puzzle, **request.form), account)
        return html_reply(self.puzzle_page(account, puzzle))

    def leaderboard(self, account, board, keys):
        if not keys and not account:
            return redirect()
        allowed = keys == [self.view_keys.get(board)] if keys else board not in self.outsider_of
        if not allowed or board not in self.leaderboards:
            return reply(400, "You may not see this leaderboard.\n")
        return reply(200, json.dumps(self.leaderboards[board]), "application/json")

    def puzzle_page(self, account, puzzle):
        stars = account.stars.get(puzzle, 0) if account else 0
        main = ""
        for index, text in enumerate(self.parts[: stars + 1]):
            main += f'<article class="day-desc">{text.format(day=puzzle[1])}</article>\n'
            if index < stars and (index == 0 or puzzle[1] != last_day(puzzle[0])):
                answer = html.escape(account.answers[index])
                main += f"<p>Your puzzle answer was <code>{answer}</code>.</p>"
        if stars == 2:
            main += '<p class="day-success">Both parts of this puzzle are complete!</p>'
        return page(main, account)

    def judge(self, account, puzzle, level, answer):
        year, day = puzzle
        level = int(level)
        is_last_star = level == 2 and day == last_day(year)
        others = sum(account.stars.get((year, other), 0) for other in range(1, day))
        now = int(self.date or time.time())
        if now < self.judges_from:
            left = "{}m {}s".format(*divmod(self.judges_from - now, 60)).removeprefix("0m ")
            return f"You gave an answer too recently; wait.  You have {left} left to wait."
        if level != account.stars.get(puzzle, 0) + 1 or (is_last_star and others < 2 * (day - 1)):
            return "You don't seem to be solving the right level.  Did you already complete it?"
        right = "0" if is_last_star else account.answers[level - 1]
        if answer == right:
            account.stars[puzzle] = level
            if is_last_star:
                return "Congratulations!  You've finished every puzzle of the year!"
            return 'That&apos;s the right answer!  You are <span class="day-success">closer</span>.'
        hint = "."
        if any(answer == other.answers[level - 1] for other in self.accounts.values()):
            hint = ".  Curiously, it's the right answer for <em>someone else</em>."
        elif answer.isdigit() and right.isdigit():
            hint = f"; your answer is too {'high' if int(answer) > int(right) else 'low'}."
        self.judges_from = now + 60 * self.penalty_minutes
        penalty = {0: "", 1: "Please wait one minute before trying again."}.get(
            self.penalty_minutes, f"After so many, please wait {self.penalty_minutes} minutes."
        )
        return f"That's not the right answer{hint}  {penalty}"

    def calendar(self, account, year):
        rows, total = "", 0
        for day in range(1, last_day(year) + 1):
            stars = account.stars.get((year, day), 0) if account else 0
            total += stars
            mark = ["", " calendar-complete", " calendar-verycomplete"][stars]
            if (year, day) not in self.locked:
                rows += (
                    f'<a href="/{year}/day/{day}" class="calendar-day{day}{mark}">~*~ '
                    f'<span class="calendar-day">{day}</span> '
                    '<span class="calendar-mark-complete">*</span>'
                    '<span class="calendar-mark-verycomplete">*</span></a>\n'
                )
        perfect = " calendar-perfect" if total == 2 * last_day(year) else ""
        return page(f'<pre class="calendar{perfect}">{rows}</pre>', account)


def last_day(year):
    return 25 if year < 2025 else 12


if __name__ == "__main__":
    print(f"export AOC_BASE_URL={MockSite().url} AOC_SESSION={COOKIE}", flush=True)
    threading.Event().wait()
