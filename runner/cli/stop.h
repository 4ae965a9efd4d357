// Ending a command with a message.
#pragma once

#include "base/error.h"

_Noreturn void stop(const Error *error);
_Noreturn void stop_usage(const char *format, ...) AOC_PRINTF(1);
