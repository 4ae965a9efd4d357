"""Input files: every way to save a good one, and a clear error for each bad one."""

import gzip

from support import LENGTH_DAY, ROOT, AocTest

HILL = (ROOT / "inputs/2022/12/test.txt").read_text()
GROVE = (ROOT / "inputs/2022/23/test.txt").read_text()


def spellings(text):
    crlf = text.replace("\n", "\r\n")
    return {
        "CRLF": crlf.encode(),
        "CR": text.replace("\n", "\r").encode(),
        "BOM": text.encode("utf-8-sig"),
        "UTF-16": crlf.encode("utf-16"),
        "UTF-16 BE": ("\ufeff" + text).encode("utf-16-be"),
        "no final newline": text.rstrip("\n").encode(),
    }


def layouts(text):
    return {
        "trailing spaces": text.replace("\n", " \t\n", 2).encode(),
        "blank lines": f"\n \n{text}\n\n".encode(),
        "indented": "".join(f"    {line}\n" for line in text.splitlines()).encode(),
    }


class Grids(AocTest):
    """The bundled days, from outside any workspace."""

    def solve(self, day, content, *args, **options):
        path = self.write("grid.txt", content)
        return self.parts("run", day, "--input", path, *args, cwd=self.home, **options)

    def test_a_grid_gives_one_answer_however_it_was_saved(self):
        for day, text, answers in (12, HILL, ["31", "28"]), (23, GROVE, ["87", "9"]):
            for name, content in {**spellings(text), **layouts(text)}.items():
                with self.subTest(name, day=day):
                    self.assertEqual([part["answer"] for part in self.solve(day, content)], answers)

    def test_a_bad_grid_has_a_file_a_line_and_a_cause(self):
        for content, line, cause in [
            (HILL.replace("hhh", "hh"), 2, "9 cells"),
            (HILL.replace("q", "?"), 3, "'?'"),
            ("My hill\n" + HILL, 1, "'M'"),
            (HILL.replace("S", "a"), 1, "no 'S'"),
            (HILL.replace("E", "z"), 1, "no 'E'"),
            (HILL.replace("p", "S"), 3, "second 'S'"),
            (HILL.replace("o", "E"), 4, "second 'E'"),
            ("SaaE\n", 1, "no route"),
            (b"", 1, "empty"),
            (b" \r\n\r\n", 1, "empty"),
            (gzip.compress(HILL.encode()), 1, "binary"),
            ("Puzzle inputs differ by user.  Please log in.\n", 1, "error page"),
            ("<!DOCTYPE html>\n<html></html>\n", 1, "web page"),
        ]:
            with self.subTest(cause):
                for part in self.solve(12, content, status=1):
                    error = part["error"]
                    self.assertEqual((part["status"], error["line"]), ("error", line))
                    self.assertEqual(error["file"], str(self.root / "grid.txt"))
                    self.assertIn(cause, error["message"])


class Files(AocTest):
    def test_a_day_sees_plain_utf8_with_its_spaces_and_blank_lines(self):
        self.add_day("""
            #include <aoc.h>
            static Answer part1(Puzzle *puzzle) { return answer_text("%s", puzzle->input.data); }
            AOC_DAY(.part1 = part1);
        """)
        text = "  é🎄\n\n<b \n"
        for name, content in spellings(text).items():
            with self.subTest(name):
                self.write("inputs/2022/01/input.txt", content)
                self.assertEqual(self.answers("run", 1)[0], text)

    def test_a_missing_file_and_a_folder(self):
        self.add_day(LENGTH_DAY)
        for name, cause in ("none.txt", "No such file"), ("days", "Is a directory"):
            self.assertRegex(self.aoc("run", 1, "--input", name, status=1).stderr,
                             f"{name}.*{cause}")

    def test_the_size_limit_at_its_edge(self):
        self.add_day(LENGTH_DAY)
        limit = 256 << 20
        with open(self.root / "big.txt", "wb") as big:
            for _ in range(256):
                big.write(b"1234567\n" * (1 << 17))
            big.flush()
            self.assertEqual(self.answers("run", 1, "--part=1", "--input=big.txt"), [str(limit)])
            big.write(b"\n")
        refusal = self.aoc("run", 1, "--input=big.txt", status=1).stderr
        self.assertIn("big.txt: the file is larger than the limit of 256 MiB", refusal)
