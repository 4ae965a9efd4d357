// Plays one game without searching, in about linear time.
#include "regions.h"

// Each move compares only this many colours. Otherwise a board with very many colours would take
// quadratic time.
enum { CHOICES = 128 };

typedef struct {
    int waiting;   // the first of its regions that are touched but not flooded, plus one
    int untouched; // its regions that are not yet touched
    int gain;      // the borders between its touched regions and untouched ones
    bool open;     // whether it is in the game's list of open colours
} Color;

typedef struct {
    const Regions *regions;
    Color *colors;
    int *next_waiting;
    bool *is_touched;
    Vec(int) touched;
    Colors open, finishable, moves;
    ptrdiff_t next_choice;
} Game;

static void touch(Game *game, int region) {
    if (game->is_touched[region]) return;
    int own = game->regions->color[region], gain = 0;
    Color *color = &game->colors[own];
    lists_each(next, game->regions->neighbors, region) {
        game->colors[game->regions->color[*next]].gain -= game->is_touched[*next];
        gain += !game->is_touched[*next] & (*next != region);
    }
    color->gain += gain;
    game->is_touched[region] = true;
    vec_push(&game->touched, region);
    game->next_waiting[region] = color->waiting;
    color->waiting = region + 1;
    if (--color->untouched == 0) vec_push(&game->finishable, own);
    if (!color->open) vec_push(&game->open, own);
    color->open = true;
}

static void flood_region(Game *game, int region) {
    lists_each(next, game->regions->neighbors, region) touch(game, *next);
}

static void flood_color(Game *game, int color) {
    int waiting = game->colors[color].waiting;
    game->colors[color].waiting = 0;
    for (; waiting; waiting = game->next_waiting[waiting - 1]) flood_region(game, waiting - 1);
    vec_push(&game->moves, game->regions->board_color[color]);
}

static void finish_colors(Game *game) {
    while (game->finishable.len > 0) flood_color(game, vec_pop(&game->finishable));
}

static void spend_move(Game *game, int color) {
    if (game->colors[color].gain > 0) flood_color(game, color);
    finish_colors(game);
}

// Flooding the start's own region is not a move, even if that finishes its colour.
static Game game_start(const Regions *regions) {
    Game game = {regions, arena_new(Color, regions->colors), arena_new(int, regions->count),
                 arena_new(bool, regions->count)};
    vec_reserve(&game.touched, regions->count);
    for (int c = 0; c < regions->colors; c++)
        game.colors[c].untouched = lists_length(regions->members, c);
    touch(&game, 0);
    game.finishable.len = 0;
    flood_color(&game, 0);
    game.moves.len = 0;
    finish_colors(&game);
    return game;
}

static bool game_over(const Game *game) { return game->touched.len == game->regions->count; }

// Returns the colour with the highest gain among the next few open ones. Each call goes on from
// where the last one stopped.
static int choose_color(Game *game) {
    int best = -1;
    for (int seen = 0; seen < CHOICES && seen < game->open.len;) {
        if (game->next_choice >= game->open.len) game->next_choice = 0;
        int *choice = &game->open.items[game->next_choice];
        Color *color = &game->colors[*choice];
        if (color->gain == 0) {
            color->open = false;
            *choice = vec_pop(&game->open);
            continue;
        }
        if (best < 0 || color->gain > game->colors[best].gain) best = *choice;
        game->next_choice++;
        seen++;
    }
    return best;
}

// The colours along a shortest path from the flood to the farthest region, with the last one first.
static Colors path_to_farthest(const Game *game, int *queue, int *from) {
    const Regions *regions = game->regions;
    int count = 0;
    for (int r = 0; r < regions->count; r++) {
        from[r] = game->is_touched[r] ? r : -1;
        if (game->is_touched[r]) queue[count++] = r;
    }
    for (int i = 0; count < regions->count; i++)
        lists_each(next, regions->neighbors, queue[i]) {
            if (from[*next] >= 0) continue;
            from[*next] = queue[i];
            queue[count++] = *next;
        }
    Colors path = {0};
    for (int r = queue[count - 1]; from[r] != r; r = from[r])
        vec_push(&path, regions->color[from[r]]);
    return path;
}

// Plays the shortest path to the farthest region, a few times over. Those moves also widen the
// flood everywhere else, unless there are so many colours that a path has hardly any of them.
static void chase_far_regions(Game *game) {
    enum { LEAST_REGIONS = 256, CHASES = 8, COLORS_PER_STEP = 32 };
    const Regions *regions = game->regions;
    if (regions->count - game->touched.len < LEAST_REGIONS) return;
    int *queue = arena_new(int, regions->count), *from = arena_new(int, regions->count);
    for (int chase = 0; chase < CHASES; chase++) {
        Colors path = path_to_farthest(game, queue, from);
        if (path.len * COLORS_PER_STEP < regions->colors) return;
        while (path.len > 0) spend_move(game, vec_pop(&path));
    }
}

Colors greedy_moves(const Regions *regions, Colors opening) {
    Game game = game_start(regions);
    vec_each(color, &opening) spend_move(&game, *color);
    chase_far_regions(&game);
    while (!game_over(&game)) spend_move(&game, choose_color(&game));
    return game.moves;
}

int greedy_bound(const Regions *regions) {
    Game game = game_start(regions);
    int spent = 0;
    for (ptrdiff_t flooded = 0; !game_over(&game); spent++) {
        for (ptrdiff_t end = game.touched.len; flooded < end; flooded++)
            flood_region(&game, game.touched.items[flooded]);
        finish_colors(&game);
    }
    return spent;
}
