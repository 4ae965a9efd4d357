#include "solve/suggest.h"

#include "base/say.h"
#include "base/text.h"
#include "solve/trial.h"
#include "workspace/modules.h"

// The search for a line that takes one program further.
typedef struct {
    Subject subject;
    Line line;     // the best so far; it has no value if none has helped
    Result helped; // with that line, or else the subject's result
    Parts doubted; // a trial has put their answers in doubt
    bool is_said;  // its line has been suggested for a wider section
} Search;

typedef Vec(Search) Searches;

// The answers, as in "31 and 29".
static const char *answers_of(const Result *result) {
    Words answers = {0};
    result_each_part(part, result) {
        if (part_has_answer(part) && !str_contains(part->answer, "\n"))
            vec_push(&answers, text_format("%s%s", part->answer.data,
                                           part->reading == READING_GUESS ? " (unsure)" : ""));
    }
    return words_join(answers, " and ");
}

// Whether the trial gives something else for an answer that looked certain.
static bool contradicts(const Result *trial, const PartResult *part) {
    return part->status == STATUS_OK && part->reading == READING_CERTAIN &&
           !str_eq(part->answer, result_part(trial, part->part)->answer);
}

static Parts contradicted(const Result *trial, const Result *before) {
    Parts parts = 0;
    result_each_part(part, before) parts |= contradicts(trial, part) ? part->part : 0;
    return parts;
}

static void find_line(Search *search) {
    Lines lines = trial_lines(search->subject);
    Progress start = trial_progress(search->subject.result), best = start;
    bool reads_file = false;
    vec_each(line, &lines) {
        bool is_text =
            line->key == KEY_ARGS && str_contains(line->value, TEXT_MARK) && start == IGNORES_INPUT;
        if ((best > start && (best == WORKS || start == NOT_BUILT)) || (is_text && reads_file))
            break;
        Result trial = trial_run(search->subject, *line);
        // Only answers can show that a text was read.
        if (trial.part_count == 0 ||
            (is_text && (!part_has_answer(trial.parts) || trial.parts->status == STATUS_WRONG)))
            continue;
        Progress progress = trial_progress(&trial);
        Parts changed = contradicted(&trial, search->subject.result);
        reads_file |= !is_text && progress > IGNORES_INPUT;
        if (is_text) search->doubted |= changed; // so the input is not built into the program
        bool is_better = progress > best || (start == WORKS && progress == WORKS && changed);
        if (!is_better || trial_is_false_part(search->subject, *line, &trial)) continue;
        best = progress;
        search->line = *line;
        search->helped = trial;
        search->doubted |= changed;
    }
}

static const char *shown(const Search *search, const char *section, Line line) {
    const Ini *ini = &search->subject.workspace->ini;
    section = program_settings_spelling(ini, section, line.key);
    const IniItem *old = ini_find(ini, section, PROGRAM_KEY_NAMES[line.key]);
    return text_format("\n    [%s]%s%s", section,
                       old ? text_format(" # in place of line %lld", (long long)old->line) : "",
                       program_settings_shown(line.key, line.value));
}

static const char *message_for(const Search *search, ptrdiff_t more, const char *lines) {
    static const char *const effects[] = {
        [NOT_BUILT] = "builds",
        [IGNORES_INPUT] = "takes its input",
        [FAILS] = "no longer counts as failed",
        [ANSWERS_BADLY] = "answers each part",
        [WORKS] = "does without the newline that aoc adds to its input"};
    const char *answers = answers_of(&search->helped);
    return text_format("%s %s%s%s if you put this in aoc.ini%s:%s",
                       puzzle_id_text(search->subject.result->module.id),
                       effects[trial_progress(search->subject.result)],
                       *answers ? " and gives " : "", answers,
                       more ? text_format(", which helps %td more", more) : "", lines);
}

static bool is_within(const Module *module, ProgramSection wide) {
    return module->old_program && module->section &&
           str_eq(program_settings_parse(module->section).variant, wide.variant) &&
           (!wide.year || wide.year == module->id.year);
}

// Whether a line in a section for many days would apply to this one.
static bool would_take(const Search *search, ProgramSection wide, ProgramKey key) {
    const ProgramSection *source = trial_section(search->subject, key);
    return is_within(&search->subject.result->module, wide) &&
           (!source || !(wide.year ? source->day : source->year));
}

static bool has_line(const Search *search, Line line) {
    return search->line.key == line.key && str_eq(search->line.value, line.value);
}

