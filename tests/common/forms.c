// The forms that an argument of a macro may have.
#include <aoc/graph.h>
#include <aoc/json.h>

#include "failures.h"

// The value, from an expression that would not compile if it stood twice in a function.
#define LABELLED(...) LABELLED_AS(AOC_JOIN(label, __COUNTER__), __VA_ARGS__)
#define LABELLED_AS(label, ...) \
    ({                          \
        goto label;             \
    label:                      \
        __VA_ARGS__;            \
    })

// The same for twice in a block.
#define TAGGED(...) TAGGED_AS(AOC_JOIN(Tag, __COUNTER__), __VA_ARGS__)
#define TAGGED_AS(tag, ...) _Generic((struct tag { int field; } *)0, default : __VA_ARGS__)

// clang-format off
#define CALLS(X)                                                                                   \
    Ints v = {0};                                                                                  \
    Set(int) set = {0};                                                                            \
    Map(int, int) map = {0};                                                                       \
    Deque(int) deque = {0};                                                                        \
    Heap(int) heap = {0};                                                                          \
    Search(int) search = {0};                                                                      \
    BitSet bits = {0};                                                                             \
    UnionFind groups = {0};                                                                        \
    Point p = {1, 0};                                                                              \
    char a = 'a';                                                                                  \
    int64_t n = 0;                                                                                 \
    Str text = str_of(" 7 "), rest = text;                                                         \
    Grid grid = grid_parse(X("ab"), X("ab"));                                                      \
    vec_push(X(&v), X(5)); vec_insert(X(&v), X(0), X(2)); vec_append(X(&v), X(v.items), X(1));     \
    vec_sort_by(item, X(&v), X(-*item));                                                           \
    n = math_sum_of(vec_each(item, &v), X(*item));                                                 \
    AOC_ASSERT(n == 9 && vec_at(X(&v), X(0)) == 5 && math_sum(X(&v)) == 9);                        \
    AOC_ASSERT(vec_max_by(item, X(&v), X(*item)) == vec_first(X(&v)));                             \
    set_add(X(&set), X(3)); map_put(X(&map), X(3), X(4)); map_at(X(&map), X(3))++;                 \
    AOC_ASSERT(set_has(X(&set), X(3)) && map_get(X(&map), X(3), X(0)) == 5);                       \
    deque_push_back(X(&deque), X(1)); heap_push(X(&heap), X(1), X(2));                             \
    AOC_ASSERT(deque_pop_front(X(&deque)) + heap_pop(X(&heap)) == 3);                              \
    search_start(X(&search), X(0));                                                                \
    search_each(state, &search) search_step_by(X(&search), X(2), X(1));                            \
    bitset_add(X(&bits), X(2)); unionfind_join(X(&groups), X(0), X(1));                            \
    AOC_ASSERT(search_cost(X(&search), X(1)) == 2 && bitset_has(X(&bits), X(2)));                  \
    AOC_ASSERT(math_abs(X(-2)) == math_max(X(1), X(2)) && math_mod(X(-1), X(3)) == 2);             \
    AOC_ASSERT(point_scale(X(point_add(X(p), X(p))), X(2)).x == 4);                                \
    AOC_ASSERT(box_area(X(box_grow(X(box_of(p, p)), X(1)))) == 9);                                 \
    point_each_neighbor4(next, X(p)) n += grid_get(X(grid), X(next), X((char)0));                 \
    AOC_ASSERT(n == 9 + 'a' && grid_at(X(grid), X(p)) == 'b' && grid_count(X(grid), X(a)) == 1);   \
    AOC_ASSERT(grid_pad(X(grid_rotate(X(grid))), X(1), X(a)).width == 3);                          \
    AOC_ASSERT(str_to_int(X(str_trim(X(text))), X(&n)) && n == 7 && str_skip(X(&rest), " "));      \
    AOC_ASSERT(str_compare(X(str_slice(X("abc"), X(1), X(2))), X("b")) == 0);                      \
    AOC_ASSERT(*str_cstr(X(rest)) == '7' && answer_int(X(3)).number == 3);                         \
    AOC_ASSERT(answer_str(X(text)).text.len + answer_picture(X(text)).text.len == 6);              \
    if (n < 0) str_reject(X(text), "%d", X(1))
// clang-format on

START_TEST(an_argument_may_hold_a_label) {
    CALLS(LABELLED);
    vec_each(item, LABELLED(&v)) ck_assert_int_gt(*item, 1);
}

START_TEST(an_argument_may_define_a_struct) {
    CALLS(TAGGED);
    ck_assert(str_eq(TAGGED(text), TAGGED(" 7 ")) && parse_int(TAGGED(text)) == 7);
    assert_text(str_concat(TAGGED(1), TAGGED("a")), "1a");
}

