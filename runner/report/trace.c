#include "report/trace.h"

#include "base/file.h"
#include "base/path.h"
#include "base/say.h"
#include "base/terminal.h"
#include "base/text.h"
#include "base/units.h"
#include "workspace/source_text.h"

enum { WIDEST_LINE = 200, MOST_CALLS = 8, MANY_BLOCKS = 100 };

const char *trace_line_text(SourceLine place) {
    Str source = {0};
    if (place.file) file_read_text(place.file, &source, &(Error){0});
    int64_t number = 0;
    str_each_line(line, source) {
        if (++number == place.line) return terminal_fit(terminal_line(str_trim(line)), WIDEST_LINE);
    }
    return "";
}

const char *trace_line_name(SourceLine place) {
    const char *file = path_shown(place.file);
    return place.line ? text_format("%s:%lld", file, (long long)place.line)
                      : text_format("%s (several lines)", file);
}

static const char *quoted(SourceLine place) {
    return text_format("%s: %s", trace_line_name(place), trace_line_text(place));
}

static int times_in(Calls calls, SourceLine place) {
    int times = 0;
    vec_each(call, &calls) times += source_lines_equal(*call, place);
    return times;
}

// A recursion's lines are shown once each.
static void say_calls(const Trace *trace, SourceLine said) {
    Calls calls = trace->calls, shown = {0};
    bool starts_there = calls.len > 0 && source_lines_equal(vec_first(&calls), said);
    if (starts_there) calls = (Calls){calls.items + 1, calls.len - 1};
    vec_each(call, &calls) {
        if (times_in(shown, *call) > 0) continue;
        vec_push(&shown, *call);
        if (shown.len > MOST_CALLS) break;
        int times = times_in(calls, *call);
        say("        %s %s%s: %s", starts_there || shown.len > 1 ? "called from" : "at",
            trace_line_name(*call),
            times > 1 ? text_format(" (%d times%s)", times, trace->goes_on ? " or more" : "") : "",
            trace_line_text(*call));
    }
    if (trace->goes_on || shown.len > MOST_CALLS) say("        and from further calls");
}

// The families whose containers can be cleared.
#define CONTAINERS " vec map set deque heap search strbuf bitset cycle names intervals unionfind "

// Whether a name, less its aoc_ prefix, starts with one of some words and an underscore.
static Str family_among(Str name, const char *words) {
    if (str_skip(&name, "aoc_")) str_skip(&name, "_");
    Str family = str_cut(&name, "_");
    return str_contains(words, str_format(" %.*s ", STR_ARG(family))) ? family : (Str){0};
}

// One container that grows takes few blocks, so many blocks for one variable mean that it starts
// afresh again and again. A container's name is the first argument of a call such as map_at(&seen.
static const char *advice_for(const Taker *taker) {
    Str text = str_of(trace_line_text(taker->place));
    bool has_grown = family_among(str_of(taker->callee), CONTAINERS "grow table ").len > 0;
    for (Str call; has_grown && (call = source_text_take_name(&text)).len > 0;) {
        Str family = family_among(call, CONTAINERS), rest = text;
        Str name = str_skip(&rest, "(&") ? source_text_take_name(&rest) : (Str){0};
        if (family.len > 0 && str_starts(rest, ","))
            return text_format("If `%.*s` is declared inside a loop, declare it before the loop, "
                               "and start each turn with %.*s_clear(&%.*s);",
                               STR_ARG(name), STR_ARG(family), STR_ARG(name));
    }
    return "Make what it takes once, before the loop, and use it again. Or, if a turn changes no "
           "older container and keeps nothing that it made, see 'aoc help arena_mark'.";
}

static void say_taker(const Taker *taker) {
    say("  %10s  %s", units_bytes(taker->bytes), quoted(taker->place));
    if (taker->caller.file) say("%14scalled from %s", "", quoted(taker->caller));
    if (taker->from_arena && taker->blocks >= MANY_BLOCKS)
        say("%14sIt took many blocks, and the arena frees none by itself.\n%14s%s", "", "",
            advice_for(taker));
}

void trace_say(const Error *error, bool quote) {
    SourceLine place = {error->file, .line = error->line};
    const char *text = quote ? trace_line_text(place) : "";
    if (*text) say("%5lld | %s", (long long)error->line, text);
    const Trace *trace = error->trace;
    if (!trace) return;
    say_calls(trace, place);
    if (trace->takers.len > 0) say("These lines took the most memory, roughly:");
    vec_each(taker, &trace->takers) say_taker(taker);
    if (trace->obstacle) say("note: %s", trace->obstacle);
}
