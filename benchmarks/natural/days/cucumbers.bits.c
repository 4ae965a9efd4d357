// cucumbers.c with a BitGrid for each herd.
#include <aoc.h>
#include <aoc/bitgrid.h>

static int64_t move_herd(BitGrid herd, BitGrid other, BitGrid movers, Point step) {
    Point still = {0, 0}, back = point_scale(step, -1);
    bitgrid_clear(movers);
    bitgrid_unite(movers, herd, still);
    bitgrid_subtract(movers, herd, back);
    bitgrid_subtract(movers, other, back);
    bitgrid_subtract(herd, movers, still);
    bitgrid_unite(herd, movers, step);
    return bitgrid_count(movers);
}

static Answer part1(Puzzle *puzzle) {
    Grid floor = grid_parse(puzzle->input, ".>v");
    BitGrid east = bitgrid_from(floor, '>'), south = bitgrid_from(floor, 'v');
    BitGrid movers = bitgrid_new(floor.width, floor.height);
    int64_t moves = 0;
    for (int step = 0; step < 50; step++) {
        moves += move_herd(east, south, movers, POINT_RIGHT);
        moves += move_herd(south, east, movers, POINT_DOWN);
    }
    return answer_int(moves);
}

AOC_DAY(.part1 = part1);
