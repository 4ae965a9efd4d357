"""Starting a day, with the site and without."""

from mock_site import PART_ONE, reply
from site_support import INPUT, NO_COOKIE, SiteTest, at, unlock

TEXT, INI = "inputs/2022/01/example.txt", "inputs/2022/01/example.ini"


class WithoutACookie(SiteTest):
    def setUp(self):
        super().setUp()
        self.env.update(NO_COOKIE)

    def days(self):
        folder = self.root / "days"
        return sorted(str(path.relative_to(folder)) for path in folder.rglob("*.c"))

    def test_the_newest_day_of_the_year_comes_with_an_empty_example(self):
        self.aoc("new", env=at(unlock(2022, 2) - 60))
        self.assertEqual((self.days(), self.saved()), (["2022/01.c"], [INI, TEXT]))
        self.assertEqual((self.read(TEXT), self.site.requests), ("", []))

    def test_the_template_can_be_replaced(self):
        self.write("template.c", "// {{puzzle}} {{title}}\r\n{{year}} {{day}}".encode("utf-16"))
        self.aoc("new", 3)
        self.assertEqual(self.read("days/2022/03.c"), "// 2022/03\n2022 3\n")

    def test_a_template_can_have_the_address_of_the_puzzle(self):
        self.write("template.c", "// {{puzzle}} {{url}}\n")
        self.aoc("new", 3)
        self.aoc("new", "mine")
        address = self.env["AOC_BASE_URL"] + "/2022/day/3"
        self.assertEqual(self.read("days/2022/03.c"), f"// 2022/03 {address}\n")
        self.assertEqual(self.read("days/mine.c"), "// mine\n")

    def test_nothing_is_overwritten_and_no_day_gets_two_modules(self):
        mine = {"days/day1.c": "// mine\n", TEXT: "1\n", INI: "part1 = 1\n"}
        for name, content in mine.items():
            self.write(name, content)
        self.assertIn("kept  days/day1.c", self.aoc("new", 1).stdout)
        self.assertEqual({name: self.read(name) for name in mine}, mine)
        self.assertEqual(self.days(), ["day1.c"])

    def test_a_bare_number_that_means_an_old_year_is_pointed_out(self):
        for moment in unlock(2023, 9), unlock(2023, 1) - 3600:
            self.assertIn("write 2023/1", self.aoc("new", 1, env=at(moment)).stderr)
            self.assertEqual(self.aoc("new", "2022/1", env=at(moment)).stderr, "")
        for moment in unlock(2022, 1) - 3600, unlock(2022, 25) + 3600:
            self.assertEqual(self.aoc("new", 1, env=at(moment)).stderr, "")

    def test_what_cannot_be_started(self):
        self.fails("new", "2025/13", saying="12 days")
        self.fails("new", 1, cwd=self.home, status=2, saying="aoc init")
        self.fails("new", "--wait", saying="aoc login")
        self.assertEqual((self.days(), self.saved()), ([], []))


class WithACookie(SiteTest):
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
