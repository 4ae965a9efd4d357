"""Prints a compile_commands.json without the commands that give the compiler the same text again.

Many files are compiled several times, and clang-tidy would analyse each once for every command.
Usage: distinct_commands.py compile_commands.json
"""

import json
import shlex
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

Command = dict[str, str]


def preprocessed(command: Command) -> bytes:
    """The text that is compiled, but for a day's symbol and what the C library inlines."""
    words = shlex.split(command["command"])
    flags = [word for word in words[:words.index("-MD")] if "AOC_DAY_SYMBOL" not in word]
    return subprocess.run([*flags, "-O0", "-E", "-P", command["file"]], cwd=command["directory"],
                          stdout=subprocess.PIPE, check=True).stdout


def distinct(commands: list[Command]) -> list[Command]:
    return commands if len(commands) == 1 else list({preprocessed(c): c for c in commands}.values())


by_file: dict[Path, list[Command]] = defaultdict(list)
for each in json.loads(Path(sys.argv[1]).read_bytes()):
    by_file[Path(each["directory"], each["file"]).resolve()].append(each)
json.dump([each for commands in by_file.values() for each in distinct(commands)], sys.stdout)
