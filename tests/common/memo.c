#define AOC_CHECKED 1

#include <aoc/bitgrid.h>
#include <aoc/graph.h>
#include <aoc/memo.h>

#include "extra/memo_store.h"
#include "failures.h"
#include "hash.h"

static _Atomic int runs;

MEMO(int64_t, choose, (int, n), (const int, k)) {
    runs++;
    return k == 0 || k == n ? 1 : choose(n - 1, k - 1) + choose(n - 1, k);
}

START_TEST(each_result_is_worked_out_once) {
    runs = 0;
    ck_assert_int_eq(choose(60, 30), math_choose(60, 30));
    ck_assert_int_eq(choose(50, 25), math_choose(50, 25));
    ck_assert_int_eq(runs, 31 * 31 - 1);
    size_t used = arena_mark().used;
    memo_clear(choose);
    ck_assert_int_eq(choose(60, 30), math_choose(60, 30));
    ck_assert_int_eq(runs, 2 * (31 * 31 - 1));
    ck_assert_uint_eq(arena_mark().used, used);
}

static int64_t weigh(Str a, const char *b, const Ints *c, Strs d, Grid e) {
    Str all = str_format("%.*s|%s|%s|%td|%s|%s", STR_ARG(a), b ? b : "none",
                         c ? str_join(c, ",").data : "none", d.len, str_join(&d, ",").data,
                         grid_text(e).data);
    return (int64_t)bytes_hash(all.data, (size_t)all.len);
}

MEMO(int64_t, weighed, (Str, a), (const char *, b), (const Ints *, c), (Strs, d), (Grid, e)) {
    runs++;
    return weigh(a, b, c, d, e);
}

// The arguments are few and alike, and lie in buffers that are used again.
START_TEST(contents_are_compared_and_never_addresses) {
    Random random = {1};
    Set(int64_t) different = {0};
    char a[64], b[4];
    Ints c = {0};
    runs = 0;
    for (int round = 0; round < 3000; round++) {
        Str text = {memset(a, 'x', sizeof a),
                    random_int(&random, 0, 1) + 30 * random_int(&random, 0, 1)};
        a[29] = random_char(&random, "xy");
        strcpy(b, round % 2 ? "x" : ""); // NOLINT(clang-analyzer-security.insecureAPI.strcpy)
        vec_resize(&c, 5 * random_int(&random, 0, 1));
        if (c.len > 0) vec_last(&c) = random_int(&random, 0, 1);
        Strs d = parse_words(round % 3 ? "a bc" : "ab c");
        Grid e = grid_parse(round % 5 ? ".." : ".\n.", NULL);
        const char *name = round % 7 ? b : NULL;
        const Ints *numbers = round % 11 ? &c : NULL;
        AOC_ASSERT(weighed(text, name, numbers, d, e) == weigh(text, name, numbers, d, e));
        set_add(&different, weigh(text, name, numbers, d, e));
    }
    ck_assert_int_eq(runs, different.len);
}

typedef struct {
    char tag;
    int64_t number;
} Padded;

MEMO(Point, split, (Padded, value), (void *, unused)) {
    runs++;
    return (Point){value.tag, unused ? 0 : (int)value.number};
}

START_TEST(padding_does_not_count) {
    runs = 0;
    for (int fill = 0; fill < 4; fill++) {
        Padded value;
        memset(&value, fill, sizeof value);
        value.tag = 1;
        value.number = 2;
        ck_assert(point_eq(split(value, NULL), (Point){1, 2}));
    }
    ck_assert_int_eq(runs, 1);
}

typedef Vec(int) Own;

MEMO(int64_t, scaled, (const Padded *, from), (const Padded *, end), (int, n)) {
    runs++;
    if (from == end) return 0;
    return n ? scaled(from, end, n - 1) + scaled(from, end, n - 1) : end[-1].number;
}

typedef struct {
    Grid map;
} World;

MEMO(int64_t, walls, (const World *, world)) { return grid_count(world->map, '#'); }

MEMO(int, summed, (const int *, items), (int, n)) {
    return n ? items[n - 1] + summed(items, n - 1) : 0;
}
MEMO(int, first_of, (Own *, own)) { return own->items[0]; }

START_TEST(a_change_behind_a_pointer_gives_no_stale_result) {
    Padded by[2] = {{0}};
    World world = {grid_parse("....", NULL)};
    Own own = {0};
    vec_resize(&own, 2);
    for (int i = 1; i < 4; i++) {
        by[1].number = own.items[0] = i;
        world.map.cells[i] = '#';
        runs = 0;
        ck_assert(scaled(by, by + 2, 5) == 32 * i && runs == 6);
        ck_assert(summed(own.items, 2) == i && first_of(&own) == i && walls(&world) == i);
    }
}

