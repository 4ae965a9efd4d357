#include "workspace/templates.h"

#include <aoc/strbuf.h>
#include <ctype.h>

#include "base/file.h"
#include "base/path.h"
#include "base/terminal.h"
#include "base/text.h"
#include "workspace/resources.h"

enum { LONGEST_SLUG = 60 };

bool templates_read(const char *name, Str *text, Error *error) {
    return file_read_text(path_join(path_join(resources_folder(), "templates"), name), text, error);
}

bool templates_read_day(const Workspace *workspace, Str *text, Error *error) {
    const char *own = path_join(workspace->root, "template.c");
    if (file_exists(own) && !file_read_text(own, text, error)) return false;
    // A repository of old programs may have had a template.c of its own before it was a workspace.
    bool serves = file_exists(own) && (!program_settings_have_path(workspace->programs) ||
                                       str_contains(*text, "AOC_DAY"));
    return serves || templates_read("template.c", text, error);
}

Str templates_fill(Str text, PuzzleId id, const char *title) {
    StrBuf harmless = {0};
    for (const char *c = terminal_line(str_of(title)); *c; c++)
        if (!strchr("\\\"*%", *c) && !str_starts(c, "??")) strbuf_put(&harmless, *c);
    text = words_replace(text, "{{puzzle}}", puzzle_id_text(id));
    text = words_replace(text, "{{year}}", text_format("%d", id.year));
    text = words_replace(text, "{{day}}", text_format("%d", id.day));
    if (harmless.len == 0) text = words_replace(text, " {{title}}", "");
    return words_replace(text, "{{title}}", strbuf_str(&harmless).data);
}

Str templates_fill_url(Str text, const char *url) {
    if (!url) text = words_replace(text, " {{url}}", "");
    return words_replace(text, "{{url}}", url ? url : "");
}

const char *templates_day_path(PuzzleId id, const char *title) {
    StrBuf slug = {0};
    bool gap = true;
    for (const char *c = title; c && *c && slug.len < LONGEST_SLUG; c++) {
        bool kept = isalnum((unsigned char)*c);
        if (kept) strbuf_format(&slug, "%s%c", gap ? "-" : "", tolower((unsigned char)*c));
        if (*c != '\'') gap = !kept;
    }
    return text_format("days/%s%s.c", puzzle_id_text(id), strbuf_str(&slug).data);
}
