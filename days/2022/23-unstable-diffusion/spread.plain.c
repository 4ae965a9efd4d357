// The rules as the puzzle states them, on a set of points: the ground has no edge to run into.
#include "grove.h"

typedef Set(Point) Elves;

// How many elves propose to move to a cell, and one of them.
typedef struct {
    Point elf;
    int count;
} Claim;

typedef struct {
    Elves elves;
    Map(Point, Claim) claims;
    int rounds; // played so far
} Grove;

// The three cells that must be empty for a step in each direction. The first is the step itself.
static const Point AHEAD[DIRECTIONS][3] = {
    [NORTH] = {{0, -1}, {-1, -1}, {1, -1}},
    [SOUTH] = {{0, 1}, {-1, 1}, {1, 1}},
    [WEST] = {{-1, 0}, {-1, -1}, {-1, 1}},
    [EAST] = {{1, 0}, {1, -1}, {1, 1}},
};

static bool is_empty(const Elves *elves, Point elf, const Point *steps, int count) {
    for (int i = 0; i < count; i++)
        if (set_has(elves, point_add(elf, steps[i]))) return false;
    return true;
}

// Where an elf would like to be after a round, counted from 0.
static Point proposal(const Elves *elves, Point elf, int round) {
    if (is_empty(elves, elf, POINT_STEPS8, 8)) return elf;
    for (int i = 0; i < DIRECTIONS; i++) {
        const Point *ahead = AHEAD[(round + i) % DIRECTIONS];
        if (is_empty(elves, elf, ahead, 3)) return point_add(elf, ahead[0]);
    }
    return elf;
}

// Plays a round, and says whether any elf moved.
static bool spread(Grove *grove) {
    Elves *elves = &grove->elves;
    map_clear(&grove->claims);
    set_each(elf, elves) {
        Point cell = proposal(elves, *elf, grove->rounds);
        if (point_eq(cell, *elf)) continue;
        Claim *claim = &map_at(&grove->claims, cell);
        *claim = (Claim){*elf, claim->count + 1};
    }

    bool moved = false;
    map_each(claim, &grove->claims) {
        if (claim->value.count > 1) continue;
        set_remove(elves, claim->value.elf);
        set_add(elves, claim->key);
        moved = true;
    }
    grove->rounds++;
    return moved;
}

static void prepare(Puzzle *puzzle) {
    Grid scan = grove_read(puzzle);
    Grove *grove = puzzle->state = arena_new(Grove, 1);
    grid_each(p, scan) {
        if (grid_at(scan, p) == '#') set_add(&grove->elves, p);
    }
}

static Answer part1(Puzzle *puzzle) {
    Grove *grove = puzzle->state;
    while (grove->rounds < PART1_ROUNDS) spread(grove);
    Box box = {0};
    set_each(elf, &grove->elves) box_add(&box, *elf);
    return answer_int(box_area(box) - grove->elves.len);
}

static Answer part2(Puzzle *puzzle) {
    Grove *grove = puzzle->state;
    while (spread(grove)) continue;
    return answer_int(grove->rounds);
}

AOC_DAY(.prepare = prepare, .part1 = part1, .part2 = part2);
