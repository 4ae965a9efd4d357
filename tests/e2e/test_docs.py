"""The tutorial and the toolkit's reference are run, and the toolkit's names are held to them."""

import os
import re
import shlex
import subprocess
from collections import namedtuple

from support import ROOT, AocTest

TUTORIAL = (ROOT / "docs/tutorial.md").read_text(encoding="utf-8")
REFERENCE = (ROOT / "docs/toolkit.md").read_text(encoding="utf-8")
CORE = (ROOT / "docs/core.md").read_text(encoding="utf-8")
HEADERS = ROOT / "common"

# `caption` is the last line before the block.
Block = namedtuple("Block", "caption language text")


def blocks(page):
    pattern = r"^(.*)\n\n(?=```(\w+)\n((?s:.*?))^```$)"
    return [Block(*found) for found in re.findall(pattern, page, re.MULTILINE)]


def without_times(output):
    """The words of each line, as times and so the widths of columns vary."""
    return [line.split() for line in re.sub(r"[\d.]+ [nµm]?s\b", "TIME", output).splitlines()]


def compiler(*args, source):
    command = [*shlex.split(os.environ.get("CC", "cc")), "-std=gnu17", f"-I{HEADERS}", *args]
    return subprocess.run([*command, "-xc", "-"], input=source, capture_output=True, text=True)


def public_names():
    """The functions and macros that <aoc.h> has beyond the day interface and the animations."""
    included = re.findall(r'#include "(.*)"', (HEADERS / "aoc.h").read_text())
    text = "".join(
        (HEADERS / name).read_text() for name in included if name not in ("aoc/day.h", "aoc/show.h")
    )
    code = re.sub(r"//.*|/\*.*\*/", "", text)
    names = re.findall(r"^(?:#define |(?![ #]).*?\b(?=[a-z0-9]+_\w+\())(\w+)", code, re.MULTILINE)
    return {name for name in names if not name.lower().startswith(("aoc", "ptrdiff_t"))}


class Tutorial(AocTest):
    def edit(self, block):
        (name,) = re.findall(r"`(.*)`:$", block.caption)
        path = self.folder / name
        kept = ""
        if block.caption.startswith("Add to"):
            kept = path.read_text()
        elif block.caption.startswith("Replace the last line"):
            kept = "".join(path.read_text().splitlines(keepends=True)[:-1])
        path.write_text(kept + block.text)

    def type_in(self, line, shown):
        program, *args = shlex.split(line)
        if program == "cd":
            self.folder /= args[0]
            return
        process = self.start(*args, cwd=self.folder, stderr=subprocess.STDOUT)
        output = process.communicate(timeout=240)[0]
        self.assertEqual(process.returncode, 1 if "error" in shown else 0, f"{line}\n{output}")
        if shown or args[0] != "init":
            self.assertEqual(without_times(output), without_times(shown), f"{line}\n{output}")

    def test_following_it_gives_what_it_shows(self):
        self.folder = self.home
        for block in blocks(TUTORIAL):
            if block.language != "console":
                self.edit(block)
                continue
            for typed in re.split(r"^\$ ", block.text, flags=re.MULTILINE)[1:]:
                self.type_in(*typed.split("\n", 1))
        self.assertEqual(self.answers("run", "--case=example", cwd=self.folder), ["7", "12"])


