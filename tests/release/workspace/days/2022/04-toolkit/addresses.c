// Every function has an address, and keeps its type.
#include "tour.h"

#include <aoc/bitgrid.h>
#include <aoc/host.h>
#include <aoc/lanes.h>

#define ADDRESS(Result, name, ...)                                                          \
    do {                                                                                    \
        _Static_assert(__builtin_types_compatible_p(__typeof__(name), Result(__VA_ARGS__)), \
                       #name);                                                              \
        Result (*volatile pointer)(__VA_ARGS__) = name;                                     \
        count += pointer != NULL;                                                           \
    } while (0)

void tour_addresses(void) {
    int count = 0;
    ADDRESS(void *, arena_alloc, ptrdiff_t count, size_t size, size_t align);
    ADDRESS(void *, arena_alloc_raw, ptrdiff_t count, size_t size, size_t align);
    ADDRESS(void *, arena_grow, void *block, ptrdiff_t old_count, ptrdiff_t new_count, size_t size,
            size_t align);
    ADDRESS(ArenaMark, arena_mark, void);
    ADDRESS(void, arena_limit, size_t bytes);
    ADDRESS(BitGrid, bitgrid_from, Grid grid, char cell);
    ADDRESS(uint64_t, bitgrid_read, BitGrid grid, Point p);
    ADDRESS(bool, bitgrid_has, BitGrid grid, Point p);
    ADDRESS(void, bitgrid_clear, BitGrid grid);
    ADDRESS(int64_t, bitgrid_count, BitGrid grid);
    ADDRESS(Box, bitgrid_bounds, BitGrid grid);
    ADDRESS(bool, bitset_has, const BitSet *set, ptrdiff_t number);
    ADDRESS(bool, bitset_remove, BitSet *set, ptrdiff_t number);
    ADDRESS(void, bitset_clear, BitSet *set);
    ADDRESS(BitSet, bitset_copy, const BitSet *set);
    ADDRESS(ptrdiff_t, bitset_count, const BitSet *set);
    ADDRESS(ptrdiff_t, bitset_next, const BitSet *set, ptrdiff_t from);
    ADDRESS(void, bitset_unite, BitSet *set, const BitSet *other);
    ADDRESS(void, bitset_intersect, BitSet *set, const BitSet *other);
    ADDRESS(void, bitset_subtract, BitSet *set, const BitSet *other);
    ADDRESS(Str, bitset_key, const BitSet *set);
    ADDRESS(int64_t, clock_ns, void);
    ADDRESS(Answer, answer_unsolved, void);
    ADDRESS(Answer, answer_int, int64_t value);
    ADDRESS(Answer, answer_uint, uint64_t value);
    ADDRESS(Answer, answer_text, const char *format, ...);
    ADDRESS(Answer, answer_str, AocStr text);
    ADDRESS(Answer, answer_picture, AocStr rows);
    ADDRESS(Answer, answer_note, Answer answer, const char *format, ...);
    ADDRESS(Answer, answer_approximate, Answer answer);
    ADDRESS(AocStr, answer_string, Answer answer);
    ADDRESS(void, puzzle_reject, Puzzle *puzzle, int64_t line, const char *format, ...);
    ADDRESS(void, puzzle_decline, Puzzle *puzzle, const char *format, ...);
    ADDRESS(int64_t, puzzle_param_int, Puzzle * puzzle, const char *name, int64_t fallback);
    ADDRESS(int64_t, puzzle_param_int_in, Puzzle * puzzle, const char *name, int64_t fallback,
            int64_t least, int64_t most);
    ADDRESS(double, puzzle_param_real, Puzzle *puzzle, const char *name, double fallback);
    ADDRESS(const char *, puzzle_param_text, Puzzle *puzzle, const char *name,
            const char *fallback);
    ADDRESS(void, puzzle_params_done, Puzzle *puzzle);
    ADDRESS(void, puzzle_progress, Puzzle *puzzle, int64_t done, int64_t total, const char *remark);
    ADDRESS(void, aoc_on_failure, void (*handler)(const AocFailure *));
    ADDRESS(void, aoc_fail, AocFailure failure, const char *format, ...);
    ADDRESS(void, aoc_vfail, AocFailure failure, const char *format, va_list args);
    ADDRESS(void, aoc_misuse, AocCaller caller, const char *format, ...);
    ADDRESS(ptrdiff_t, aoc_index, ptrdiff_t index, ptrdiff_t len, AocCaller caller);
    ADDRESS(ptrdiff_t, aoc_nonempty, ptrdiff_t len, const char *action, AocCaller caller);
    ADDRESS(Grid, grid_parse, Str text, const char *allowed);
    ADDRESS(Grid, grid_parse_ragged, Str text, char fill);
    ADDRESS(char, grid_get, Grid grid, Point p, char outside);
    ADDRESS(Point, grid_find, Grid grid, char cell);
    ADDRESS(Points, grid_find_all, Grid grid, char cell);
    ADDRESS(ptrdiff_t, grid_count, Grid grid, char cell);
    ADDRESS(Grid, grid_copy, Grid grid);
    ADDRESS(Grid, grid_rotate, Grid grid);
    ADDRESS(Grid, grid_flip, Grid grid);
    ADDRESS(Grid, grid_transpose, Grid grid);
    ADDRESS(Grid, grid_plot, const Point *points, ptrdiff_t count);
    ADDRESS(Str, grid_text, Grid grid);
    ADDRESS(void, grid_reject, Grid grid, Point p, const char *format, ...);
    ADDRESS(int64_t, aoc_rejected_line, const AocFailure *failure, Str input);
    ADDRESS(void, intervals_add, Intervals *set, Interval range);
    ADDRESS(void, intervals_remove, Intervals *set, Interval range);
    ADDRESS(bool, intervals_has, const Intervals *set, int64_t number);
    ADDRESS(Lanes, lanes_from_previous, Lanes lanes);
    ADDRESS(Lanes, lanes_from_next, Lanes lanes);
    ADDRESS(bool, lanes_any, Lanes lanes);
    ADDRESS(ByteLanes, lanes_load, const char *bytes);
    ADDRESS(uint64_t, lanes_signs, ByteLanes bytes);
    ADDRESS(Str, letters_read, Str picture);
    ADDRESS(void, parallel_for, ptrdiff_t count, void (*body)(ParallelTask *), void *context);
    ADDRESS(void, parallel_for_on, int threads, ptrdiff_t count, void (*body)(ParallelTask *),
            void *context);
    ADDRESS(int, parallel_threads, void);
    ADDRESS(Str, parse_next_block, Str * rest);
    ADDRESS(Str, parse_end, Str str);
    ADDRESS(Point, point_add, Point a, Point b);
    ADDRESS(Point, point_sub, Point a, Point b);
    ADDRESS(bool, point_eq, Point a, Point b);
    ADDRESS(Point, point_scale, Point p, int factor);
    ADDRESS(Point, point_turn_right, Point p);
    ADDRESS(Point, point_turn_left, Point p);
    ADDRESS(Point, point_sign, Point p);
    ADDRESS(int64_t, point_manhattan, Point a, Point b);
    ADDRESS(int64_t, point_chebyshev, Point a, Point b);
    ADDRESS(Point, point_direction, char name);
    ADDRESS(void, box_add, Box *box, Point p);
    ADDRESS(bool, box_contains, Box box, Point p);
    ADDRESS(int64_t, box_width, Box box);
    ADDRESS(int64_t, box_height, Box box);
    ADDRESS(Box, box_grow, Box box, int margin);
    ADDRESS(Point3, point3_add, Point3 a, Point3 b);
    ADDRESS(Point3, point3_sub, Point3 a, Point3 b);
    ADDRESS(Point3, point3_scale, Point3 p, int factor);
    ADDRESS(bool, point3_eq, Point3 a, Point3 b);
    ADDRESS(int64_t, point3_manhattan, Point3 a, Point3 b);
    ADDRESS(Point3, point3_rotate, Point3 p, int rotation);
    ADDRESS(void, box3_add, Box3 *box, Point3 p);
    ADDRESS(bool, box3_contains, Box3 box, Point3 p);
    ADDRESS(Box3, box3_grow, Box3 box, int margin);
    ADDRESS(uint64_t, random_bits, Random * random);
    ADDRESS(double, random_real, Random *random);
    ADDRESS(uint32_t, show_blend, uint32_t from, uint32_t to, double share);
    ADDRESS(Str, str_slice, Str str, ptrdiff_t from, ptrdiff_t to);
    ADDRESS(Str, str_trim, Str str);
    ADDRESS(Str, str_trim_start, Str str);
    ADDRESS(Str, str_trim_end, Str str);
    ADDRESS(int, str_compare, Str a, Str b);
    ADDRESS(bool, str_to_int, Str str, int64_t *value);
    ADDRESS(char *, str_cstr, Str str);
    ADDRESS(Str, str_format, const char *format, ...);
    ADDRESS(void, str_reject, Str where, const char *format, ...);
    ADDRESS(void, strbuf_put, StrBuf *buf, char byte);
    ADDRESS(void, strbuf_format, StrBuf *buf, const char *format, ...);
    ADDRESS(void, strbuf_vformat, StrBuf *buf, const char *format, va_list args);
    ADDRESS(char *, strbuf_reserve, StrBuf *buf, ptrdiff_t extra);
    ADDRESS(Str, strbuf_str, StrBuf * buf);
    ADDRESS(int32_t, utf8_next, Str * rest);
    ADDRESS(void, utf8_put, StrBuf *buf, int32_t code);
    ADDRESS(const char *, utf8_describe, Str str);
    ADDRESS(Str, utf8_from_file, Str bytes);
    SEE(count);
}
