// An elf glows when it has just moved and cools to green as it rests. Its footprints fade.
#include "grove.h"

// A cell's look is 0 for bare ground, or how fresh a footprint is, or how long an elf has rested.
enum { FOOTPRINTS = 12, MOVED = FOOTPRINTS + 1, COOLING = 32, RESTED = MOVED + COOLING };

static void paint(uint32_t palette[256]) {
    const uint32_t night = 0x0B1020, footprint = 0x5A2A4A, spark = 0xFFF1B8, ember = 0xFF8A3D,
                   leaf = 0x35C48D;
    for (int i = 0; i <= FOOTPRINTS; i++)
        palette[i] = show_blend(night, footprint, (double)i / FOOTPRINTS);
    for (int i = 0; i <= COOLING; i++) {
        double share = 4.0 * i / COOLING;
        palette[MOVED + i] =
            share < 1 ? show_blend(spark, ember, share) : show_blend(ember, leaf, (share - 1) / 3);
    }
}

static char next_look(char look, bool elf) {
    if (elf) return (char)(look < MOVED ? MOVED : look + (look < RESTED));
    return (char)(look >= MOVED ? FOOTPRINTS : look - (look > 0));
}

// Makes the canvas cover the elves, with some room to spare.
static void cover(Film *film, Box elves) {
    if (box_contains(film->area, elves.min) && box_contains(film->area, elves.max)) return;
    Box old = film->area,
        area = box_grow(elves, 2 + (int)(box_width(elves) + box_height(elves)) / 128);
    if (old.any) {
        box_add(&area, old.min);
        box_add(&area, old.max);
    }
    Grid canvas = grid_new((int)box_width(area), (int)box_height(area), 0);
    grid_each(p, film->canvas)
        grid_at(canvas, point_add(p, point_sub(old.min, area.min))) = grid_at(film->canvas, p);
    film->canvas = canvas;
    film->area = area;
}

static void emit(const Film *film, Puzzle *puzzle, const char *remark) {
    uint32_t palette[256] = {0};
    paint(palette);
    char caption[64];
    snprintf(caption, sizeof caption, "round %d%s", film->rounds, remark);
    show_frame(puzzle, .grid = film->canvas, .palette = palette, .origin = film->area.min,
               .caption = caption);
}

void film_add(Film *film, Puzzle *puzzle, const Ground *ground) {
    Box elves = ground_bounds(ground);
    cover(film, (Box){elves.min, elves.max, true}); // even without elves, a frame has a cell
    for (int y = 0; y < film->canvas.height; y++) {
        char *looks = grid_row(film->canvas, y);
        uint64_t cells = 0;
        for (int x = 0; x < film->canvas.width; x++, cells >>= 1) {
            if (x % 64 == 0)
                ground_read(ground, point_add(film->area.min, (Point){x, y}), 1, &cells);
            looks[x] = next_look(looks[x], cells & 1);
        }
    }
    emit(film, puzzle, "");
    film->rounds++;
}

void film_end(Film *film, Puzzle *puzzle) {
    for (int i = 0; i < COOLING; i++) {
        grid_each(p, film->canvas) {
            char *look = &grid_at(film->canvas, p);
            *look = next_look(*look, *look >= MOVED);
        }
        emit(film, puzzle, ": nobody moves");
    }
}