// Both add up where each choice of steps ends. One steps a copy, and the other steps and steps
// back.
MEMO(int64_t, ends_of_copies, (const Point *, at), (int, steps)) {
    runs++;
    if (steps == 0) return at->x;
    int64_t sum = 0;
    for (Point next = *at; next.x < at->x + 2; next.x++) sum += ends_of_copies(&next, steps - 1);
    return sum;
}

MEMO(int64_t, ends_in_place, (Point *, at), (int, steps)) {
    if (steps == 0) return at->x;
    int64_t sum = ends_in_place(at, steps - 1);
    at->x++;
    sum += ends_in_place(at, steps - 1);
    at->x--;
    return sum;
}

// AddressSanitizer may move an ordinary array off the stack, but not this one.
MEMO(int, from_array, (const int *, items), (int, count)) {
    if (count == 1) return items[0];
    size_t size = (size_t)(count - 1) * sizeof(int);
    int *rest = __builtin_alloca(size);
    memcpy(rest, items + 1, size);
    return from_array(rest, count - 1);
}

typedef struct {
    char compared[1024], beyond;
} Large;

MEMO(int, across, (Large *, large), (int, n)) {
    if (n == 0) return large->compared[1023] + large->beyond;
    int sum = across(large, 0);
    large->compared[1023] = 1;
    sum += across(large, 0);
    large->beyond = 10;
    return sum + across(large, 0);
}

START_TEST(a_pointer_may_lead_to_the_state) {
    ck_assert_int_eq(across(&(Large){0}, 1), 0 + 1 + 1);
    Point start = {0};
    runs = 0;
    assert_no_warning(ck_assert_int_eq(ends_of_copies(&start, 20), 10 << 20));
    ck_assert_int_lt(runs, 1000);
    ck_assert_int_eq(ends_in_place(&start, 20), 10 << 20);
    int items[] = {1, 2};
    assert_no_warning(summed(items, 2));
    ck_assert_int_eq(from_array(items, 2), 2);
    assert_contains(heard.message, "from_array is given a pointer to one of its own");
}

MEMO(int64_t, weight_from, (const Graph *, graph), (int, node)) {
    runs++;
    int64_t sum = 0;
    graph_each_neighbor(next, graph, node) sum += graph_weight(graph, node, next);
    return sum;
}

START_TEST(results_last_until_a_graph_changes) {
    Graph graph = graph_parse("1-2\n1-3", "{}-{}", GRAPH_UNDIRECTED);
    runs = 0;
    for (int i = 0; i < 2; i++) ck_assert_int_eq(weight_from(&graph, 1), 2);
    ck_assert_int_eq(runs, 1);
    graph_remove_edge(&graph, 1, 2);
    ck_assert_int_eq(weight_from(&graph, 1), 1);
    graph_add_edge(&graph, 1, 2, 5);
    ck_assert_int_eq(weight_from(&graph, 1), 6);
}

MEMO(Str, spelled, (int, n)) { return str_format("%s%d", n ? spelled(n - 1).data : "", n); }

MEMO(int, wasteful, (int, n)) {
    ArenaMark mark = arena_mark();
    int result = n ? wasteful(n - 1) + 1 : 0;
    arena_release(mark);
    return result;
}

MEMO(int, forgetful, (int, n)) {
    if (n == 3) memo_clear(forgetful);
    return n < 2 ? n : forgetful(n - 1) + forgetful(n - 2);
}

START_TEST(released_memory_is_forgotten) {
    listen_for_warnings();
    for (int n = 100; n < 104; n++) {
        ArenaMark mark = arena_mark();
        ck_assert(str_ends(spelled(n), str_format("%d%d", n - 1, n)) &&
                  str_starts(spelled(n), "012"));
        arena_release(mark);
        memset(arena_new(char, 50000), '#', 50000);
    }
    assert_text(spelled(1), "01"); // so that the table is older than the mark, unlike the result
    ArenaMark later = arena_mark();
    assert_text(spelled(2), "012");
    arena_release(later);
    memset(arena_new(char, 500), '#', 500);
    assert_text(spelled(2), "012");
    ck_assert_int_eq(heard.count, 0);
    ck_assert_int_eq(wasteful(500), 500);
    assert_contains(heard.message, "forget its results while it runs");
    ck_assert_int_eq(forgetful(15), 610);
}

static void choose_in_parallel(ParallelTask *task) {
    int n = (int)task->index % 40 + 20;
    if (n == 30) memo_clear(choose);
    AOC_ASSERT(choose(n, n / 2) == math_choose(n, n / 2));
}