// Whether a line would harm a day that has been given its own line, if one was found.
static bool is_harmed(const Search *found, Line line) {
    const Result *before = &found->helped;
    if (before->parts[0].ending == ENDING_TIMED_OUT) return false;
    Workspace workspace = *found->subject.workspace;
    if (found->line.value)
        workspace_set(&workspace, before->module.section, found->line.key, found->line.value,
                      &(Error){0});
    Subject subject = {&workspace, found->subject.options, before};
    Result trial = trial_run(subject, line);
    // Where other days take the part, a program for one part may want to be told it too.
    bool may_change =
        str_contains(line.value, "{part}") && before->module.programs.items->parts != BOTH_PARTS;
    result_each_part(part, before) {
        if (part->status == STATUS_CORRECT
                ? result_part(&trial, part->part)->status != STATUS_CORRECT
                : !may_change && contradicts(&trial, part))
            return true;
    }
    bool repeats =
        trial.module.programs.len > before->module.programs.len && trial_gives_one_value(&trial);
    return repeats || trial_progress(&trial) < trial_progress(before) ||
           trial_is_false_part(subject, line, &trial);
}

// A line that helps several days goes into a section for many, if that takes fewer lines. It is
// tried on the other days, and each that it harms keeps its present value.
static const char *suggest_for_many(Searches searches, const Search *first, ProgramSection wide) {
    Line line = first->line;
    if (!would_take(first, wide, line.key)) return NULL;
    ptrdiff_t helped = 0, harmed = 0;
    vec_each(search, &searches)
        helped += would_take(search, wide, line.key) && has_line(search, line);
    const char *lines = shown(first, program_settings_heading(&wide), line);
    vec_each(search, &searches) {
        if (harmed + 1 >= helped) return NULL;
        bool has_own = search->line.value && search->line.key == line.key;
        if (!would_take(search, wide, line.key) || has_own || !is_harmed(search, line)) continue;
        Line kept = {line.key, trial_value(search->subject, line.key)};
        lines =
            text_format("%s%s", lines, shown(search, search->subject.result->module.section, kept));
        harmed++;
    }
    if (harmed + 1 >= helped) return NULL;
    const char *message = message_for(first, helped - 1, lines);
    vec_each(search, &searches)
        search->is_said |= would_take(search, wide, line.key) && has_line(search, line);
    return message;
}

// Whether the results can show what a line in that section would do to each of its days.
static bool covers(const Workspace *workspace, Results results, ProgramSection wide) {
    Words sections = {0};
    vec_each(result, &results) words_add(&sections, result->module.section);
    Modules modules = modules_discover(workspace, results.items->module.id.year).modules;
    vec_each(module, &modules) {
        if (is_within(module, wide) && !words_contain(sections, module->section)) return false;
    }
    return true;
}

// One for each module that has a main() of its own, with the case on which it got least far.
static Searches searches_for(const Workspace *workspace, Results results, SolveOptions options) {
    Searches searches = {0};
    vec_each(result, &results) {
        const Module *module = &result->module;
        if (!module->section || module->conflict ||
            !(result->own_main || (module->old_program && trial_progress(result) == NOT_BUILT)))
            continue;
        Search search = {{workspace, options, result}, .helped = *result};
        if (searches.len == 0 ||
            !str_eq(vec_last(&searches).subject.result->module.section, module->section))
            vec_push(&searches, search);
        else if (trial_progress(result) < trial_progress(vec_last(&searches).subject.result))
            vec_last(&searches) = search;
    }
    return searches;
}

// A guess is not recorded, and is sent only if the user agrees.
static void doubt_answers(const Search *search, Result *result) {
    bool ignores_part = result->input_case.hash && result->module.programs.len > 1 &&
                        str_contains(trial_value(search->subject, KEY_ARGS), "{part}") &&
                        trial_gives_one_value(result);
    result_each_part(part, result) {
        if (!(search->doubted & part->part) && !(ignores_part && part->status == STATUS_OK))
            continue;
        part->reading = READING_GUESS;
        if (ignores_part)
            part_add_note(part, "both parts give the same, so it may not take {part} as 1 and 2");
        if (search->line.key == KEY_RAW)
            part_add_note(part, "it depends on raw in aoc.ini: set that to on or off");
    }
}

Suggestions suggest_settings(const Workspace *workspace, Results results, SolveOptions options) {
    Suggestions suggestions = {0};
    Searches searches = searches_for(workspace, results, options);
    vec_each(search, &searches) {
        find_line(search);
        if (search->line.value) vec_push(&suggestions.paths, search->subject.result->module.path);
    }
    vec_each(search, &searches) {
        const Module *module = &search->subject.result->module;
        if (!search->line.value || search->is_said) continue;
        ProgramSection wide = {program_settings_parse(module->section).variant};
        if (!covers(workspace, results, wide)) wide.year = module->id.year;
        const char *message =
            covers(workspace, results, wide) ? suggest_for_many(searches, search, wide) : NULL;
        if (!message)
            message = message_for(search, 0, shown(search, module->section, search->line));
        words_add_once(&suggestions.messages, message);
    }
    vec_each(search, &searches)
        doubt_answers(search, &results.items[search->subject.result - results.items]);
    say_clear_progress();
    return suggestions;
}
