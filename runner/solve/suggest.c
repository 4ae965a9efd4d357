#include "solve/suggest.h"

#include "base/say.h"
#include "base/text.h"
#include "solve/attempt.h"
#include "solve/judge.h"
#include "workspace/modules.h"
#include "workspace/source_text.h"

// A trial may take this long, and four times as long as the run that failed.
enum { TRIAL_SECONDS = 10 };

// How far a run got. A line is suggested only if it takes a program further.
typedef enum { NOT_BUILT, IGNORES_INPUT, FAILS, ANSWERS_BADLY, WORKS } Progress;

typedef struct {
    ProgramKey key;
    const char *value;
} Line;

typedef Vec(Line) Lines;

typedef struct {
    const Workspace *workspace;
    SolveOptions options;
    const Result *result;
    Line line;     // the best so far; it has no value if none has helped
    Result helped; // with that line, or else the same as `result`
    bool is_said;  // its line has been suggested for a wider section
} Search;

typedef Vec(Search) Searches;

// Whether a part lacks its answer, or a program for each part gives the same one twice.
static bool gives_one_value(const Result *result) {
    const PartResult *first = result->parts, *last = first + result->part_count - 1;
    if (result->module.id.day == LAST_DAY || last->ending != ENDING_ANSWERED) return false;
    if (result->module.programs.len == 1) return !first->answer.data || !last->answer.data;
    return first != last && last->status != STATUS_CORRECT && str_eq(first->answer, last->answer);
}

static Progress progress_of(const Result *result) {
    Progress least = gives_one_value(result) ? ANSWERS_BADLY : WORKS;
    result_each_part(part, result) {
        Progress own = part->ending == ENDING_NOT_COMPILED           ? NOT_BUILT
                       : part->ending == ENDING_UNSOLVED             ? WORKS
                       : part->ignored_input                         ? IGNORES_INPUT
                       : part->ending != ENDING_ANSWERED             ? FAILS
                       : part->status == STATUS_WRONG                ? ANSWERS_BADLY
                       : part->answer.data && !part_has_answer(part) ? FAILS
                                                                     : WORKS;
        if (own < least) least = own;
    }
    return least;
}

// The answers, as in "31 and 29".
static const char *answers_of(const Result *result) {
    Words answers = {0};
    result_each_part(part, result) {
        if (part_has_answer(part) && !str_contains(part->answer, "\n"))
            vec_push(&answers, part->answer.data);
    }
    return words_join(answers, " and ");
}

// The section that sets a key for the module, or NULL. The module's heading has the variant as
// aoc.ini names it, even if it has become `original`.
static const ProgramSection *source_of(const Search *search, ProgramKey key) {
    const Module *module = &search->result->module;
    const ProgramSection *source =
        program_settings_source(search->workspace->programs,
                                program_settings_parse(module->section).variant, module->id, key);
    return source && (module->old_program || source->day) ? source : NULL;
}

static const char *value_of(const Search *search, ProgramKey key) {
    const ProgramSection *source = source_of(search, key);
    return source ? program_settings_value(key, source->values[key]) : "";
}

// The result with that line in the day's section. It has no parts if the line is not allowed there.
static Result try_line(const Search *search, Line line) {
    const Result *before = search->result;
    Workspace changed = *search->workspace;
    if (!workspace_set(&changed, before->module.section, line.key, line.value, &(Error){0}))
        return (Result){0};
    SolveOptions options = search->options;
    options.silent = true;
    if (before->module.programs.len == 1 && before->module.programs.items->parts == BOTH_PARTS)
        options.parts = BOTH_PARTS;
    if (!options.timeout_is_chosen)
        options.limits.timeout = TRIAL_SECONDS + 4 * (double)before->total.ns / 1e9;
    say_progress("%s: trying %s = %s", puzzle_id_text(before->module.id),
                 PROGRAM_KEY_NAMES[line.key], line.value);
    Modules modules = modules_discover(&changed, before->module.id.year).modules;
    vec_each(module, &modules) {
        if (!str_eq(module->section, before->module.section)) continue;
        module->checks = before->module.checks;
        Build build = compile_module(&changed, module, options.build);
        Result result =
            attempt_parts(&changed, &build, &before->input_case, &options, (RunTask){options.parts})
                .result;
        judge_result(&result);
        return result;
    }
    return (Result){0};
}

