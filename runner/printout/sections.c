#include "printout/sections.h"

#include "printout/marks.h"
#include "printout/pictures.h"

typedef struct {
    PuzzleId id;
    Sections sections; // the last one is open
    Tokens tokens;     // of the current line
    int64_t line;
} Splitter;

static void open_section(Splitter *splitter, int part) {
    if (part || vec_last(&splitter->sections).part) vec_push(&splitter->sections, (Section){part});
}

static void add_tokens(Splitter *splitter, ptrdiff_t from, ptrdiff_t to) {
    Section *section = &vec_last(&splitter->sections);
    values_collect(splitter->tokens, from, to, splitter->line, splitter->id.day == LAST_DAY,
                   &section->values);
    for (ptrdiff_t at = from; at < to; at++) {
        const Token *token = &splitter->tokens.items[at];
        if (token->ignored) continue;
        bool goes_on = at > from && !token[-1].ignored;
        const char *start = goes_on ? vec_pop(&section->stretches).data : token->gap.data;
        vec_push(&section->stretches, (Str){start, token->after.data + token->after.len - start});
    }
}

static ptrdiff_t next_label(Tokens tokens, ptrdiff_t from) {
    while (from < tokens.len && !tokens.items[from].label) from++;
    return from;
}

static Rank best_rank(const Splitter *splitter, ptrdiff_t from, ptrdiff_t to) {
    Values values = {0};
    values_collect(splitter->tokens, from, to, 0, false, &values);
    return values_best_rank(values);
}

// Labels say nothing in "Part 1, part 2: 31, 29", nor in "Part 1 took 5 ms".
static bool labels_count(const Splitter *splitter, ptrdiff_t first) {
    Tokens tokens = splitter->tokens;
    ptrdiff_t second = next_label(tokens, first + 1);
    bool adjacent = second < tokens.len && second - first <= 3, timed = false;
    if (adjacent && best_rank(splitter, first + 1, second) < RANK_STRONG &&
        !token_gap_introduces(tokens.items[first].after) && !best_rank(splitter, 0, first))
        return false;
    vec_each(token, &tokens) timed |= token->is_time;
    return !timed || best_rank(splitter, 0, tokens.len) > RANK_DOUBTFUL ||
           token_gap_introduces(vec_last(&tokens).after);
}

static void add_labelled_line(Splitter *splitter, ptrdiff_t first) {
    Tokens tokens = splitter->tokens;
    ptrdiff_t last = tokens.len - 1;
    while (!tokens.items[last].label) last--;
    // In "31 is the answer to part 1" each value comes before its label.
    bool values_lead = best_rank(splitter, 0, first) == RANK_STRONG &&
                       !best_rank(splitter, last + 1, tokens.len) &&
                       !token_gap_introduces(tokens.items[last].after);
    if (!values_lead && best_rank(splitter, 0, first) == RANK_STRONG) {
        open_section(splitter, 0);
        add_tokens(splitter, 0, first);
    }
    for (ptrdiff_t before = -1, at = first; at < tokens.len;) {
        ptrdiff_t next = next_label(tokens, at + 1);
        open_section(splitter, tokens.items[at].label);
        add_tokens(splitter, values_lead ? before + 1 : at + 1, values_lead ? at : next);
        before = at;
        at = next;
    }
    Values values = vec_last(&splitter->sections).values;
    bool answered = values_best_rank(values) == RANK_STRONG ||
                    (values.len > 0 && token_gap_introduces(tokens_at(tokens, last)->after));
    if (answered && !token_gap_introduces(vec_last(&tokens).after)) open_section(splitter, 0);
}

static void add_picture(Splitter *splitter, Picture picture) {
    bool read = picture.letters.len > 0;
    values_add(&vec_last(&splitter->sections).values,
               (Value){read ? picture.letters : picture.rows, read ? RANK_STRONG : RANK_DOUBTFUL,
                       POSITION_ALONE, splitter->line, .picture = picture.rows});
}

Sections sections_split(char *copy, PuzzleId id) {
    Str text = str_of(copy);
    Pictures pictures = pictures_take(copy, text.len);
    LabelKind kind = labels_kind(text, id.day);

    Splitter splitter = {id};
    vec_push(&splitter.sections, (Section){0});
    ptrdiff_t drawn = 0;
    str_each_line(line, text) {
        tokens_split(line, &splitter.tokens);
        noise_mark_lines(splitter.tokens);
        labels_mark(splitter.tokens, kind, id.day);
        noise_mark_values(splitter.tokens, id);

        ptrdiff_t label = next_label(splitter.tokens, 0);
        if (label == splitter.tokens.len) {
            add_tokens(&splitter, 0, splitter.tokens.len);
        } else if (labels_count(&splitter, label)) {
            add_labelled_line(&splitter, label);
        } else if (best_rank(&splitter, 0, splitter.tokens.len) == RANK_STRONG) {
            open_section(&splitter, 0);
            add_tokens(&splitter, 0, splitter.tokens.len);
        }
        if (drawn < pictures.len && pictures.items[drawn].start == line.data - copy)
            add_picture(&splitter, pictures.items[drawn++]);
        splitter.line++;
    }
    return splitter.sections;
}
