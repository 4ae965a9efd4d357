// Plays a film on the terminal, until the user quits.
#pragma once

#include "base/error.h"
#include "show/film.h"

bool player_play(const Film *film, const char *title, Error *error);
