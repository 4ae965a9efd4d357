#!/usr/bin/env python3
"""Scores the guesses of `aoc examples` on saved pages. docs/site.md has the figures."""

import argparse
import configparser
import shutil
import subprocess
import tempfile
from collections import Counter, namedtuple
from pathlib import Path

Example = namedtuple("Example", "text part1 part2")


def tidy(lines):
    return "\n".join(line.rstrip() for line in lines).strip("\n")


def published(path):
    """The text, a line for each part's answer, and perhaps comments."""
    lines = path.read_text(encoding="utf-8").splitlines()
    while not lines[-1].strip() or lines[-1].startswith("#"):
        lines.pop()
    return Example(tidy(lines[:-2]), *(line.split("#")[0].strip() for line in lines[-2:]))


def guessed(path):
    if not path.exists():
        return Example(None, None, None)
    ini = configparser.ConfigParser(interpolation=None)
    ini.read_string("[top]\n" + path.with_suffix(".ini").read_text(encoding="utf-8"))
    text = tidy(path.read_text(encoding="utf-8").splitlines())
    return Example(text, ini["top"].get("part1"), ini["top"].get("part2"))


def guesses(options, year, day):
    """What aoc saves for each part."""
    source = options.pages / str(year) / "day" / str(day)
    with tempfile.TemporaryDirectory() as root:
        folder = Path(root, "inputs", str(year), f"{day:02}")
        folder.mkdir(parents=True)
        Path(root, "aoc.ini").touch()
        shutil.copy(source / "index.html", folder / "puzzle.html")
        if not options.no_input:
            shutil.copy(source / "input", folder / "input.txt")
        command = [options.aoc.resolve(), "examples", f"{year}/{day}", "--offline"]
        subprocess.run(command, cwd=root, check=True, capture_output=True)
        first, second = guessed(folder / "example.txt"), guessed(folder / "example2.txt")
    return first, second if second.text else first


def score(options, year, day):
    first, second = guesses(options, year, day)
    known = list(map(published, options.examples.glob(f"{year}/{day:02}/*.txt")))
    marks = {
        "pages": True,
        "block": any(first.text == each.text for each in known),
        "block and part 1": any(first[:2] == each[:2] for each in known),
        "part 2 guessed": second.part2 is not None,
        "block and part 2": any(second[::2] == each[::2] for each in known),
    }
    if options.verbose:
        misses = ", ".join(name for name, hit in marks.items() if not hit)
        print(f"{year}/{day:02}", misses or "right", sep="  ")
    return marks


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pages", type=Path, help="a clone of Sonnenhut/aoc-dump")
    parser.add_argument("examples", type=Path, help="tests/ in wimglenn/advent-of-code-wim")
    parser.add_argument("years", type=int, nargs="+")
    parser.add_argument("--aoc", type=Path, default=Path("build/aoc"))
    parser.add_argument("--no-input", action="store_true", help="guess from the page alone")
    parser.add_argument("--verbose", action="store_true", help="list each day's misses")
    options = parser.parse_args()
    totals = Counter()
    for year in options.years:
        for day in range(1, 26):
            totals.update({name: int(hit) for name, hit in score(options, year, day).items()})
    for name, count in totals.items():
        print(f"{count:4}  {name}")


if __name__ == "__main__":
    main()
