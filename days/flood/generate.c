#include "board.h"

void board_generate(PuzzleGenerator *generator) {
    int size = generator->size;
    int64_t colors = puzzle_param_int(generator->puzzle, "colors", 6);
    if (colors < 1) puzzle_reject(generator->puzzle, 0, "parameter colors must be at least 1");
    if (size > MOST_CELLS / size)
        puzzle_reject(generator->puzzle, 0, "size %d is too large: the limit is %d cells", size,
                      MOST_CELLS);

    Random random = {generator->seed};
    const char *separator = colors > 9 ? " " : "";
    for (int y = 0; y < size; y++)
        for (int x = 0; x < size; x++)
            fprintf(generator->out, "%lld%s", (long long)random_int(&random, 1, colors),
                    x + 1 < size ? separator : "\n");
}
