#include "model/case.h"

#include "base/text.h"

bool case_is_example(const Case *input_case) {
    return str_starts(input_case->name, "example") || str_starts(input_case->name, "test");
}

Parts case_answered_parts(const Case *input_case, Trust least) {
    Parts parts = 0;
    for (int part = 1; part <= 2; part++)
        if (input_case->expected[part - 1].trust >= least) parts |= part;
    return parts;
}

Str case_input_for(const Case *input_case, bool raw) {
    return raw && input_case->bytes.data ? input_case->bytes : input_case->input;
}

const char *case_section_for(const char *hash) { return text_format("input %s", hash); }

const char *case_section(const Case *own) { return case_section_for(own->hash); }
