// The slips that containers and answers warn of, and the correct code beside them that draws no
// warning.
#define AOC_CHECKED 1

#include "failures.h"

// The statement must lose a write, which is found when the step ends.
#define assert_loses_write(...) \
    assert_warns("a write was lost", __VA_ARGS__; aoc_check_lost_writes())

#define assert_answer(answer, expected) assert_text(answer_string(answer), expected)

START_TEST(answers_are_exact) {
    listen_for_warnings();
    assert_answer(answer_int((UINT64_C(1) << 63) + 1), "9223372036854775809");
    assert_answer(answer_int(INT64_MIN), "-9223372036854775808");
    assert_answer(answer_int((__int128)INT64_MIN - 1), "-9223372036854775809");
    assert_answer(answer_uint((__uint128_t)1 << 127), "170141183460469231731687303715884105728");
    assert_answer(answer_int(-1e15), "-1000000000000000");
    assert_answer(answer_str("abc"), "abc");
    assert_answer(answer_picture("#.\n.#"), "#.\n.#");
    ck_assert_int_eq(heard.count, 0);
    assert_warns("28.999999999999996 is not whole", assert_answer(answer_int(0.29 * 100), "28"));
    assert_warns("too large to be exact", answer_int(1e17));
    assert_warns("too large to be exact", answer_int(1e8F));
    assert_warns("no integer can hold", answer_int(__builtin_inf()));
    assert_warns("-1, which is negative", assert_answer(answer_uint(-1), "18446744073709551615"));
}

START_TEST(every_container_warns_of_narrowing) {
    int64_t large = 4294967297;
    Vec(int) vec = {0};
    Deque(int) deque = {0};
    Heap(int) heap = {0};
    Set(int) set = {0};
    Map(Point, int) map = {0};
    Search(int) search = {0};
    Cycle(int) cycle = {0};
    assert_warns("4294967297", vec_push(&vec, large));
    assert_warns("4294967297", vec_insert(&vec, 0, large));
    assert_warns("0.5", (void)vec_at(&vec, 0.5));
    assert_warns("4294967297", deque_push_front(&deque, large));
    assert_warns("4294967297", heap_push(&heap, large, large));
    assert_warns("4294967297", set_add(&set, large));
    assert_warns("4294967297", (void)set_has(&set, large));
    assert_warns("4294967297", map_put(&map, (Point){1, 2}, large));
    assert_warns("4294967297", (void)map_get(&map, (Point){3, 4}, large));
    assert_warns("4294967297", search_start(&search, large));
    assert_warns("2.5", cycle_found(&cycle, 1, 2.5));
    assert_warns("2.5", bitset_add(&(BitSet){0}, 2.5));
    assert_warns("2.5", (void)arena_new(int, 2.5));
    assert_no_warning(vec_push(&vec, large >> 32); vec_resize(&vec, 1e3); set_add(&set, 'a'));
}

START_TEST(a_c_string_stands_for_a_str) {
    Map(Str, Str) map = {0};
    Strs words = {0};
    char buffer[] = "key";
    map_put(&map, buffer, "value");
    vec_push(&words, "key");
    assert_text(map_get(&map, words.items[0], "none"), "value");
    assert_text(map_get(&map, "other", "none"), "none");
}

START_TEST(lost_writes_are_found) {
    Ints numbers = parse_ints("1 2 3 4 5 6 7 8");
    numbers = vec_copy(&numbers);
    arena_new(char, 1); // so that nothing below can grow in place
    int64_t *last = &vec_last(&numbers);
    assert_loses_write(vec_push(&numbers, 9), *last = 0);

    Map(int, int) memo = {0};
    int *first = &map_at(&memo, 0);
    arena_new(char, 1);
    for (int i = 1; i < 8; i++) map_at(&memo, i) = i;
    assert_loses_write(map_at(&memo, 8) = 8, *first = 7);

    assert_no_warning(vec_each(n, &numbers) if (numbers.len < 999) vec_push(&numbers, *n + 1);
                      aoc_check_lost_writes());
}

START_TEST(a_write_is_lost_in_a_deque_that_has_wrapped_round) {
    Deque(int) deque = {0};
    for (int i = 0; i < 8; i++) deque_push_back(&deque, i);
    deque_push_back(&deque, deque_pop_front(&deque));
    int *last = &deque_last(&deque);
    assert_loses_write(deque_push_back(&deque, 8), *last = 9);
}

static int64_t sum_of_paths(Ints path, int digit) {
    vec_push(&path, digit);
    arena_new(char, 1);
    return path.len == 10 ? math_sum(&path) : sum_of_paths(path, 0) + sum_of_paths(path, 1);
}

