// Operators that are valid C, but are written as if they meant what they do in Python.
#pragma once

#include "diagnose/tokens.h"

// What is wrong with a token inside a function, or NULL.
const char *operator_slip(const Str *token);
