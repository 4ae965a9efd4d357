#include "failures.h"

START_TEST(agrees_with_the_middle_of_an_array) {
    enum { STEPS = 3000 };
    for (uint64_t seed = 0; seed < 10; seed++) {
        Random random = {seed};
        Deque(int) deque = {0};
        int *model = arena_new(int, 2 * STEPS), first = STEPS, end = STEPS;
        for (int step = 0; step < STEPS; step++) {
            switch (random_int(&random, 0, first == end ? 2 : 4)) {
            case 0: deque_push_front(&deque, model[--first] = step); break;
            case 1:
            case 2: deque_push_back(&deque, model[end++] = step); break;
            case 3: AOC_ASSERT(deque_pop_front(&deque) == model[first++]); break;
            default: AOC_ASSERT(deque_pop_back(&deque) == model[--end]);
            }
            AOC_ASSERT(deque.len == end - first);
            if (step > 100 && step % 100) continue;
            int at = first;
            deque_each(item, &deque) {
                AOC_ASSERT(*item == model[at] && deque_at(&deque, at - first) == *item);
                at++;
            }
            ck_assert_int_eq(at, end);
        }
    }
}

START_TEST(rotates_while_full) {
    Deque(Point) deque = {0};
    for (int i = 0; i < 8; i++) deque_push_back(&deque, (Point){i, 0});
    deque_push_back(&deque, deque_pop_front(&deque));
    deque_push_front(&deque, deque_last(&deque));
    ck_assert(deque_first(&deque).x == 0 && deque_at(&deque, 1).x == 1 && deque.len == 9);
}

START_TEST(copies_are_apart) {
    Deque(int) deque = {0};
    for (int i = 0; i < 5; i++) deque_push_front(&deque, i);
    __auto_type copy = deque_copy(&deque);
    deque_each(item, &deque) *item = -1;
    for (int i = 0; i < 5; i++) ck_assert_int_eq(deque_pop_back(&copy), i);
}

START_TEST(misuse_names_the_line) {
    Deque(int) deque = {0};
    assert_misuse("pop from an empty deque", deque_pop_front(&deque));
    assert_misuse("pop from an empty deque", deque_pop_back(&deque));
    assert_misuse("no first or last item", deque_first(&deque) = 1);
    assert_misuse("index 0 is out of range", deque_at(&deque, 0) = 1);
}

TEST_SUITE("deque", agrees_with_the_middle_of_an_array, rotates_while_full, copies_are_apart,
           misuse_names_the_line)