// Adds a line that has more words after those that the key has.
static void add_words(Lines *lines, ProgramKey key, const char *present, const char *more) {
    vec_push(lines, (Line){key, *present ? text_format("%s %s", present, more) : more});
}

static const char *error_of(const Result *result) {
    return result->parts[result->parts->error.message ? 0 : result->part_count - 1].error.message;
}

static void add_build_lines(const Search *search, Lines *lines) {
    static const char *const standards[][4] = {[LANGUAGE_C] = {"gnu17", "gnu2x", "c17", "gnu89"},
                                               [LANGUAGE_CXX] = {"gnu++2b", "gnu++17", "gnu++98"},
                                               [LANGUAGE_OTHER] = {0}};
    const Result *result = search->result;
    const char *cflags = value_of(search, KEY_CFLAGS);
    Str message = str_of(error_of(result));
    if (str_contains(message, "multiple definition"))
        add_words(lines, KEY_CFLAGS, cflags, "-fcommon");
    str_cut(&message, "#include <"); // which another system's headers may have implied
    if (message.len > 0)
        add_words(lines, KEY_CFLAGS, cflags,
                  text_format("-include %s", str_cstr(str_cut(&message, ">"))));
    for (int i = 0; i < 4 && standards[result->module.language][i]; i++)
        vec_push(lines, (Line){KEY_STD, standards[result->module.language][i]});
}

// The module's own sources and the shared ones, without comments.
static Str code_of(const Module *module) {
    Words sources = vec_copy(&module->sources);
    words_extend(&sources, module->shared);
    vec_each(source, &sources) *source = str_cstr(source_text_read(*source));
    return str_of(words_join(sources, "\n"));
}

static bool takes_arguments(const Module *module) {
    bool takes = module->language == LANGUAGE_OTHER;
    for (Str code = code_of(module); !takes && (code = source_text_main(code)).len > 0;)
        takes = str_contains(str_cut(&code, ")"), ",");
    return takes;
}

static void add_input_lines(const Search *search, Lines *lines) {
    static const char *const forms[] = {"{part}",         "{input}", "{input} {part}",
                                        "{part} {input}", "{text}",  "{text} {part}"};
    const Module *module = &search->result->module;
    if (!takes_arguments(module)) return;
    Str present = words_replace(str_of(value_of(search, KEY_ARGS)), INPUT_MARK, "");
    for (int i = 0; i < AOC_COUNT(forms); i++)
        if (module->programs.items->parts == BOTH_PARTS || !str_contains(forms[i], "{part}"))
            add_words(lines, KEY_ARGS, str_cstr(str_trim(present)), forms[i]);
}

// The part may be a further argument, or a macro that the source names, such as PART or PART2.
static void add_part_lines(const Search *search, Lines *lines) {
    const Module *module = &search->result->module;
    Str code = code_of(module),
        next = str_format("argv[%td]", module->programs.items->args.len + 1);
    // One answer with a label mostly means that the other part is not solved yet.
    bool is_likely = search->result->parts->reading != READING_CERTAIN || str_contains(code, next);
    if (is_likely && takes_arguments(module))
        add_words(lines, KEY_ARGS, value_of(search, KEY_ARGS), "{part}");
    if (module->language == LANGUAGE_OTHER) return;
    Words flags = {0};
    for (Str name; (name = source_text_take_name(&code)).len > 0;) {
        bool numbered = str_ends(name, "1") || str_ends(name, "2");
        name.len -= numbered;
        if (str_ends(name, "PART") || str_ends(name, "PART_"))
            words_add_once(&flags,
                           text_format("-D%.*s%s{part}", STR_ARG(name), numbered ? "" : "="));
    }
    vec_each(flag, &flags) add_words(lines, KEY_CFLAGS, value_of(search, KEY_CFLAGS), *flag);
}

