// What holds for all macros: how they evaluate their arguments, and what they leave in scope.
#include "failures.h"

// Counts its evaluations. ONCE() checks that a statement evaluates `count` of them.
#define SEEN(...) (*(seen(0), (__VA_ARGS__)))
#define ONCE(count, ...)                      \
    do {                                      \
        evaluations = 0;                      \
        __VA_ARGS__;                          \
        ck_assert_int_eq(evaluations, count); \
    } while (0)

static int evaluations;

static int seen(int value) {
    evaluations++;
    return value;
}

START_TEST(vectors_are_evaluated_once) {
    Ints vec = {0};
    ONCE(2, vec_push(&SEEN(&vec), seen(5)));
    ONCE(2, vec_reserve(&SEEN(&vec), seen(20)));
    ONCE(3, vec_insert(&SEEN(&vec), seen(0), seen(7)));
    ONCE(3, vec_append(&SEEN(&vec), SEEN(&vec.items), seen(2)));
    ONCE(2, vec_resize(&SEEN(&vec), seen(6)));
    ONCE(2, vec_at(&SEEN(&vec), seen(4))++);
    ONCE(1, vec_first(&SEEN(&vec))++);
    ONCE(1, vec_last(&SEEN(&vec))++);
    ONCE(1, vec_pop(&SEEN(&vec)));
    ONCE(2, vec_remove(&SEEN(&vec), seen(1)));
    ONCE(1, random_shuffle(&(Random){0}, &SEEN(&vec)));
    ONCE(2, vec_reverse_from(&SEEN(&vec), seen(1)));
    ONCE(1, vec_sort_with(a, b, &SEEN(&vec), *a < *b));
    ONCE(5, vec_sort_by(item, &SEEN(&vec), seen((int)-*item)));
    ONCE(1, vec = vec_copy(&SEEN(&vec)));
    ONCE(1, vec_each(item, &SEEN(&vec))++ * item);
    ONCE(1, AOC_ASSERT(math_sum(&SEEN(&vec)) == 25));
    Ints expected = parse_ints("9 8 6 2");
    ONCE(1, AOC_ASSERT(str_eq(vec_key(&SEEN(&vec)), vec_key(&expected))));
}

START_TEST(queues_are_evaluated_once) {
    Deque(int) deque = {0};
    ONCE(2, deque_push_back(&SEEN(&deque), seen(2)));
    ONCE(2, deque_push_front(&SEEN(&deque), seen(1)));
    ONCE(2, deque_at(&SEEN(&deque), seen(1))++);
    ONCE(1, deque_first(&SEEN(&deque))++);
    ONCE(1, deque_last(&SEEN(&deque))++);
    ONCE(1, deque = deque_copy(&SEEN(&deque)));
    ONCE(1, deque_each(item, &SEEN(&deque))++ * item);
    ONCE(1, AOC_ASSERT(deque_pop_back(&SEEN(&deque)) == 5));
    ONCE(1, AOC_ASSERT(deque_pop_front(&SEEN(&deque)) == 3));

    Heap(int) heap = {0};
    ONCE(3, heap_push(&SEEN(&heap), seen(4), seen(9)));
    ONCE(1, AOC_ASSERT(heap_priority(&SEEN(&heap)) == 4));
    ONCE(1, heap_first(&SEEN(&heap))++);
    ONCE(1, AOC_ASSERT(heap_pop(&SEEN(&heap)) == 10));
}

START_TEST(tables_are_evaluated_once) {
    Map(int, int) map = {0};
    ONCE(2, map_at(&SEEN(&map), seen(1))++);
    ONCE(3, map_put(&SEEN(&map), 2 * seen(1), seen(7)));
    ONCE(3, AOC_ASSERT(map_get(&SEEN(&map), seen(2), seen(0)) == 7));
    ONCE(2, AOC_ASSERT(map_find(&SEEN(&map), seen(2))));
    ONCE(2, AOC_ASSERT(map_remove(&SEEN(&map), seen(2))));
    ONCE(1, map = map_copy(&SEEN(&map)));
    ONCE(1, map_sort_by(entry, &SEEN(&map), entry->value));

    Set(int) set = {0};
    ONCE(2, set_add(&SEEN(&set), seen(1)));
    ONCE(1, set_sort_with(a, b, &SEEN(&set), *a < *b));
    ONCE(1, set_clear(&SEEN(&set)));

    BitSet bits = {0};
    ONCE(2, bitset_add(&SEEN(&bits), seen(3)));
    ONCE(2, bitset_each(number, &SEEN(&bits)) seen((int)number));
}