START_TEST(a_vector_may_be_passed_by_value_in_a_recursion) {
    assert_no_warning(ck_assert_int_eq(sum_of_paths((Ints){0}, 0), 9 * 256);
                      aoc_check_lost_writes());
}

START_TEST(copies_of_a_table_are_not_both_added_to) {
    Set(int) set = {0};
    Map(Str, int) map = {0};
    set_add(&set, 1), map_put(&map, "a", 1);
    __auto_type same_set = set;
    __auto_type same_map = map;
    assert_warns("set_copy()", set_add(&set, 2); set_add(&same_set, 3));
    assert_warns("map_copy()", map_at(&same_map, "b")++; map_at(&map, "c")++);

    Random random = {1};
    listen_for_warnings();
    for (int round = 0; round < 200; round++) {
        ArenaMark mark = arena_mark();
        Set(int) numbers = {0}, moved;
        for (int64_t i = random_int(&random, 0, 99); i > 0; i--) {
            moved = numbers;
            set_add(&moved, (int)random_int(&random, 0, 30));
            numbers = i % 7 ? moved : set_copy(&moved);
            set_remove(&numbers, (int)random_int(&random, 0, 30));
            if (i % 40 == 0) set_clear(&numbers);
        }
        arena_release(mark);
    }
    ck_assert_msg(heard.count == 0, "%s", heard.message);
}

START_TEST(each_loop_takes_any_container) {
    Set(enum Suit{HEARTS = 1}) suits = {0};
    Map(
        struct Card { int rank; }, int) cards = {0};
    Ints numbers = parse_ints("4");
    set_add(&suits, HEARTS), map_put(&cards, (struct Card){2}, 1);
    int64_t total = 0;
    assert_no_warning(map_each(suit, &suits) total += *suit; map_each(n, &numbers) total += ++*n;
                      set_each(entry, &cards) total += ++entry->value);
    ck_assert_int_eq(total, 1 + 5 + 2);
    assert_warns("changed a key", map_each(entry, &cards) entry->key.rank++);
}

START_TEST(an_item_may_be_a_simd_vector) {
    typedef int Four __attribute__((vector_size(16)));
    Vec(Four) rows = {0};
    assert_no_warning(vec_push(&rows, (Four){1, 2, 3, 4}));
    ck_assert_int_eq(vec_last(&rows)[2], 3);
}

START_TEST(a_comparison_is_no_test_for_a_sort) {
    Strs words = parse_words("a b"), ties = parse_words("b a a b");
    Ints numbers = parse_ints("3 1 2");
    assert_warns("add < 0", vec_sort_with(a, b, &words, str_compare(*a, *b)));
    assert_warns("add < 0", vec_sort_with(a, b, &numbers, (uint64_t)*a - (uint64_t)*b));
    assert_no_warning(vec_sort_with(a, b, &ties, str_compare(*a, *b) <= 0));
    assert_warns("unsigned", vec_sort_by(n, &numbers, -(uint64_t)(*n - 1)));
}

START_TEST(loops_notice_what_moves_under_them) {
    Set(int) set = {0};
    Vec(int) vec = {0};
    Deque(int) deque = {0};
    for (int i = 0; i < 40; i++) set_add(&set, i), vec_push(&vec, i), deque_push_back(&deque, i);
    assert_warns("skips", set_each(n, &set) if (*n % 2) set_remove(&set, *n));
    assert_warns("skips", vec_each(n, &vec) if (*n == 3) vec_remove(&vec, 3));
    assert_warns("skips", vec_each(n, &vec) if (*n == 5 && vec.len < 40) vec_insert(&vec, 0, 0));
    assert_warns("skips", deque_each(n, &deque) if (*n == 3) deque_pop_front(&deque));

    __typeof__(set) other = set_copy(&set);
    assert_no_warning(set_each(n, &set) set_remove(&other, *n));
    assert_no_warning(set_each(n, &set) if (set_remove(&set, *n)) break);
    assert_no_warning(vec_each(n, &vec) if (*n == 1) vec_remove(&vec, 20));
    assert_warns("changed a key", set_each(n, &set) *n += 100);
}

START_TEST(outer_containers_do_not_survive_a_release) {
    Vec(int) full = {0}, empty = {0};
    Set(Str) words = {0};
    Names names = {0};
    for (int i = 0; i < 8; i++) vec_push(&full, i);
    set_add(&words, "old");
    Str long_word = str_repeat("new", 99);
    ArenaMark mark = arena_mark();
    assert_warns("from before arena_mark()", vec_push(&full, 8); arena_release(mark));
    assert_warns("from before arena_mark()", set_add(&words, long_word); arena_release(mark));
    assert_warns("mark", vec_push(&empty, 1); arena_release(mark); (void)&vec_at(&empty, 0));

    assert_warns("mark", names_id(&names, "a"); arena_release(mark); set_each(n, &names) break);
}