START_TEST(threads_have_memories_of_their_own) {
    parallel_for_on(4, 400, choose_in_parallel, NULL);
}

typedef struct {
    Str name;
    int count;
} Named;

MEMO(int, circular, (int, n)) { return circular((n + 1) % 3); }
MEMO(int, counted, (Named, named)) { return named.count; }

START_TEST(traps_are_named) {
    assert_contains(FAILURE_OF(circular(0)).message, "circular needs its own result");
    listen_for_warnings();
    for (int i = 0; i < 2; i++) counted((Named){str_of(str_cstr("ab")), 1});
    assert_contains(heard.message, "compared by its address");
}

typedef Set(int) Numbers;
typedef Map(Str, int) Scores;
typedef Deque(int) Queue;
typedef GridOf(int) Counts;
typedef Vec(Own) Rows;

typedef struct {
    int64_t minute;
    Own own;
} Holder;

// Defines a recursion that changes its argument in place and changes it back, so that only the
// items tell its calls apart, and a function that runs it with and without MEMO.
#define DEFINE_FLIPS(name, Type, item, value)                                              \
    MEMO(int64_t, name##_memo, (Type, c), (int, n)) {                                      \
        runs++;                                                                            \
        if (n == 0) return value;                                                          \
        int64_t sum = name##_memo(c, n - 1);                                               \
        (item)++;                                                                          \
        sum += name##_memo(c, n - 1);                                                      \
        (item)--;                                                                          \
        return sum;                                                                        \
    }                                                                                      \
    static void name(Type c) {                                                             \
        for (int round = 0; round < 2; round++, (item) += 100) {                           \
            runs = 0;                                                                      \
            assert_no_warning(ck_assert_int_eq(name##_memo(c, 20), ((value) + 10) << 20)); \
            ck_assert_int_lt(runs, 500);                                                   \
        }                                                                                  \
    }

DEFINE_FLIPS(flip_vec, Own, c.items[1], c.items[1])
DEFINE_FLIPS(flip_vec_pointer, Own *, c->items[1], c->items[1])
DEFINE_FLIPS(flip_map, Scores *, map_at(c, "b"), map_get(c, "b", -1))
DEFINE_FLIPS(flip_map_value, Scores, c.items[0].value, c.items[0].value)
DEFINE_FLIPS(flip_deque, Queue *, deque_last(c), deque_last(c))
DEFINE_FLIPS(flip_grid, Counts, c.cells[0], c.cells[0])
DEFINE_FLIPS(flip_grid_pointer, const Counts *, c->cells[0], c->cells[0])
DEFINE_FLIPS(flip_bits, BitGrid, c.words[0], (int64_t)c.words[0])
DEFINE_FLIPS(flip_rows, Rows *, c->items[0].items[1], c->items[0].items[1])
DEFINE_FLIPS(flip_holder, Holder, c.own.items[1], c.own.items[1])
DEFINE_FLIPS(flip_groups, UnionFind *, c->links.items[0], c->links.items[0])

START_TEST(every_container_is_compared_by_its_items) {
    Own own = {0};
    vec_resize(&own, 2);
    flip_vec(own);
    flip_vec_pointer(&own);
    flip_holder((Holder){7, vec_copy(&own)});
    Rows rows = {0};
    vec_push(&rows, own);
    flip_rows(&rows);
    Scores scores = {0};
    map_put(&scores, "a", 1), map_put(&scores, "b", 2);
    flip_map(&scores);
    flip_map_value(map_copy(&scores));
    Queue queue = {0};
    deque_push_back(&queue, 1), deque_push_front(&queue, 2);
    flip_deque(&queue);
    queue = deque_copy(&queue);
    flip_deque(&queue);
    for (int side = 1; side < 70; side += 68) {
        Grid grid = grid_new(side, side, '.');
        Counts counts = grid_like(int, grid);
        flip_grid(counts);
        counts.cells[0] += 1000;
        flip_grid_pointer(&counts);
        flip_bits(bitgrid_new(side, side));
    }
    UnionFind groups = {0};
    unionfind_join(&groups, 1, 2);
    groups.links.items[0] = 0;
    flip_groups(&groups);
}

// Both give the largest sum of numbers that are taken one by one, each times a weight for its turn.
MEMO(int, best_of_set, (Numbers *, taken), (int, count)) {
    int best = 0;
    for (int n = 0; n < count; n++) {
        if (!set_add(taken, n)) continue;
        int score = n * (int)taken->len + best_of_set(taken, count);
        set_remove(taken, n);
        best = math_max(best, score);
    }
    return best;
}

MEMO(int, best_of_copies, (Own, left)) {
    runs++;
    int best = 0;
    for (int i = 0; i < left.len; i++) {
        Own rest = vec_copy(&left);
        int score = vec_remove(&rest, i) * (int)left.len;
        score += best_of_copies(rest);
        best = math_max(best, score);
    }
    return best;
}

// It looks like a Vec, but what lies beyond its "length" matters.
typedef struct {
    const int *items;
    ptrdiff_t at, len;
} Cursor;

MEMO(int, sum_from, (Cursor, c)) {
    return c.at == c.len ? 0 : c.items[c.at] + sum_from((Cursor){c.items, c.at + 1, c.len});
}

START_TEST(equal_containers_share_results_and_no_others) {
    ck_assert_int_eq(best_of_set(&(Numbers){0}, 5), 1 * 2 + 2 * 3 + 3 * 4 + 4 * 5);
    Own own = {0};
    for (int i = 1; i <= 9; i++) vec_push(&own, i);
    runs = 0;
    ck_assert_int_eq(best_of_copies(own), 9 * 10 * 19 / 6);
    ck_assert_int_lt(runs, 2000); // of 9! orders
    for (int i = 0; i < 3; i++) {
        vec_last(&own) = i;
        Own copy = vec_copy(&own);
        ck_assert_int_eq(sum_from((Cursor){copy.items, 0, copy.len}), 36 + i);
    }
}

MEMO(int, letters, (const Strs *, words)) { return (int)str_count(str_join(words, ""), "a"); }

START_TEST(strings_that_change_in_place_are_noticed) {
    char line[] = "ab, ba";
    Strs words = parse_fields(line, ",");
    ck_assert(letters(&words) == 2 && letters(&words) == 2);
    line[1] = 'a';
    ck_assert_int_eq(letters(&words), 3);
    words.len--;
    ck_assert_int_eq(letters(&words), 2);
}

MEMO(int, held, (Holder *, holder), (int, n)) {
    holder->own.items[0] += n == 5;
    return n ? held(holder, n - 1) : 0;
}

START_TEST(a_change_that_is_not_compared_draws_a_warning) {
    Holder holder = {0};
    vec_resize(&holder.own, 2);
    assert_no_warning(held(&holder, 4); holder.own.items[1]++; held(&holder, 4));
    held(&holder, 9);
    assert_contains(heard.message, "pass the container itself");
}

typedef struct {
    const int fixed;
    char rest[300];
} Huge;

typedef enum { LOW, HIGH } Level;

// NOLINTNEXTLINE(bugprone-signed-char-misuse): a key keeps a char as the int of its value
MEMO(double, of_all_types, (bool, on), (char, letter), (Level, level), (double, real),
     (__int128, wide), (Huge, huge), (const void *, address), (uint16_t, narrow)) {
    runs++;
    return on + letter + (int)level + real + (double)(wide >> 100) + huge.rest[299] + !address +
           narrow;
}

typedef char Row[2];

MEMO(char, second_row, (Row *, rows)) { return rows[1][0]; }

START_TEST(parameters_may_have_any_type) {
    ck_assert_int_eq(second_row((Row[]){"a", "b"}), 'b');
    runs = 0;
    for (int i = 0; i < 2 * 128; i++) {
        double sum =
            of_all_types(i & 1, (char)(i & 2), i & 4 ? HIGH : LOW, i & 8, (__int128)(i & 16) << 100,
                         (Huge){1, {[299] = (char)(i & 32)}}, NULL, (uint16_t)(i & 64));
        AOC_ASSERT(sum == (i & 123) + !!(i & 4) + 1);
    }
    ck_assert_int_eq(runs, 128);
}

MEMO(int, corner, (Counts, counts)) { return counts.cells[0]; }

// Only the count of the bytes that have been compared is faked.
START_TEST(a_container_too_large_to_compare_draws_a_warning) {
    Counts counts = {arena_new(int, 4), 2, 2};
    corner(counts);
    aoc_memo_of_corner.store->parameters[0].reread = ((size_t)1 << 34) - 1;
    assert_no_warning(corner(counts));
    ck_assert_int_eq(corner(counts), 0);
    assert_contains(heard.message, "too large to compare at every call");
}

TEST_SUITE("memo", a_container_too_large_to_compare_draws_a_warning, parameters_may_have_any_type,
           every_container_is_compared_by_its_items, equal_containers_share_results_and_no_others,
           strings_that_change_in_place_are_noticed, a_change_that_is_not_compared_draws_a_warning,
           each_result_is_worked_out_once, contents_are_compared_and_never_addresses,
           padding_does_not_count, a_change_behind_a_pointer_gives_no_stale_result,
           a_pointer_may_lead_to_the_state, results_last_until_a_graph_changes,
           released_memory_is_forgotten, threads_have_memories_of_their_own, traps_are_named)
