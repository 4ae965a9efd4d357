#include "report/trace.h"

#include <ctype.h>

#include "base/file.h"
#include "base/path.h"
#include "base/say.h"
#include "base/terminal.h"
#include "base/text.h"
#include "base/units.h"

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

// One container that grows takes few blocks, so many blocks for one variable mean that it starts
// afresh again and again. A container's name is the first argument of a call such as map_at(&seen.
static const char *advice_for(Str text) {
    static const char *const kinds[] = {"vec",   "map",    "set",       "deque",
                                        "heap",  "search", "strbuf",    "bitset",
                                        "cycle", "names",  "intervals", "unionfind"};
    for (Str before; before = str_cut(&text, "(&"), text.len > 0;) {
        ptrdiff_t start = before.len, end = 0;
        while (start > 0 &&
               (isalnum((unsigned char)before.data[start - 1]) || before.data[start - 1] == '_'))
            start--;
        Str call = str_slice(before, start, before.len), kind = str_cut(&call, "_");
        while (end < text.len && (isalnum((unsigned char)text.data[end]) || text.data[end] == '_'))
            end++;
        Str name = str_slice(text, 0, end);
        for (int i = 0; i < AOC_COUNT(kinds) && end < text.len && text.data[end] == ','; i++)
            if (str_eq(kind, kinds[i]))
                return text_format("If `%.*s` is declared inside a loop, declare it before the "
                                   "loop, and start each turn with %s_clear(&%.*s);",
                                   STR_ARG(name), kinds[i], STR_ARG(name));
    }
    return "If a turn of a loop keeps none of them, start it with `ArenaMark mark = arena_mark();` "
           "and end it with `arena_release(mark);`";
}

static void say_taker(const Taker *taker) {
    say("  %10s  %s", units_bytes(taker->bytes), quoted(taker->place));
    if (taker->caller.file) say("%14scalled from %s", "", quoted(taker->caller));
    if (taker->from_arena && taker->blocks >= MANY_BLOCKS)
        say("%14sIt took many blocks, and the arena frees none by itself.\n%14s%s", "", "",
            advice_for(str_of(trace_line_text(taker->place))));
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
