#include "show/palette.h"

#include <aoc/math.h>
#include <aoc/show.h>
#include <stdlib.h>

enum { NIGHT = 0x0F0F23, SNOW = 0xE6E6F0, STAR = 0xFFFF66 };

// Neighbouring colours in this list contrast strongly, as days tend to use neighbouring values.
static const uint32_t DISTINCT[] = {0xFF8F2E, 0x3D9BFF, 0xF0524F, 0x3FCF6E, 0xFFD23F, 0xB66DFF,
                                    0x2FD9D9, 0xFF7EB6, 0xA8D848, 0xB08968, 0x7C8CFF};

// Digits and small letters are mostly heights or costs, so they get brighter in order.
static void paint_ramp(Palette *palette, int first, int last) {
    for (int cell = first; cell <= last; cell++) {
        double share = 2.0 * (cell - first) / (last - first);
        palette->colours[cell] = share < 1 ? show_blend(0x2A2A72, 0x21A585, share)
                                           : show_blend(0x21A585, 0xF5F0A0, share - 1);
    }
}

const Palette *palette_default(void) {
    static Palette palette;
    if (palette.colours[0]) return &palette;
    for (int cell = 0; cell < AOC_COUNT(palette.colours); cell++)
        palette.colours[cell] = DISTINCT[cell % AOC_COUNT(DISTINCT)];
    paint_ramp(&palette, '0', '9');
    paint_ramp(&palette, 'a', 'z');
    palette.colours[0] = palette.colours[' '] = palette.colours['.'] = NIGHT;
    palette.colours['#'] = SNOW;
    palette.colours['*'] = STAR;
    return &palette;
}

static int distance(Rgb a, Rgb b) {
    int red = a.red - b.red, green = a.green - b.green, blue = a.blue - b.blue;
    return red * red + green * green + blue * blue;
}

// Colours 16 to 231 are a cube with these levels, and the rest are greys from 8 in steps of 10.
static const int LEVELS[] = {0, 95, 135, 175, 215, 255};

static int nearest_level(int value) {
    int level = 0;
    while (level < 5 && abs(LEVELS[level + 1] - value) < abs(LEVELS[level] - value)) level++;
    return level;
}

int palette_nearest_256(Rgb colour) {
    int red = nearest_level(colour.red), green = nearest_level(colour.green),
        blue = nearest_level(colour.blue);
    int grey = math_min(math_max(colour.red + colour.green + colour.blue - 9, 0) / 30, 23);
    int value = 8 + 10 * grey;
    // The greys lie closer together, so one is often nearest; but losing the hue is more visible.
    return 3 * distance(colour, (Rgb){value, value, value}) <
                   distance(colour, (Rgb){LEVELS[red], LEVELS[green], LEVELS[blue]})
               ? 232 + grey
               : 16 + 36 * red + 6 * green + blue;
}

char palette_shade(Rgb colour) {
    static const char shades[] = " .:-=+*#%@";
    int brightness = (299 * colour.red + 587 * colour.green + 114 * colour.blue) / 1000;
    return shades[brightness * (AOC_COUNT(shades) - 1) / 256];
}
