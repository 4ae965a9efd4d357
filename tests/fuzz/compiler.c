// What compilers and linkers print, which quotes the user's source.
#include "diagnose/diagnostics.h"
#include "diagnose/link_errors.h"
#include "diagnose/private_names.h"
#include "fuzz.h"

void fuzz_compiler(Str bytes) {
    Diagnostics diagnostics = diagnostics_parse(bytes.data, "/top");
    vec_each(diagnostic, &diagnostics) {
        const char *message =
            private_names_replace(str_of(diagnostic->message), diagnostic->macro, str_of(""));
        AOC_ASSERT(!str_contains(message, "\n"));
        AOC_ASSERT(!diagnostic->place.file || *diagnostic->place.file == '/');
    }
    diagnostics_missing_header(diagnostics);
    LinkError error = link_errors_first(bytes.data, "/top");
    AOC_ASSERT(error.fault == LINK_UNKNOWN || error.name);
}
