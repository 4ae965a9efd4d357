#!/usr/bin/env python3
"""Scores the guesses of `aoc examples` on saved pages. docs/figures.md has the figures."""

import argparse
import configparser
import shutil
import subprocess
import tempfile
from collections import Counter, namedtuple
from pathlib import Path

DAYS = {"all": range(1, 26), "odd": range(1, 26, 2), "even": range(2, 26, 2)}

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
    ini = configparser.ConfigParser(interpolation=None)
    ini.read_string("[top]\n" + path.with_suffix(".ini").read_text(encoding="utf-8"))
    text = tidy(path.read_text(encoding="utf-8").splitlines())
    return Example(text, ini["top"].get("part1"), ini["top"].get("part2"))


def guesses(options, year, day):
    """Every example that aoc saves."""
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
        return [guessed(path) for path in sorted(folder.glob("example*.txt"))]


def judge(answer, published_answers):
    if not published_answers:
        return "answers: block not published"
    if answer in published_answers:
        return "answers: right"
    return "answers: wrong" if published_answers - {"-", ""} else "answers: none published"


def score(options, year, day):
    known = list(map(published, options.examples.glob(f"{year}/{day:02}/*.txt")))
    marks = Counter(pages=1)
    for number, example in enumerate(guesses(options, year, day), 1):
        same = [each for each in known if each.text == example.text]
        found = Counter(["blocks: published" if same else "blocks: not published"])
        for part in 1, 2:
            if example[part] is not None:
                found[judge(example[part], {each[part] for each in same})] += 1
        if options.verbose and set(found) - {"blocks: published", "answers: right"}:
            print(f"{year}/{day:02} example {number}", example[1:], *found, sep="  ")
        marks += found
    return marks


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pages", type=Path, help="holds YEAR/day/D/index.html and input")
    parser.add_argument("examples", type=Path, help="tests/ in wimglenn/advent-of-code-wim")
    parser.add_argument("years", type=int, nargs="+")
    parser.add_argument("--days", choices=DAYS, default="all")
    parser.add_argument("--aoc", type=Path, default=Path("build/aoc"))
    parser.add_argument("--no-input", action="store_true", help="guess from the page alone")
    parser.add_argument("--verbose", action="store_true", help="list what is not known to be right")
    options = parser.parse_args()
    totals = Counter()
    for year in options.years:
        for day in DAYS[options.days]:
            if (options.pages / str(year) / "day" / str(day)).is_dir():
                totals += score(options, year, day)
    for name, count in sorted(totals.items()):
        print(f"{count:4}  {name}")


if __name__ == "__main__":
    main()
