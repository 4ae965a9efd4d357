"""Submitting: the verdicts, what is remembered, and what is refused without a request."""

import json
import signal
import time

import mock_site
from mock_site import COOKIE, html_reply, reply, verdict
from site_support import (BALLAST_DAY, HEAVIEST, INI, INPUT, TOTAL, SiteTest, Terminal, at,
                          full_disk, hidden_day, unlock)
from support import day_source

EXAMPLE, EXAMPLE_INI = "inputs/2022/01/example.txt", "inputs/2022/01/example.ini"


class SubmitTest(SiteTest):
    def setUp(self):
        super().setUp()
        self.write(INPUT, self.site.account.input)
        self.site.penalty_minutes = 0

    def refused(self, *args, saying, status=1, **options):
        before = len(self.site.requests)
        self.fails(*args, status=status, saying=saying, **options)
        self.assertEqual(len(self.site.requests), before)


class TypedAnswers(SubmitTest):
    def test_a_right_answer_is_recorded_and_brings_part_two(self):
        shown = self.aoc("submit", 1, TOTAL).stdout
        self.assertIn(f"part 1: {TOTAL} is right", shown)
        self.assertIn("--- Part Two ---", shown)
        self.assertIn("heaviest", self.aoc("read", 1, "--offline").stdout)
        self.refused("submit", 1, TOTAL, saying="answer to part 1")
        self.aoc("submit", 1, TOTAL, "--force", status=1)
        self.aoc("submit", 1, f" {HEAVIEST}\n")
        self.assertEqual(self.site.posts(), [("1", TOTAL), ("2", TOTAL), ("2", HEAVIEST)])
        self.refused("submit", 1, 5, "--force", saying=f"solved already, with {HEAVIEST}")
        self.refused("submit", 1, "--part", 1, saying=f"solved already, with {TOTAL}")

    def test_any_answer_arrives_as_it_is(self):
        answers = ["-5", "2=-1=0", "a,b&level=2", "# é+%41;", '"x" \\']
        for answer in answers:
            self.aoc("submit", 1, answer, status=1)
        self.assertEqual(self.site.posts(), [("1", answer) for answer in answers])
        for answer in answers:
            self.refused("submit", 1, answer, "--force", saying="it is wrong")

    def test_bounds_are_remembered(self):
        self.assertIn("too low", self.aoc("submit", 1, 100, status=1).stdout)
        self.assertIn("too high", self.aoc("submit", 1, 10**20, status=1).stdout)
        self.refused("submit", 1, 100, saying="it is too low")
        self.refused("submit", 1, -7, saying="even 100 is too low")
        self.refused("submit", 1, 10**20 + 1, saying="too high")
        self.aoc("submit", 1, 101, status=1)

    def test_guesses_belong_to_one_input(self):
        self.fails("submit", 1, 42, status=1, saying=["someone else", "--force"])
        self.refused("submit", 1, 42, saying="another account")
        self.write(INPUT, "40\n2\n")
        self.aoc("submit", 1, 42, env={"AOC_SESSION": mock_site.OTHER_COOKIE})

    def test_what_cannot_be_an_answer(self):
        (self.root / INPUT).unlink()
        for answer, words in (" ", "empty"), ("#.\n.#", "lines"), ("\x1b", "typed"):
            self.refused("submit", 1, answer, saying=words)
        for answer in TOTAL, "ABCD":
            self.refused("submit", answer, status=2, saying="before the answer")
        self.refused("submit", 2, 5, env=at(unlock(2022, 1)), status=3, saying="locked")

    def test_an_answer_of_500_bytes_is_the_longest(self):
        self.refused("submit", 1, "é" * 250 + "x", saying="500 bytes")
        self.aoc("submit", 1, "é" * 250, status=1)
        self.assertEqual(self.site.posts(), [("1", "é" * 250)])

    def test_the_lock_out_is_remembered(self):
        now = self.site.date = unlock(2022, 2)
        self.site.penalty_minutes = 5
        self.fails("submit", 1, 7, env=at(now), status=1, saying="in 5m 00s")
        self.refused("submit", 1, TOTAL, env=at(now + 30), status=3, saying="lock-out has")
        until = self.site.date = int(self.read(INI).split("wait_until = ")[1].split()[0])
        started = time.time()
        self.aoc("submit", 1, TOTAL, "--wait", env=at(until - 1))
        self.assertGreaterEqual(self.site.requests[1].time - started, 1)
        self.assertNotIn("wait_until", self.read(INI))

    def test_too_soon_is_not_wrong(self):
        now = self.site.date = unlock(2022, 2)
        self.site.judges_from = now + 278
        self.fails("submit", 1, TOTAL, env=at(now), saying=["not judged", "4m 38s"])
        self.refused("submit", 1, TOTAL, env=at(now + 1), status=3, saying="lock-out")
        self.site.date = now + 3600
        self.aoc("submit", 1, TOTAL, env=at(now + 3600))

    def test_wait_sits_out_three_lock_outs_and_no_more(self):
        self.site.date = unlock(2022, 2)
        self.site.judges_from = self.site.date + 1
        self.fails("submit", 1, TOTAL, "--wait", saying="not judged")
        self.assertEqual(self.site.posts(), [("1", TOTAL)] * 4)

    def test_the_page_explains_a_wrong_level(self):
        self.fails("submit", 1, 5, "--part", 2, saying="locked until part 1")
        self.win(1)
        self.fails("submit", 1, HEAVIEST, saying=f"solved already, with {TOTAL} rather than")
        self.aoc("submit", 1, HEAVIEST)

    def test_the_last_star(self):
        self.aoc("submit", 25, TOTAL)
        self.refused("submit", 25, 7, saying="no second answer")
        self.fails("submit", 25, saying="all the others")
        for day in range(1, 25):
            self.win(2, day)
        self.assertIn("last star", self.aoc("submit", 25).stdout)
        self.assertEqual(self.site.posts()[1:], [("2", "0")] * 2)
        self.assertNotIn("part2", self.read("inputs/2022/25/input.ini"))
        self.refused("submit", 25, saying="solved already")

    def test_no_verdict_means_one_post_and_no_record(self):
        doubt = "may have counted"
        faults = [
            (mock_site.hang_up, "cut off", True),
            (mock_site.cut_off, "cut off", True),
            (reply(500), "500", True),
            (verdict(f"Hm &#27;[2J {COOKIE}", self.site.account), "Hm ␛[2J [cookie]", True),
            (html_reply(mock_site.page("", self.site.account)), "not a verdict", True),
            (html_reply(mock_site.page("")), "AOC_SESSION", False),
            (mock_site.redirect(), "AOC_SESSION", False),
            (mock_site.huge, "limit of 8 MiB", True),
            *((reply(status), str(status), False) for status in (400, 404, 429)),
        ]
        for count, (fault, words, in_doubt) in enumerate(faults, 1):
            self.site.faults = [fault]
            message = self.fails("submit", 1, TOTAL, "--wait", saying=words)
            self.assertEqual((doubt in message, len(self.site.requests)), (in_doubt, count), words)
        self.assertEqual(self.saved(), [INPUT])

    def test_a_dropped_reply_is_one_post_even_after_another_request(self):
        (self.root / INPUT).unlink()
        self.site.faults = [None, mock_site.hang_up]
        self.fails("submit", 1, TOTAL, saying="may have counted")
        self.assertEqual(self.site.posts(), [("1", TOTAL)])

    def test_a_verdict_that_a_kill_loses_is_found_on_the_page(self):
        self.site.faults = [mock_site.stall]
        self.kill_after_request("submit", 1, TOTAL, ending=signal.SIGINT)
        self.assertEqual(self.saved(), [INPUT])
        self.win(1)
        self.fails("submit", 1, TOTAL, saying="with this same answer")
        self.assertIn(f"accepted1 = {TOTAL}", self.read(INI))

    def test_an_interrupted_answer_is_sent_again_only_by_force(self):
        for answer, ending in ("7", signal.SIGINT), ("8", signal.SIGKILL):
            self.site.faults = [mock_site.stall]
            self.kill_after_request("submit", 1, answer, ending=ending)
        for answer in "7", "8", "7.0":
            self.fails("submit", 1, answer, status=1, saying=["interrupted", "unsolved", "--force"])
        self.site.faults = [reply(503)]
        self.fails("submit", 1, 8, status=1, saying="may have counted")
        self.assertEqual(self.site.posts(), [("1", "7"), ("1", "8")])
        self.fails("submit", 1, 7, "--force", status=1, saying="sent before")
        self.refused("submit", 1, 7, "--force", saying="too low")

    def test_an_answer_whose_reply_was_lost_is_sent_again_with_a_warning(self):
        self.site.faults = [mock_site.hang_up]
        self.assertNotIn("sent before", self.fails("submit", 1, TOTAL, saying="may have counted"))
        self.assertIn("sent before", self.aoc("submit", 1, TOTAL).stderr)

    def test_a_number_is_sent_as_its_plain_digits_or_not_at_all(self):
        for inexact in "5e+09", "5.000001e+09", "5000001233.999999", "-nan":
            self.refused("submit", 1, "--", inexact, saying=[inexact, "--force"])
        self.assertIn(f"as the whole number {TOTAL}", self.aoc("submit", 1, TOTAL + ".0").stderr)
        self.aoc("submit", 1, "2.5", "--force", status=1)
        self.assertEqual(self.site.posts(), [("1", TOTAL), ("2", "2.5")])

    def test_processes_with_one_wrong_answer_post_it_once(self):
        processes = [self.start("submit", 1, 7) for _ in range(3)]
        self.assertEqual([process.wait() for process in processes], [1] * 3)
        self.assertEqual(self.site.posts(), [("1", "7")])

    def test_a_full_disk_does_not_hide_the_verdict(self):
        self.write(INI, "# my notes\n")
        done = self.aoc("submit", 1, TOTAL, preexec_fn=full_disk(30))
        self.assertIn("is right", done.stdout)
        self.assertIn("not recorded", done.stderr)
        self.assertEqual(self.read(INI), "# my notes\n")


