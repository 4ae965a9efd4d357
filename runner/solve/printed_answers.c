#include "solve/printed_answers.h"

#include "base/terminal.h"
#include "base/text.h"
#include "printout/patterns.h"
#include "printout/pictures.h"
#include "printout/printout.h"
#include "workspace/program_settings.h"

enum { QUOTED_LINES = 8, QUOTED_COLUMNS = 100 };

void printed_answers_read(Result *result, Str printed, const Str known[2]) {
    if (result->parts[0].ending != ENDING_ANSWERED) return;
    const Module *module = &result->module;
    const Program *program = module_program(module, result->parts[0].part);
    Printout printout = {printout_plain(printed),
                         module->id,
                         program->parts,
                         {module->answer_patterns[0], module->answer_patterns[1]},
                         {known[0], known[1]}};
    PrintedAnswer answers[2];
    const char *remark = printout_read(&printout, answers);
    Str all = {str_cstr(str_trim(printed)), str_trim(printed).len};
    result_each_part(part, result) {
        PrintedAnswer answer = answers[part->part - 1], other = answers[2 - part->part];
        part->answer = answer.text.data || other.text.data ? answer.text : all;
        part->picture = answer.picture;
        part->reading = answer.reading;
        part->output = printout.plain;
        part->place = answer.place;
        if (remark) warnings_add(&part->warnings, (Warning){remark, program->path});
    }
}

const char *printed_answers_pattern(const PartResult *part, const Case *input_case) {
    if (part->place.data) return patterns_make(part->output, part->place, input_case->input);
    Str letters = pictures_last_letters(part->output).letters;
    return letters.len > 0 && str_eq(letters, part->answer) ? LETTERS_MARK : NULL;
}

static const char *quotation(Str output) {
    Words lines = {0};
    output = str_trim_end(output);
    if (output.len == 0) return "\n  It printed nothing";
    ptrdiff_t start = output.len;
    for (int count = 0; start > 0 && count < QUOTED_LINES; start--)
        count += output.data[start - 1] == '\n';
    words_add(&lines, "\n  It printed:", start > 0 ? "…" : NULL);
    str_each_line(line, str_slice(output, start + (start > 0), output.len))
        vec_push(&lines, terminal_fit(terminal_line(line), QUOTED_COLUMNS));
    return words_join(lines, "\n    | ");
}

// What is in doubt about a part, or NULL.
static const char *doubt_about(const Result *result, const PartResult *part) {
    if (part->reading == READING_GUESS && !str_contains(part->answer, "\n"))
        return text_format("%s is only a guess at part %d",
                           terminal_fit(terminal_line(part->answer), QUOTED_COLUMNS), part->part);
    if (part->reading == READING_CHOSEN)
        return text_format("the expected answer to part %d is only one of several values",
                           part->part);
    if (part->reading != READING_NOTHING) return NULL;
    if (result->module.answer_patterns[part->part - 1])
        return text_format("answer%d in aoc.ini matches nothing", part->part);
    return part->status != STATUS_UNSOLVED
               ? text_format("no answer to part %d was found", part->part)
               : NULL;
}

// The warning for those parts, all of which one run has printed.
static const char *warning_for(const Result *result, Parts parts) {
    Words doubts = {0};
    const char *lines = "", *section = result->module.section;
    bool all_known = true;
    result_each_part(part, result) {
        if (!(parts & part->part) || !doubt_about(result, part)) continue;
        vec_push(&doubts, doubt_about(result, part));
        all_known &= part->reading == READING_CHOSEN && part->place.data &&
                     part->expected.trust > TRUST_GUESSED;
        const char *pattern = section ? printed_answers_pattern(part, &result->input_case) : NULL;
        if (pattern)
            lines = text_format(
                "%s%s", lines,
                program_settings_shown(program_settings_answer_key(part->part), pattern));
    }
    const char *puzzle = puzzle_id_text(result->module.id);
    const char *way = !section ? "Print a label such as \"Part 1: 31\""
                      : all_known
                          ? text_format("'aoc run %s --record' settles it", puzzle)
                          : text_format("On a terminal, 'aoc run %s' lets you pick", puzzle);
    return text_format("unsure of the output: %s. %s%s", words_join(doubts, ", and "), way,
                       *lines ? text_format(". If that reading is right, you can also put this in "
                                            "aoc.ini:\n    [%s]%s",
                                            section, lines)
                              : "");
}

void printed_answers_warn(Result *result, bool output_was_shown) {
    result_each_part(part, result) {
        Warnings others = {0};
        vec_each(warning, &part->warnings) {
            if (warning->message != part->doubt) vec_push(&others, *warning);
        }
        part->warnings = others;
        part->doubt = NULL;
        if (!doubt_about(result, part)) continue;
        const Program *program = module_program(&result->module, part->part);
        part->doubt = text_format("%s%s", warning_for(result, program->parts),
                                  output_was_shown ? "" : quotation(part->output));
        warnings_add(&part->warnings, (Warning){part->doubt, program->path});
    }
}
