// `aoc show`: runs a day's `.show` entry and keeps its frames.
#pragma once

#include "show/film.h"
#include "solve/solve.h"

typedef struct {
    SolveOptions solve;
    int most_frames;
} ShowOptions;

// The build must have succeeded. The error has EXIT_USAGE if the day has no `.show`.
bool show_record(const Workspace *workspace, const Build *build, const Case *input_case,
                 const ShowOptions *options, Film *film, Error *error);

// Writes a GIF that is at most `pixels` wide and high.
bool show_write_gif(Film *film, int pixels, const char *path, Error *error);
