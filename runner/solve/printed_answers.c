#include "solve/printed_answers.h"

#include "base/terminal.h"
#include "base/text.h"
#include "printout/answers.h"
#include "printout/plain.h"

enum { QUOTED_LINES = 8, QUOTED_COLUMNS = 100 };

void printed_answers_read(Result *result, Parts computed) {
    if (!result->parts[0].is_output) return;
    PrintedAnswer answers[2];
    output_read_answers(result->parts[0].printout.output, result->module.id, computed,
                        result->module.answer_patterns, answers);
    result_each_part(part, result) {
        PrintedAnswer answer = answers[part->part - 1], other = answers[2 - part->part];
        part->printout.context = answer.context;
        part->printout.shared = answer.shared;
        part->printout.contested = answer.contested;
        if (answer.text.data) {
            part->answer = answer.text;
            part->picture = answer.picture;
            part->is_output = false;
            part->printout.is_guess = !answer.certain;
        } else if (other.text.data) {
            part->answer = (Str){0}; // the output is the other part's
        }
    }
}

static const char *last_lines(Str output) {
    Words lines = {0};
    Str plain = str_trim_end(output_plain(output));
    ptrdiff_t start = plain.len;
    for (int count = 0; start > 0 && count < QUOTED_LINES; start--)
        count += plain.data[start - 1] == '\n';
    if (start > 0) vec_push(&lines, "\n    | …");
    str_each_line(line, str_slice(plain, start + (start > 0), plain.len))
        vec_push(&lines,
                 text_format("\n    | %s", terminal_fit(terminal_line(line), QUOTED_COLUMNS)));
    return words_join(lines, "");
}

// Whether the order of two values is all that makes them wrong.
static bool is_reversed(const Result *result) {
    const PartResult *first = &result->parts[0], *second = &result->parts[1];
    return first->printout.shared && first->status == STATUS_WRONG && second->expected.trust &&
           str_eq(first->answer, second->expected.text) &&
           str_eq(second->answer, first->expected.text);
}

// What is in doubt about a part, or NULL.
static const char *doubt_about(const PartResult *part) {
    if (part->printout.is_guess && part->picture.len == 0)
        return text_format("%s is only a guess at part %d",
                           terminal_fit(terminal_line(part->answer), QUOTED_COLUMNS), part->part);
    if (part->printout.searched)
        return text_format("the expected answer to part %d is only one of several values",
                           part->part);
    bool missed = part->is_output && part->status != STATUS_UNSOLVED;
    return missed ? text_format("no answer to part %d was found", part->part) : NULL;
}

void printed_answers_warn(Result *result, bool output_was_shown) {
    Words doubts = {0}, keys = {0};
    result_each_part(part, result) {
        words_add(&doubts, doubt_about(part));
        if (doubt_about(part)) vec_push(&keys, text_format("answer%d", part->part));
    }
    if (is_reversed(result))
        warnings_add(
            &result->parts[0].warnings,
            (Warning){"the expected answers were printed, but that of part 2 came first. Print "
                      "labels such as \"Part 2: 29\", or set answer1 and answer2 in aoc.ini",
                      module_program(&result->module, 1)->path});
    bool one_program = result->module.programs.len == 1;
    result_each_part(part, result) {
        if (!doubt_about(part)) continue;
        Str output = part->printout.output;
        const char *message = text_format(
            "unsure of the output: %s. Print a label such as \"Part 1: 31\", or set %s in "
            "aoc.ini%s",
            one_program ? words_join(doubts, ", and ") : doubt_about(part),
            one_program ? words_join(keys, " and ") : text_format("answer%d", part->part),
            output_was_shown            ? ""
            : str_trim(output).len == 0 ? ". It printed nothing"
                                        : text_format(". It printed:%s", last_lines(output)));
        warnings_add(&part->warnings,
                     (Warning){message, module_program(&result->module, part->part)->path});
    }
}