static Lines lines_to_try(const Search *search) {
    const Result *result = search->result;
    Progress progress = progress_of(result);
    Lines lines = {0};
    if (result->parts->ending == ENDING_TIMED_OUT && progress == IGNORES_INPUT) return lines;
    if (progress == NOT_BUILT) add_build_lines(search, &lines);
    if (progress == IGNORES_INPUT) add_input_lines(search, &lines);
    if (progress != FAILS && progress != ANSWERS_BADLY) return lines;
    if ((progress == FAILS || result_failed(result)) &&
        !str_eq(case_input_for(&result->input_case, true), result->input_case.input))
        vec_push(&lines, (Line){KEY_RAW, "on"});
    if (str_contains(error_of(result), "exited with status"))
        vec_push(&lines, (Line){KEY_EXIT, "any"});
    if (gives_one_value(result) && result->module.programs.len == 1) add_part_lines(search, &lines);
    return lines;
}

// Whether a line that passes the part gave two answers only because the program takes a number for
// some other purpose, such as a count of rounds. It then gives two more for 11 and 12.
static bool is_false_part(const Search *search, Line line, const Result *trial) {
    bool passes_part = line.key == KEY_ARGS && str_contains(line.value, "{part}") &&
                       search->result->module.programs.items->parts == BOTH_PARTS;
    if (!passes_part || progress_of(trial) != WORKS || trial->parts[1].status == STATUS_CORRECT)
        return false;
    line.value = words_replace(str_of(line.value), "{part}", "1{part}").data;
    Result other = try_line(search, line);
    return part_has_answer(&other.parts[0]) && part_has_answer(&other.parts[1]) &&
           !str_eq(other.parts[0].answer, other.parts[1].answer);
}

// Nothing shows whether an argument was read, except that the answers are not the `blind` ones,
// which came without the input.
static bool took_text(const Result *trial, Words blind) {
    const PartResult *first = trial->parts;
    return part_has_answer(first) && first->answer.data && first->status != STATUS_WRONG &&
           !words_contain(blind, first->answer.data);
}

static void find_line(Search *search) {
    Lines lines = lines_to_try(search);
    Progress start = progress_of(search->result);
    Words blind = {0};
    words_add(&blind, search->result->parts->answer.data);
    bool reads_file = false;
    vec_each(line, &lines) {
        Progress best = progress_of(&search->helped);
        bool is_text =
            line->key == KEY_ARGS && str_contains(line->value, TEXT_MARK) && start == IGNORES_INPUT;
        if (best == WORKS || (start == NOT_BUILT && best > start) || (is_text && reads_file)) break;
        Result trial = try_line(search, *line);
        if (trial.part_count == 0 || (is_text && !took_text(&trial, blind))) continue;
        Progress progress = progress_of(&trial);
        reads_file |= !is_text && progress > IGNORES_INPUT;
        if (progress == IGNORES_INPUT) words_add(&blind, trial.parts->answer.data);
        if (progress <= best || is_false_part(search, *line, &trial)) continue;
        search->line = *line;
        search->helped = trial;
    }
}

static const char *shown(const Search *search, const char *section, Line line) {
    const Ini *ini = &search->workspace->ini;
    section = program_settings_spelling(ini, section, line.key);
    const IniItem *old = ini_find(ini, section, PROGRAM_KEY_NAMES[line.key]);
    return text_format("\n    [%s]%s%s", section,
                       old ? text_format(" # in place of line %lld", (long long)old->line) : "",
                       program_settings_shown(line.key, line.value));
}

