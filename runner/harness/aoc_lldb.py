"""Teaches lldb those of the toolkit's types that have a name. `aoc debug` loads it."""

import json

import lldb

MOST_BYTES = 1 << 16


def read(value: lldb.SBValue, field: str, length: int) -> str:
    start = value.GetChildMemberWithName(field).GetValueAsUnsigned()
    found = length > 0 and value.process.ReadMemory(start, min(length, MOST_BYTES), lldb.SBError())
    return (found or b"").decode(errors="replace")


def number(value: lldb.SBValue, field: str) -> int:
    return value.GetChildMemberWithName(field).GetValueAsSigned()


def text(value: lldb.SBValue, _: object) -> str:
    return json.dumps(read(value, "data", number(value, "len")), ensure_ascii=False)


def grid(value: lldb.SBValue, _: object) -> str:
    width, height = number(value, "width"), number(value, "height")
    cells = read(value, "cells", width * height)
    rows = (cells[at:at + width] for at in range(0, len(cells), max(width, 1)))
    return "\n".join([f"{width} x {height}", *rows])


def __lldb_init_module(debugger: lldb.SBDebugger, _: object) -> None:
    debugger.HandleCommand(f"type summary add -F {__name__}.text AocStr AocStrBuf")
    debugger.HandleCommand(f"type summary add -F {__name__}.grid AocGrid")
