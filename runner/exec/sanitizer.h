// Reads the reports of AddressSanitizer and UndefinedBehaviorSanitizer.
#pragma once

#include "base/error.h"
#include "base/words.h"

// Removes everything up to the end of the first report in `*log`, and gives its cause in plain
// words, at the innermost line that lies under one of `folders`. False if there is no report.
bool sanitizer_take_report(Str *log, Words folders, Error *cause);
