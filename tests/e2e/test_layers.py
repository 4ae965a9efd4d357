"""Includes point one way, as docs/architecture.md says."""

import graphlib
import re
import unittest

from support import ROOT

RUNNER = ROOT / "runner"
FOUNDATION = {"workspace", "model", "base"}
SERVICES = {"report", "site", "page", "printout", "diagnose", "compile", "exec"}
BELOW_USE_CASES = SERVICES | FOUNDATION
USE_CASES = {"solve", "watch", "bench", "submit", "puzzle", "standings", "show", "survey"}
MAY_INCLUDE = {
    "cli": {*USE_CASES, *BELOW_USE_CASES},
    "bench": {"solve", *BELOW_USE_CASES},
    "watch": {"solve", *BELOW_USE_CASES},
    "submit": {"solve", "puzzle", *BELOW_USE_CASES},
    "puzzle": BELOW_USE_CASES,
    "standings": BELOW_USE_CASES,
    "show": {"solve", *BELOW_USE_CASES},
    "survey": FOUNDATION,
    "solve": BELOW_USE_CASES,
    "report": FOUNDATION,
    "site": {"page", *FOUNDATION},
    "page": {"model", "base"},
    "printout": {"model", "base"},
    "compile": {"diagnose", *FOUNDATION},
    "diagnose": FOUNDATION,
    "exec": {"harness/protocol.h", *FOUNDATION},
    "workspace": {"model", "base"},
    "model": {"base"},
    "base": set(),
    "harness": set(),
}


def includes(folder):
    for path in folder.rglob("*.[ch]"):
        for name in re.findall(r'(?m)^\s*#\s*include\s*["<](.*?)[">]', path.read_text()):
            yield path, name


def files_that_mention(pattern):
    paths = (path for path in RUNNER.rglob("*.[ch]") if re.search(pattern, path.read_text()))
    return {str(path.relative_to(RUNNER)) for path in paths}


class Layers(unittest.TestCase):
    def test_the_runners_folders(self):
        folders = {path.name for path in RUNNER.iterdir() if path.is_dir()}
        self.assertEqual(folders, set(MAY_INCLUDE))
        for layer, allowed in MAY_INCLUDE.items():
            for path, name in includes(RUNNER / layer):
                target = name.split("/")[0]
                if target in set(MAY_INCLUDE) - {layer}:
                    self.assertTrue({target, name} & allowed, f"{path} includes {name}")

    def test_no_circle_between_files(self):
        """NAME.c and NAME.h count as one file."""
        uses = {}
        for path, name in includes(RUNNER):
            found = [each for each in (RUNNER / name, path.parent / name) if each.is_file()]
            used = {each.with_suffix("") for each in found} - {path.with_suffix("")}
            uses.setdefault(path.with_suffix(""), set()).update(used)
        self.assertTrue(any(uses.values()))
        graphlib.TopologicalSorter(uses).prepare()  # its error names the circle

    def test_files_that_are_compiled_as_one_unit_share_no_static_variable(self):
        """Two of one name and type would become one, in silence."""
        lists = re.findall(r'(?m)^    "(.*\.c)",$', (RUNNER / "compile/toolkit.c").read_text())
        units = [[ROOT / "common" / name for name in names.split()] for names in lists]
        self.assertEqual(len(units), 2)
        found = []
        for unit in *units, (RUNNER / "harness").glob("*.c"):
            names = [name for path in unit
                     for line in re.findall(r"(?m)^static [^(\n]*;", path.read_text())
                     for name in re.findall(r"(?<!=)[ *]([a-z]\w*)(?:\[\w*\])?(?: =|[,;])", line)]
            self.assertEqual([name for name in names if names.count(name) > 1], [])
            found += names
        self.assertIn("started_ns", found)

    def test_no_relative_include(self):
        """The harness is compiled from its own folder, so it names its headers without one."""
        for folder in "runner", "common", "days":
            for path, name in includes(ROOT / folder):
                self.assertFalse({".", ".."} & set(name.split("/")), f"{path} includes {name}")
        for path, name in includes(RUNNER):
            if path.parent.name != "harness":
                self.assertFalse((path.parent / name).exists(), f"{path} includes {name}")

    def test_a_status_is_decided_in_one_place(self):
        self.assertEqual(files_that_mention(r"(part|\])(->|\.)status = "), {"solve/judge.c"})

    def test_the_toolkit_and_the_days_know_nothing_of_the_runner(self):
        for folder in "common", "days":
            for path, name in includes(ROOT / folder):
                self.assertNotIn(name.split("/")[0], {*MAY_INCLUDE, "runner"}, path)
