#include "hash.h"
#include "support/support.h"
#include "table_parts.h"

// The model is a list of entries, searched from the front.
START_TEST(agrees_with_a_list_in_contents_and_order) {
    for (uint64_t seed = 0; seed < 12; seed++) {
        Random random = {seed};
        Map(Point, int) map = {0};
        Set(Point) set = {0};
        Vec(__typeof__(*map.items)) model = {0};
        for (int step = 1; step < 4000; step++) {
            Point key = {(int)random_int(&random, -2, 2 * (int)seed),
                         (int)random_int(&random, 0, 9)};
            ptrdiff_t at = 0;
            while (at < model.len && !point_eq(model.items[at].key, key)) at++;
            bool known = at < model.len;
            AOC_ASSERT(map_has(&map, key) == known && set_index(&set, key) == (known ? at : -1));
            AOC_ASSERT(map_get(&map, key, -1) == (known ? model.items[at].value : -1));

            if (step % 1500 == 0) {
                map_clear(&map);
                set_clear(&set);
                model.len = 0;
            } else if (random_int(&random, 0, 2) == 0) {
                AOC_ASSERT(map_remove(&map, key) == known && set_remove(&set, key) == known);
                if (known) model.items[at] = vec_pop(&model);
            } else {
                if (!known) vec_push(&model, (__typeof__(*map.items)){key, 0});
                AOC_ASSERT((map_at(&map, key) += step) == (model.items[at].value += step));
                AOC_ASSERT(set_add(&set, key) == !known);
            }
            AOC_ASSERT(map.len == model.len && set.len == model.len);
        }
        ck_assert_mem_eq(map.items, model.items, (size_t)map.len * sizeof *map.items);
    }
}

typedef struct {
    char kind;
    int64_t count;
    struct {
        bool on;
        short sides[3];
    } inner;
    unsigned few : 3;
    double weight;
    char last;
} Padded;

__attribute__((noinline)) static void fill(Padded *key, int junk, int changed) {
    memset(key, junk, sizeof *key);
    key->kind = changed == 1;
    key->count = changed == 2 ? INT64_MIN : 0;
    key->inner.on = changed == 3;
    for (int i = 0; i < 3; i++) key->inner.sides[i] = changed == 4 + i;
    key->few = changed == 7 ? 4 : 0;
    key->weight = changed == 8 ? 1 + 0x1p-52 : changed == 9 ? 1 + 0x1p-19 : 1;
    key->last = changed == 10;
}

START_TEST(padding_is_ignored_and_every_field_counts) {
    Set(Padded) set = {0};
    for (int junk = 0; junk < 256; junk += 51)
        for (int changed = 0; changed <= 10; changed++) {
            Padded key;
            fill(&key, junk, changed);
            ck_assert_int_eq(set_add(&set, key), junk == 0);
        }

    typedef struct {
        __int128 mask;
        int64_t at;
    } Wide;
    Set(Wide) wide = {0};
    for (int junk = 0; junk < 3; junk++) {
        Wide key;
        memset(&key, junk, sizeof key);
        key.mask = key.at = 1;
        ck_assert_int_eq(set_add(&wide, key), junk == 0);
    }
}

START_TEST(strings_are_compared_by_text_and_copied) {
    Map(Str, int) views = {0};
    Set(const char *) strings = {0};
    char buffer[32];
    for (int i = 0; i < 600; i++) {
        snprintf(buffer, sizeof buffer, "%*d", i % 20, i % 300);
        map_at(&views, str_of(buffer))++;
        set_add(&strings, buffer);
    }
    ck_assert(views.len == 300 && strings.len == 300);
    map_each(entry, &views) ck_assert(entry->value == 2 && set_has(&strings, entry->key.data));
    ck_assert(set_remove(&strings, "  3") && !set_has(&strings, "  3") &&
              !map_find(&views, (Str){0}));
}

