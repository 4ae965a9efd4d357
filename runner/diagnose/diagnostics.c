#include "diagnose/diagnostics.h"

#include "base/path.h"

typedef Vec(Place) Places;

typedef struct {
    const char *folder;
    Diagnostics found;
    Places callers, includers; // gcc prints these before the diagnostic that they belong to
} Parser;

Str diagnostics_quoted(Str message) {
    str_cut(&message, "'");
    return str_contains(message, "'") ? str_cut(&message, "'") : (Str){0};
}

// Reads FILE:LINE or FILE:LINE:COLUMN. Anything else, such as <command-line>, is no place.
static Place place_of(const Parser *parser, Str text) {
    Place place = {0};
    Str file = text;
    if (str_starts(text, "<") || !path_split_line(&file, &place.line)) return (Place){0};
    Str numbers = str_slice(text, file.len + 1, text.len);
    str_cut(&numbers, ":");
    str_to_int(numbers, &place.column);
    while (str_skip(&file, "./")) continue;
    place.file = path_join(parser->folder, str_cstr(file));
    return place;
}

// Takes " [-Wformat=]" or " [-Werror,-Wformat]" off the end of a message.
static const char *take_option(Str *message) {
    ptrdiff_t open = message->len - 1;
    while (open > 0 && message->data[open] != '[') open--;
    Str option = str_slice(*message, open, message->len - 1);
    if (!str_ends(*message, "]") || !str_skip(&option, "[-W")) return "";
    *message = str_trim_end(str_slice(*message, 0, open));
    if (!str_skip(&option, "error=")) str_skip(&option, "error,-W");
    return str_cstr(str_cut(&option, "="));
}

static void add_diagnostic(Parser *parser, bool is_error, Place place, Str message) {
    Diagnostic diagnostic = {is_error, .option = take_option(&message), place, place};
    diagnostic.message = str_cstr(message);
    vec_append(&diagnostic.callers, parser->callers.items, parser->callers.len);
    vec_append(&diagnostic.includers, parser->includers.items, parser->includers.len);
    parser->callers.len = parser->includers.len = 0;
    vec_push(&parser->found, diagnostic);
}

// gcc reports a fault inside a macro, and lists the way out. A fault in an argument is at that
// argument already, which is more exact. clang starts outside, and lists the way in.
static void add_note(Parser *parser, Place place, Str message) {
    parser->includers.len = 0;
    if (parser->found.len == 0) return;
    Diagnostic *last = &vec_last(&parser->found);
    bool outwards = str_starts(message, "in expansion of macro");
    if (!outwards && !str_starts(message, "in definition of macro") &&
        !str_starts(message, "expanded from")) {
        if (str_contains(message, "requested here"))
            vec_push(&last->callers, place);
        else
            vec_push(&last->notes, (Note){place, str_cstr(message)});
        return;
    }
    if (last->notes.len > 0) return; // this one is about a note
    Str macro = diagnostics_quoted(message);
    if (macro.len > 0 && (!last->macro || !str_starts(message, "expanded")))
        last->macro = str_cstr(macro);
    bool in_argument = str_eq(last->origin.file, place.file) && last->origin.line >= place.line;
    if (outwards && place.file) last->place = in_argument ? last->origin : place;
}

static void read_context(Parser *parser, Str line) {
    Str text = str_trim(line);
    if (str_contains(text, ":   required from ")) {
        vec_push(&parser->callers, place_of(parser, str_cut(&text, ":   required from ")));
        return;
    }
    text.len -= str_ends(text, ":") || str_ends(text, ",");
    if (str_skip(&text, "inlined from ")) {
        str_cut(&text, "' at ");
        vec_push(&parser->callers, place_of(parser, text));
    } else if (str_skip(&text, "In file included from ") || str_skip(&text, "from ")) {
        vec_push(&parser->includers, place_of(parser, text));
    }
}

static void read_line(Parser *parser, Str line) {
    static const char *const marks[] = {": note: ", ": warning: ", ": error: ", ": fatal error: "};
    int first = -1;
    ptrdiff_t at = line.len;
    for (int i = 0; i < AOC_COUNT(marks); i++) {
        ptrdiff_t found = str_find(line, marks[i]);
        if (found < 0 || found >= at) continue;
        first = i;
        at = found;
    }
    if (first >= 0) {
        Place place = place_of(parser, str_cut(&line, marks[first]));
        if (first == 0)
            add_note(parser, place, line);
        else
            add_diagnostic(parser, first > 1, place, line);
    } else if (str_skip(&line, "error: ") || str_skip(&line, "fatal error: ")) {
        add_diagnostic(parser, true, (Place){0}, line);
    } else {
        read_context(parser, line);
    }
}

Diagnostics diagnostics_parse(const char *log, const char *folder) {
    Parser parser = {folder};
    str_each_line(line, log) read_line(&parser, line);
    return parser.found;
}

const Diagnostic *diagnostics_first_error(Diagnostics diagnostics) {
    vec_each(diagnostic, &diagnostics) {
        if (diagnostic->is_error) return diagnostic;
    }
    return NULL;
}

const char *diagnostics_missing_header(Diagnostics diagnostics) {
    const Diagnostic *error = diagnostics_first_error(diagnostics);
    Str message = str_of(error ? error->message : "");
    if (str_ends(message, ": No such file or directory"))
        return str_cstr(str_cut(&message, ": No such file"));
    return str_contains(message, "' file not found") ? str_cstr(diagnostics_quoted(message)) : NULL;
}
