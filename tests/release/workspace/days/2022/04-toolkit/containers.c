#include "tour.h"

static void tour_arena(void) {
    int *zeroed = arena_new(int, 3), *copy = arena_copy(((int[]){4, 5}), 2);
    char *bytes = arena_alloc(2, 1, 64), *raw = arena_alloc_raw(1, 1, 1);
    *raw = 6;
    raw = arena_grow(raw, 1, 9, 1, 1);
    SEE(zeroed[2], copy[1], bytes[1], (uintptr_t)bytes % 64, *raw);
    ArenaMark mark = arena_mark(), same = {mark.used};
    *arena_new(int, 100) = 1;
    arena_release(same);
    arena_limit((size_t)1 << 30);
}

static void tour_vec(void) {
    Vec(Point) path = {0};
    vec_reserve(&path, 20);
    SEE(path.len, path.cap >= 20);
    vec_push(&path, (Point){3, 4});
    vec_insert(&path, 0, (Point){5, 1});
    vec_append(&path, path.items, 2);
    vec_at(&path, 2) = (Point){9, 0};
    vec_first(&path).y++;
    vec_last(&path).x--;
    __auto_type copy = vec_copy(&path);
    vec_reverse(&path);
    vec_reverse_from(&path, 1);
    vec_each(p, &path) SEE(XY(*p));
    vec_sort_by(p, &copy, point_manhattan(*p, (Point){0, 0}));
    vec_each(p, &copy) SEE(XY(*p));
    vec_sort_with(a, b, &copy, point_sub(*a, (Point){0, 0}).y > b->y);
    SEE(vec_pop(&copy).x);
    SEE(vec_remove(&copy, 0).x);
    vec_resize(&copy, 5);
    SEE(copy.len, XY(copy.items[0]), XY(copy.items[4]), vec_key(&copy).len);
    Ints numbers = {(int64_t[]){3, -1, 2}, 3, 3};
    vec_sort(&numbers);
    vec_push(&numbers, 7);
    vec_each(n, &numbers) SEE(*n);
    Vec(struct { int a, b; }) pairs = {0};
    vec_resize(&pairs, 1);
    SEE(pairs.items->b);
}

static void tour_queues(void) {
    Deque(Point) todo = {0};
    deque_push_back(&todo, (Point){1, 2});
    deque_push_front(&todo, (Point){3, 4});
    deque_push_back(&todo, (Point){5, 6});
    deque_at(&todo, 1).x = 9;
    __auto_type copy = deque_copy(&todo);
    SEE(deque_first(&todo).x, deque_last(&todo).x, todo.ring[todo.head].y, todo.cap >= todo.len);
    SEE(deque_pop_back(&todo).y);
    SEE(deque_pop_front(&todo).y);
    deque_each(p, &copy) SEE(XY(*p));
    Heap(Point) heap = {0};
    for (int i = 0; i < 3; i++) heap_push(&heap, i * 5 % 3, (Point){i, 1});
    SEE(heap_priority(&heap), heap_first(&heap).x, heap.items->priority, heap.items->value.y);
    while (heap.len > 0) SEE(heap_pop(&heap).x);
}

