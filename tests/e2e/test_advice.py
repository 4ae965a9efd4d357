"""What the compiler itself says about calls of the toolkit."""

import os
import re
import subprocess
import unittest

from support import ROOT

CC = os.environ.get("CC", "cc").split()
IS_CLANG = "clang" in subprocess.check_output([*CC, "--version"], text=True)
# clang always compiles C++ too, while gcc may have been installed without g++.
CXX = CC if IS_CLANG else os.environ.get("CXX", "c++").split()

PRELUDE = """#include <aoc.h>
#include <aoc/bitgrid.h>
typedef struct { int rows[2]; double weight; } Key;
typedef struct {
    Set(Point) set; Map(Point, int) map; Map(Key, Str) keyed; Deque(Point) deque; Heap(Point) heap;
    Search(Point) search; Cycle(int) cycle; BitSet bits; UnionFind groups; Intervals ranges;
} Containers;
"""

VARIABLES = ("Puzzle *puzzle, Str s, StrBuf buf, Grid g, Point p, Point *q, Box box, Ints v, "
             "Points ps, Congruence c, int x, int y, int64_t n, double d, char *name, "
             "Containers k")

# Each slip, and what the first error at its line must say.
SLIPS = {
    'parse_as(s, "{}", x)': "write &x",
    'parse_as(s, "{} {}", &x, n)': "write &n",
    'parse_try(s, "{}", s)': "write &s",
    'parse_next_ints(&s, x)': "write &x",
    'parse_as(s, "{}", &name)': "read a word into a Str",
    'char word[9]; parse_as(s, "{}", word)': "read a word into a Str",
    'parse_as(s, "{}", &d)': "an integer or a char",
    'parse_try(s, "noop")': "use str_eq()",
    'parse_fields(s)': "too few arguments",
    'str_join(&ps, ",")': "can be joined",
    'Str *word = &s; printf("%.*s", STR_ARG(word))': "write * before the pointer",
    'parse_ints(&s)': "leave out the &",
    'parse_each_line(line, puzzle) x++': "puzzle->input",
    'str_eq(buf, "a")': "strbuf_str(&buf)",
    'str_to_int(s, n)': "as in &number",
    'grid_at(g, x, y) = 1': "write (Point){x, y}",
    'grid_at(g, q) = 1': "*p for a pointer",
    'grid_contains(g, x, y)': "write (Point){x, y}",
    "grid_get(g, x, y, '#')": "as in (Point){x, y}",
    'grid_at(&g, p) = 1': "leave out the &",
    'grid_each(at, &g) x++': "leave out the &",
    "grid_find(&g, 'S')": "leave out the &",
    'grid_find(g, "S")': "one character",
    'grid_new(x, y, ".")': "one character",
    'point_each_neighbor4(next, x, y) x++': "write (Point){x, y}",
    'point_polygon_area(&v)': "container of Points",
    'math_sum(&ps)': "must be integers",
    'Ints *all = &v; math_sum(&all)': "leave out the &",
    'math_abs(d)': "fabs()",
    'math_max(n, v.items)': "write * before a pointer",
    'vec_push(v, 1)': "write & before",
    'Ints *all = &v; vec_push(&all, 1)': "leave out the &",
    'vec_push(&ps, q)': "with * before a pointer",
    'vec_push(&k.set, p)': "this takes a Vec",
    'vec_push(puzzle->state, 1)': "its type first",
    'vec_at(&v, &x) = 1': "this takes a number",
    'vec_sort(&ps)': "vec_sort_by(",
    'vec_max(&ps)': "vec_min_by(",
    'set_add(&k.set, x, y)': "as in (Point){x, y}",
    'map_put(&k.map, x, y, 1)': "as in (Point){x, y}",
    'map_get(&k.map, p)': "too few arguments",
    'deque_pop_front(k.deque)': "write & before",
    'heap_push(&k.heap, p, 1)': "order of the arguments",
    'search_each(at, k.search) x++': "write & before",
    'answer_int(map_find(&k.map, p))': "write * before a pointer",
    'answer_str(g)': "grid_text(grid)",
    'answer_picture(&g)': "a Grid, a Str",
    'parse_int(x)': "str_concat(x)",
    'str_find(s, n)': "a Str or a C string",
    'str_concat(x, p)': "fields of a struct",
    'math_min(&v)': "too few arguments",
    'math_sum_of(vec_each(item, &v), item)': "write * before a pointer",
    'math_max_of(vec_each(item, &v), d)': "must be an integer",
    'vec_collect(v, str_each(letter, s), letter)': "write & before",
    'vec_collect(&ps, str_each(letter, s), letter)': "wrong type",
    'vec_remove_if(at, &k.set, at->x)': "set_ and map_ calls",
    'vec_sort_by_keys(at, &ps, *at)': "fields of a struct",
    'math_eq(q, q)': "write * before a pointer",
    'math_eq(p, box)': "wrong type",
    'math_eq(v, v)': "vec_key()",
    'math_swap(x, y)': "as in &a, &b",
    'math_swap(&x, &n)': "of one type",
    'grid_pad(g, 1, "#")': "one character",
    'bool open(char, char); GridSteps steps; grid_bfs(steps, p, open)': "take their type",
}

