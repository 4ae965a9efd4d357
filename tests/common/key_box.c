// Tables whose keys lie close together, or stop doing so.
#include "failures.h"

typedef struct {
    int8_t x, y, z;
} Tiny;

typedef struct {
    Point place;
    int64_t minute;
} Timed;

// The model is a set of the same keys as text, which never has a box. A walker drifts, and now and
// then jumps or starts again, so that boxes come, grow and go.
#define check_against_text(Key, ...)                                                              \
    for (uint64_t seed = 0; seed < 16; seed++) {                                                  \
        Random random = {seed};                                                                   \
        Set(Key) set = {0};                                                                       \
        Set(Str) model = {0};                                                                     \
        unsigned at[3] = {seed % 4 == 3 ? INT32_MAX - 9 : 0};                                     \
        for (int step = 0; step < 2000; step++) {                                                 \
            int64_t dice = random_int(&random, 0, 999), reach = dice < (int)seed / 4 ? 99999 : 2; \
            at[step % 3] += (unsigned)random_int(&random, -reach, reach);                         \
            int x = (int)at[0], y = (int)at[1], z = (int)at[2];                                   \
            Key key = ((void)y, (void)z, __VA_ARGS__);                                            \
            Str text = {(const char *)&key, sizeof key};                                          \
            AOC_ASSERT(set_index(&set, key) == set_index(&model, text));                          \
            if (dice == 999 && seed % 2) set_clear(&set), set_clear(&model);                      \
            if (dice == 998) set = set_copy(&set);                                                \
            if (dice == 997) set_sort_by(item, &set, set.items - item);                           \
            if (dice == 997) set_sort_by(item, &model, model.items - item);                       \
            if (dice == 996 && seed % 2) arena_new(char, 1);                                      \
            AOC_ASSERT(dice % 4 ? set_add(&set, key) == set_add(&model, text)                     \
                                : set_remove(&set, key) == set_remove(&model, text));             \
            boxed += set.table.box != NULL;                                                       \
        }                                                                                         \
        set_each(key, &set)                                                                       \
            AOC_ASSERT(set_index(&model, (Str){(const char *)key, sizeof *key}) ==                \
                       key - set.items);                                                          \
    }

START_TEST(a_box_changes_no_result) {
    int boxed = 0;
    check_against_text(int, x);
    check_against_text(Point, (Point){x, y});
    check_against_text(Point3, (Point3){x, y, z});
    check_against_text(Tiny, (Tiny){(int8_t)x, (int8_t)y, (int8_t)z});
    check_against_text(Timed, (Timed){{x, y}, z % 4});
    ck_assert_int_gt(boxed, 10000); // of 160,000 steps
    ck_assert_int_lt(boxed, 100000);
}

START_TEST(memory_grows_with_the_keys_and_not_with_their_distance) {
    for (int stride = 1; stride <= 4096; stride *= 4) {
        size_t before = arena_mark().used;
        Set(Point) diagonal = {0}, square = {0};
        for (int i = 0; i < 1 << 14; i++) {
            set_add(&diagonal, (Point){i * stride, i * stride});
            set_add(&square, (Point){i % 128 * stride, i / 128 * stride});
        }
        ck_assert(!diagonal.table.box && (stride > 1 || square.table.box));
        ck_assert_uint_lt(arena_mark().used - before, 12 << 20);
    }
}

TEST_SUITE("key_box", a_box_changes_no_result,
           memory_grows_with_the_keys_and_not_with_their_distance)
