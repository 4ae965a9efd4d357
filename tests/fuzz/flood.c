// Flood's boards in each format, and lists of moves.
#include <aoc/host.h>

#include "../../days/flood/board.h"
#include "fuzz.h"

static AocParam params[] = {{"boards"}, {"cells"}, {"prose"}, {"start", "center"}};

static void read_boards(Str input) {
    Boards read = boards_read(&(Puzzle){input, .host = &(AocHost){params, AOC_COUNT(params)}});
    AOC_ASSERT(read.boards.len > 0);
    AOC_ASSERT(read.boards.len == 1 || str_eq(params[0].value, "lines") ||
               str_eq(params[0].value, "blocks"));
    vec_each(board, &read.boards) {
        AOC_ASSERT(board->start >= 0 && board->start < board_area(board));
        Colors cells = {0};
        for (int i = 0; i < board_area(board); i++) vec_push(&cells, board->cells[i]);

        // Whatever a colour is called, an answer that names it reads back.
        StrBuf text = {0};
        moves_write(&text, cells, &read.names);
        Colors again = moves_read(strbuf_str(&text), &read.names);
        AOC_ASSERT(again.len == cells.len);
        for (ptrdiff_t i = 0; i < cells.len; i++)
            AOC_ASSERT(vec_at(&again, i) == vec_at(&cells, i));
    }
    board_replay(read.boards.items, moves_read(str_cut(&input, "\n"), &read.names));
}

static void ignore_warning(AocCaller caller, const char *message) { (void)caller, (void)message; }

void fuzz_flood(Str bytes) {
    static const char *const layouts[] = {"auto", "one", "lines", "blocks"};
    static const char *const formats[] = {"auto", "chars", "tokens"};
    aoc_on_warning(ignore_warning);
    for (int i = 0; i < AOC_COUNT(layouts) * AOC_COUNT(formats); i++) {
        params[0].value = layouts[i % AOC_COUNT(layouts)];
        params[1].value = formats[i / AOC_COUNT(layouts)];
        params[2].value = str_eq(params[0].value, "one") ? "cells" : "error";
        fuzz_as_day(bytes, read_boards);
    }
}