class Reference(AocTest):
    def test_examples_print_what_follows_them(self):
        pages = CORE[CORE.index("\n## Rules"):] + REFERENCE
        found = blocks(pages)
        examples = [(code, out) for code, out in zip(found, found[1:]) if code.language == "c"]
        self.assertEqual(len(examples), pages.count("```c\n"))

        source, calls = "#include <aoc.h>\n#include <aoc/bitgrid.h>\n", ""
        for number, (code, _) in enumerate(examples):
            # An example may begin with a function that it needs.
            helper, body = "", code.text
            if body.startswith("static "):
                helper, body = body.split("\n\n", 1)
            source += f"{helper}\nstatic void example{number}(void) {{\n{body}}}\n"
            calls += f'example{number}(); puts("@");\n'
        source += f"static Answer all(Puzzle *p) {{ {calls} return answer_int(!p); }}\n"
        self.add_day(source + "AOC_DAY(.part1 = all);\n")
        self.write("aoc.ini", "year = 2022\ncflags = -Wextra -Wshadow -Werror\n")

        printed = self.aoc("run", 1, "--part", 1, "--quiet").stderr
        self.assertEqual(printed.split("@\n")[:-1], [out.text for _, out in examples])

    def test_the_first_day_of_the_core(self):
        self.add_day(blocks(CORE)[0].text)
        self.write("inputs/2022/01/input.txt", "12\n1969\n")
        self.assertEqual(self.answers("run", 1), ["656", "12,2"])

    def test_the_calls_that_the_manual_names_exist(self):
        known = set(self.aoc("__complete", "help", "").stdout.split())
        families = "|".join({name.split("_")[0] for name in known if "_" in name} - {"AOC"})
        for page in "core", "toolkit", "extras", "days", "tutorial":
            text = (ROOT / f"docs/{page}.md").read_text(encoding="utf-8")
            named = set(re.findall(rf"`((?:{families})_\w+)", text))
            self.assertTrue(named)
            self.assertEqual(named - known - {"parse_monkey"}, set(), page)

    def test_the_guide_to_macros_adds_a_call(self):
        header, function = blocks((ROOT / "docs/macros.md").read_text(encoding="utf-8"))
        self.add_day(f"""#include <aoc.h>\n{header.text}{function.text}
            static Answer part1(Puzzle *puzzle) {{
                Ints v = parse_ints("1 2 3 4");
                vec_rotate(&v, -1);
                return answer_str(str_join(&v, ""));
            }}
            AOC_DAY(.part1 = part1);""".replace("AOC_CORE", "static"))
        self.assertEqual(self.answers("run", 1, "--part", 1), ["4123"])

    def test_functions_keep_to_the_reserved_prefixes(self):
        section = REFERENCE.split("\n## Names\n")[1]
        prefixes = tuple(re.findall(r"`(\w+_)`", section))
        strays = {name for name in public_names() if not name.lower().startswith(prefixes)}
        self.assertEqual(strays, set("Vec Deque Heap Map Set GridOf Search Cycle".split()))


class Interface(AocTest):
    def test_each_header_stands_alone(self):
        headers = sorted(map(str, HEADERS.glob("aoc/*.h")))
        self.assertGreater(len(headers), 20)
        sources = [self.write(f"{number}.c", f'#include "{header}"\n')
                   for number, header in enumerate(headers)]
        result = compiler("-fsyntax-only", *sources, source="")
        self.assertEqual(result.returncode, 0, result.stderr)

    def test_a_day_may_reuse_every_name_of_the_toolkit(self):
        own = "".join(f"int {name}(void) {{ return 1; }}\n" for name in sorted(public_names()))
        self.add_day(
            "#include <aoc/day.h>\n"
            "typedef int Str, Point, Grid, Box, Random;\n"
            f"{own}"
            'static Answer part1(Puzzle *p) { return answer_text("%d", str_trim() + !p); }\n'
            "static Answer part2(Puzzle *p) { return answer_picture(p->input); }\n"
            "AOC_DAY(.part1 = part1, .part2 = part2);\n"
        )
        self.assertEqual(self.answers("run", 1), ["1", "###"])

    def test_what_would_go_wrong_silently_does_not_compile(self):
        for statement, cause in [
            ("typedef struct { char b[257]; } K; Set(K) s = {0}; set_add(&s, (K){0})", "256 bytes"),
            ("Set(int) s = {0}; vec_sort(&s)", "cap"),
            ("Map(Point, int) m = {0}; map_put(&m, 1, 2, 3)", "argument"),
            ("Vec(double) v = {0}; math_sum(&v)", "integ"),
            ("Cycle(Grid) c = {0}; cycle_found(&c, (Grid){0}, 1)", "grid_text"),
            ("Set(Ints) s = {0}; set_add(&s, (Ints){0})", "vec_key"),
            ("Heap(int) h = {0}; heap_push(&h, 1.5, 1)", "integer"),
            ("math_abs(-2.5)", "integer"),
            ('char name[8]; parse_as("AA", "{}", name)', "a Str"),
            ('double d; parse_as("1", "{}", &d)', "double"),
        ]:
            with self.subTest(statement):
                source = f"#include <aoc.h>\nvoid f(void) {{ {statement}; }}\n"
                self.assertRegex(compiler("-fsyntax-only", source=source).stderr, f"error.*{cause}")
