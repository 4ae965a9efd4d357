// A square of ground with an elf on about every other cell.
#include "grove.h"

void grove_generate(PuzzleGenerator *generator) {
    Random random = {generator->seed};
    Grid scan = grid_new(generator->size, generator->size, '.');
    grid_each(p, scan) {
        if (random_real(&random) < 0.5) grid_at(scan, p) = '#';
    }
    fputs(grid_text(scan).data, generator->out);
}
