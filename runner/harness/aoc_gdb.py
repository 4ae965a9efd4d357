"""Teaches gdb the toolkit. `aoc debug` loads it, and `source` does so in any other session.

A container has no type name, so it is known by the names of its fields.
"""

import contextlib
import os
import re
from typing import Dict, Iterable, Iterator, List, Optional, Set, Tuple

import gdb

RESOURCES = os.path.dirname(os.path.dirname(os.path.dirname(os.path.abspath(__file__))))
OWN_FOLDERS = os.path.join(RESOURCES, "common/"), os.path.join(RESOURCES, "runner/harness/")
MOST_ROWS, MOST_COLUMNS = 200, 500


class Text:
    def __init__(self, data: gdb.Value, length: int) -> None:
        self.data, self.length = data, length

    def to_string(self) -> object:
        return self.data.lazy_string("utf-8", self.length) if self.length else ""

    def display_hint(self) -> str:
        return "string"


class Items:
    """For a map, keys and values alternate."""

    def __init__(self, title: str, values: Iterable[object], hint: str = "array") -> None:
        self.title, self.values, self.hint = title, values, hint

    def to_string(self) -> str:
        return self.title

    def children(self) -> Iterator[Tuple[str, object]]:
        return ((f"[{index}]", value) for index, value in enumerate(self.values))

    def display_hint(self) -> str:
        return self.hint


class Picture:
    def __init__(self, title: str, rows: Iterable[gdb.Value], width: int) -> None:
        self.title, self.rows, self.width = title, rows, width

    def to_string(self) -> str:
        lines = [self.title]
        for row, _ in zip(self.rows, range(MOST_ROWS)):
            cells = bytes(gdb.selected_inferior().read_memory(row, min(self.width, MOST_COLUMNS)))
            lines.append("".join(chr(c) if 32 <= c < 127 else f"\\{c:o}" for c in cells))
        return "\n".join(lines)


def field_names(of: gdb.Type) -> Set[str]:
    of = of.strip_typedefs()
    if of.code not in (gdb.TYPE_CODE_STRUCT, gdb.TYPE_CODE_UNION):
        return set()
    names = ({field.name} if field.name else field_names(field.type) for field in of.fields())
    return set().union(*names)


def grid_printer(grid: gdb.Value) -> object:
    cells, width, height = grid["cells"], int(grid["width"]), int(grid["height"])
    title, cell = f"Grid of {width} x {height}", cells.type.target()
    rows = (cells + y * width for y in range(height if width > 0 else 0))
    if str(cell.unqualified()) == "char":
        return Picture(title, rows, width)
    return Items(title, (row.cast(cell.array(width - 1).pointer()).dereference() for row in rows))


def printer_of(value: gdb.Value) -> Optional[object]:
    """A variable that has not been set yet may hold anything, and is then shown as it is."""
    fields = field_names(value.type)
    if fields >= {"cells", "width", "height", "source"}:
        return grid_printer(value) if value["width"] >= 0 and value["height"] >= 0 else None
    if "len" not in fields:
        return None
    if value.type.strip_typedefs().tag == "AocStrBuf" or fields == {"data", "len"} and \
            str(value["data"].type) == "const char *":
        return Text(value["data"], int(value["len"])) if value["len"] >= 0 else None
    is_vec, is_deque = fields == {"items", "len", "cap"}, fields == {"ring", "len", "cap", "head"}
    is_table = fields == {"table", "items", "len", "aoc_kind"}
    if not (is_vec or is_deque or is_table) or not 0 <= int(value["len"]) < 2**40:
        return None
    length = int(value["len"])
    if is_deque:
        ring, head, cap = value["ring"], int(value["head"]), max(int(value["cap"]), 1)
        return Items(f"Deque of {length}", (ring[(head + at) % cap] for at in range(length)))
    if value["items"].type.strip_typedefs().code != gdb.TYPE_CODE_PTR:
        return None
    items = (value["items"][at] for at in range(length))
    if is_table and field_names(value["items"].type.target()) == {"key", "value"}:
        halves = (item[half] for item in items for half in ("key", "value"))
        return Items(f"Map of {length}", halves, "map")
    return Items(f"{'Vec' if is_vec else 'Set'} of {length}", items)


class InfoLocals(gdb.Command):
    """Show the local variables of this frame, without those of the toolkit's macros.
Usage: info locals [NAMEREGEXP]"""

    def invoke(self, argument: str, from_tty: bool) -> None:
        if not gdb.selected_thread():
            raise gdb.GdbError("No frame selected.")
        frame = gdb.selected_frame()
        found: Dict[str, gdb.Symbol] = {}
        block = frame.block()
        while block:
            for symbol in block:
                if symbol.is_variable and re.search(argument or "^(?!aoc_)", symbol.name):
                    found.setdefault(symbol.name, symbol)
            block = None if block.function else block.superblock
        lines: List[str] = []
        for name, symbol in found.items():
            try:
                lines.append(f"{name} = {symbol.value(frame)}")
            except gdb.error as error:
                lines.append(f"{name} = <{error}>")
        gdb.write("\n".join(lines or ["No locals."]) + "\n")


def is_users(frame: gdb.Frame) -> bool:
    source = frame.find_sal().symtab
    path = source.fullname() if source else ""
    return os.path.isfile(path) and not path.startswith((*OWN_FOLDERS, "/usr/include/"))


def on_stop(event: gdb.StopEvent) -> None:
    """After a crash or Ctrl-C, goes up to the user's line."""
    frame = gdb.newest_frame() if isinstance(event, gdb.SignalEvent) else None
    while frame and not is_users(frame):
        frame = frame.older()
    if frame and frame != gdb.newest_frame():
        frame.select()
        gdb.execute("frame")


def keep_step_in_users_code() -> None:
    commands = ["set debug-file-directory", "skip -rfunction ^(std|__gnu_cxx)::"]
    for own in OWN_FOLDERS:
        commands += [f'skip -gfile "{os.path.join(folder, "*")}"' for folder, _, _ in os.walk(own)]
    for command in commands:
        gdb.execute(command, to_string=True)


def start_in_the_day() -> None:
    """A bare line number, as in `break 9`, would otherwise be one of the harness's main()."""
    gdb.events.before_prompt.disconnect(start_in_the_day)
    for name in "part1", "part2":
        with contextlib.suppress(gdb.error):
            gdb.execute(f"list {name}", to_string=True)


gdb.events.before_prompt.connect(start_in_the_day)
gdb.pretty_printers.append(printer_of)
gdb.events.stop.connect(on_stop)
InfoLocals("info locals", gdb.COMMAND_STACK)
keep_step_in_users_code()
