// The file has a line for each answer: "interrupted 2022/12 INPUT-HASH PART ANSWER".
#include "site/unjudged.h"

#include <aoc/strbuf.h>

#include "base/file.h"
#include "base/path.h"
#include "base/say.h"

static const char *const STATE_NAMES[] = {
    [UNJUDGED_INTERRUPTED] = "interrupted",
    [UNJUDGED_REPLY_LOST] = "reply-lost",
};

static const char *list_path(void) { return path_join(path_state(), "unjudged"); }

static Str read_list(void) {
    Str list = str_of("");
    file_read(list_path(), &list, &(Error){0});
    return list;
}

static Str line_of(const SentAnswer *sent, UnjudgedState state) {
    return str_format("%s %s %s %d %.*s", STATE_NAMES[state], puzzle_id_text(sent->id),
                      sent->input_hash, sent->part, STR_ARG(sent->answer));
}

static UnjudgedState state_in(Str line, const SentAnswer *sent) {
    for (UnjudgedState state = UNJUDGED_INTERRUPTED; state <= UNJUDGED_REPLY_LOST; state++)
        if (str_eq(line, line_of(sent, state))) return state;
    return UNJUDGED_NO;
}

UnjudgedState unjudged_get(const SentAnswer *sent) {
    str_each_line(line, read_list()) {
        if (state_in(line, sent)) return state_in(line, sent);
    }
    return UNJUDGED_NO;
}

void unjudged_set(const SentAnswer *sent, UnjudgedState state) {
    if (unjudged_get(sent) == state) return;
    StrBuf list = {0};
    str_each_line(line, read_list()) {
        if (!state_in(line, sent)) strbuf_format(&list, "%.*s\n", STR_ARG(line));
    }
    if (state) strbuf_format(&list, "%s\n", line_of(sent, state).data);
    Error error;
    if (!file_write(list_path(), strbuf_str(&list), &error)) say_warning("%s", error_text(&error));
}
