#include "show/gif.h"

#include <aoc/map.h>
#include <aoc/strbuf.h>
#include <cgif.h>

// The last frame stays, to show the result before the film starts again.
enum { LAST_FRAME_MS = 2000, LIMIT_BYTES = GIF_LIMIT_MIB << 20 };

// A GIF's table of colours. Its entries are in the order of the map's.
typedef Map(uint32_t, uint8_t) Colours;

static uint8_t index_of(Colours *colours, uint32_t colour) {
    colour &= 0xFFFFFF;
    uint8_t next = (uint8_t)colours->len;
    return map_has(colours, colour) ? map_at(colours, colour) : map_put(colours, colour, next);
}

static uint8_t *table_of(const Colours *colours) {
    uint8_t *table = arena_new(uint8_t, 3 * colours->len), *out = table;
    map_each(entry, colours) {
        for (int shift = 16; shift >= 0; shift -= 8) *out++ = (uint8_t)(entry->key >> shift);
    }
    return table;
}

// Draws a frame as indices into `colours`, which gains those that it lacks.
static void draw(const Film *film, const Frame *frame, Point size, Colours *colours,
                 uint8_t *pixels) {
    int indices[256];
    memset(indices, -1, sizeof indices);
    int64_t last_y = -1;
    for (int row = 0; row < size.y; row++, pixels += size.x) {
        int64_t y = row * film->area.height / size.y;
        if (y == last_y) memcpy(pixels, pixels - size.x, (size_t)size.x);
        for (int column = 0; y != last_y && column < size.x; column++) {
            uint8_t cell = film_cell(film, frame, column * film->area.width / size.x, y);
            if (indices[cell] < 0) indices[cell] = index_of(colours, frame->palette.colours[cell]);
            pixels[column] = (uint8_t)indices[cell];
        }
        last_y = y;
    }
}

// With one table, and a spare entry for "unchanged", a frame holds only what differs from the last.
static bool share_colours(const Film *film, Point size, Colours *colours, uint8_t *pixels) {
    for (int i = 0; i < film->count && colours->len < 256; i++)
        draw(film, film->frames[i], size, colours, pixels);
    return colours->len < 256;
}

static int append(void *file, const uint8_t *data, const size_t len) {
    strbuf_add((StrBuf *)file, ((Str){(const char *)data, (ptrdiff_t)len}));
    return 0;
}

// Gives up early if the file passes the limit.
static bool encode(const Film *film, Point size, uint8_t *pixels, StrBuf *file) {
    Colours colours = {0};
    bool shared = share_colours(film, size, &colours, pixels);
    CGIF *gif = cgif_newgif(&(CGIF_Config){
        .pGlobalPalette = shared ? table_of(&colours) : NULL,
        .numGlobalPaletteEntries = shared ? (uint16_t)colours.len : 0,
        .attrFlags = CGIF_ATTR_IS_ANIMATED | (shared ? 0 : CGIF_ATTR_NO_GLOBAL_TABLE),
        .width = (uint16_t)size.x,
        .height = (uint16_t)size.y,
        .pWriteFn = append,
        .pContext = file,
    });
    if (!gif) return false;

    int status = CGIF_OK;
    for (int i = 0; i < film->count && status == CGIF_OK && file->len <= LIMIT_BYTES; i++) {
        if (!shared) map_clear(&colours);
        draw(film, film->frames[i], size, &colours, pixels);
        int ms = i == film->count - 1 ? LAST_FRAME_MS : film_frame_ms(film);
        CGIF_FrameConfig frame = {.pImageData = pixels, .delay = (uint16_t)(ms / 10)};
        if (shared) {
            frame.genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW;
        } else {
            frame.attrFlags = CGIF_FRAME_ATTR_USE_LOCAL_TABLE;
            frame.pLocalPalette = table_of(&colours);
            frame.numLocalPaletteEntries = (uint16_t)colours.len;
        }
        status = cgif_addframe(gif, &frame);
    }
    return cgif_close(gif) == CGIF_OK && status == CGIF_OK;
}

// One frame always fits: a pixel takes 12 bits at worst.
bool gif_encode(Film *film, Point size, Str *bytes, Error *error) {
    uint8_t *pixels = arena_new(uint8_t, (ptrdiff_t)size.x * size.y);
    for (StrBuf file = {0}; encode(film, size, pixels, &file); file.len = 0) {
        *bytes = strbuf_str(&file);
        if (file.len <= LIMIT_BYTES) return true;
        film_finish(film, (film->count + 1) / 2);
    }
    return error_set(error, EXIT_FAILED, "cannot encode the GIF: out of memory");
}