START_TEST(searches_and_grids_are_evaluated_once) {
    Search(int) search = {0};
    Vec(int) path = {0};
    ONCE(2, search_start(&SEEN(&search), seen(1)));
    ONCE(9, search_each(state, &SEEN(&search))
                search_step_toward(&SEEN(&search), seen(1), seen(0), seen(2)));
    ONCE(2, AOC_ASSERT(search_cost(&SEEN(&search), seen(2)) == 1));
    ONCE(3, search_path(&SEEN(&search), &SEEN(&path), seen(2)));

    Cycle(int) cycle = {0};
    ONCE(3, cycle_found(&SEEN(&cycle), seen(4), seen(6)));
    ONCE(2, AOC_ASSERT(cycle_state_at(&SEEN(&cycle), seen(0)) == 4));
    ONCE(2, AOC_ASSERT(cycle_value_at(&SEEN(&cycle), seen(0)) == 6));
    ONCE(3, AOC_ASSERT(cycle_visits(&SEEN(&cycle), seen(0), seen(1)) == 1));

    Grid grid = grid_new(3, 2, 'a');
    ONCE(2, grid_at(SEEN(&grid), (Point){seen(2), 1})++);
    ONCE(2, AOC_ASSERT(grid_row(SEEN(&grid), seen(1))[2] == 'b'));
    ONCE(1, AOC_ASSERT(grid_area(SEEN(&grid)) == 6));
    ONCE(2, AOC_ASSERT(grid_contains(SEEN(&grid), (Point){seen(2), 1})));
    ONCE(2, AOC_ASSERT(grid_wrap(SEEN(&grid), (Point){seen(4), 1}).x == 1));
    ONCE(7, grid_each(p, SEEN(&grid)) seen(p.x));
}

typedef Vec(Ints) Tree;

// Adds a full binary tree, and returns its root.
static int64_t grow(Tree *tree, int depth) {
    ptrdiff_t node = tree->len;
    vec_push(tree, (Ints){0});
    for (int i = 0; i < 2 && depth > 0; i++) vec_push(&vec_at(tree, node), grow(tree, depth - 1));
    return node;
}

START_TEST(an_argument_may_move_the_container) {
    Tree tree = {0};
    grow(&tree, 7);
    int64_t children = 0;
    vec_each(node, &tree) children += node->len;
    ck_assert(tree.len == 255 && children == 254);

    Map(int, Ints) groups = {0};
    for (int i = 1; i <= 100; i++) vec_push(&map_at(&groups, 0), map_at(&groups, i).len);
    ck_assert_int_eq(map_at(&groups, 0).len, 100);
}

START_TEST(loops_visit_what_they_add) {
    Set(int) reached = {0};
    Ints trail = {0};
    set_add(&reached, 1);
    set_each(number, &reached) {
        set_add(&reached, *number * 2 % 101);
        vec_push(&trail, *number);
    }
    ck_assert_int_eq(math_sum(&trail), 5050); // 2 generates all remainders of 101
}

START_TEST(loops_break_continue_and_nest) {
    Ints numbers = parse_ints("1 2 3 4");
    int64_t digits = 0;
    vec_each(outer, &numbers) {
        if (*outer == 2) continue;
        if (*outer == 4) break;
        vec_each(inner, &numbers) {
            if (*inner > *outer) break;
            digits = digits * 10 + vec_at(&numbers, vec_at(&numbers, *inner) - 2);
        }
    }
    ck_assert_int_eq(digits, 1123);
}

START_TEST(loops_hide_no_variable) {
    int next_step = 1, next_from = 2, line_rest = 3, a_first = -1, total = 0;
    point_each_neighbor4(next, (Point){0, 0}) total += next_step * next_from;
    parse_each_line(line, "a\nb") total += line_rest;
    Ints numbers = parse_ints("1 2");
    vec_sort_with(a, b, &numbers, a_first * *a < a_first * *b);
    ck_assert(total == 14 && vec_first(&numbers) == 2);
}

START_TEST(types_may_have_commas) {
    Heap(Vec(int)) heap = {0};
    Vec(struct { int from, to; }) moves = {0};
    vec_resize(&heap, 1);
    vec_resize(&moves, 1);
    ck_assert_int_eq(heap_pop(&heap).len + vec_pop(&moves).to, 0);
}

TEST_SUITE("macros", vectors_are_evaluated_once, queues_are_evaluated_once,
           tables_are_evaluated_once, searches_and_grids_are_evaluated_once,
           an_argument_may_move_the_container, loops_visit_what_they_add,
           loops_break_continue_and_nest, loops_hide_no_variable, types_may_have_commas)
