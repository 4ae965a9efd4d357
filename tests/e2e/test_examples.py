"""Examples from the page."""

from mock_site import PART_TWO
from site_support import BALLAST_DAY, TOTAL, SiteTest

TEXT, INI = "inputs/2022/01/example.txt", "inputs/2022/01/example.ini"
TEXT2, INI2 = "inputs/2022/01/example2.txt", "inputs/2022/01/example2.ini"
NEW_EXAMPLE = """<h2>--- Part Two ---</h2><p>Consider a larger example:</p>
<pre><code>5\n99\n</code></pre><p>Its heaviest sack weighs <code><em>99</em></code>.</p>"""


class Examples(SiteTest):
    def answers_in(self, name):
        top = self.read(name).split("[")[0]
        return [line for line in top.splitlines() if line.startswith("part") and line[-1] != "="]

    def test_the_guess_is_saved_and_only_warns(self):
        shown = self.aoc("examples", 1).stdout
        self.assertIn("Block 1 (part 1, 1 line)\n    (_#_)\n", shown)
        self.assertRegex(shown, r"example.txt +block 2 +21 \(a guess\)")
        self.assertEqual(self.read(TEXT), "3\n11\n7\n")

        self.write("days/2022/01.c", BALLAST_DAY)
        self.write(INI, self.read(INI) + "[params]\nerror = 1\n")
        self.assertEqual(self.statuses("run", 1, "--case", "example")[0], "ok")
        self.write(INI, self.read(INI).replace("21", "20", 1))
        self.assertEqual(self.statuses("run", 1, "--case", "example", status=1)[0], "wrong")

    def test_recording_confirms_a_guess(self):
        self.write("days/2022/01.c", BALLAST_DAY)
        self.aoc("examples", 1)
        self.aoc("run", 1, "--case", "example", "--part", 1, "--record")
        self.assertRegex(self.aoc("examples", 1).stdout, r"block 2 +21\n")

    def test_another_block_can_be_picked_and_is_remembered(self):
        self.aoc("examples", 1)
        self.aoc("examples", 1, "--block", 1)
        self.aoc("examples", 1)
        self.assertEqual(self.read(TEXT), "(_#_)\n")
        (self.root / TEXT).unlink()  # as in a fresh clone
        self.aoc("examples", 1, "--offline")
        self.assertEqual(self.read(TEXT), "(_#_)\n")
        self.fails("examples", 1, "--block", 3, status=2, saying="2 code blocks")

    def test_an_edited_text_stays(self):
        self.aoc("examples", 1)
        self.write(TEXT, "3\n11\n")
        self.win(1)
        self.assertIn("your own", self.aoc("examples", 1, "--refresh").stdout)
        self.fails("examples", 1, "--block", 1, status=1, saying="yours")
        self.assertEqual((self.read(TEXT), self.answers_in(INI)), ("3\n11\n", ["part1 = 21"]))

    def test_an_edited_or_deleted_answer_stays_so(self):
        self.win(1)
        self.aoc("examples", 1)
        self.assertEqual(self.answers_in(INI), ["part1 = 21", "part2 = 11"])
        self.write(INI, self.read(INI).replace("21", "22", 1).replace("part2 = 11\n", "", 1))
        self.aoc("examples", 1)
        self.assertEqual(self.answers_in(INI), ["part1 = 22"])
        self.assertIn("keeps your 'part1 = 22'", self.aoc("examples", 1, "--block", 1).stderr)
        self.assertEqual(self.answers_in(INI), ["part1 = 22", "part2 = 11"])  # for the new text

    def test_part_two_can_have_its_own(self):
        self.site.parts[1] = NEW_EXAMPLE
        self.win(1)
        self.aoc("examples", 1)
        self.assertEqual(self.read(TEXT2), "5\n99\n")
        self.assertEqual(self.answers_in(INI), ["part1 = 21"])
        self.assertEqual(self.answers_in(INI2), ["part2 = 99"])

        self.aoc("examples", 1, "--part", 2, "--block", 2)
        self.aoc("examples", 1)
        self.assertEqual((len(self.answers_in(INI)), self.answers_in(INI2)), (2, []))
        self.aoc("examples", 1, "--part", 2, "--block", 1)
        self.assertEqual((self.read(TEXT), self.read(TEXT2)), ("3\n11\n7\n", "(_#_)\n"))
        self.assertEqual(self.answers_in(INI), ["part1 = 21"])

    def test_every_example_with_an_answer_is_saved_once_and_nine_at_most(self):
        other = "<p>Another example:</p><pre>{0}\n</pre><p>It weighs <code><em>{0}</em></code>.</p>"
        self.site.parts = [self.site.parts[0] + other.format(40), NEW_EXAMPLE]
        self.aoc("new", 1)
        self.assertEqual((self.read(TEXT2), self.answers_in(INI2)), ("40\n", ["part1 = 40"]))
        self.write(TEXT2, "39\n1\n")
        self.aoc("submit", 1, TOTAL)
        self.assertEqual(self.answers_in(INI2.replace("e2", "e3")), ["part2 = 99"])
        self.assertEqual((self.read(TEXT2), self.answers_in(INI)), ("39\n1\n", ["part1 = 21"]))
        self.site.parts[0] += "".join(other.format(weight) for weight in range(50, 60))
        done = self.aoc("examples", 2)
        self.assertEqual(done.stdout.count("(a guess)"), 9)
        self.assertIn("the page has 3 more", done.stderr)

    def test_a_block_that_is_unlike_the_input_is_saved_only_by_choice(self):
        self.site.parts[0] = self.site.parts[0].replace("<code>3\n", "<code>Initial state:\n3\n")
        self.assertIn("No block looks like", self.aoc("examples", 1).stderr)
        self.assertNotIn(TEXT, self.saved())
        self.aoc("examples", 1, "--block", 2)
        self.assertEqual(self.answers_in(INI), ["part1 = 21"])

    def test_answers_under_a_heading_draw_a_warning(self):
        self.aoc("examples", 1)
        self.assertNotIn("ignored", self.aoc("examples", 1).stderr)
        self.write(INI, "[answers]\npart1 = 21\nPart2 = 11\n")
        self.write("days/2022/01.c", BALLAST_DAY)
        said = self.aoc("test", 1, status=1).stderr
        self.assertIn("example.ini:2: part1 is ignored under [answers]", said)
        self.assertRegex(said, r"example.ini:3: .art2 is ignored under \[answers\]")

    def test_a_page_without_blocks(self):
        self.site.parts[0] = PART_TWO
        self.assertIn("no code block", self.aoc("examples", 1).stderr)
        self.assertNotIn(TEXT, self.saved())
