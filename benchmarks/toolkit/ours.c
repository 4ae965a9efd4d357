#include <aoc.h>

#include "work.h"

uint64_t ours_map_random(const Material *material) {
    Map(int64_t, int64_t) map = {0};
    uint64_t sum = 0;
    for (ptrdiff_t i = 0; i < material->count; i++) map_at(&map, material->numbers[i]) += i;
    for (ptrdiff_t i = 0; i < material->count; i++)
        sum = fold(sum, *map_find(&map, material->shuffled[i]));
    for (ptrdiff_t i = 0; i < material->count; i++) sum += map_has(&map, ~material->numbers[i]);
    return sum;
}

uint64_t ours_map_grid(const Material *material) {
    Map(Point, int) map = {0};
    uint64_t sum = 0;
    for (int y = 0; y < material->side; y++)
        for (int x = 0; x < material->side; x++) map_put(&map, (Point){x, y}, x ^ y);
    for (int y = 0; y < material->side; y++)
        for (int x = 0; x < material->side; x++)
            point_each_neighbor4(next, (Point){x, y}) sum = fold(sum, map_get(&map, next, -1));
    return sum;
}

uint64_t ours_map_flood(const Material *material) {
    Box square = {{0, 0}, {material->side - 1, material->side - 1}, true};
    Set(Point) seen = {0};
    Deque(Point) todo = {0};
    uint64_t sum = 0;
    deque_push_back(&todo, (Point){material->side / 2, material->side / 2});
    while (todo.len > 0) {
        Point here = deque_pop_front(&todo);
        sum = fold(sum, here.x);
        point_each_neighbor4(next, here)
            if (box_contains(square, next) && set_add(&seen, next)) deque_push_back(&todo, next);
    }
    return sum;
}

uint64_t ours_map_words(const Material *material) {
    Map(Str, int) counts = {0};
    uint64_t sum = 0;
    for (Str rest = {material->text, material->text_len}; rest.len > 0;)
        sum = fold(sum, ++map_at(&counts, str_cut(&rest, " ")));
    return sum;
}

uint64_t ours_deque(const Material *material) {
    Deque(int64_t) deque = {0};
    uint64_t sum = 0;
    for (ptrdiff_t i = 0; i < material->count; i++) deque_push_back(&deque, material->numbers[i]);
    for (ptrdiff_t i = 0; i < material->count; i++)
        deque_push_back(&deque, deque_pop_front(&deque) + 1);
    while (deque.len > 0) sum = fold(sum, deque_pop_front(&deque));
    return sum;
}

uint64_t ours_heap(const Material *material) {
    Heap(int64_t) heap = {0};
    uint64_t sum = 0;
    for (ptrdiff_t i = 0; i < material->count; i++)
        heap_push(&heap, material->numbers[i], ~material->numbers[i]);
    while (heap.len > 0) sum = fold(sum, heap_pop(&heap));
    return sum;
}

static Ints copy_numbers(const Material *material) {
    Ints numbers = {0};
    vec_append(&numbers, material->numbers, material->count);
    return numbers;
}

static uint64_t checksum(Ints numbers) {
    uint64_t sum = 0;
    vec_each(number, &numbers) sum = fold(sum, *number);
    return sum;
}

uint64_t ours_sort(const Material *material) {
    Ints numbers = copy_numbers(material);
    vec_sort(&numbers);
    return checksum(numbers);
}

uint64_t ours_sort_with(const Material *material) {
    Ints numbers = copy_numbers(material);
    vec_sort_with(a, b, &numbers, *a > *b);
    return checksum(numbers);
}

uint64_t ours_integers(const Material *material) {
    return checksum(parse_ints((Str){material->text, material->text_len}));
}
