// Elves are bits, so a few dozen vector operations play a round for hundreds of cells at once.
//
// Two elves can want the same cell only from opposite sides: any other rival would stand in the
// three cells that must be empty. So a move depends only on the rows just before it, and a single
// sweep from north to south proposes, settles clashes and moves, all in registers.
//
// The ground is only as large as the elves need (ground.h), and is laid out anew as they spread.
#include "ground.h"

typedef struct {
    Ground ground;
    int rounds; // played so far
    int busy_strip;
} Grove;

// A row, and the cells that are in it or next to it.
typedef struct {
    Lanes elves, near;
} Row;

// What a sweep remembers. The arrays are for the row `above` and the one before it.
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

// A step east doubles an elf's bit and a step west halves it. Where two clash, the sum is short by
// just the bit of the one that wanted to go east.
LANES_INLINE Lanes move_sideways(Lanes elves, Lanes west, Lanes east) {
    return elves + east - (west >> 1) + (east & west >> 2);
}

// Takes in the next row, and returns the third above it as the round leaves it.
LANES_INLINE Lanes advance(Sweep *sweep, Lanes elves, int first) {
    Row below = {elves, elves << 1 | elves | elves >> 1};
    Lanes going[DIRECTIONS];
    propose(going, sweep->above, sweep->middle, below, first);

    // Elves enter the row above from both sides, and leave their own unless they meet there.
    Lanes north = going[NORTH], south = sweep->going_south[1];
    Lanes done = sweep->unfinished[1] ^ (south & ~north);
    Lanes entered = sweep->unfinished[0] ^ south ^ north;
    Lanes begun = move_sideways(sweep->middle.elves, going[WEST], going[EAST]) ^ (north & ~south);
    *sweep = (Sweep){sweep->middle, below, {begun, entered}, {going[SOUTH], sweep->going_south[0]}};
    return done;
}

// Plays a round in one strip.
LANES_INLINE void sweep_strip(const Lanes *now, Lanes *next, int rows, ptrdiff_t pitch, int first) {
    Sweep sweep = {0};
    LANES_UNROLL
    for (int y = -REACH; y < REACH; y++) advance(&sweep, ground_row(now + y, pitch), first);
#pragma GCC unroll 2
    for (int y = 0; y < rows; y++)
        next[y] = advance(&sweep, ground_row(now + y + REACH, pitch), first) & OWN_COLUMNS;
}

// Each order of the directions gets a sweep of its own, with no choice left to make inside it.
static void sweep_in_order(const Lanes *now, Lanes *next, int rows, ptrdiff_t pitch, int first) {
    switch (first) {
    case NORTH: sweep_strip(now, next, rows, pitch, NORTH); break;
    case SOUTH: sweep_strip(now, next, rows, pitch, SOUTH); break;
    case WEST: sweep_strip(now, next, rows, pitch, WEST); break;
    default: sweep_strip(now, next, rows, pitch, EAST); break;
    }
}

// Starts in the strip where it last found a move, so that it rarely needs a second look.
static bool anyone_moved(Grove *grove) {
    const Ground *ground = &grove->ground;
    for (int tried = 0; tried < ground->strips; tried++, grove->busy_strip++) {
        if (grove->busy_strip >= ground->strips) grove->busy_strip = 0;
        ptrdiff_t top = grove->busy_strip * ground->pitch;
        for (ptrdiff_t y = top; y < top + ground->rows; y++)
            if (lanes_any(ground->now[y] ^ ground->next[y])) return true;
    }
    return false;
}

// Plays a round, and says whether any elf moved.
static bool spread(Grove *grove) {
    Ground *ground = &grove->ground;
    if (grove->rounds % RIM == 0 && !ground_rim_is_empty(ground))
        *ground = ground_fold(ground_unfold(ground), ground->origin);

    Lanes *now = ground->now, *next = ground->next;
    ptrdiff_t pitch = ground->pitch, end = ground->strips * pitch;
    int rows = ground->rows, first = grove->rounds++ % DIRECTIONS;
    for (ptrdiff_t at = 0; at < end; at += pitch) ground_join_bands(now + at, rows);
    for (ptrdiff_t at = 0; at < end; at += pitch)
        sweep_in_order(now + at, next + at, rows, pitch, first);
    ground->now = next;
    ground->next = now;
    return anyone_moved(grove);
}

static void prepare(Puzzle *puzzle) {
    Grove *grove = puzzle->state = arena_new(Grove, 1);
    grove->ground = ground_fold(bitgrid_from(grove_read(puzzle), '#'), (Point){0, 0});
}

static Answer part1(Puzzle *puzzle) {
    Grove *grove = puzzle->state;
    while (grove->rounds < PART1_ROUNDS) spread(grove);
    BitGrid elves = ground_unfold(&grove->ground);
    return answer_int(box_area(bitgrid_bounds(elves)) - bitgrid_count(elves));
}

static Answer part2(Puzzle *puzzle) {
    Grove *grove = puzzle->state;
    while (spread(grove)) continue;
    return answer_int(grove->rounds);
}

static void show(Puzzle *puzzle) {
    Grove *grove = puzzle->state;
    Film film = {0};
    do film_add(&film, puzzle, ground_unfold(&grove->ground), grove->ground.origin);
    while (spread(grove));
    film_end(&film, puzzle);
}

AOC_DAY(.prepare = prepare, .part1 = part1, .part2 = part2, .generate = grove_generate,
        .sample_size = SAMPLE_SIDE, .show = show);
