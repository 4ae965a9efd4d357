// What `aoc init` makes of a survey: lines for aoc.ini, and a report for the user.
#pragma once

#include "survey/survey.h"

// The sections, with a comment for each kind of entry. Empty if there are none.
Str survey_report_settings(const Survey *survey);

// Shows the days that were found, their settings, and the programs that were not placed.
void survey_report_print(const Survey *survey);
