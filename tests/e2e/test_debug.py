"""aoc debug"""

import re

from support import AocTest, day_source

DAY = r"""
    #include <aoc.h>
    static int twice(int n) { return 2 * n; }
    static Answer part1(Puzzle *puzzle) {
        Str word = str_slice(puzzle->input, 0, 2), nothing = {0};
        StrBuf buf = {0};
        Vec(Str) words = {0};
        Deque(int) queue = {0};
        Set(int) seen = {0};
        Map(Str, Point) places = {0};
        Grid map = grid_parse(str_of("#..\n.##\n"), NULL);
        GridOf(int) costs = {(int[]){1, 2, 3, 4, 5, 6}, 3, 2};
        strbuf_add(&buf, "built");
        vec_push(&words, word), vec_push(&words, str_of("é"));
        for (int i = 1; i <= 3; i++) deque_push_front(&queue, i), set_add(&seen, 10 * i);
        deque_push_back(&queue, 9), set_remove(&seen, 30);
        map_put(&places, word, (Point){4, 5});
        vec_each(item, &words) {
            set_add(&seen, grid_at(map, (Point){0, 0}) + parse_int(str_of("7")));
            map_at(&places, *item).x += twice(item->len + nothing.len);
        }
        return answer_int(grid_at(costs, (Point){7, 7}));
    }
    AOC_DAY(.part1 = part1);
"""


class Debug(AocTest):
    def gdb(self, *commands, args=()):
        return self.aoc("debug", 1, *args, stdin="\n".join(commands) + "\n",
                        env={"LC_ALL": "C.UTF-8"}).stdout

    def test_gdb_has_the_input_the_parameters_and_both_parts(self):
        self.add_day(day_source(
            'return answer_int(puzzle->input.len + puzzle_param_int(puzzle, "more", 0));',
            "int *cell = NULL; return answer_int(*cell);",
        ))
        self.write("inputs/2022/01/input.txt", "abc\r\n".encode("utf-16"))
        session = self.gdb("run", "backtrace", args=["--param", "more=30"])
        self.assertIn("part 1: 34", session)
        self.assertRegex(session, r"(?s)#0 .*part2 .*/days/2022/01\.c:5")

    def test_print_shows_what_a_container_holds(self):
        """The printers know the containers' fields, so a change to those must fail here."""
        self.add_day(DAY)
        wanted = {
            "word": '"ab"', "nothing": '""', "buf": '"built"', "words": 'Vec of 2 = {"ab", "é"}',
            "queue": "Deque of 4 = {3, 2, 1, 9}", "seen": "Set of 2 = {10, 20}",
            "places": 'Map of 1 = {["ab"] = {x = 4, y = 5}}', "map": "Grid of 3 x 2\n#..\n.##",
            "costs": "Grid of 3 x 2 = {{1, 2, 3}, {4, 5, 6}}",
        }
        session = self.gdb("break 01.c:18", "run", *(f"print {name}" for name in wanted))
        self.assertEqual(re.findall(r"(?s)\$\d+ = (.*?)\n\(gdb\)", session), [*wanted.values()])

    def test_step_and_info_locals_keep_to_the_users_code(self):
        self.add_day(DAY)
        session = self.gdb("break part1", "run", *["step"] * 15, "info locals", "step")
        lines = [int(line) for line in re.findall(r"(?m)^(?:\(gdb\) )?(\d+)\t", session)]
        self.assertEqual(lines, [*range(4, 20), 2])
        self.assertRegex(session, r"\(gdb\) item = 0x")
        self.assertNotIn("aoc_local", session)

    def test_a_breakpoint_in_a_loop_is_hit_in_every_turn(self):
        loops = ['vec_each(x, parse_ints("1 2 3 4"))', 'str_each(x, "abcd")',
                 "point_each_neighbor4(x, (Point){0, 0})", r'str_each_line(x, "a\nb\nc\nd")']
        body = "".join(f"\n{loop} {{\nvec_push(&all, 1);\n}}" for loop in loops)
        self.add_day(day_source(f"Ints all = {{0}}; {body} return answer_int(all.len);"))
        stops = [f"break {6 + 3 * at}\nignore {at + 1} 99" for at in range(len(loops))]
        session = self.gdb("info locals", *stops, "run", "info breakpoints")
        self.assertEqual(re.findall(r"already hit (\d+)", session), ["4"] * len(loops))

    def test_a_failure_stops_at_the_users_line(self):
        self.add_day(DAY)
        self.assertRegex(self.gdb("run", "print word"), r'(?s)01\.c:21\n.*\$1 = "ab"')

    def test_an_unknown_tool(self):
        self.assertIn("did you mean 'gdb'", self.aoc("debug", "--tool=gbd", status=2).stderr)
