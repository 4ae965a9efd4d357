#!/usr/bin/env python3
"""Times days that are written as the manual teaches against the same algorithms on raw arrays.

Each pair in days/ is a day and its variant `raw`. `aoc bench` builds both and runs them in turn on
a generated input, and their answers must agree.
"""
import argparse
import json
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent


def run(aoc: Path, *arguments: str) -> str:
    done = subprocess.run([aoc, *arguments], cwd=HERE, stdout=subprocess.PIPE, text=True)
    if done.returncode != 0:
        sys.exit(f"aoc {' '.join(arguments)} failed\n{done.stdout}")
    return done.stdout


def measure(aoc: Path, pair: str, seconds: str) -> dict[str, float]:
    """The time of each variant in milliseconds."""
    with tempfile.NamedTemporaryFile("w") as file:
        file.write(run(aoc, "generate", pair))
        file.flush()
        report = run(aoc, "bench", pair, "--input", file.name, "--part", "1", "--time", seconds,
                     "--json")
    results = json.loads(report)["results"]
    answers = {result["variant"]: result["parts"][0]["answer"] for result in results}
    if len(set(answers.values())) != 1 or None in answers.values():
        sys.exit(f"the variants of {pair} do not agree: {answers}")
    return {result["variant"]: result["total"]["ns"] / 1e6 for result in results}


def main() -> None:
    pairs = sorted(path.name.split(".")[0] for path in HERE.glob("days/*.raw.c"))
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pairs", nargs="*", default=pairs, metavar="PAIR")
    parser.add_argument("--aoc", type=Path, default=HERE.parent.parent / "aoc",
                        help="the aoc of another checkout, whose toolkit is then measured")
    parser.add_argument("--time", default="1", help="seconds for each side of a pair")
    options = parser.parse_args()

    print(f"{'Pair':<12}{'Natural':>12}{'Raw':>12}{'Ratio':>8}")
    ratios = []
    for pair in options.pairs:
        times = measure(options.aoc.resolve(), pair, options.time)
        natural, raw = times.pop("default"), times.pop("raw")
        ratios.append(natural / raw)
        others = "".join(f"   {natural / ms:.2f} times `{name}`" for name, ms in times.items())
        print(f"{pair:<12}{natural:9.3f} ms{raw:9.3f} ms{ratios[-1]:8.2f}{others}", flush=True)
    print(f"{'Geometric mean':<36}{statistics.geometric_mean(ratios):8.2f}")


if __name__ == "__main__":
    main()
