// Reads the stars from the page of a year's calendar.
#pragma once

#include "base/error.h"
#include "model/standings.h"

// Fails if the page has no calendar. It leaves `year` at 0.
bool calendar_parse(Str bytes, Calendar *calendar, Error *error);
