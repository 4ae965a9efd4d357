#include "failures.h"

enum { ROOM = 400 };

typedef Vec(short) Shorts;

typedef struct {
    short items[ROOM];
    ptrdiff_t len;
} Model;

static void model_insert(Model *model, ptrdiff_t at, short item) {
    for (ptrdiff_t i = model->len++; i > at; i--) model->items[i] = model->items[i - 1];
    model->items[at] = item;
}

static short model_remove(Model *model, ptrdiff_t at) {
    short item = model->items[at];
    for (model->len--; at < model->len; at++) model->items[at] = model->items[at + 1];
    return item;
}

static void change(Shorts *vec, Model *model, Random *random) {
    ptrdiff_t len = model->len, at = random_int(random, 0, len);
    short item = (short)random_int(random, 1, 999);
    switch (len >= ROOM / 2 ? 0 : random_int(random, 0, 7)) {
    case 0:
        vec_resize(vec, at + 3);
        for (model->len = math_min(len, at + 3); model->len < at + 3;)
            model->items[model->len++] = 0;
        break;
    case 1:
        vec_push(vec, item);
        model_insert(model, len, item);
        break;
    case 2:
        vec_insert(vec, at, item);
        model_insert(model, at, item);
        break;
    case 3: AOC_ASSERT(at == len || vec_remove(vec, at) == model_remove(model, at)); break;
    case 4: AOC_ASSERT(len == 0 || vec_pop(vec) == model_remove(model, len - 1)); break;
    case 5:
        vec_append(vec, vec->items, at);
        for (ptrdiff_t i = 0; i < at; i++) model_insert(model, len + i, model->items[i]);
        break;
    case 6:
        vec_reverse_from(vec, at);
        for (; at < len; at++) model_insert(model, at, model_remove(model, len - 1));
        break;
    default: {
        Shorts old = *vec;
        *vec = vec_copy(&old);
        vec_each(stale, &old) *stale = -1;
    }
    }
}

START_TEST(agrees_with_an_array) {
    for (uint64_t seed = 0; seed < 30; seed++) {
        Random random = {seed};
        Shorts vec = {0};
        Model model = {0};
        for (int step = 0; step < 300; step++) {
            change(&vec, &model, &random);
            AOC_ASSERT(vec.len == model.len);
            vec_each(item, &vec) AOC_ASSERT(*item == model.items[item - vec.items]);
        }
    }
}

START_TEST(shuffles_give_every_order) {
    Random random = {1};
    Map(int, int) seen = {0};
    for (int round = 0; round < 2400; round++) {
        Vec(char) digits = {0};
        vec_append(&digits, "1234", 4);
        random_shuffle(&random, &digits);
        map_at(&seen, (int)parse_int((Str){digits.items, 4}))++;
    }
    ck_assert_int_eq(seen.len, 24);
    map_each(entry, &seen) ck_assert(entry->value > 65 && entry->value < 135);
}

START_TEST(misuse_names_the_line) {
    Vec(Point) vec = {0};
    assert_misuse("pop from an empty vector", vec_pop(&vec));
    assert_misuse("no first item", vec_first(&vec).x = 1);
    assert_misuse("no last item", vec_last(&vec).x = 1);
    vec_insert(&vec, 0, (Point){1, 2});
    assert_misuse("index 1 is out of range: the length is 1", vec_at(&vec, 1).x = 1);
    assert_misuse("index -1", vec_remove(&vec, -1));
    assert_misuse("index 2", vec_insert(&vec, 2, (Point){3, 4}));
    assert_misuse("index 2", vec_reverse_from(&vec, 2));
    assert_misuse("cannot have -1 items", vec_resize(&vec, -1));
    assert_misuse("cannot append -1", vec_append(&vec, vec.items, -1));
    assert_misuse("no integer", random_char(&(Random){0}, ""));
}

START_TEST(an_item_has_an_index) {
    Ints v = parse_ints("4 7 7");
    ck_assert(vec_index(&v, 7) == 1 && vec_index(&v, 5) == -1 && vec_index((Ints){0}, 0) == -1);
    ck_assert_int_eq(vec_index(point_parse_all("1,2 2,1"), (Point){2, 1}), 1);
    Vec(const char *) names = {0};
    vec_push(&names, "ab");
    ck_assert_int_eq(vec_index(&names, str_cstr("ab")), 0);
}

START_TEST(the_items_that_match_are_removed) {
    Ints v = parse_ints("1 2 2 3 1 4");
    ck_assert_int_eq(vec_remove_if(n, &v, math_count_of(vec_each(other, &v), *other == *n) > 1), 4);
    assert_text(str_join(&v, ""), "34");
    assert_misuse("added or removed", vec_remove_if(n, &v, vec_pop(&v)));

    Map(Str, int) counts = {0};
    parse_each_word(word, "a b c b d c e") map_at(&counts, word)++;
    ck_assert_int_eq(map_remove_if(entry, &counts, entry->value == 1), 3);
    ck_assert(counts.len == 2 && map_has(&counts, "b") && map_has(&counts, "c") &&
              !map_has(&counts, "e"));
    Set(int) set = {0};
    for (int i = 0; i < 999; i++) set_add(&set, i);
    set_remove_if(n, &set, *n % 3);
    for (int i = 0; i < 999; i++) ck_assert(set_has(&set, i) == (i % 3 == 0));
}

TEST_SUITE("vec", agrees_with_an_array, shuffles_give_every_order, misuse_names_the_line,
           an_item_has_an_index, the_items_that_match_are_removed)