static const char *message_for(const Search *search, ptrdiff_t more, const char *lines) {
    static const char *const effects[] = {[NOT_BUILT] = "builds",
                                          [IGNORES_INPUT] = "takes its input",
                                          [FAILS] = "runs to its end",
                                          [ANSWERS_BADLY] = "answers each part"};
    const char *answers = answers_of(&search->helped);
    return text_format("%s %s%s%s if you put this in aoc.ini%s:%s",
                       puzzle_id_text(search->result->module.id),
                       effects[progress_of(search->result)], *answers ? " and gives " : "", answers,
                       more ? text_format(", which helps %td more", more) : "", lines);
}

static bool is_within(const Module *module, ProgramSection wide) {
    return module->old_program && module->section &&
           str_eq(program_settings_parse(module->section).variant, wide.variant) &&
           (!wide.year || wide.year == module->id.year);
}

// Whether a line in a section for many days would apply to this one.
static bool would_take(const Search *search, ProgramSection wide, ProgramKey key) {
    const ProgramSection *source = source_of(search, key);
    return is_within(&search->result->module, wide) &&
           (!source || !(wide.year ? source->day : source->year));
}

static bool has_line(const Search *search, Line line) {
    return search->line.key == line.key && str_eq(search->line.value, line.value);
}

// Whether a line would harm a day that has been given its own line, if one was found.
static bool is_harmed(const Search *found, Line line) {
    const Result *before = &found->helped;
    if (before->parts[0].ending == ENDING_TIMED_OUT) return false;
    Workspace workspace = *found->workspace;
    if (found->line.value)
        workspace_set(&workspace, before->module.section, found->line.key, found->line.value,
                      &(Error){0});
    const Search *search = &(Search){&workspace, found->options, before};
    Result trial = try_line(search, line);
    // Where other days take the part, a program for one part may want to be told it too.
    bool may_change =
        str_contains(line.value, "{part}") && before->module.programs.items->parts != BOTH_PARTS;
    result_each_part(part, before) {
        bool must_stay =
            part->status == STATUS_CORRECT ||
            (part->status == STATUS_OK && part->reading == READING_CERTAIN && !may_change);
        if (must_stay && !str_eq(part->answer, result_part(&trial, part->part)->answer))
            return true;
    }
    bool repeats =
        trial.module.programs.len > before->module.programs.len && gives_one_value(&trial);
    return repeats || progress_of(&trial) < progress_of(before) ||
           is_false_part(search, line, &trial);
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
        Line kept = {line.key, value_of(search, line.key)};
        lines = text_format("%s%s", lines, shown(search, search->result->module.section, kept));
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
            !(result->own_main || (module->old_program && progress_of(result) == NOT_BUILT)))
            continue;
        Search search = {workspace, options, result, .helped = *result};
        if (searches.len == 0 ||
            !str_eq(vec_last(&searches).result->module.section, module->section))
            vec_push(&searches, search);
        else if (progress_of(result) < progress_of(vec_last(&searches).result))
            vec_last(&searches) = search;
    }
    return searches;
}

Suggestions suggest_settings(const Workspace *workspace, Results results, SolveOptions options) {
    Suggestions suggestions = {0};
    Searches searches = searches_for(workspace, results, options);
    vec_each(search, &searches) {
        find_line(search);
        if (search->line.value) vec_push(&suggestions.paths, search->result->module.path);
    }
    vec_each(search, &searches) {
        const Module *module = &search->result->module;
        if (!search->line.value || search->is_said) continue;
        ProgramSection wide = {program_settings_parse(module->section).variant};
        if (!covers(workspace, results, wide)) wide.year = module->id.year;
        const char *message =
            covers(workspace, results, wide) ? suggest_for_many(searches, search, wide) : NULL;
        if (!message)
            message = message_for(search, 0, shown(search, module->section, search->line));
        words_add_once(&suggestions.messages, message);
    }
    say_clear_progress();
    return suggestions;
}
