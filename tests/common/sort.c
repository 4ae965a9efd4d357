#include <math.h>

#include "failures.h"

typedef struct {
    int64_t key, order;
    char more[8];
} Item;

static int compare_items(const void *first, const void *second) {
    const Item *a = first, *b = second;
    return a->key != b->key ? (a->key < b->key ? -1 : 1) : math_sign(a->order - b->order);
}

static int64_t make_key(Random *random, int pattern, int64_t index) {
    switch (pattern) {
    case 0: return (int64_t)random_bits(random);
    case 1: return random_int(random, -2, 2);
    case 2: return -index;
    case 3: return index;
    case 4: return (int64_t)(random_bits(random) >> index % 64); // makes the radix sort go deep
    default: return index % 2 ? INT64_MIN + index % 7 : INT64_MAX - index % 100;
    }
}

START_TEST(agrees_with_qsort_and_is_stable) {
    Random random = {1};
    for (int pattern = 0; pattern < 6; pattern++)
        for (ptrdiff_t len = 0; len < 20000; len += 1 + len / 2) {
            Vec(Item) model = {0};
            Ints keys = {0};
            for (ptrdiff_t i = 0; i < len; i++) {
                vec_push(&keys, make_key(&random, pattern, i));
                vec_push(&model, (Item){vec_last(&keys), i});
            }
            __auto_type by_key = vec_copy(&model);
            __auto_type by_test = vec_copy(&model);
            if (len > 0) qsort(model.items, (size_t)len, sizeof(Item), compare_items);
            vec_sort(&keys);
            vec_sort_by(item, &by_key, item->key);
            vec_sort_with(a, b, &by_test, a->key < b->key);
            for (ptrdiff_t i = 0; i < len; i++) {
                AOC_ASSERT(keys.items[i] == model.items[i].key);
                AOC_ASSERT(compare_items(&by_key.items[i], &model.items[i]) == 0);
                AOC_ASSERT(compare_items(&by_test.items[i], &model.items[i]) == 0);
            }
        }
}

START_TEST(keys_of_every_type_keep_their_order) {
    double ascending[] = {-INFINITY, -2.5, -0.25, 0, 0.25, 0.5, 1e300};
    Vec(double) reals = {0};
    vec_append(&reals, ascending, AOC_COUNT(ascending));
    vec_reverse(&reals);
    vec_sort(&reals);
    for (int i = 0; i < AOC_COUNT(ascending); i++) ck_assert(vec_at(&reals, i) == ascending[i]);

    Vec(uint64_t) large = {(uint64_t[]){UINT64_MAX, 1}, 2};
    vec_sort(&large);
    ck_assert_uint_eq(large.items[0], 1);

    Vec(char) letters = {str_cstr(str_of("sorted")), 6};
    vec_sort(&letters);
    ck_assert_str_eq(letters.items, "deorst");
}

START_TEST(a_senseless_test_loses_no_item) {
    Random random = {1};
    Ints numbers = {0};
    for (int len = 0; len < 200; len++) {
        vec_push(&numbers, len);
        vec_sort_with(a, b, &numbers, random_bits(&random) & (len % 2 ? 1 : 6));
        vec_sort(&numbers);
        vec_each(number, &numbers) AOC_ASSERT(*number == number - numbers.items);
    }
}

START_TEST(scratch_memory_is_given_back_clean) {
    Ints numbers = parse_ints("5 3 9 1 7 2");
    size_t before = arena_mark().used;
    for (int round = 0; round < 1000; round++) {
        vec_sort(&numbers);
        vec_sort_with(a, b, &numbers, *a > *b);
        vec_sort_by_keys(n, &numbers, *n % 2 ? "odd" : "even", *n);
    }
    ck_assert_uint_lt(arena_mark().used, before + 64);
    Ints fresh = {arena_new(int64_t, 100), 100};
    vec_each(number, &fresh) AOC_ASSERT(*number == 0);
}

START_TEST(too_many_items_are_refused) {
    arena_limit(8 << 20);
    Vec(char) most = {.len = UINT32_MAX}, more = {.len = most.len + 1};
    assert_contains(FAILURE_OF(vec_sort(&most)).message, "out of memory");
    assert_contains(FAILURE_OF(vec_sort(&more)).message, "too many to sort");
}

START_TEST(the_first_least_and_greatest_are_found) {
    static Ints none;
    Ints numbers = parse_ints("3 -7 9 7 -9");
    Map(Str, double) weights = {0};
    map_put(&weights, "light", 0.25);
    map_put(&weights, "heavy", 0.5);
    ck_assert(vec_min(&numbers) == -9 && vec_max(&numbers) == 9);
    ck_assert(vec_max_by(n, &numbers, *n * *n) == 9 && vec_min_by(n, &numbers, *n % 7 != 0) == -7);
    assert_text(vec_max_by(entry, &weights, entry->value).key, "heavy");
    ck_assert(vec_min(parse_ints("4 2")) == 2 &&
              vec_max_by(w, parse_words("a bc"), w->len).len == 2);
    assert_misuse("no least or greatest", (void)vec_min(&none));
}

START_TEST(later_keys_decide_between_equals) {
    Strs words = parse_words("fig pear Fig date plum fig");
    const char *first_fig = words.items[0].data;
    vec_sort_by_keys(word, &words, -word->len, *word);
    assert_text(str_join(&words, ' '), "date pear plum Fig fig fig");
    ck_assert_ptr_eq(words.items[4].data, first_fig);
    vec_sort_by_keys(word, &words, 0.5 * (word->data[0] == 'p'), md5_of(*word).hex);
    for (int i = 1; i < 4; i++)
        ck_assert(str_compare(md5_of(words.items[i - 1]).hex, md5_of(words.items[i]).hex) <= 0);
    ck_assert_int_eq(words.items[4].data[0], 'p');

    Map(char, unsigned) counts = {0};
    str_each(c, "notarealroom") map_at(&counts, c)++;
    map_sort_by_keys(entry, &counts, -(int)entry->value, entry->key);
    Vec(char) order = {0};
    vec_collect(&order, map_each(entry, &counts), entry->key);
    assert_text(str_join(&order, ""), "oarelmnt");
    ck_assert_int_eq(map_at(&counts, 'o')--, 3);
    assert_warns("unsigned 0", map_sort_by_keys(entry, &counts, 1, -(entry->value - 1) * 2));
}

START_TEST(strings_of_both_kinds_are_sorted) {
    Strs words = parse_words("pear fig Plum figs");
    Vec(const char *) names = {0};
    vec_sort(&names);
    vec_collect(&names, vec_each(word, &words), str_cstr(*word));
    vec_sort(&words);
    vec_sort(&names);
    assert_text(str_join(&words, ' '), "Plum fig figs pear");
    assert_text(str_join(&names, ' '), "Plum fig figs pear");
}

TEST_SUITE("sort", strings_of_both_kinds_are_sorted, the_first_least_and_greatest_are_found,
           agrees_with_qsort_and_is_stable, keys_of_every_type_keep_their_order,
           a_senseless_test_loses_no_item, scratch_memory_is_given_back_clean,
           too_many_items_are_refused, later_keys_decide_between_equals)
