#include "regions.h"

typedef struct {
    int list, item;
} Entry;

typedef Vec(Entry) Entries;

// Sorts entries into `count` lists, in reverse order and without repeats. Items are below `range`.
// A list is padded with its own index to a multiple of `group`.
static Lists lists_of(Entries entries, int count, int range, int group) {
    int *ends = arena_new(int, count + 1), *sorted = arena_new(int, entries.len);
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
} Survey;

static void survey_region(Survey *survey, int seed, int region) {
    const Board *board = survey->board;
    survey->region_of[seed] = region + 1;
    vec_push(&survey->todo, seed);
    while (survey->todo.len > 0) {
        int around[4];
        for (int i = board_neighbors(board, vec_pop(&survey->todo), around); i-- > 0;) {
            int cell = around[i], other = survey->region_of[cell] - 1;
            if (other >= 0 && other != region) {
                vec_push(&survey->borders, (Entry){region, other});
                vec_push(&survey->borders, (Entry){other, region});
            } else if (other < 0 && board->cells[cell] == board->cells[seed]) {
                survey->region_of[cell] = region + 1;
                vec_push(&survey->todo, cell);
            } else if (other < 0) {
                vec_push(&survey->seeds, cell);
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

// `entries` is only a buffer.
static void list_by_color(Regions *regions, Entries entries) {
    int count = regions->count, colors = regions->colors;
    entries.len = 0;
    for (int r = 0; r < count; r++) vec_push(&entries, (Entry){regions->color[r], r});
    regions->members = lists_of(entries, colors, count, 1);

    entries.len = 0;
    for (int r = 0; r < count; r++)
        lists_each(next, regions->neighbors, r) {
            if (*next != r) vec_push(&entries, (Entry){regions->color[*next], r});
        }
    regions->rims = lists_of(entries, colors, count, 1);

    vec_each(entry, &entries) entry->item = regions->color[entry->item];
    regions->rim_colors = lists_of(entries, colors, colors, 1);
}

Regions regions_of(const Board *board) {
    Survey survey = {board, arena_new(int, board_area(board))};
    vec_reserve(&survey.borders, 4 * board_area(board));
    vec_push(&survey.seeds, board->start);
    Set(int) palette = {0};
    Colors colors = {0};
    for (ptrdiff_t i = 0; i < survey.seeds.len; i++) {
        int seed = survey.seeds.items[i];
        if (survey.region_of[seed]) continue;
        survey_region(&survey, seed, (int)colors.len);
        set_add(&palette, board->cells[seed]);
        vec_push(&colors, (int)set_index(&palette, board->cells[seed]));
    }

    Regions regions = {(int)colors.len, (int)palette.len, .color = colors.items,
                       .board_color = palette.items};
    regions.neighbors = lists_of(survey.borders, regions.count, regions.count, STAR_RAYS);
    find_centers(&regions);
    list_by_color(&regions, survey.borders);
    regions.finishing_moves = regions.colors - (lists_length(regions.members, 0) == 1);
    return regions;
}
