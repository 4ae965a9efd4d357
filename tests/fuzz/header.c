// The toolkit's headers, as `aoc help` reads them.
#include "fuzz.h"
#include "workspace/reference.h"

void fuzz_header(Str bytes) {
    Reference reference = {0};
    reference_parse(str_of(bytes.data), "name", "aoc.h", &reference);
    vec_each(entry, &reference) AOC_ASSERT(*entry->name && entry->signature && entry->contract);
}
