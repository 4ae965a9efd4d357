#include "base/units.h"

#include <stdlib.h>

#include "base/text.h"

static const char *const TIME_UNITS[] = {"ns", "µs", "ms", "s"};

static const char *scaled(double value, double step, const char *const units[4]) {
    int unit = 0;
    for (; unit < 3 && value >= 999.5; unit++) value /= step;
    int decimals = unit == 0 || value >= 99.95 ? 0 : value >= 9.995 ? 1 : 2;
    return text_format("%.*f %s", decimals, value, units[unit]);
}

const char *units_time(int64_t ns) {
    long long seconds = (ns + 500000000) / 1000000000;
    if (seconds >= 100) return text_format("%lldm %02llds", seconds / 60, seconds % 60);
    return scaled((double)ns, 1000, TIME_UNITS);
}

const char *units_bytes(int64_t bytes) {
    return scaled((double)bytes, 1024, (const char *[]){"B", "KiB", "MiB", "GiB"});
}

bool units_parse_real(const char *text, double *value) {
    char *end;
    *value = strtod(text, &end);
    return end > text && !text[strspn(text, "0123456789+-.eE")] && !*end && *value > -1e300 &&
           *value < 1e300;
}

bool units_parse_time(Str text, int64_t *ns) {
    Str number = str_cut(&text, " ");
    double value, seconds, scale = 1;
    if (str_ends(number, "m") &&
        units_parse_real(str_cstr(str_slice(number, 0, number.len - 1)), &value) &&
        units_parse_real(str_cstr(str_cut(&text, "s")), &seconds)) {
        value = value * 60 + seconds;
        text = str_of("s");
    } else if (!units_parse_real(str_cstr(number), &value)) {
        return false;
    }
    for (int unit = 0; unit < AOC_COUNT(TIME_UNITS); unit++, scale *= 1000) {
        if (!str_eq(text, TIME_UNITS[unit]) || value < 0 || value * scale > 1e16) continue;
        *ns = (int64_t)(value * scale + 0.5);
        return true;
    }
    return false;
}

const char *units_count(int64_t count, const char *noun) {
    return text_format("%lld %s%s", (long long)count, noun, count == 1 ? "" : "s");
}
