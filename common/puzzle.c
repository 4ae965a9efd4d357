// What a day can ask of, and tell, the program that runs it.
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#include "aoc/host.h"

void puzzle_reject(Puzzle *puzzle, int64_t line, const char *format, ...) {
    (void)puzzle;
    va_list args;
    va_start(args, format);
    aoc_vfail((AocFailure){AOC_REJECTED, .line = line}, format, args);
}

void puzzle_decline(Puzzle *puzzle, const char *format, ...) {
    (void)puzzle;
    va_list args;
    va_start(args, format);
    aoc_vfail((AocFailure){.kind = AOC_DECLINED}, format, args);
}

AOC_PRINTF(2) _Noreturn static void reject_param(const char *name, const char *format, ...) {
    va_list args;
    va_start(args, format);
    aoc_vfail((AocFailure){AOC_REJECTED, .param = name}, format, args);
}

static const char *given_param(Puzzle *puzzle, const char *name) {
    const char *value = NULL;
    for (ptrdiff_t i = 0; puzzle->host && i < puzzle->host->param_count; i++) {
        AocParam *param = &puzzle->host->params[i];
        if (!str_eq(param->name, name)) continue;
        param->read = true;
        value = param->value;
    }
    return value;
}

static bool params_watched(const Puzzle *puzzle) { return puzzle->host && puzzle->host->on_param; }

const char *puzzle_param_text(Puzzle *puzzle, const char *name, const char *fallback) {
    const char *value = given_param(puzzle, name);
    if (!value) value = fallback;
    if (params_watched(puzzle)) puzzle->host->on_param(name, value ? value : "");
    return value;
}

// The value given for a number, or NULL. The fallback is written out only if someone is watching.
AOC_PRINTF(3)
static const char *number_param(Puzzle *puzzle, const char *name, const char *format, ...) {
    char fallback[32] = "";
    va_list args;
    va_start(args, format);
    if (params_watched(puzzle)) vsnprintf(fallback, sizeof fallback, format, args);
    va_end(args);
    puzzle_param_text(puzzle, name, fallback);
    return given_param(puzzle, name);
}

int64_t puzzle_param_int(Puzzle *puzzle, const char *name, int64_t fallback) {
    const char *given = number_param(puzzle, name, "%" PRId64, fallback);
    int64_t value = fallback;
    if (given && !str_to_int(str_of(given), &value))
        reject_param(name, "parameter %s must be a 64-bit integer, not '%s'", name, given);
    return value;
}

int64_t puzzle_param_int_in(Puzzle *puzzle, const char *name, int64_t fallback, int64_t least,
                            int64_t most) {
    int64_t value = puzzle_param_int(puzzle, name, fallback);
    if (value < least || value > most)
        reject_param(name, "parameter %s must be from %" PRId64 " to %" PRId64, name, least, most);
    return value;
}

double puzzle_param_real(Puzzle *puzzle, const char *name, double fallback) {
    const char *given = number_param(puzzle, name, "%g", fallback);
    if (!given) return fallback;
    char *end;
    double value = strtod(given, &end);
    if (end == given || *end || !isfinite(value))
        reject_param(name, "parameter %s must be a number, not '%s'", name, given);
    return value;
}

void puzzle_params_done(Puzzle *puzzle) {
    for (ptrdiff_t i = 0; puzzle->host && i < puzzle->host->param_count; i++)
        if (!puzzle->host->params[i].read)
            reject_param(puzzle->host->params[i].name, "unknown parameter '%s'",
                         puzzle->host->params[i].name);
}

void puzzle_progress(Puzzle *puzzle, int64_t done, int64_t total, const char *remark) {
    if (puzzle->host && puzzle->host->on_progress) puzzle->host->on_progress(done, total, remark);
}

void aoc_show_frame(Puzzle *puzzle, const ShowFrame *frame) {
    if (puzzle->host && puzzle->host->on_frame) puzzle->host->on_frame(frame);
}

uint32_t show_blend(uint32_t from, uint32_t to, double share) {
    share = share > 1 ? 1 : share > 0 ? share : 0;
    uint32_t colour = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        double low = from >> shift & 0xFF, high = to >> shift & 0xFF;
        colour |= (uint32_t)(low + (high - low) * share + 0.5) << shift;
    }
    return colour;
}
