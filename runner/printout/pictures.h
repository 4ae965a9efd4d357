// The block letters that a program drew in its output.
#pragma once

#include <aoc/str.h>
#include <aoc/vec.h>

typedef struct {
    ptrdiff_t start; // the index of the line that holds its first row
    Str rows;        // as '#' on '.'
    Str letters;     // empty if they cannot be read
} Picture;

typedef Vec(Picture) Pictures;

// Finds the pictures that are as tall as a letter, and overwrites their pixels with spaces. A row
// may follow other text on its line, and a pixel may be two characters wide.
Pictures pictures_take(char *text, ptrdiff_t len);

// The last picture in the text whose letters can be read, or a zeroed one.
Picture pictures_last_letters(Str text);
