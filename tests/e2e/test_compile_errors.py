"""A day that does not build gets a few lines, at its own line, that say what to write."""

import re

from support import AocTest

TEMPLATE = """#include <aoc.h>
static Answer part1(Puzzle *puzzle) {
    Grid grid = grid_new(2, 2, '.'); Vec(Point) path = {0}; Map(int, int) map = {0}; int x = 1;
    %s
    return answer_int(x + grid.width + path.len + map.len + puzzle->input.len);
}
AOC_DAY(.part1 = part1);
"""

SLIPS = [
    ("vec_push(path, (Point){1, 2});", "write &"),
    ("map_put(map, 1, 2);", "write &"),
    ("__auto_type known = &map; map_put(&known, 1, 2);", "leave out the &"),
    ("grid_text(&grid);", "leave out the &|remove &"),
    ("grid_at(grid, x, x) = '#';", r"write \(Point\)\{x, y\}"),
    ("vec_push(&path, {1, 2});", r"as in \(Point\)\{1, 2\}"),
    ('str_cut(puzzle->input, ",");', "write & before|address with &"),
    ('parse_as(puzzle->input, "{}", x);', "write &x"),
    ("vec_pop(&path, 1);", r"too many arguments: the call is vec_pop\(&vec\)"),
    ("Map(int, int) copy = map_copy(&map);", "name it once with typedef"),
    ("x = vec_sum(&path);", r"write math_sum\(&v\)"),
    ("str_slice(puzzle->input, 1);", r"too few arguments: the call is Str str_slice\(Str "),
    ("set_add(&path, (Point){1, 2});", "set_add does not work on this kind of container"),
    ("x = point_eq((Point){1, 2}, {1, 2});", "braces need their type"),
    ("x = path[0].x;", r"write vec_at\(&v, i\)"),
    ("x = len(path);", "its field len"),
    ("if (x and x) x++;", "write &&"),
    ("while (map) x++;", r"write \.len > 0"),
    ("return x;", "a part returns answer_int"),
    ("Graph graph = {0};", "'Graph' is not declared: add #include <aoc/graph.h>"),
    ("x = json_parse(puzzle->input) != 0;", "add #include <aoc/json.h>"),
    ('int mine(Str); x = mine("a");', r"write str_of\(...\) around a C string"),
    ('vec_pop(&parse_ints("1"));', "leave out the &.*put the value in a variable first"),
    ("vec_psuh(&path, x);", "'vec_psuh'.*did you mean 'vec_push'"),
    ("int mine(void); x = mine();", "undefined reference to 'mine'"),
]


class Errors(AocTest):
    def test_each_slip_gets_its_advice(self):
        results = []
        for first in range(0, len(SLIPS), 25):
            batch = SLIPS[first:first + 25]
            for day, (code, _) in enumerate(batch, 1):
                self.add_day(TEMPLATE % code, day)
            results += self.results("run", "--all", "--part", 1, status=1)[:len(batch)]
        for index, (result, (code, advice)) in enumerate(zip(results, SLIPS, strict=True)):
            day = index % 25 + 1
            with self.subTest(code):
                (part,) = result["parts"]
                error = part["error"]
                self.assertEqual((part["status"], error["file"], error["line"]),
                                 ("compile_error", f"days/2022/{day:02}.c", 4))
                self.assertRegex(error["message"], advice)
                self.assertNotRegex(error["message"], "(?i)aoc_|Aoc[A-Z]|\n")

    def test_a_guessed_name_points_to_its_family_and_only_real_types_are_named(self):
        guesses = ["x = map_values(&map);", "x = graph_id(x);", "Ints v = vec_filter(&path, x);"]
        for day, code in enumerate([*guesses, 'x = point3_parse_all("1 2 3");'], 1):
            self.add_day(TEMPLATE % code, day)
        *said, mismatch = [result["parts"][0]["error"]["message"]
                           for result in self.results("run", "--all", "--part", 1, status=1)]
        for family, message in zip(["map", "graph", "vec"], said, strict=True):
            self.assertIn(f"'aoc help {family}'", message)
            self.assertNotIn("did you mean", message)
        self.assertIn("'AocPoints3'", mismatch)

    def test_a_slip_that_older_compilers_let_pass_still_gets_its_advice(self):
        for code, advice in [('point_direction("U");', "write '#' in place of"),
                             ("grid = grid_parse(puzzle->input, '#');", "in place of '#'"),
                             ('parse_as(puzzle->input, "%d", &x);', "write {} in place of %d"),
                             ("grid_rotate(grid);", "assign its result")]:
            self.add_day(TEMPLATE % code)
            with self.subTest(code):
                self.assertIn(advice, self.start("run", 1, "--part", 1).communicate()[1])

    def test_only_the_first_error_is_shown(self):
        self.add_day(TEMPLATE % "vec_push(path, 1);\n    missing = 1;")
        said = self.aoc("run", 1, status=1).stderr
        self.assertLessEqual(len(said.splitlines()), 15, said)
        self.assertIn("    4 | vec_push(path, 1);", said)
        self.assertEqual(said.count("write &"), 1, said)
        self.assertIsNone(re.search("(?i)missing|aoc_|common/", said), said)

    def test_a_bad_flag_is_named(self):
        self.add_day(TEMPLATE % "")
        self.write("aoc.ini", "year = 2022\ncflags = --no-such-flag\n")
        self.assertIn("--no-such-flag", self.parts("run", 1, status=1)[0]["error"]["message"])

    def test_two_mains_are_told_what_to_set(self):
        self.write("inputs/2022/01/input.txt", "abc\n")
        for part in 1, 2:
            self.write(f"days/2022/01/part{part}.c", "int main(void) { return 0; }\n")
        message = self.parts("run", 1, status=1)[0]["error"]["message"]
        self.assertRegex(message, r"part1\.c and .*part2\.c both have a main\(\).*\[programs\]")
