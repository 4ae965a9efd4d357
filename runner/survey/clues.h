// What a repository's name, README and build files say about all its programs.
#pragma once

#include "model/module.h"
#include "survey/tree.h"
#include "workspace/program_settings.h"

// The year in the folder's name, or else in the README, or else in the days' comments; or 0.
int clues_year(const Tree *tree, SourceList days);

// Sets `std` if the build files ask for a newer standard than the default.
void clues_add_standard(const Tree *tree, Language language, ProgramSection *section);
