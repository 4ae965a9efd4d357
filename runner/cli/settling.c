#include "cli/settling.h"

#include "base/say.h"
#include "base/terminal.h"
#include "base/text.h"
#include "cli/prompt.h"
#include "solve/settle.h"
#include "solve/trial.h"

enum { MOST_SHOWN = 40, VALUE_COLUMNS = 20, LINE_COLUMNS = 50 };

// The line of a value. Of a long one, the piece around the value.
static const char *line_of(Str output, Choice choice) {
    if (!choice.place.data) return "(the letters that it drew)";
    Str before = tokens_line_before(output, choice.place.data);
    ptrdiff_t hidden = before.len + choice.place.len - LINE_COLUMNS;
    hidden = hidden < 0 ? 0 : hidden > before.len ? before.len : hidden;
    Str rest = str_slice(output, before.data + hidden - output.data, output.len);
    return text_format("%s%s", hidden ? "…" : "",
                       terminal_fit(terminal_line(str_cut(&rest, "\n")), LINE_COLUMNS));
}

static void pick(const Workspace *workspace, Result *result, PartResult *part) {
    Choices choices = choices_to_offer(part->output);
    if (choices.len == 0) return;
    say("\n%s: which value is the answer to part %d?", puzzle_id_text(result->module.id),
        part->part);
    if (choices.len > MOST_SHOWN) {
        say("For one of %td earlier values, write part%d = ANSWER in the case's .ini, and use "
            "--record.",
            choices.len - MOST_SHOWN, part->part);
        choices = (Choices){choices.items + choices.len - MOST_SHOWN, MOST_SHOWN};
    }
    vec_each(choice, &choices)
        say("%3td) %-*s | %s", choice - choices.items + 1, VALUE_COLUMNS,
            terminal_fit(terminal_line(choice->text), VALUE_COLUMNS),
            line_of(part->output, *choice));
    for (;;) {
        Str reply = prompt_line(text_format(
            "Pick 1 to %td for part %d, or press Enter for none: ", choices.len, part->part));
        int64_t number;
        if (reply.len == 0) return;
        if (!str_to_int(reply, &number) || number < 1 || number > choices.len) continue;
        settle_by_choice(workspace, result, part, choices.items[number - 1]);
        return;
    }
}

static void doubt_text(Result *result) {
    Warning warning = {"the program prints the same for a piece of its input, so it may not take "
                       "the input as {text} gives it",
                       result->module.path};
    result_each_part(part, result) {
        part->ignored_input = true;
        if (part->answer.data && part->reading == READING_CERTAIN) part->reading = READING_GUESS;
        warnings_add(&part->warnings, warning);
    }
}

void settling_run(const Workspace *workspace, Run *run, const RunOptions *options, bool may_ask,
                  Words skipped) {
    const Build *build = run->builds.items;
    for (Result *result = run->results.items; result < run->results.items + run->results.len;
         result++, build++) {
        if (trial_ignores_text((Subject){workspace, options->solve, result}, build))
            doubt_text(result);
        result_each_part(part, result) {
            if (part->ignored_input || words_contain(skipped, result->module.path)) continue;
            if (options->will_record)
                settle_by_known_answer(workspace, build, options->solve, result, part);
            // If part 1 is none of the values, the program may print part 2 alone.
            bool is_open =
                part->doubt || (part->reading == READING_NOTHING && result->parts->doubt);
            if (may_ask && is_open && (result->module.section || options->will_record))
                pick(workspace, result, part);
            // A picture whose letters cannot be read has no pattern, but it can be recorded.
            if (may_ask && options->will_record && part->reading == READING_GUESS && !part->doubt &&
                prompt_confirm(text_format("Is the picture the answer to part %d?", part->part)))
                part->reading = READING_CERTAIN;
        }
    }
}
