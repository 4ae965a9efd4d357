"""Examples from the page, by `aoc examples` and by `aoc new`."""

from mock_site import PART_ONE, PART_TWO, reply
from site_support import BALLAST_DAY, INPUT, NO_COOKIE, SiteTest, at, unlock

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
        self.assertEqual(self.answers_in(INI), ["part1 = 22"])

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

    def test_a_page_without_blocks(self):
        self.site.parts[0] = PART_TWO
        self.assertIn("no code block", self.aoc("examples", 1).stderr)
        self.assertNotIn(TEXT, self.saved())


class StartingADay(SiteTest):
    def test_new_brings_the_title_the_input_and_the_example(self):
        self.aoc("new", 1)
        self.assertIn("Sleigh Ballast", self.read("days/2022/01-sleigh-ballast.c"))
        self.assertEqual(self.read(INPUT).encode(), self.site.account.input)
        self.assertEqual(self.read(TEXT), "3\n11\n7\n")
        self.assertIn("part1 = 21", self.read(INI))
        self.assertNotIn("made", self.aoc("new", 1).stdout)
        self.assertEqual(self.site.paths(), ["/2022/day/1/input", "/2022/day/1"])

    def test_a_title_decides_neither_the_folder_nor_the_code(self):
        title = '../../*/ #error "$(x)" \x1b[2J \\'
        self.site.parts[0] = PART_ONE.replace("Sleigh Ballast", title)
        self.assertNotIn("\x1b", self.aoc("new", 1).stdout)
        self.assertEqual([path.name for path in self.root.rglob("*.c")], ["01-error-x-2j.c"])
        self.assertEqual(self.statuses("run", 1), ["unsolved"] * 2)

    def test_the_day_is_started_even_without_the_site(self):
        self.aoc("new", 1, env=NO_COOKIE)
        self.aoc("new", 2, "--offline")
        self.assertEqual(self.site.requests, [])
        self.site.faults = [reply(503), None, reply(503)]
        self.fails("new", 3, saying="input of 2022/03")
        self.fails("new", 4, saying="page of 2022/04")
        self.assertEqual(len(list(self.root.glob("days/2022/0?.c"))), 4)

    def test_wait_starts_the_next_day_to_unlock(self):
        self.site.date = unlock(2023, 1) - 1
        self.aoc("new", "--wait", env=at(self.site.date))
        self.assertEqual(self.site.paths(), ["/settings", "/2023/day/1/input", "/2023/day/1"])
        self.assertTrue((self.root / "days/2023/01-sleigh-ballast.c").exists())