CORRECT = r"""
    Str word;
    char letter, line[] = "a 1";
    parse_as(line, "{} {}", &letter, &x);
    parse_as(s, name, &word, &n);
    x += parse_try(puzzle->input, "%{} -> {}", &word, &ps.items[y].x) + parse_next_uints(&s, &y);
    parse_each_line(each, line) parse_each_field(field, each, ",") n += parse_int(field);
    str_each_line(each, str_slice(str_trim(line), 0, 2)) printf("%.*s\n", STR_ARG(each));
    strbuf_add(&buf, str_join(parse_words(str_repeat("a ", 2)), str_repeat(s, x, ",")));
    x += str_compare(s, "a") + str_to_int("1", &y) + (int)str_count(s, "a");
    g = grid_pad(grid_crop(grid_parse(line, 0), box_grow(box, x)), 1, '#');
    GridOf(int) steps = grid_like(int, g);
    grid_each(at, g)
        point_each_neighbor8(next, at)
            grid_at(steps, grid_wrap(g, next)) += grid_get(g, (Point){x, y}, '#');
    *q = point_add(point_scale(point_turn_left(p), n), grid_find(g, 'S'));
    point3_each_neighbor6(next, point3_rotate((Point3){x, y, 1}, 3)) n += next.z;
    n += box_area(box) + box3_volume(box3_of((Point3){0}, point3_parse_all(s).items[0]));
    d += point_polygon_area(&ps) + point_polygon_contains(&ps, p);
    n += math_sum(&v) + math_product(parse_ints(s)) + math_mod(n, 7) + math_crt(&c, n, 9);
    printf("%f %s\n", math_max(d, math_min(n, 2u)), letters_read(grid_text(g)).data);
    map_put(&k.keyed, (Key){0}, "none");
    map_put(&k.map, (Point){map_get(&k.map, p, 0), (int)vec_key(&ps).len}, n);
    set_each(at, &k.set) if (set_add(&k.set, *at)) set_remove(&k.set, *at);
    map_each(entry, &k.map) heap_push(&k.heap, entry->value, entry->key);
    deque_each(at, &k.deque) deque_push_back(&k.deque, heap_pop(&k.heap));
    search_each(at, &k.search) search_step_toward(&k.search, x, n, vec_pop(&ps));
    search_path_states(&k.search, &ps, vec_max_by(at, &ps, at->y));
    vec_sort_with(a, b, &ps, a->x < b->x);
    map_sort_by(entry, &k.keyed, entry->key.weight);
    intervals_add(&k.ranges, (Interval){vec_at(&v, x), cycle_found(&k.cycle, x, n)});
    bitset_each(bit, &k.bits) unionfind_join(&k.groups, bit, bitset_count(&k.bits));
    answer_note(x ? answer_int(n) : answer_str(name), "%d", x);
    n += math_sum_of(box_each(at, box) if (at.x), math_count_of(str_each(each, s), each == at.y));
    n += math_max_of(vec_each(each, parse_ints(s)), math_min(*each, x, 3)) + math_sum(line);
    vec_collect(&v, box3_each(at, (Box3){0}), vec_index(&ps, p) + math_eq(p, *q));
    map_sort_by_keys(entry, &k.keyed, entry->value, entry->key.weight);
    set_remove_if(at, &k.set, str_contains(str_concat(at->x, ',', name, d), '1'));
    math_swap(&p, q);
    steps = grid_pad(grid_rotate(steps), 1, grid_count(steps, x) + grid_get(steps, p, 0));
    answer_picture(grid_plot(&k.set));
    s = str_trim((name));
    if (n) str_reject(s, "%d", x)
"""


def diagnostics(bodies, *flags):
    """The compiler's messages as (line, kind, text), with the first body on line 1."""
    source = PRELUDE + "#line 1\n" + "".join(
        f"void f{i}({VARIABLES}) {{ {body}; }}\n" for i, body in enumerate(bodies))
    own = "-ferror-limit=0" if IS_CLANG else "-ftrack-macro-expansion=0"
    output = subprocess.run([*CC, "-fsyntax-only", own, *flags, f"-I{ROOT}/common", "-xc", "-"],
                            input=source, capture_output=True, text=True).stderr
    found = re.findall(r"^(\S+?):(\d+):\d+: (error|warning|note): (.*)", output, re.M)
    return [(int(line) if file == "<stdin>" else 0, kind, text) for file, line, kind, text in found]


class Advice(unittest.TestCase):
    def test_the_first_error_says_what_to_write(self):
        found = diagnostics(SLIPS)
        for line, (slip, advice) in enumerate(SLIPS.items(), 1):
            with self.subTest(slip):
                first = next(text for at, kind, text in found if (at, kind) == (line, "error"))
                self.assertIn(advice, first)
                self.assertNotRegex(first, "(?i)aoc_")

    def test_correct_code_draws_no_warning(self):
        for standard, checked in (("gnu17", 1), ("c2x", 0)):
            flags = "-Wall", "-Wextra", "-Wpedantic", "-Wshadow", "-O2", f"-std={standard}"
            self.assertEqual(diagnostics([CORRECT], *flags, f"-DAOC_CHECKED={checked}"), [])

    def test_the_day_interface_is_also_cpp(self):
        source = """#include <aoc/day.h>
            static void prepare(Puzzle *puzzle) { puzzle_reject(puzzle, 0, "no"); }
            static Answer part1(Puzzle *puzzle) { return answer_int(puzzle->input.len); }
            static Answer part2(Puzzle *) { return answer_str("text"); }
            AOC_DAY(.prepare = prepare, .part2 = part2, .part1 = part1, .sample_size = 7);
            static_assert(aoc_day_entries.part2 == part2 && aoc_day_entries.sample_size == 7, "");
        """
        flags = "-xc++", "-std=c++14", "-fsyntax-only", "-Wall", "-Wextra", "-Wpedantic"
        result = subprocess.run([*CXX, *flags, f"-I{ROOT}/common", "-"],
                                input=source, capture_output=True, text=True)
        self.assertEqual((result.returncode, result.stderr), (0, ""))
