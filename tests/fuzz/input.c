// Input files, however they were saved; and any text on its way to a terminal.
#include "workspace/input.h"

#include "base/terminal.h"
#include "fuzz.h"

void fuzz_input(Str bytes) {
    AOC_ASSERT(fuzz_is_printable(str_of(terminal_safe(bytes))));
    AOC_ASSERT(terminal_width(str_of(terminal_fit(terminal_line(bytes), 9))) <= 9);

    Str text = utf8_from_file(bytes);
    Error error = {0};
    if (!input_check("input.txt", text, &error)) {
        AOC_ASSERT(error.status == EXIT_FAILED && *error.message);
        return;
    }
    AOC_ASSERT(str_ends(text, "\n") && !str_contains(text, "\r"));
    AOC_ASSERT((ptrdiff_t)strlen(text.data) == text.len);

    StrBuf windows = {0};
    strbuf_add(&windows, "\xEF\xBB\xBF");
    for (Str rest = text; rest.len > 0;)
        strbuf_format(&windows, "%s\r\n", str_cstr(str_cut(&rest, "\n")));
    AOC_ASSERT(str_eq(text, utf8_from_file(strbuf_str(&windows))));
}
