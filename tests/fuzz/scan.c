// The harness's scanf(), which must store what the C library's does. The first line is the format.
#include <assert.h>

#include "fuzz.h"

#define SCAN_ONLY_ON_REQUEST
#include "harness/scan.c" // NOLINT(bugprone-suspicious-include): its functions are static

void checks_stop_if_asked(AocCaller narrowing) { (void)narrowing; }

// Enough for a text of the greatest length, as wide characters.
enum { LONGEST_TEXT = 200, ROOM = 4 * (LONGEST_TEXT + 1) };

static int scan_ours(Source source, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int found = scan_checked(source, format, arguments);
    va_end(arguments);
    return found;
}

void fuzz_scan(Str bytes) {
    // AddressSanitizer gives up on a format that ends in the middle of a conversion.
    const char *format = str_format("%s ", str_cstr(str_cut(&bytes, "\n"))).data;
    Source source = {.text = str_cstr(str_slice(bytes, 0, LONGEST_TEXT))};
    widen(format, &(WideFormat){0});
    // The rest would take other arguments than these, or have the sanitizer expect larger ones.
    if (str_count(format, "%") > 8 || strpbrk(format, "$ma")) return;
    for (const char *c = format; *c; c++)
        if (strspn(c, "0123456789") > 2) return;

    _Alignas(16) char stored[2][8][ROOM + 12] = {0};
    int ours = scan_ours(source, format, EIGHT(stored[0]));
    assert(ours == scan(source, format, EIGHT(stored[1])));
    assert(memcmp(stored[0], stored[1], sizeof stored[0]) == 0);
}
