"""Flood through the real aoc, tuned for this CPU as a user gets it."""

import re

from support import ROOT, AocTest


class FloodTest(AocTest):
    def board(self, size, *args):
        return self.write("board.txt", self.aoc("generate", "flood", "--size", size, *args).stdout)

    def test_the_sample_is_what_the_generator_writes(self):
        sample = (ROOT / "inputs" / "flood" / "sample.txt").read_text(encoding="utf-8")
        self.assertEqual(self.aoc("generate", "flood").stdout, sample)

    def test_the_generator_keeps_to_the_limit(self):
        self.assertIn("too large", self.aoc("generate", "flood", "--size", 1025, status=1).stderr)

    def test_both_parts_report_one_proof(self):
        first, second = self.parts("run", "flood", "--input", self.board(14), "--param", "time=0")
        self.assertEqual([first["status"], second["status"]], ["ok", "ok"])
        self.assertEqual(int(first["answer"]), len(second["answer"].split()))

    def test_any_shortest_list_is_correct_and_a_longer_one_is_not(self):
        self.write("inputs/flood/test-mine.txt", "123\n132\n223\n")
        for moves, status in [("2 3 2", "correct"), ("3 2 3", "correct"), ("2 3 2 3", "wrong")]:
            self.write("inputs/flood/test-mine.ini", f"part2 = {moves}\n")
            run = "run", "flood", "--case", "test-mine", "--part", 2
            self.assertEqual(self.statuses(*run, status=int(status == "wrong")), [status])

    def test_a_board_beyond_the_budget_is_approximate_with_a_bound(self):
        run = "run", "flood", "--input", self.board(100), "--param", "time=0.1"
        first, second = self.parts(*run)
        self.assertEqual([first["status"], second["status"]], ["approximate", "approximate"])
        self.assertEqual(int(first["answer"]), len(second["answer"].split()))
        bound = int(re.search(r"at least (\d+)", first["note"])[1])
        self.assertLess(bound, int(first["answer"]))

    def test_under_a_memory_limit_the_best_list_is_the_answer(self):
        for size in 128, 600:
            run = "run", "flood", "--input", self.board(size), "--param", "time=0.2"
            first, second = self.parts(*run, "--memory", 40)
            self.assertEqual([first["status"], second["status"]], ["approximate", "approximate"])
            self.assertEqual(int(first["answer"]), len(second["answer"].split()))

    def test_a_bad_board_is_an_error_with_its_line(self):
        path = self.write("board.txt", "1 2 3\n\n1 2\n1 2 3\n")
        error = self.parts("run", "flood", "--input", path, status=1)[0]["error"]
        self.assertEqual(error["line"], 3)
        self.assertIn("ragged", error["message"])

    def test_the_plain_variant_finds_the_same_length(self):
        run = "run", "flood", "--input", self.board(6), "--part", 1, "--param", "time=0"
        self.assertEqual(self.answers(*run, "--variant", "plain"), self.answers(*run))
