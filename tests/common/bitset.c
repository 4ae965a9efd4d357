#include "failures.h"

enum { RANGE = 300 };

typedef struct {
    BitSet set;
    bool model[RANGE];
} Pair;

static void change(Pair *pair, const Pair *other, Random *random) {
    ptrdiff_t number = random_int(random, 0, random_int(random, 0, RANGE - 1));
    int64_t action = random_int(random, 0, 40);
    if (action == 0) bitset_unite(&pair->set, &other->set);
    if (action == 1) bitset_intersect(&pair->set, &other->set);
    if (action == 2) bitset_subtract(&pair->set, &other->set);
    if (action == 3) bitset_clear(&pair->set);
    if (action == 4) pair->set = bitset_copy(&other->set);
    for (int i = 0; i < RANGE && action <= 4; i++) {
        bool a = pair->model[i], b = other->model[i];
        pair->model[i] = (bool[]){a || b, a && b, a && !b, false, b}[action];
    }
    if (action <= 4) return;

    bool add = action > 15, was = pair->model[number];
    AOC_ASSERT(add ? bitset_add(&pair->set, number) == !was
                   : bitset_remove(&pair->set, number) == was);
    pair->model[number] = add;
}

START_TEST(agrees_with_an_array_of_flags) {
    for (uint64_t seed = 0; seed < 30; seed++) {
        Random random = {seed};
        Pair pairs[2] = {0};
        for (int step = 0; step < 200; step++) {
            Pair *pair = &pairs[step % 2], *other = &pairs[1 - step % 2];
            change(pair, other, &random);
            ptrdiff_t count = 0, previous = -1, listed = 0;
            for (int i = 0; i < RANGE; i++) {
                AOC_ASSERT(bitset_has(&pair->set, i) == pair->model[i]);
                count += pair->model[i];
            }
            bitset_each(number, &pair->set) {
                AOC_ASSERT(number > previous && pair->model[number]);
                previous = number;
                listed++;
            }
            AOC_ASSERT(listed == count && bitset_count(&pair->set) == count);
            AOC_ASSERT(str_eq(bitset_key(&pair->set), bitset_key(&other->set)) ==
                       !memcmp(pair->model, other->model, RANGE));
        }
    }
}

START_TEST(negative_numbers_are_never_members) {
    BitSet set = {0};
    bitset_add(&set, 0);
    ck_assert(!bitset_has(&set, -1) && !bitset_remove(&set, -64) && bitset_next(&set, -5) == 0);
    assert_misuse("cannot hold -1", bitset_add(&set, -1));
}

TEST_SUITE("bitset", agrees_with_an_array_of_flags, negative_numbers_are_never_members)
