#include "failures.h"

START_TEST(agrees_with_scanning_a_list) {
    for (uint64_t seed = 0; seed < 12; seed++) {
        Random random = {seed};
        Heap(int) heap = {0};
        Vec(int) waiting = {0};
        Ints priorities = {0};
        for (int step = 0; step < 1500 || heap.len > 0; step++) {
            if (step < 1500 && (heap.len == 0 || random_int(&random, 0, 2) > 0)) {
                vec_push(&priorities, (int64_t)random_bits(&random) >> (63 - 5 * seed));
                vec_push(&waiting, (int)priorities.len - 1);
                heap_push(&heap, vec_last(&priorities), vec_last(&waiting));
                continue;
            }
            int64_t lowest = INT64_MAX;
            vec_each(id, &waiting) lowest = math_min(lowest, priorities.items[*id]);
            int first = heap_first(&heap), at = 0;
            AOC_ASSERT(heap_priority(&heap) == lowest && priorities.items[first] == lowest);
            while (vec_at(&waiting, at) != first) at++;
            AOC_ASSERT(heap_pop(&heap) == vec_remove(&waiting, at) && heap.len == waiting.len);
        }
        ck_assert_int_eq(waiting.len, 0);
    }
}

START_TEST(macros_nest) {
    Heap(Point) heap = {0};
    heap_push(&heap, 2, (Point){1, 2});
    heap_push(&heap, 5, (Point){30, 40});
    heap_push(&heap, heap_priority(&heap) + 9, heap_pop(&heap));
    ck_assert_int_eq(heap_priority(&heap), 5);
    ck_assert_int_eq(point_add(heap_pop(&heap), heap_pop(&heap)).y, 42);
}

START_TEST(misuse_names_the_line) {
    Heap(int) heap = {0};
    assert_misuse("pop from an empty heap", heap_pop(&heap));
    assert_misuse("no first item", (void)heap_priority(&heap));
}

TEST_SUITE("heap", agrees_with_scanning_a_list, macros_nest, misuse_names_the_line)
