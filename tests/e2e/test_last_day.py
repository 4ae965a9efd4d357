"""The last day of a year has no part 2, in every command that shows parts."""

from support import AocTest, day_source

ONE_PART = day_source(part2="return answer_unsolved();")


class LastDay(AocTest):
    def test_its_part_two_is_left_out_of_tables_but_not_of_json(self):
        self.add_day(ONE_PART, day=25)
        self.write("inputs/2022/25/example.txt", "x\n")
        self.write("inputs/2022/25/example.ini", "part1 = 1\n")
        quick = "--time=0.001"
        for command in ["run", 25], ["run", "--all"], ["bench", quick], ["bench", "--all", quick]:
            self.assertNotRegex(self.aoc(*command).stdout, "unsolved|[pP]art 2", command)
        self.assertIn("1 passed, 0 failed, 1 skipped", self.aoc("test", 25).stdout)
        self.assertIn("has no part 2", self.aoc("run", 25, "--part", 2).stderr)
        self.assertEqual(self.statuses("run", 25), ["ok", "unsolved"])

        watch = self.start("watch", 25)
        for line in watch.stdout:
            self.assertNotIn("unsolved", line)
            if "total" in line:
                break

    def test_other_days_and_a_part_two_that_answers_are_shown(self):
        self.add_day(ONE_PART, day=12)
        self.add_day(day_source(), day=25)
        self.assertRegex(self.aoc("run", 12).stdout, "part 2 +unsolved")
        self.assertRegex(self.aoc("run", 25).stdout, "part 2 +2 ")
        self.write("aoc.ini", "year = 2022\n[days]\n2022 = 12\n")
        self.assertNotIn("unsolved", self.aoc("run", 12).stdout)