START_TEST(a_compound_literal_needs_no_parentheses) {
    const char *p = "12,ab";
    ck_assert(str_eq((Str){"ab", 1}, "a") && str_eq((Str){p, 2}, (Str){"123", 2}));
    ck_assert(str_starts((Str){p, 2}, '1') && !str_contains((Str){p, 2}, "a"));
    ck_assert(parse_fields((Str){p, 4}, ",").len == 2 && parse_int_in((Str){p, 2}, 0, 12) == 12);
    ck_assert_int_eq(math_sum_of(parse_each_field(f, (Str){p, 4}, (Str){",,", 1}), f.len), 3);
    assert_text(str_slice((Str){p, 4}, 1, 9), "2,a");
    assert_text(str_slice(str_of(p), (Point){3, 0}.x, 9), "ab");
    assert_text(str_join((Strs){(Str[]){{p, 1}, {p, 2}}, 2}, (Str){"+-", 1}), "1+12");
    ck_assert_int_eq(md5_find((Str){"abcd", 3}, 1, "000"), 2196);
    ck_assert_int_eq(grid_parse((Str){p, 2}, NULL).width, 2);
    ck_assert_int_eq(grid_get((Grid){(char[]){'a', 'b'}, 2, 1}, (Point){1, 0}, '.'), 'b');
    ck_assert_int_eq(vec_max((Ints){(int64_t[]){4, 6}, 2}) + math_sum((int[]){1, 2, 3}), 12);
    ck_assert(json_has(json_parse((Str){"{\"1\":0}]", 7}), (Str){p, 1}));
    Graph graph = {0};
    graph_add_edge(&graph, (Str){p, 1}, (Str){p, 2});
    ck_assert_int_eq(graph_distance(&graph, (Str){p, 1}, 12), 1);
}

START_TEST(the_text_of_a_rejection_has_any_form) {
    Str input = str_of("a\nb\nc");
    const char *last = input.data + 4;
    bool never = input.len == 0;
    assert_rejects(input, 3, "no 1", str_reject(never ? input : (Str){last, 1}, "no %d", 1));
    assert_rejects(input, 1, "no", str_reject(never ? (Str){last, 1} : input, "no"));
    assert_rejects(input, 3, "no", str_reject((const char *)last, "no"));
    assert_rejects(input, 2, "no 2", str_reject(last - 2, "no %s", "2"));
}

START_TEST(a_text_in_a_literal_outlives_the_call) {
    Str plain = str_trim((char[]){' ', 'a', 0}), enclosed = str_trim(((char[]){' ', 'b', 0}));
    assert_text(str_concat(plain, enclosed, md5_of("abc").hex),
                "ab900150983cd24fb0d6963f7d28e17f72");
}

typedef Map(Str, int) Counts;

static Counts counts_of(const char *text) {
    Counts counts = {0};
    parse_each_word(word, text) map_at(&counts, word)++;
    return counts;
}

static BitSet bits_of(const char *text) {
    BitSet bits = {0};
    vec_each(n, parse_ints(text)) bitset_add(&bits, *n);
    return bits;
}

START_TEST(what_only_reads_takes_a_temporary) {
    ck_assert_int_eq(vec_first(parse_ints("3 4")) * vec_last(parse_ints("5 6")), 18);
    ck_assert(vec_at(parse_ints("3 4"), 1) == 4 && vec_index(parse_words("a b"), "b") == 1);
    ck_assert(str_eq(vec_key(parse_ints("1")), vec_key(vec_copy(parse_ints("+1")))));
    ck_assert(map_get(counts_of("a b a"), "a", 0) == 2 && !map_has(map_copy(counts_of("a")), "b"));
    ck_assert_int_eq(math_sum_of(map_each(entry, counts_of("a b a")), entry->value), 3);
    ck_assert_int_eq(math_sum_of(bitset_each(n, bits_of("3 70")), n), 73);
    BitSet bits = bitset_copy(bits_of("1 2"));
    bitset_subtract(&bits, bits_of("2"));
    ck_assert(bitset_count(bits) == 1 && bitset_has(bits_of("9"), 9));

    Deque(int) deque = {0};
    deque_push_back(&deque, 8);
    ck_assert_int_eq(math_sum_of(deque_each(n, deque_copy(&deque)), *n), deque_last(deque));
    Graph graph = graph_parse("a>b", "{}>{}", GRAPH_DIRECTED);
    ck_assert_int_eq(graph_distance(graph_reversed(&graph), "b", "a"), 1);
    ck_assert_int_eq(math_count_of(graph_each_node(node, graph_reversed(&graph)), true), 2);
    ck_assert(intervals_count((Intervals){0}) == 0 && names_find((Names){0}, "a") == -1);
}

START_TEST(a_character_is_searched_for_like_a_text) {
    Str rest = str_of("#a,b,\xE9");
    char comma = ',';
    ck_assert(str_skip(&rest, '#') && str_count(rest, comma) == 2 && str_find(rest, 'b') == 2);
    ck_assert(str_ends(rest, 0xE9) && str_ends(rest, '\xE9') && !str_contains(rest, '\0'));
    ck_assert(str_eq(str_cut(&rest, comma), 'a') && parse_fields(rest, ',').len == 2);
    assert_text(str_repeat('#', 3, ' '), "# # #");
    assert_contains(FAILURE_OF((void)str_find(rest, 1000)).message, "1000 is no character");
}

TEST_SUITE("forms", an_argument_may_hold_a_label, an_argument_may_define_a_struct,
           a_compound_literal_needs_no_parentheses, the_text_of_a_rejection_has_any_form,
           a_text_in_a_literal_outlives_the_call, what_only_reads_takes_a_temporary,
           a_character_is_searched_for_like_a_text)