START_TEST(names_are_numbered_as_they_come) {
    Names names = {0};
    ck_assert_int_eq(names_find(&names, "b"), -1);
    ck_assert(names_id(&names, "b") == 0 && names_id(&names, "") == 1);
    ck_assert(names_id(&names, str_slice(str_of("abc"), 1, 2)) == 0 && names_find(&names, "") == 1);
    ck_assert(names_find(&names, "a") == -1 && names.len == 2);
    ck_assert_str_eq(names.items[0].data, "b");
}

typedef Map(int, int64_t) Memo;

static int64_t fibonacci(Memo *memo, int n) {
    if (n < 2) return n;
    int64_t *known = map_find(memo, n);
    return known ? *known : map_put(memo, n, fibonacci(memo, n - 1) + fibonacci(memo, n - 2));
}

START_TEST(putting_survives_growth_in_its_argument) {
    Memo memo = {0};
    ck_assert_int_eq(fibonacci(&memo, 90), 2880067194370816120);
    ck_assert_int_eq(map_at(&memo, 90), 2880067194370816120);
}

START_TEST(macros_nest_and_evaluate_once) {
    Map(Point, Point) next = {0};
    int calls = 0;
    map_put(&next, (Point){calls++, 2}, (Point){3, 4});
    map_put(&next, map_at(&next, (Point){0, 2}), map_get(&next, (Point){9, 9}, (Point){5, 6}));
    ck_assert_int_eq(map_at(&next, map_at(&next, (Point){0, 2})).y, 6);
    ck_assert(calls == 1 && next.len == 2);
}

START_TEST(copies_are_apart) {
    typedef Set(int) Numbers;
    Numbers first = {0};
    for (int i = 0; i < 5000; i++) set_add(&first, i);
    Numbers second = set_copy(&first);
    for (int i = 1; i < 5000; i++) set_remove(&first, i);
    set_clear(&first);
    ck_assert(set_add(&first, 0) && set_index(&second, 4999) == 4999 && second.len == 5000);
}

START_TEST(sorting_keeps_the_keys_findable) {
    Map(int, int) map = {0};
    Set(Str) words = {0};
    map_sort_by(entry, &map, entry->value);
    for (int i = 0; i < 300; i++) {
        map_put(&map, i, i * 7 % 300);
        set_add(&words, str_format("%03d", 299 - i));
    }
    map_sort_by(entry, &map, entry->value);
    set_sort_with(a, b, &words, str_compare(*a, *b) < 0);
    for (int i = 0; i < 300; i++) {
        AOC_ASSERT(map.items[i].value == i && map_get(&map, i, -1) == i * 7 % 300);
        AOC_ASSERT(set_index(&words, str_format("%03d", i)) == i);
    }
}

START_TEST(every_byte_of_the_largest_key_counts) {
    typedef struct {
        char bytes[256];
    } Largest;
    Set(Largest) set = {0};
    for (int i = 0; i < 512; i++) {
        Largest key = {0};
        key.bytes[i % 256] = 1;
        AOC_ASSERT(set_add(&set, key) == (i < 256));
    }
}

// With random hashes, 2 in 100 keys of a table at its fullest pass a bucket.
START_TEST(clustered_keys_spread_evenly) {
    for (int shift = 0; shift <= 15; shift++)
        for (int width = 1; width <= 1 << 14; width <<= 7) {
            Set(Point) set = {0};
            for (int i = 0; i < 1 << 14; i++)
                set_add(&set, (Point){i % width << shift, -(i / width << shift)});
            ptrdiff_t passes = 0;
            for (size_t at = 0; at < table_bucket_count(&set.table); at++)
                passes += set.table.buckets[at].passed;
            ck_assert_int_lt(passes, set.len / 10);
        }
}

// Only the length is faked: a table looks at it before it asks for memory.
START_TEST(a_table_says_when_it_is_full) {
    arena_limit(8 << 20);
    static const AocCaller nobody;
    static const AocShape shape = {4, 4, 4};
    static AocTable table = {.len = 1 << 30, .cap = 1 << 30, .room = 1};
    assert_contains(FAILURE_OF(table_grow(&table, shape, nobody)).message, "out of memory");
    table.len *= 2;
    assert_contains(FAILURE_OF(table_grow(&table, shape, nobody)).message,
                    "full at 2147483648 items");
}

