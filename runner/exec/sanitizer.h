// Reads what AddressSanitizer, UndefinedBehaviorSanitizer and valgrind print.
#pragma once

#include <aoc/str.h>

#include "base/error.h"
#include "base/words.h"

#define SANITIZER_OPTIONS \
    "detect_leaks=0:handle_abort=1:handle_sigill=1:allow_addr2line=1:print_legend=0"

// Where a program's sources are.
typedef struct {
    const char *root;      // the folder that the day was compiled in
    const char *resources; // aoc's own, which may be the same
    Words files;           // those that were compiled
} Sources;

// How the meaning of such a report starts.
#define STACK_OVERFLOW "stack overflow"

// The meaning of valgrind's reports about such values.
#define USE_OF_UNSET "use of a value that was never set"

// The command under which a program with that much stack reports its faults.
Words sanitizer_valgrind(const char *resources, int64_t stack_bytes);

// The option by which valgrind keeps quiet about what the toolkit does on purpose.
const char *sanitizer_valgrind_suppressions(const char *resources);

bool sanitizer_has_report(Str log);
bool sanitizer_saw_library_complain(Str log);

// Whether AddressSanitizer reports a crash, and not just a fault that it or the C++ library saw
// coming.
bool sanitizer_saw_signal(Str log);

// Whether the log tells no more than that the day crashed.
bool sanitizer_saw_only_a_crash(Str log);

// Removes the first report from `*log`, if there is one. `*cause` gets its meaning, and the
// innermost line of the backtrace that is in one of the user's files. The meaning also
// says where the memory was allocated or freed.
bool sanitizer_take_report(Str *log, Sources sources, Error *cause);
