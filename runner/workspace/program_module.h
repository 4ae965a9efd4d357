// Makes a module from the files of one day and the settings that apply to it.
#pragma once

#include "model/module.h"
#include "workspace/pattern.h"
#include "workspace/program_settings.h"

// The C and C++ sources that a path stands for: the file itself, or those in the folder.
Words program_module_sources(const char *path);

// `files` holds one file for both parts, or one for each part. `section` set their path.
Module program_module(ProgramSections all, const ProgramSection *section, PatternMatches files);

// Gives a day in days/ the settings for a main() of its own, from the section of that very day.
void program_module_configure(ProgramSection own, Module *day);