// A window of keys slides through a table at its fullest, so buckets overflow and empty again.
START_TEST(churn_loses_nothing) {
    for (int64_t window = 8; window <= 256; window *= 2) {
        Set(int64_t) set = {0};
        for (int64_t i = 0; i < 20000; i++) {
            AOC_ASSERT(set_remove(&set, (i - window) * 1000) == (i >= window));
            AOC_ASSERT(set_add(&set, i * 1000));
        }
        while (set.len > 0) AOC_ASSERT(set_remove(&set, set.items[0]));
        for (size_t at = 0; at < table_bucket_count(&set.table); at++)
            ck_assert_uint_eq(set.table.buckets[at].passed, 0);
    }
}

// The keys are new in each turn. They lie close together, scattered, or in a box that wanders.
START_TEST(clearing_uses_the_memory_again) {
    Set(int64_t) scattered = {0};
    Map(Point, int) wandering = {0};
    size_t used = 0;
    for (int turn = 0; turn < 200; turn++) {
        if (turn == 20) used = arena_mark().used;
        set_clear(&scattered);
        map_clear(&wandering);
        for (int i = 0; i < (turn % 2 ? 3 : 2500); i++) {
            AOC_ASSERT(set_add(&scattered, (i + turn) * INT64_C(0x123456789)));
            AOC_ASSERT(map_at(&wandering, (Point){turn * 40 + i % 50, i / 50})++ == 0);
        }
        AOC_ASSERT(set_index(&scattered, (2 + turn) * INT64_C(0x123456789)) == 2);
    }
    ck_assert_uint_eq(arena_mark().used, used);
}

// Each turn reads the keys of the turn before, as a day that was written for version 1.0 may.
START_TEST(texts_outlast_a_clearing_but_are_not_kept_for_ever) {
    Set(Str) set = {0}, copy = {0};
    char text[1000];
    memset(text, 'x', sizeof text);
    Str kept = {0};
    size_t used = 0;
    for (int turn = 0; turn < 200; turn++) {
        if (turn == 100) used = arena_mark().used;
        set_clear(&set);
        for (int i = 0; i < 500; i++) {
            memcpy(text, (int[]){turn, i}, 2 * sizeof(int));
            AOC_ASSERT(set_add(&set, (Str){text, sizeof text}));
        }
        AOC_ASSERT(turn == 0 || memcmp(kept.data, (int[]){turn - 1, 0}, 2 * sizeof(int)) == 0);
        kept = set.items[0];
        if (turn == 0) copy = set_copy(&set);
    }
    ck_assert_uint_eq(arena_mark().used, used);
    memset(text, 0, 2 * sizeof(int));
    ck_assert_int_eq(set_index(&copy, (Str){text, sizeof text}), 0);
}

// Lookups compare a text in pieces that depend on its length.
START_TEST(every_byte_of_a_text_counts) {
    char text[70] = {0};
    for (size_t len = 0; len < sizeof text; len++)
        for (size_t at = 0; at < len; at++) {
            char other[sizeof text] = {0};
            other[at] = 1;
            AOC_ASSERT(!bytes_eq(text, other, len) && bytes_eq(text, other, at));
            AOC_ASSERT(bytes_hash(text, len) != bytes_hash(other, len));
        }
}

TEST_SUITE("map", clearing_uses_the_memory_again,
           texts_outlast_a_clearing_but_are_not_kept_for_ever, every_byte_of_a_text_counts,
           agrees_with_a_list_in_contents_and_order, padding_is_ignored_and_every_field_counts,
           strings_are_compared_by_text_and_copied, names_are_numbered_as_they_come,
           putting_survives_growth_in_its_argument, macros_nest_and_evaluate_once, copies_are_apart,
           sorting_keeps_the_keys_findable, every_byte_of_the_largest_key_counts,
           clustered_keys_spread_evenly, a_table_says_when_it_is_full, churn_loses_nothing)
