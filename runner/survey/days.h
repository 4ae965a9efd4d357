// The programs that some path patterns match, each with its needs and its habits.
#pragma once

#include "survey/habits.h"
#include "survey/needs.h"
#include "workspace/catalogue.h"
#include "workspace/program_settings.h"

typedef struct {
    const char *path;
    PatternFields fields;
    bool padded; // the repository writes a day below 10 with a zero
    Needs needs;
    Habits habits;
} SurveyedDay;

typedef Vec(SurveyedDay) SurveyedDays;

// A section that has those paths and nothing else.
ProgramSection days_section(const Tree *tree, const char *variant, Words paths);

// What discovery finds with these sections. `year` serves for a path that has none.
Catalogue days_discover(ProgramSections sections, int year);

// One entry for each program of the section, in the order of their days.
SurveyedDays days_survey(const Tree *tree, ProgramSection general, int year);
