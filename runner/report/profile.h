// A profile as a table and as a picture.
#pragma once

#include <aoc/str.h>

#include "model/profile.h"

// The user's lines on stdout, the costliest first.
void profile_print(const Profile *profile);

// A flame graph, in SVG.
Str profile_flame_graph(const Profile *profile, const char *title);