static void tour_tables(void) {
    Map(Point, Point) map = {0};
    map_at(&map, (Point){3, 4}).x++;
    SEE(map_put(&map, (Point){1, 2}, (Point){7, 8}).y);
    map_put(&map, (Point){2, 9}, (Point){0, 5});
    SEE(map_get(&map, (Point){0, 0}, (Point){6, 6}).x, map_find(&map, (Point){1, 2})->x);
    __auto_type copy = map_copy(&map);
    SEE(map_remove(&map, (Point){3, 4}));
    SEE(map_has(&map, (Point){3, 4}), map.len, map.items[0].key.x);
    map_sort_by(entry, &copy, entry->key.x);
    map_each(entry, &copy) SEE(XY(entry->key), XY(entry->value));
    map_sort_with(a, b, &copy, a->value.y > b->value.y);
    map_clear(&map);
    SEE(map.len, copy.items[1].key.y);
    Map(const char *, int) words = {0};
    map_at(&words, "one") += 2;
    SEE(map_get(&words, str_cstr(str_of("one")), 0));

    Set(Point) set = {0};
    for (int i = 0; i < 4; i++) SEE(set_add(&set, (Point){i % 3, -i % 3}));
    __auto_type other = set_copy(&set);
    SEE(set_remove(&set, (Point){0, 0}));
    SEE(set_has(&set, (Point){0, 0}), set_index(&set, (Point){2, -2}));
    set_sort_by(p, &other, p->y);
    set_each(p, &other) SEE(XY(*p));
    set_sort_with(a, b, &other, a->x < b->x);
    set_clear(&set);
    SEE(set.len, other.items[0].x);

    Names names = {0};
    SEE(names_id(&names, "aa"));
    SEE(names_id(&names, (Str){"bbb", 2}));
    SEE(names_find(&names, (Str){"bb", 2}), names_find(&names, "c"), names.len, names.items[1].len);
}

static void tour_searches(void) {
    for (int kind = 0; kind < 3; kind++) {
        Search(Point) search = {0};
        search_start(&search, (Point){0, 0});
        search_each(here, &search) {
            if (here.x == 3)
                SEE(search.cost);
            else if (kind == 0)
                search_step(&search, (Point){here.x + 1, 0});
            else if (kind == 1)
                search_step_by(&search, 5, (Point){here.x + 1, 0});
            else
                search_step_toward(&search, 2, 2 - here.x, (Point){here.x + 1, 0});
        }
        Points path = {0};
        search_path(&search, &path, (Point){2, 0});
        SEE(path.len, search.len, search.items[1].x, search_cost(&search, (Point){2, 0}),
            search_cost(&search, (Point){9, 9}), SEARCH_UNREACHED);
    }
    Cycle(Point) cycle = {0};
    for (int step = 0; !cycle_found(&cycle, (Point){step ? 1 + step % 3 : 0, 1}, 10 * step);)
        step++;
    CycleLoop loop = cycle.loop, own = {1, 2, 3};
    SEE(loop.start, loop.length, loop.gain, own.start, own.length, own.gain, cycle.len);
    SEE(cycle_state_at(&cycle, 1000).x, cycle_value_at(&cycle, 1000), cycle_visits(&cycle, 1, 100),
        cycle.items[1].key.x, cycle.items[1].value);
}

static void tour_integer_sets(void) {
    BitSet bits = {0}, given = {(uint64_t[]){0x86}, 1};
    SEE(bitset_add(&bits, 70));
    bitset_unite(&bits, &(BitSet){given.words, given.word_count});
    BitSet copy = bitset_copy(&bits);
    SEE(bitset_remove(&bits, 2));
    SEE(bitset_has(&bits, 7), bitset_count(&bits), bitset_next(&bits, 8));
    bitset_intersect(&bits, &given);
    bitset_subtract(&copy, &bits);
    bitset_each(number, &copy) SEE(number);
    bitset_clear(&copy);
    SEE(str_eq(bitset_key(&copy), bitset_key(&(BitSet){NULL, 0})));

    Intervals taken = {0};
    intervals_add(&taken, (Interval){5, 100});
    intervals_remove(&taken, (Interval){10, 19});
    vec_each(range, &taken) SEE(range->first, range->last);
    SEE(intervals_has(&taken, 9), intervals_has(&taken, 10), intervals_count(&taken));

    UnionFind groups = {0, {NULL, 0, 0}};
    SEE(unionfind_join(&groups, 3, 8));
    SEE(unionfind_root(&groups, 3) == unionfind_root(&groups, 8), unionfind_size(&groups, 8));
    SEE(groups.joins, groups.links.items[unionfind_root(&groups, 3)]);
}

void tour_containers(void) {
    tour_arena();
    tour_vec();
    tour_queues();
    tour_tables();
    tour_searches();
    tour_integer_sets();
}
