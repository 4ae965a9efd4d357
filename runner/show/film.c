#include "show/film.h"

#include <aoc/arena.h>
#include <aoc/math.h>
#include <aoc/str.h>
#include <stdio.h>

enum { PLAYING_MS = 8000, SHORTEST_MS = 30, LONGEST_MS = 400, FAR_RARER = 16 };

static int64_t kept_of(int64_t length, int64_t step) { return (length + step - 1) / step; }

// A block of cells is represented by its corner cell, unless it holds a cell that is far rarer.
// That keeps thin lines visible.
static uint8_t stand_in(Grid grid, Point corner, int step, const int64_t counts[256]) {
    uint8_t first = (uint8_t)grid_at(grid, corner), rarest = first;
    for (int y = corner.y; y - corner.y < step && y < grid.height; y++) {
        const uint8_t *row = (const uint8_t *)grid_row(grid, y);
        for (int x = corner.x; x - corner.x < step && x < grid.width; x++)
            if (counts[row[x]] < counts[rarest]) rarest = row[x];
    }
    return counts[rarest] * FAR_RARER < counts[first] ? rarest : first;
}

static void copy_cells(Frame *frame, Grid grid) {
    int64_t width = frame->area.width, height = frame->area.height, step = 1;
    while (kept_of(width, step) * kept_of(height, step) > FILM_CELLS) step++;
    frame->step = step;
    if (step == 1) {
        if (width > 0) memcpy(frame->cells, grid.cells, (size_t)grid_area(grid));
        return;
    }
    int64_t counts[256] = {0};
    for (ptrdiff_t i = 0; i < grid_area(grid); i++) counts[(uint8_t)grid.cells[i]]++;
    uint8_t *out = frame->cells;
    for (int64_t y = 0; y < height; y += step)
        for (int64_t x = 0; x < width; x += step)
            *out++ = stand_in(grid, (Point){(int)x, (int)y}, (int)step, counts);
}

// Dropped frames stay in the list, so that their memory can be reused.
static void move_frame(Film *film, int from, int to) {
    Frame *dropped = film->frames[to];
    film->frames[to] = film->frames[from];
    film->frames[from] = dropped;
}

// The newest frame is kept only until the next one comes, unless its number is one that is kept.
static void make_room(Film *film) {
    if (film->count == AOC_COUNT(film->frames)) {
        film->count /= 2;
        film->halvings++;
        for (int i = 1; i < film->count; i++) move_frame(film, 2 * i, i);
    }
    int64_t beat = (int64_t)1 << film->halvings;
    if (film->count > 0 && film->frames[film->count - 1]->number % beat != 0) film->count--;
}

void film_add(const ShowFrame *shown, void *context) {
    Film *film = context;
    make_room(film);
    Frame **slot = &film->frames[film->count++];
    // Pages that a small grid leaves untouched cost nothing.
    if (!*slot) *slot = arena_alloc_raw(1, sizeof(Frame), _Alignof(Frame));

    Frame *frame = *slot;
    Grid grid = shown->grid;
    frame->number = film->emitted++;
    frame->area = (FilmArea){shown->origin.x, shown->origin.y, grid.width, grid.height};
    if (grid_area(grid) == 0) frame->area = (FilmArea){0};
    copy_cells(frame, grid);
    memcpy(frame->palette.colours, shown->palette ? shown->palette : palette_default()->colours,
           sizeof frame->palette.colours);
    snprintf(frame->caption, sizeof frame->caption, "%s", shown->caption ? shown->caption : "");
}

static FilmArea area_around(FilmArea a, FilmArea b) {
    if (a.width == 0 || b.width == 0) return a.width ? a : b;
    int64_t x = math_min(a.x, b.x), y = math_min(a.y, b.y);
    return (FilmArea){x, y, math_max(a.x + a.width, b.x + b.width) - x,
                      math_max(a.y + a.height, b.y + b.height) - y};
}

bool film_finish(Film *film, int most) {
    if (film->count > most) {
        int last = film->count - 1, kept = 0;
        int gap = most > 1 ? (int)kept_of(last, most - 1) : 0;
        for (int i = 0; gap && i < last; i += gap) move_frame(film, i, kept++);
        move_frame(film, last, kept);
        film->count = kept + 1;
    }
    for (int i = 0; i < film->count; i++)
        film->area = area_around(film->area, film->frames[i]->area);
    return film->area.width > 0;
}

int film_frame_ms(const Film *film) {
    return math_max(math_min(PLAYING_MS / film->count / 10 * 10, LONGEST_MS), SHORTEST_MS);
}

Point film_fit(const Film *film, Point room) {
    int64_t width = film->area.width, height = film->area.height;
    int64_t zoom = math_min(room.x / width, room.y / height);
    if (zoom > 0) return (Point){(int)(width * zoom), (int)(height * zoom)};
    if (width * room.y > height * room.x)
        return (Point){room.x, (int)kept_of(height * room.x, width)};
    return (Point){(int)kept_of(width * room.y, height), room.y};
}

uint8_t film_cell(const Film *film, const Frame *frame, int64_t x, int64_t y) {
    FilmArea area = frame->area;
    x += film->area.x - area.x;
    y += film->area.y - area.y;
    if (x < 0 || x >= area.width || y < 0 || y >= area.height) return 0;
    if (frame->step == 1) return frame->cells[y * area.width + x];
    return frame->cells[y / frame->step * kept_of(area.width, frame->step) + x / frame->step];
}