class ComputedAnswers(SubmitTest):
    def test_a_day_from_its_example_to_both_stars(self):
        self.write("days/2022/01.c", BALLAST_DAY)
        self.aoc("examples", 1)
        self.aoc("submit", 1)
        self.assertRegex(self.aoc("examples", 1).stdout, r"block 2 +21 +11 \(a guess\)")
        done = self.aoc("run", 1, "--submit", "--json")
        self.assertEqual(json.loads(done.stdout)["results"][0]["parts"][1]["answer"], HEAVIEST)
        self.assertIn("is right", done.stderr)
        self.assertNotIn("guess", self.aoc("examples", 1).stdout)
        self.assertEqual(self.statuses("test", 1), ["correct"] * 4)
        self.refused("run", 1, "--submit", saying="solved already")

    def test_run_knows_what_the_site_has_ruled_out(self):
        self.write("days/2022/01.c", BALLAST_DAY)
        self.write(INI, "[params]\nerror = 10\n")
        self.aoc("run", 1, "--submit", status=1)
        for error, words in (10, "it is too high"), (11, "even 5000001244 is too high"):
            first, second = self.parts("run", 1, "--param", f"error={error}", status=1)
            self.assertEqual((first["status"], second["status"]), ("wrong", "ok"))
            self.assertIn(words, first["note"])
        self.assertIn("too high", "".join(self.aoc("run", 1, "--record", status=1).stderr))
        self.assertNotIn("part1", self.read(INI))
        self.refused("submit", 1, saying="too high")

    def test_a_recorded_answer_that_is_rejected_is_not_expected_afterwards(self):
        self.write("days/2022/01.c", BALLAST_DAY)
        self.write(INI, "[params]\nerror = 10\n")
        done = self.aoc("run", 1, "--part", 1, "--record", "--submit", status=1)
        self.assertIn("too high", done.stdout)
        corrected = self.read(INI).replace("error = 10", "error = 0")
        self.assertNotIn("part1", corrected)
        as_the_release_left_it = "part1 = 5000001244\n" + corrected
        for ini in corrected, as_the_release_left_it:
            self.write(INI, ini)
            (part,) = self.parts("run", 1, "--part", 1)
            self.assertEqual((part["answer"], part["status"]), (TOTAL, "ok"))
        self.assertIn("is right", self.aoc("run", 1, "--record", "--submit").stdout)
        self.assertEqual(self.statuses("test", 1), ["correct"] * 2)

    def test_an_answer_printed_as_a_float_is_accepted_and_then_correct(self):
        printed = f'return answer_text("%f", {TOTAL}.0);', f'return answer_text("%g", {HEAVIEST}.);'
        self.write("days/2022/01.c", day_source(*printed))
        self.assertIn("whole number", self.aoc("run", 1, "--submit").stderr)
        self.refused("submit", 1, saying="5e+09: its last digits are missing")
        self.assertEqual(self.site.posts(), [("1", TOTAL)])
        self.assertEqual(self.statuses("test", 1), ["correct"])

    def test_a_guess_that_an_accepted_day_contradicts_is_dropped(self):
        self.write("days/2022/01.c", BALLAST_DAY)
        self.site.parts = [part.replace(">21<", ">99<") for part in self.site.parts]
        self.site.parts[1] = self.site.parts[1].replace(">11<", ">98<")
        self.aoc("examples", 1)
        self.assertIn("1 unlike a guess", self.aoc("test", 1).stdout)
        self.assertIn("Dropped the guess 'part1 = 99'", self.aoc("submit", 1).stderr)
        self.assertNotIn("Dropped", self.aoc("test", 1).stderr)
        self.win(2)
        self.aoc("examples", 1, "--refresh")
        self.assertIn("Dropped the guess 'part2 = 98'", self.aoc("test", 1).stderr)
        self.assertNotIn("(a guess)", self.aoc("examples", 1).stdout)
        done = self.aoc("test", 1)
        self.assertNotIn("guess", done.stdout + done.stderr)

    def test_only_the_own_input_as_it_stands_is_submitted(self):
        self.write("days/2022/01.c", BALLAST_DAY)
        copy = self.write("inputs/2022/01/test.txt", self.site.account.input)
        for source in ["--case", "test"], ["--input", copy], ["--input", "-"]:
            self.refused("run", 1, "--submit", "--force", *source, stdin="1\n", saying="own input")
        self.refused("run", 1, "--submit", "--force", "--param", "error=0", saying="--param")
        self.refused("run", 1, "--submit", "--offline", status=2, saying="--offline")

    def test_an_example_pasted_over_the_input_is_not_the_own_input(self):
        self.write("days/2022/01.c", BALLAST_DAY)
        self.write(EXAMPLE, "3\n11\n7\n")
        self.write(INPUT, b"3\r\n11\r\n7")
        self.refused("submit", 1, "--force", saying=["example.txt", "aoc fetch 2022/01 --force"])

    def test_an_edited_input_is_not_submitted_and_learns_no_answer(self):
        self.write("days/2022/01.c", BALLAST_DAY)
        self.aoc("fetch", 1, "--force")
        self.write(INPUT, "1\n2\n")
        self.refused("submit", 1, "--force", saying="has changed since it was fetched")
        self.win(1)
        self.assertIn("not recorded", self.aoc("read", 1, "--refresh").stderr)
        self.aoc("fetch", 1, "--force")
        self.write(INPUT, self.site.account.input + b"\r\n")
        self.aoc("read", 1)
        self.assertIn(f"part 2: {HEAVIEST} is right", self.aoc("submit", 1).stdout)

    def test_a_confirmed_example_blocks_and_a_guessed_one_warns(self):
        self.write("days/2022/01.c", BALLAST_DAY)
        self.write(EXAMPLE, "1\n2\n")
        self.write(EXAMPLE_INI, "part1 = 4\n")
        self.refused("submit", 1, saying=["gives 3, but should give 4", "--force"])
        self.aoc("submit", 1, "--force")
        guessed = "part2 = 9\n[guessed]\npart2 = 9\n"
        self.write(EXAMPLE_INI, guessed)
        self.assertIn("if the guess is right", self.aoc("submit", 1).stderr)
        self.assertEqual(self.read(EXAMPLE_INI), "[guessed]\npart2 = 9\n")

    def test_the_part_runs_again_after_a_question(self):
        doubt = 'aoc_warn(AOC_HERE, "a doubt");'
        day = hidden_day(self.scratch / "hidden", doubt)
        changes = [
            (["submit", 1], "../hidden", "8", "gave 8"),
            (["run", 1, "--submit"], "days/2022/01.c", "oops", "no answer"),
            (["submit", 1], "days/2022/01.c", day + "// the same answer", "too low"),
        ]
        for command, file, content, outcome in changes:
            self.assertEqual(self.site.posts(), [])
            self.write("../hidden", "7")
            self.write("days/2022/01.c", day)
            terminal = Terminal(self, *command)
            terminal.expect("[y/N]")
            self.write(file, content)
            terminal.type("y\n")
            self.assertIn(outcome, terminal.finish())
        self.assertEqual(self.site.posts(), [("1", "7")])

    def test_the_part_runs_again_after_a_lock_out(self):
        self.write("days/2022/01.c", BALLAST_DAY)
        self.lock_out_once()
        process = self.start("submit", 1, "--wait", "--force")
        self.assertIn("Waiting", process.next_remark())
        self.write(INI, "[params]\nerror = 1\n")
        self.assertIn(f"{TOTAL} is out of date", process.communicate()[1])
        self.assertEqual((process.returncode, len(self.site.posts())), (1, 1))

    def test_a_program_that_never_read_its_input_needs_force(self):
        self.write("days/2022/01.c", '#include <stdio.h>\nint main(void) { puts("Part 1: 7"); }\n')
        for command in ["submit", 1], ["run", 1, "--submit"]:
            self.refused(*command, saying=["not submitted: the program never read", "--force"])
        self.aoc("submit", 1, "--force", status=1)
        self.assertEqual(self.site.posts(), [("1", "7")])

    def test_so_does_one_that_ignores_the_text_in_its_arguments(self):
        self.write("aoc.ini", "year = 2022\n[programs 2022/01]\nargs = {text}\n")
        self.write("days/2022/01.c", '#include <stdio.h>\nint main(void) { puts("Part 1: 7"); }\n')
        self.refused("submit", 1, saying=["never read", "--force"])

    def test_only_an_exact_answer_is_submitted(self):
        picture = 'return answer_picture(str_of("#.#\\n"));'
        approximate = "return answer_approximate(answer_int(3));"
        empty = 'return answer_text("%s", "");'
        days = [
            (day_source(approximate, picture), "approximate", "letters"),
            (day_source(empty, "return (Answer){0};"), "empty", "unsolved"),
            ('#include <stdio.h>\nint main(void) { puts("12"); }\n', "main()", "main()"),
        ]
        for source, *reasons in days:
            self.write("days/2022/01.c", source)
            for part, words in enumerate(reasons, 1):
                self.refused("submit", 1, "--part", part, "--force", saying=words)
