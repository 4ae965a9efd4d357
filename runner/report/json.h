// Results on stdout, for programs: docs/commands.md has the format.
#pragma once

#include "model/result.h"

void json_print_results(Results results);
