"""The headers that <aoc.h> leaves out: their manual is run, and their misuse is explained."""

import re

from support import ROOT, AocTest
from test_docs import blocks, compiler

PAGE = (ROOT / "docs/extras.md").read_text(encoding="utf-8")
NAMES = "debug", "equations", "graph", "json", "memo"
INCLUDES = "#include <aoc.h>\n" + "".join(f"#include <aoc/{name}.h>\n" for name in NAMES)


class Extras(AocTest):
    def test_examples_print_what_follows_them_and_draw_no_warning(self):
        found = blocks(PAGE)
        examples = [(code, out) for code, out in zip(found, found[1:]) if code.language == "c"]
        self.assertEqual(len(examples), PAGE.count("```c\n"))

        source, calls = INCLUDES, ""
        for number, (code, _) in enumerate(examples):
            # An example may begin with a function that it needs.
            helper, body = "", code.text
            if body.startswith(("static ", "MEMO(")):
                helper, body = body.split("\n\n", 1)
            source += f'{helper}\nstatic void example{number}(void) {{\n#line 1 "day.c"\n{body}}}\n'
            calls += f'example{number}(); puts("@");\n'
        source += f"static Answer all(Puzzle *p) {{ {calls} return answer_int(!p); }}\n"
        self.add_day(source + "AOC_DAY(.part1 = all);\n")
        self.write("aoc.ini", "year = 2022\ncflags = -Wextra -Wpedantic -Wshadow -Werror\n")

        printed = self.aoc("run", 1, "--part", 1, "--quiet").stderr
        self.assertEqual(printed.split("@\n"), [out.text for _, out in examples] + [""])

    def test_slips_are_answered_with_what_to_write(self):
        slips = {
            "graph_add_edge(g, 1, 2)": "write & before",
            "graph_neighbors(&g, names.items)": "write * before",
            "graph_subgraph(&g, parse_ints(\"1\"))": "a vector of Str",
            "equations_add(&e, 0.5, 1)": "equations take integers",
            "equations_add(&e" + ", 1" * 17 + ")": "use equations_set",
            "debug(0" + ", 1" * 16 + ")": "up to 16 values",
            "} MEMO(int, f" + "".join(f", (int, a{i})" for i in range(17)) + ") {": "16 parameters",
        }
        body = "".join(f"{slip};\n" for slip in slips)
        source = f"{INCLUDES}void all(Graph g, Equations e, Strs names) {{\n{body}}}\n"
        errors = re.findall(r"error: .*", compiler("-fsyntax-only", source=source).stderr)
        for advice in slips.values():
            self.assertIn(advice, "\n".join(errors))

    def test_debug_names_the_file_briefly_and_says_which_structs_it_cannot_show(self):
        day = INCLUDES + """typedef struct { Str name; int age; } Elf;
            static Answer part1(Puzzle *p) { Elf elf = {p->input, 7}; debug(%s);
                                             return answer_int(1); }
            AOC_DAY(.part1 = part1);
        """
        self.add_day(day % "elf.age")
        self.assertRegex(self.aoc("run", 1).stderr, r"(?m)^days/2022/01.c:8: elf.age = 7$")
        self.add_day(day % "elf")
        self.assertIn("pass its fields one by one", self.aoc("run", 1, status=1).stderr)

    def test_each_part_starts_from_the_memo_that_prepare_left(self):
        self.add_day("""
            #include <aoc.h>
            #include <aoc/memo.h>
            static int runs;
            MEMO(Str, spelled, (int, n)) {
                runs++;
                return str_format("%s%d", n ? spelled(n - 1).data : "", n);
            }
            static void prepare(Puzzle *p) { spelled(2 + !p); }
            static Answer part(Puzzle *p) {
                Str text = spelled(5 + !p);
                return answer_text("%s in %d", text.data, runs);
            }
            AOC_DAY(.prepare = prepare, .part1 = part, .part2 = part);
        """)
        self.assertEqual(self.answers("run", 1), ["012345 in 6"] * 2)
