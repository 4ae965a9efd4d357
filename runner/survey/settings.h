// Describes the days in as few [programs] sections as possible. What most days have in common goes
// into the general section, and exceptions into those of their years or days.
#pragma once

#include "survey/days.h"

// `general` has the variant, the root and the path. It comes first in the result.
ProgramSections settings_for(const Tree *tree, ProgramSection general, SurveyedDays days);
