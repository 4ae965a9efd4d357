#include "aoc/show.h"

#include "aoc/host.h"

void aoc_show_frame(Puzzle *puzzle, const ShowFrame *frame) {
    if (puzzle->host && puzzle->host->on_frame) puzzle->host->on_frame(frame);
}

uint32_t show_blend(uint32_t from, uint32_t to, double share) {
    share = share > 1 ? 1 : share > 0 ? share : 0;
    uint32_t colour = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        double low = from >> shift & 0xFF, high = to >> shift & 0xFF;
        colour |= (uint32_t)(low + (high - low) * share + 0.5) << shift;
    }
    return colour;
}
