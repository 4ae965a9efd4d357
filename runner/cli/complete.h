// What the shells' scripts in packaging/completion ask for, as `aoc __complete WORD...`.
#pragma once

#include "base/words.h"

// `words` follow `aoc` on the command line, and the last is the one being typed. Prints what that
// may become, each on a line with a tab and a remark after it; or else the one line ":files" or
// ":folders". For `--option=value`, it is the value alone.
void complete_print(Words words);
