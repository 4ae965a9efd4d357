// Results on stdout, for programs: docs/commands.md has the format.
#pragma once

#include "workspace/result.h"

void json_print_results(Results results);
