"""Includes point one way, as docs/architecture.md says."""

import re
import unittest

from support import ROOT

BELOW = {"workspace", "base"}
MAY_INCLUDE = {
    "cli": {"compile", "exec", "report", "site", *BELOW},
    "compile": BELOW,
    "exec": {"harness/protocol.h", *BELOW},
    "report": BELOW,
    "site": BELOW,
    "workspace": {"base"},
    "base": set(),
    "harness": set(),
}


def includes(folder):
    for path in folder.rglob("*.[ch]"):
        for name in re.findall(r'(?m)^#include ["<](.*)[">]', path.read_text()):
            yield path.relative_to(ROOT), name


class Layers(unittest.TestCase):
    def test_the_runner(self):
        folders = {path.name for path in (ROOT / "runner").iterdir() if path.is_dir()}
        self.assertEqual(folders, set(MAY_INCLUDE))
        for layer, allowed in MAY_INCLUDE.items():
            for path, name in includes(ROOT / "runner" / layer):
                target = name.split("/")[0]
                if target in {*MAY_INCLUDE, ".."} - {layer}:
                    self.assertTrue({target, name} & allowed, f"{path} includes {name}")

    def test_the_toolkit_and_the_days_know_nothing_of_the_runner(self):
        for folder in "common", "days":
            for path, name in includes(ROOT / folder):
                self.assertNotIn(name.split("/")[0], {*MAY_INCLUDE, "runner"}, path)
