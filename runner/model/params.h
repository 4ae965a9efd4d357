// Parameters: values that a day reads by name, such as the row that an example asks about.
#pragma once

#include "base/words.h"

typedef struct {
    const char *name, *value;
} Param;

typedef Vec(Param) Params;

// Sets a parameter, in place of any of the same name.
void params_set(Params *params, const char *name, const char *value);

// A new list with `params`, and with `overrides` in place of those that have the same names.
Params params_merged(Params params, Params overrides);

Words params_names(Params params);

// Each as NAME=VALUE.
Words params_pairs(Params params);
