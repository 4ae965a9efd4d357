// Ground with an elf on about every other cell. With an odd seed it is a square of the given size.
// Even seeds go through the widths and heights at which a tuned solver is most likely to have a
// bug.
#include "grove.h"

// The nth such shape. One of its sides is the size of a vector, a word or some strips, or differs
// from that by one.
static Point shape_on_boundary(uint64_t n, int size) {
    static const int boundaries[] = {16, 32, 58, 64, 110, 128, 160, 192, 256};
    int side = boundaries[n / 6 % AOC_COUNT(boundaries)] + (int)(n % 3) - 1;
    int other = size < side ? 1 + size * size / side : size;
    return n % 2 ? (Point){side, other} : (Point){other, side};
}

void grove_generate(PuzzleGenerator *generator) {
    Random random = {generator->seed};
    int size = generator->size;
    Point shape =
        generator->seed % 2 ? (Point){size, size} : shape_on_boundary(generator->seed / 2, size);
    Grid scan = grid_new(shape.x, shape.y, '.');
    grid_each(p, scan) {
        if (random_real(&random) < 0.5) grid_at(scan, p) = '#';
    }
    fputs(grid_text(scan).data, generator->out);
}