START_TEST(scratch_containers_draw_no_warning) {
    Random random = {1};
    Ints totals = {0};
    vec_reserve(&totals, 200);
    listen_for_warnings();
    for (int round = 0; round < 200; round++) {
        ArenaMark mark = arena_mark();
        Ints numbers = parse_ints("1 2 3 4 5 6 7 8");
        Set(Point) points = {0};
        for (int64_t i = random_int(&random, 0, 99); i > 0; i--)
            if (random_int(&random, 0, 1))
                vec_push(&numbers, i);
            else
                set_add(&points, (Point){(int)i, round});
        for (int i = 0; i < numbers.len; i++)
            vec_each(n, (&(Ints){numbers.items + i, numbers.len - i})) ++*n;
        vec_push(&totals, math_sum(&numbers) + points.len);
        arena_release(mark);
    }
    ck_assert_msg(heard.count == 0, "%s", heard.message);
}

typedef struct {
    char kind;
    float small;
    double middle;
    long double large;
} Reals;

START_TEST(equal_reals_are_equal_keys) {
    Set(Reals) structs = {0};
    Set(long double) longs = {0};
    Set(double) doubles = {0};
    for (int junk = 0; junk < 4; junk++) {
        Reals key;
        memset(&key, junk, sizeof key);
        key.kind = 'a';
        key.large = key.middle = key.small = junk % 2 ? -0.0F : 0.0F;
        set_add(&structs, key), set_add(&longs, key.large), set_add(&doubles, key.middle);
    }
    ck_assert(structs.len == 1 && longs.len == 1 && doubles.len == 1);
    ck_assert(set_add(&structs, (Reals){'a', 0, 0, 0x1p-70L}) && set_add(&longs, -1));

    Set(Interval) integers = {0};
    ck_assert(set_add(&integers, (Interval){0, 0}) && set_add(&integers, (Interval){INT64_MIN, 0}));
}

START_TEST(the_key_of_a_vector_ignores_padding) {
    Vec(Reals) vectors[2] = {0};
    for (int i = 0; i < 2; i++) {
        vec_resize(&vectors[i], 1);
        Reals *item = memset(vectors[i].items, i, sizeof *item);
        item->large = item->middle = item->small = item->kind = 1;
    }
    ck_assert(str_eq(vec_key(&vectors[0]), vec_key(&vectors[1])));
    Strs words = parse_words("a");
    assert_warns("by its address", (void)vec_key(&words));
}

START_TEST(keys_that_hold_addresses_are_doubted) {
    typedef Vec(int) Path;
    typedef struct {
        Str name;
        int minute;
    } Visit;
    typedef struct {
        const Point *place;
        int64_t minute, score;
    } Node;
    Set(Path) paths = {0};
    Set(Visit) visits = {0};
    Set(Node) nodes = {0};
    Path path = {0};
    vec_push(&path, 1);
    assert_warns("vec_key()", set_add(&paths, path));
    assert_warns("vec_key()", set_add(&paths, vec_copy(&path)));

    Strs names = parse_words(str_format("aa bb aa"));
    assert_no_warning(for (int i = 0; i < 3; i++) set_add(&visits, (Visit){names.items[i], i / 2}));
    assert_warns("names_id()", (void)set_has(&visits, (Visit){names.items[2], 0}));
    assert_warns("names_id()", set_add(&visits, (Visit){str_of("bb"), 0}));

    Point *places = arena_new(Point, 99);
    assert_no_warning(for (int i = 0; i < 99; i++) set_add(&nodes, (Node){places + i, 1, 8}));
}

START_TEST(the_last_warning_says_that_it_is) {
    listen_for_warnings();
    for (int line = 1; line <= 2000; line++) aoc_warn((AocCaller){"day.c", line}, "a slip");
    ck_assert_int_eq(heard.count, 1024);
    assert_text(heard.message, "a slip; further warnings are left out");
}

TEST_SUITE("slips", the_last_warning_says_that_it_is, answers_are_exact,
           every_container_warns_of_narrowing, a_c_string_stands_for_a_str, lost_writes_are_found,
           a_write_is_lost_in_a_deque_that_has_wrapped_round,
           a_vector_may_be_passed_by_value_in_a_recursion, copies_of_a_table_are_not_both_added_to,
           each_loop_takes_any_container, an_item_may_be_a_simd_vector,
           a_comparison_is_no_test_for_a_sort, loops_notice_what_moves_under_them,
           outer_containers_do_not_survive_a_release, scratch_containers_draw_no_warning,
           equal_reals_are_equal_keys, the_key_of_a_vector_ignores_padding,
           keys_that_hold_addresses_are_doubted)
