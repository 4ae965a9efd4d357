#include "diagnose/link_errors.h"

#include "base/path.h"
#include "base/text.h"

// The name follows `mark`, and ends at `end` or with the line. Apple's symbols start with a `_`.
static const struct {
    const char *mark, *end, *prefix;
    LinkFault fault;
} FORMS[] = {
    {"undefined reference to `", "'", "", LINK_UNDEFINED},
    {"undefined reference to '", "'", "", LINK_UNDEFINED},
    {"undefined symbol: ", "\n", "", LINK_UNDEFINED},
    {"  \"_", "\", referenced from", "", LINK_UNDEFINED},
    {"  \"", "\", referenced from", "", LINK_UNDEFINED},
    {"  _", ", referenced from", "", LINK_UNDEFINED},
    {"multiple definition of `", "'", "", LINK_DUPLICATE},
    {"multiple definition of '", "'", "", LINK_DUPLICATE},
    {"duplicate symbol: ", "\n", "", LINK_DUPLICATE},
    {"duplicate symbol '_", "'", "", LINK_DUPLICATE},
    {"duplicate symbol '", "'", "", LINK_DUPLICATE},
    {": cannot find ", ": ", "", LINK_NO_LIBRARY},
    {": cannot open output file ", "", "", LINK_UNKNOWN},
    {": cannot open shared object file", "", "", LINK_UNKNOWN}, // one of the linker's own
    {": cannot open ", ": ", "", LINK_NO_LIBRARY},
    {"unable to find library ", "\n", "", LINK_NO_LIBRARY},
    {"library not found: ", "\n", "-l", LINK_NO_LIBRARY},
    {"library not found for ", "\n", "", LINK_NO_LIBRARY},
    {"ld: library '", "'", "-l", LINK_NO_LIBRARY},
    {"relocation truncated to fit", "", "", LINK_TOO_LARGE},
    {"relocation overflow", "", "", LINK_TOO_LARGE},
    {" out of range: ", "", "", LINK_TOO_LARGE},
    {"reference out of range", "", "", LINK_TOO_LARGE},
};

// GNU ld and gold write FILE:LINE in front of the error, sometimes after their own name.
static Place place_before(Str text, const char *folder) {
    Place place = {0};
    for (Str piece; (piece = str_cut(&text, ": ")).len > 0;) {
        piece = str_cut(&piece, ":(");
        if (path_split_line(&piece, &place.line)) place.file = path_join(folder, str_cstr(piece));
    }
    return place;
}

// lld writes it on the next line: ">>> referenced by NAME:LINE (FILE:LINE)".
static Place place_after(Str rest, const char *folder) {
    Place place = {0};
    Str line = str_cut(&rest, "\n");
    if (!str_skip(&line, ">>> referenced by ") && !str_skip(&line, ">>> defined at ")) return place;
    if (str_ends(line, ")") && str_cut(&line, " (").len > 0) line.len--;
    if (path_split_line(&line, &place.line)) place.file = path_join(folder, str_cstr(line));
    return place;
}

LinkError link_errors_first(const char *log, const char *folder) {
    str_each_line(line, log) {
        for (int i = 0; i < AOC_COUNT(FORMS) && !str_contains(line, "warning: "); i++) {
            if (!str_contains(line, FORMS[i].mark)) continue;
            Str rest = line, before = str_cut(&rest, FORMS[i].mark);
            Str name = *FORMS[i].end ? str_cut(&rest, FORMS[i].end) : (Str){0};
            while (str_contains(name, ": ")) str_cut(&name, ": "); // mold names objects first
            Place place = place_before(before, folder);
            Str next = str_trim_start(str_of(line.data + line.len));
            return (LinkError){FORMS[i].fault,
                               text_format("%s%.*s", FORMS[i].prefix, STR_ARG(name)),
                               place.file ? place : place_after(next, folder)};
        }
    }
    return (LinkError){0};
}
