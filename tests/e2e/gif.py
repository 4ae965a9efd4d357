"""Reads an animated GIF, to see what a viewer would show."""

import io
import struct


def unpack(data, least_bits):
    """Undoes LZW."""
    clear = 1 << least_bits
    out, previous = bytearray(), None
    table, width = [], least_bits + 1
    bits = held = 0
    for byte in data:
        bits |= byte << held
        held += 8
        while held >= width:
            code, bits, held = bits & (1 << width) - 1, bits >> width, held - width
            if code == clear:
                table = [bytes([index & 255]) for index in range(clear + 2)]
                width, previous = least_bits + 1, None
                continue
            if code == clear + 1:
                return out
            entry = table[code] if code < len(table) else previous + previous[:1]
            if previous and len(table) < 4096:
                table.append(previous + entry[:1])
                width += len(table) == 1 << width and width < 12
            out += entry
            previous = entry
    raise ValueError("the image has no end")


def read_blocks(file):
    return b"".join(iter(lambda: file.read(file.read(1)[0]), b""))


def read_table(file, flags):
    count = 2 << (flags & 7) if flags & 0x80 else 0
    return [int.from_bytes(file.read(3), "big") for _ in range(count)]


def frames(path):
    """Yields each frame's rows of 0xRRGGBB, and how many milliseconds it stays."""
    file = io.BytesIO(path.read_bytes())
    signature, width, height, flags = struct.unpack("<6sHHB2x", file.read(13))
    assert signature == b"GIF89a"
    shared = read_table(file, flags)
    rows = [[None] * width for _ in range(height)]
    while (kind := file.read(1)) != b";":
        if kind == b"!":
            label, data = file.read(1), read_blocks(file)
            if label == b"\xf9":
                control, delay, unchanged = struct.unpack("<BHB", data)
            continue
        left, top, across, _, flags = struct.unpack("<4HB", file.read(9))
        table = read_table(file, flags) or shared
        least_bits = file.read(1)[0]
        for at, index in enumerate(unpack(read_blocks(file), least_bits)):
            if not (control & 1 and index == unchanged):
                rows[top + at // across][left + at % across] = table[index]
        yield [row[:] for row in rows], 10 * delay
