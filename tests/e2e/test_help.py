"""aoc help NAME, which reads the toolkit's headers."""

import os
import re
import subprocess

from support import ROOT, AocTest

HEADERS = ROOT / "common" / "aoc"
# What a day is not meant to name starts with aoc.
PUBLIC = r"(?!(?i:aoc)|_)\w+"
# Before a name in parentheses, these look like calls.
TYPES = {"char", "int", "void", "ptrdiff_t"}


def public_names():
    """Asks the preprocessor, so that a name which `aoc help` overlooks is still listed."""
    source = "".join(f"#include <aoc/{path.name}>\n" for path in sorted(HEADERS.glob("*.h")))
    command = [*os.environ.get("CC", "cc").split(), "-E", "-dD", f"-I{HEADERS.parent}", "-xc", "-"]
    output = subprocess.check_output(command, input=source, text=True)
    pieces = re.split(r'(?m)^# \d+ "(.*)".*\n', output)
    ours = "".join(text for path, text in zip(pieces[1::2], pieces[2::2]) if str(HEADERS) in path)
    names = set(re.findall(rf"(?m)^#define ({PUBLIC})", ours))
    code = re.sub(r'(?m)^#.*|"(\\.|[^"\\])*"', "", ours)
    for constants in re.findall(r"(?m)^(?:typedef )?enum *\{(.*?)\}", code, re.S):
        names.update(re.findall(rf"(?:^|,)\s*({PUBLIC})", constants))
    count = 1
    while count:  # what is left is outside all braces and parentheses
        code, count = re.subn(r"\{[^{}]*\}|\([^(){}]*\)", "@", code)
    return names | set(re.findall(rf"\b({PUBLIC})(?:@|\[\w*\] =|;)", code)) - TYPES


class Help(AocTest):
    def test_every_public_name_has_a_signature_and_a_contract(self):
        names = public_names()
        self.assertLessEqual({"map_get", "Grid", "point_eq", "POINT_STEPS4", "JSON_LIST"}, names)
        for name in sorted(names):
            with self.subTest(name):
                said = self.aoc("help", name).stdout
                self.assertRegex(said, rf"(?m)\b{name}\b(.* // \w|(.*\n)+    +\S.*\n\nIt comes)")
                # A macro takes `...` to admit commas, so its comment has to name the arguments.
                self.assertNotRegex(said, rf"(?m)^{name}\((\w+, )*\.\.\.\)$")

    def test_a_call(self):
        said = self.aoc("help", "map_get").stdout
        self.assertRegex(said, r"^map_get\(&?map, key, fallback\)\n    .*fallback")
        self.assertIn("<aoc.h>", said)
        self.assertIn("<aoc/graph.h>", self.aoc("help", "graph_path").stdout)

    def test_a_family_is_a_header_or_a_prefix(self):
        said = self.aoc("help", "vec").stdout
        for name in "vec_push", "vec_sort", "vec_each":
            self.assertIn(f"\n{name}(", said)
        said = self.aoc("help", "box").stdout
        self.assertIn("box_add(", said)
        self.assertNotIn("point_add", said)

    def test_a_command_comes_before_a_call_of_its_name(self):
        self.assertEqual(self.aoc("help", "run").stdout, self.aoc("run", "--help").stdout)
        self.assertRegex(self.aoc("help", "debug").stdout, r"(?s)^Usage: aoc debug.*<aoc/debug.h>")

    def test_an_unknown_name_gets_the_nearest(self):
        for name, hint in [("map_gte", "'map_get'"), ("map_values", "aoc help map"),
                           ("gcd", "math_gcd"), ("dijkstra", "'search'"), ("vec_has", "vec_index"),
                           ("rnu", "'run'"), ("xyzzy", "grid, ")]:
            run = self.aoc("help", name, status=2)
            self.assertEqual(run.stdout, "")
            self.assertIn(hint, run.stderr)
