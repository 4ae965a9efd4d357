// Elves are bits, so thirty vector operations play a round for hundreds of cells at once.
//
// Two elves can want the same cell only from opposite sides: any other rival would stand in the
// three cells that must be empty. So a row's outcome depends only on the rows near it, and a single
// sweep from north to south proposes moves, cancels those that clash and makes the rest, all in
// registers.
//
//     ground.c    where the elves are         awake.h     which of them can still move
//     window.h    a part of it, as vectors    clusters.h  a window on each group of those
#include "clusters.h"
#include "grove.h"

// How often to check whether smaller windows would do, starting with the first round.
enum { ROUNDS_PER_REVIEW = 64 };

typedef struct {
    Clusters clusters;
    int rounds; // played so far
} Grove;

// The elves of a row, and the cells of that row that hold an elf or are next to one.
typedef struct {
    Lanes elves, near;
} Row;

// What a sweep carries from one row to the next. In the arrays, item 0 is for the row `above` and
// item 1 for the row before it.
typedef struct {
    Row above, middle;
    Lanes unfinished[2], going_south[2];
} Sweep;

// Sorts the elves of the middle row by the direction that they propose.
LANES_INLINE void propose(Lanes going[DIRECTIONS], Row above, Row middle, Row below, int first) {
    Lanes column = above.elves | middle.elves | below.elves;
    Lanes blocked[DIRECTIONS] = {
        [NORTH] = above.near, [SOUTH] = below.near, [WEST] = column << 1, [EAST] = column >> 1};

    // An elf that is blocked in its first direction has a neighbour; only the others may be alone.
    Lanes undecided = middle.elves & blocked[first], crowded = {0};
    LANES_UNROLL
    for (int i = 1; i < DIRECTIONS; i++) {
        int direction = (first + i) % DIRECTIONS;
        going[direction] = undecided & ~blocked[direction];
        undecided &= blocked[direction];
        crowded |= blocked[direction];
    }
    going[first] = middle.elves & ~blocked[first] & crowded;
}

// Makes all moves within a row by arithmetic: a step east doubles an elf's bit, and a step west
// halves it. If two elves want the same cell, adding the western one's bit once more puts both
// back.
LANES_INLINE Lanes move_sideways(Lanes elves, Lanes west, Lanes east) {
    return elves + east - (west >> 1) + (east & west >> 2);
}

// Reads the next row, and returns the final state of the row that lies three above it.
LANES_INLINE Lanes advance(Sweep *sweep, Lanes elves, int first) {
    Row below = {elves, elves << 1 | elves | elves >> 1};
    Lanes going[DIRECTIONS];
    propose(going, sweep->above, sweep->middle, below, first);

    // Elves enter the row above from the north and the south. If two meet there, they cancel out in
    // the exclusive or, and neither is removed from its own row.
    Lanes north = going[NORTH], south = sweep->going_south[1];
    Lanes done = sweep->unfinished[1] ^ (south & ~north);
    Lanes entered = sweep->unfinished[0] ^ south ^ north;
    Lanes begun = move_sideways(sweep->middle.elves, going[WEST], going[EAST]) ^ (north & ~south);
    *sweep = (Sweep){sweep->middle, below, {begun, entered}, {going[SOUTH], sweep->going_south[0]}};
    return done;
}

// Plays a round in one strip, and returns the columns in which anything changed.
LANES_INLINE Lanes sweep_strip(const Lanes *before, Lanes *now, int rows, int first) {
    Sweep sweep = {0};
    LANES_UNROLL
    for (int y = -REACH; y < REACH; y++) advance(&sweep, before[y], first);
    Lanes changed = {0};
    for (int y = 0; y < rows; y++) {
        Lanes row = advance(&sweep, before[y + REACH], first);
        changed |= row ^ before[y];
        now[y] = row;
    }
    return changed;
}

// The sweep is compiled once for each order of the directions, so that it has no branches.
LANES_INLINE Lanes sweep_in_order(const Lanes *before, Lanes *now, int rows, int first) {
    switch (first) {
    case NORTH: return sweep_strip(before, now, rows, NORTH);
    case SOUTH: return sweep_strip(before, now, rows, SOUTH);
    case WEST: return sweep_strip(before, now, rows, WEST);
    default: return sweep_strip(before, now, rows, EAST);
    }
}

// Plays a round in one window, and says whether any elf moved.
static bool play_window(Window *window, int round) {
    Lanes *before = window->now, *now = window->before;
    window->before = before;
    window->now = now;

    Frame frame = window->frame;
    int first = (round - 1) % DIRECTIONS;
    bool moved = false, rim_changed = false;
    for (int strip = 0; strip < frame.strips; strip++) {
        ptrdiff_t start = strip_start(frame, strip);
        Lanes changed = sweep_in_order(before + start, now + start, frame.rows, first);
        moved |= lanes_any(changed & strip_own_columns(frame, strip));
        rim_changed |= awake_in_rim(window, strip, changed);
    }
    window->rim_changed = rim_changed;
    if (round % ROUNDS_PER_JOIN == 0) window_join_strips(window);
    window_join_bands(window);
    return moved;
}

// Plays a round everywhere, and says whether any elf moved.
static bool spread(Grove *grove) {
    int round = ++grove->rounds;
    bool moved = false, rim_changed = false, review = round % ROUNDS_PER_REVIEW == 1;
    vec_each(window, &grove->clusters.open) {
        moved |= play_window(window, round);
        rim_changed |= window->rim_changed;
    }
    if (rim_changed || review) clusters_follow(&grove->clusters, review);
    return moved;
}

static void prepare(Puzzle *puzzle) {
    Grove *grove = puzzle->state = arena_new(Grove, 1);
    grove->clusters = clusters_from(grove_read(puzzle));
}

static Answer part1(Puzzle *puzzle) {
    Grove *grove = puzzle->state;
    while (grove->rounds < PART1_ROUNDS) spread(grove);
    const Ground *ground = clusters_ground(&grove->clusters);
    return answer_int(box_area(ground_bounds(ground)) - ground_count(ground));
}

static Answer part2(Puzzle *puzzle) {
    Grove *grove = puzzle->state;
    while (spread(grove)) continue;
    return answer_int(grove->rounds);
}

static void show(Puzzle *puzzle) {
    Grove *grove = puzzle->state;
    Film film = {0};
    do film_add(&film, puzzle, clusters_ground(&grove->clusters));
    while (spread(grove));
    film_end(&film, puzzle);
}

AOC_DAY(.prepare = prepare, .part1 = part1, .part2 = part2, .generate = grove_generate,
        .sample_size = SAMPLE_SIDE, .show = show);
