#include "failures.h"

START_TEST(agrees_with_relabelling) {
    enum { COUNT = 80 };
    for (uint64_t seed = 0; seed < 30; seed++) {
        Random random = {seed};
        UnionFind groups = {0};
        int label[COUNT], group_count = COUNT;
        for (int i = 0; i < COUNT; i++) label[i] = i;
        for (int step = 0; step < 150; step++) {
            ptrdiff_t a = random_int(&random, 0, COUNT - 1), b = random_int(&random, 0, COUNT - 1);
            int kept = label[a], gone = label[b], size = 0;
            AOC_ASSERT((unionfind_root(&groups, a) == unionfind_root(&groups, b)) ==
                       (kept == gone));
            AOC_ASSERT(unionfind_join(&groups, a, b) == (kept != gone));
            group_count -= kept != gone;
            for (int i = 0; i < COUNT; i++) {
                if (label[i] == gone) label[i] = kept;
                size += label[i] == kept;
            }
            AOC_ASSERT(unionfind_size(&groups, b) == size);
        }
        ck_assert_int_eq(COUNT - groups.joins, group_count);
    }
}

START_TEST(misuse_names_the_line) {
    UnionFind groups = {0};
    assert_misuse("cannot hold -2", unionfind_join(&groups, 1, -2));
}

START_TEST(sizes_come_largest_first) {
    static UnionFind groups;
    unionfind_join(&groups, 0, 1);
    unionfind_join(&groups, 2, 5);
    unionfind_join(&groups, 5, 3);
    Ints sizes = unionfind_sizes(&groups, 7), expected = parse_ints("3 2 1 1");
    ck_assert(str_eq(vec_key(&sizes), vec_key(&expected)));
    assert_misuse("5 has been joined", unionfind_sizes(&groups, 5));
}

TEST_SUITE("unionfind", sizes_come_largest_first, agrees_with_relabelling, misuse_names_the_line)
