#include "failures.h"

START_TEST(blocks_are_zeroed_aligned_and_apart) {
    Random random = {1};
    for (int round = 0; round < 20; round++) {
        ArenaMark mark = arena_mark();
        char *end = NULL;
        for (int i = 0; i < 50; i++) {
            ptrdiff_t size = random_int(&random, 1, 300);
            size_t align = (size_t)1 << random_int(&random, 0, 7);
            char *block = arena_alloc(size, 1, align), seen = 0;
            for (ptrdiff_t at = 0; at < size; at++) seen |= block[at];
            ck_assert(seen == 0 && (uintptr_t)block % align == 0 && block >= end);
            end = (char *)memset(block, 0x55, (size_t)size) + size;
        }
        arena_release(mark);
    }
}

START_TEST(growing_keeps_the_items) {
    int *first = arena_new(int, 2);
    first[1] = 7;
    int *longer = arena_grow(first, 2, 100, sizeof(int), _Alignof(int));
    int *other = arena_new(int, 1);
    int *longest = arena_grow(longer, 100, 1000, sizeof(int), _Alignof(int));
    longest[100] = 1;
    ck_assert_int_eq(longest[1], 7);
    ck_assert_int_eq(*other, 0);
}

START_TEST(impossible_sizes_fail) {
    ck_assert_int_eq(FAILURE_OF((void)arena_new(int, PTRDIFF_MAX)).kind, AOC_EXHAUSTED);
    assert_misuse("cannot allocate -1", (void)arena_new(int, -1));
    assert_misuse("not in the arena", arena_release((ArenaMark){0}));
    arena_limit(8 << 20);
    ck_assert_int_eq(*arena_new(char, 5 << 20), 0);
    assert_contains(FAILURE_OF((void)arena_new(char, 5 << 20)).message, "the limit is 8 MiB");
}

TEST_SUITE("arena", blocks_are_zeroed_aligned_and_apart, growing_keeps_the_items,
           impossible_sizes_fail)
