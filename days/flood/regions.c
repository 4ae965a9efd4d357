#include "regions.h"

typedef struct {
    int list, item;
} Entry;

typedef Vec(Entry) Entries;

// Sorts entries into `count` lists, in reverse order and without repeats. Items are below `range`.
// Each list is padded with its own index to a multiple of `group`. `sorted` is a buffer with room
// for all entries.
static Lists lists_of(Entries entries, int *sorted, int count, int range, int group) {
    int *ends = arena_new(int, count + 1);
    vec_each(entry, &entries) ends[entry->list]++;
    for (int i = 0; i < count; i++) ends[i + 1] += ends[i];
    vec_each(entry, &entries) sorted[--ends[entry->list]] = entry->item;

    Lists repeating = {ends, sorted};
    Lists lists = {arena_new(int, count + 1), arena_new(int, entries.len + count * group)};
    int *last_list = arena_new(int, range), length = 0;
    for (int i = 0; i < count; i++) {
        lists_each(item, repeating, i) {
            lists.items[length] = *item;
            length += last_list[*item] != i + 1;
            last_list[*item] = i + 1;
        }
        while (length & (group - 1)) lists.items[length++] = i;
        lists.starts[i + 1] = length;
    }
    return lists;
}

// The state of a breadth-first walk over the regions.
typedef struct {
    const Board *board;
    int *region_of; // of each cell, plus one
    Vec(int) seeds, todo;
    Entries borders;
} Walk;

static void walk_region(Walk *walk, int seed, int region) {
    const Board *board = walk->board;
    walk->region_of[seed] = region + 1;
    vec_push(&walk->todo, seed);
    while (walk->todo.len > 0) {
        int around[4];
        for (int i = board_neighbors(board, vec_pop(&walk->todo), around); i-- > 0;) {
            int cell = around[i], other = walk->region_of[cell] - 1;
            if (other >= 0 && other != region) {
                vec_push(&walk->borders, (Entry){region, other});
                vec_push(&walk->borders, (Entry){other, region});
            } else if (other < 0 && board->cells[cell] == board->cells[seed]) {
                walk->region_of[cell] = region + 1;
                vec_push(&walk->todo, cell);
            } else if (other < 0) {
                vec_push(&walk->seeds, cell);
            }
        }
    }
}

static void find_centers(Regions *regions) {
    int *center = arena_new(int, star_first(regions, regions->count));
    for (int r = 0; r < regions->count; r++)
        while (regions->stars < star_first(regions, r + 1)) center[regions->stars++] = r;
    regions->center = center;
}

// `entries` and `sorted` are buffers.
static void list_by_color(Regions *regions, Entries entries, int *sorted) {
    int count = regions->count, colors = regions->colors;
    entries.len = 0;
    for (int r = 0; r < count; r++) vec_push(&entries, (Entry){regions->color[r], r});
    regions->members = lists_of(entries, sorted, colors, count, 1);

    entries.len = 0;
    for (int r = 0; r < count; r++)
        lists_each(next, regions->neighbors, r) {
            if (*next != r) vec_push(&entries, (Entry){regions->color[*next], r});
        }
    regions->adjacent = lists_of(entries, sorted, colors, count, 1);

    vec_each(entry, &entries) entry->item = regions->color[entry->item];
    regions->adjacent_colors = lists_of(entries, sorted, colors, colors, 1);
}

// Upper limits on the size of a board's graph.
typedef struct {
    int64_t cells, regions, colors;
    int64_t borders; // between two cells of different colours
} GraphSize;

static GraphSize graph_size(const Board *board) {
    GraphSize size = {board_area(board)};
    const int *cell = board->cells;
    int highest_color = 0;
    for (int y = 0; y < board->height; y++)
        for (int x = 0; x < board->width; x++, cell++) {
            bool joins_left = x > 0 && *cell == cell[-1];
            bool joins_above = y > 0 && *cell == cell[-board->width];
            size.borders += (x > 0) - joins_left + (y > 0) - joins_above;
            size.regions += !joins_left & !joins_above;
            highest_color = *cell > highest_color ? *cell : highest_color;
        }
    size.colors = math_min(size.regions, highest_color + 1);
    return size;
}

// These factors add up the arrays here, in greedy.c and in replay.c. A test holds them to that.
size_t regions_memory(const Board *board, int games) {
    GraphSize size = graph_size(board);
    int64_t graph = 8 * size.cells + 54 * size.borders + 56 * size.regions + 64 * size.colors;
    int64_t game = 17 * size.regions + 64 * size.colors + 1024;
    int64_t moves = 32 * size.regions, replay = 9 * size.cells + 64 * size.colors;
    return (size_t)(graph + games * game + moves + replay + 4096);
}

Regions regions_of(const Board *board) {
    GraphSize size = graph_size(board);
    Walk walk = {board, arena_new(int, size.cells)};
    int *sorted = arena_new(int, 2 * size.borders + 1);
    vec_reserve(&walk.borders, 2 * size.borders + 1);
    vec_reserve(&walk.seeds, size.borders + 1);
    vec_reserve(&walk.todo, size.cells);
    vec_push(&walk.seeds, board->start);
    Set(int) palette = {0};
    Colors colors = {0};
    vec_reserve(&colors, size.regions);
    for (ptrdiff_t i = 0; i < walk.seeds.len; i++) {
        int seed = walk.seeds.items[i];
        if (walk.region_of[seed]) continue;
        walk_region(&walk, seed, (int)colors.len);
        set_add(&palette, board->cells[seed]);
        vec_push(&colors, (int)set_index(&palette, board->cells[seed]));
    }

    Regions regions = {(int)colors.len, (int)palette.len, .color = colors.items,
                       .board_color = palette.items};
    regions.neighbors = lists_of(walk.borders, sorted, regions.count, regions.count, STAR_RAYS);
    find_centers(&regions);
    list_by_color(&regions, walk.borders, sorted);
    regions.finishing_moves = regions.colors - (lists_length(regions.members, 0) == 1);
    return regions;
}
