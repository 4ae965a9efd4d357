// Elves are bits, so thirty vector operations play a round for hundreds of cells at once.
//
// Two elves can want the same cell only from opposite sides: any other rival would stand in the
// three cells that must be empty. So a move depends only on the rows just before it, and a single
// sweep from north to south proposes, settles clashes and moves, all in registers.
//
// The ground has no edge (ground.h). Rounds are played in a window on it (window.h), which follows
// the elves that have yet to settle (unrest.h).
#include "unrest.h"

// How often to ask whether a smaller window would do, from the first round on.
enum { ROUNDS_PER_LOOK = 64 };

typedef struct {
    Ground ground; // out of date where the window is
    Window window;
    int rounds; // played so far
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

// Each order of the directions gets a sweep of its own, with no choice left to make inside it.
LANES_INLINE Lanes sweep_in_order(const Lanes *before, Lanes *now, int rows, int first) {
    switch (first) {
    case NORTH: return sweep_strip(before, now, rows, NORTH);
    case SOUTH: return sweep_strip(before, now, rows, SOUTH);
    case WEST: return sweep_strip(before, now, rows, WEST);
    default: return sweep_strip(before, now, rows, EAST);
    }
}

// Moves the window if it must, or if that saves an eighth of the work.
static void follow_elves(Grove *grove, bool must) {
    Frame old = grove->window.frame, frame = unrest_frame(unrest_bounds(&grove->window));
    if (!must && frame.strips * frame.rows > old.strips * old.rows / 8 * 7) return;
    window_save(&grove->window, &grove->ground);
    window_open(&grove->window, &grove->ground, frame);
}

// Plays a round, and says whether any elf moved.
static bool spread(Grove *grove) {
    Window *window = &grove->window;
    Lanes *before = window->now, *now = window->before;
    window->before = before;
    window->now = now;

    Frame frame = window->frame;
    int first = grove->rounds++ % DIRECTIONS;
    bool moved = false, at_rim = false;
    for (int strip = 0; strip < frame.strips; strip++) {
        ptrdiff_t start = strip_start(frame, strip);
        Lanes changed = sweep_in_order(before + start, now + start, frame.rows, first);
        moved |= lanes_any(changed & strip_own_columns(frame, strip));
        at_rim |= unrest_in_rim(window, strip, changed);
    }
    if (grove->rounds % ROUNDS_APART == 0) window_join_strips(window);
    window_join_bands(window);
    if (at_rim || grove->rounds % ROUNDS_PER_LOOK == 1) follow_elves(grove, at_rim);
    return moved;
}

static void prepare(Puzzle *puzzle) {
    Grove *grove = puzzle->state = arena_new(Grove, 1);
    grove->ground.elves = bitgrid_from(grove_read(puzzle), '#');
    window_open(&grove->window, &grove->ground, unrest_frame(bitgrid_bounds(grove->ground.elves)));
}

static BitGrid all_elves(Grove *grove) {
    window_save(&grove->window, &grove->ground);
    return grove->ground.elves;
}

static Answer part1(Puzzle *puzzle) {
    Grove *grove = puzzle->state;
    while (grove->rounds < PART1_ROUNDS) spread(grove);
    BitGrid elves = all_elves(grove);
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
    do film_add(&film, puzzle, all_elves(grove), grove->ground.origin);
    while (spread(grove));
    film_end(&film, puzzle);
}

AOC_DAY(.prepare = prepare, .part1 = part1, .part2 = part2, .generate = grove_generate,
        .sample_size = SAMPLE_SIDE, .show = show);
