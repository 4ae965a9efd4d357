// The toolkit's public names and their contracts, read from its headers, so that no list of them
// has to be kept. docs/macros.md says how a header has to be laid out for this.
#pragma once

#include "base/words.h"

typedef struct {
    const char *name;
    const char *signature; // a declaration, or the way to call a macro
    const char *remark;    // the comment at the end of its line, or ""
    const char *contract;  // the comment above it, or "". Names that share it have the same pointer
    const char *header;    // as in "map"
    const char *include;   // what a day includes to get it, as in "aoc.h" or "aoc/graph.h"
    const char *introduction; // the comment at the top of the header
    bool is_macro;
} ReferenceEntry;

typedef Vec(ReferenceEntry) Reference;

// Appends the names that one header declares, except those that are there already.
void reference_parse(Str text, const char *header, const char *include, Reference *reference);

// Every name of the toolkit that comes with this runner.
Reference reference_all(void);

// The entry with that name, or NULL.
const ReferenceEntry *reference_find(Str name);

// The names in the header `family`, and those that start with it and an underscore.
Reference reference_family(Str family);

// What to say after a name that the toolkit lacks but that starts as one of its families does: the
// likely spelling, and where the family is listed. NULL for any other name.
const char *reference_hint(Str name);
