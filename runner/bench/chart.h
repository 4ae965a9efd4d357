#pragma once

#include "model/result.h"

// An SVG with a bar for the total of each result that was sampled, on a logarithmic scale.
Str chart_svg(Results results);
