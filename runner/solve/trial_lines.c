// Which lines of aoc.ini are worth a trial.
#include "solve/trial.h"

#include "base/text.h"
#include "workspace/source_text.h"

// Adds a line that has more words after those that the key has.
static void add_words(Lines *lines, ProgramKey key, const char *present, const char *more) {
    vec_push(lines, (Line){key, *present ? text_format("%s %s", present, more) : more});
}

static const PartResult *failed_part(const Result *result) {
    return &result->parts[result->parts->error.message ? 0 : result->part_count - 1];
}

// The name that an error quotes, if it may be a macro that a build file sets to the input's path.
static const char *macro_for_input(Str message) {
    str_cut(&message, "'");
    Str name = str_cut(&message, "'");
    bool fits = str_ends(name, "INPUT") || str_ends(name, "FILE") || str_ends(name, "FILENAME") ||
                str_ends(name, "PATH");
    return fits && !str_eq(name, "FILE") ? str_cstr(name) : NULL;
}

// The module's own sources and the shared ones, without comments.
static Str code_of(const Module *module) {
    Words sources = vec_copy(&module->sources);
    words_extend(&sources, module->shared);
    vec_each(source, &sources) *source = str_cstr(source_text_read(*source));
    return str_of(words_join(sources, "\n"));
}

// The part may be a macro that the source names, such as PART or PART2.
static void add_part_macros(Subject subject, Lines *lines) {
    Str code = code_of(&subject.result->module);
    Words flags = {0};
    for (Str name; (name = source_text_take_name(&code)).len > 0;) {
        bool numbered = str_ends(name, "1") || str_ends(name, "2");
        name.len -= numbered;
        if (str_ends(name, "PART") || str_ends(name, "PART_"))
            words_add_once(&flags,
                           text_format("-D%.*s%s{part}", STR_ARG(name), numbered ? "" : "="));
    }
    vec_each(flag, &flags) add_words(lines, KEY_CFLAGS, trial_value(subject, KEY_CFLAGS), *flag);
}

static void add_build_lines(Subject subject, Lines *lines) {
    static const char *const standards[][4] = {[LANGUAGE_C] = {"gnu17", "gnu2x", "c17", "gnu89"},
                                               [LANGUAGE_CXX] = {"gnu++2b", "gnu++17", "gnu++98"},
                                               [LANGUAGE_OTHER] = {0}};
    const Result *result = subject.result;
    const char *cflags = trial_value(subject, KEY_CFLAGS);
    Str message = str_of(failed_part(result)->error.message);
    if (str_contains(message, "multiple definition"))
        add_words(lines, KEY_CFLAGS, cflags, "-fcommon");
    if (str_contains(message, "PART")) add_part_macros(subject, lines);
    const char *macro = macro_for_input(message);
    if (macro) add_words(lines, KEY_CFLAGS, cflags, text_format("-D%s='\"/dev/stdin\"'", macro));
    str_cut(&message, "#include <"); // which another system's headers may have implied
    if (message.len > 0)
        add_words(lines, KEY_CFLAGS, cflags,
                  text_format("-include %s", str_cstr(str_cut(&message, ">"))));
    if (result->module.language == LANGUAGE_CXX)
        add_words(lines, KEY_CFLAGS, cflags, "-fpermissive");
    for (int i = 0; i < 4 && standards[result->module.language][i]; i++)
        vec_push(lines, (Line){KEY_STD, standards[result->module.language][i]});
}

static bool takes_arguments(const Module *module) {
    bool takes = module->language == LANGUAGE_OTHER;
    for (Str code = code_of(module); !takes && (code = source_text_main(code)).len > 0;)
        takes = str_contains(str_cut(&code, ")"), ",");
    return takes;
}

static void add_input_lines(Subject subject, Lines *lines) {
    static const char *const forms[] = {"{part}",         "{input}", "{input} {part}",
                                        "{part} {input}", "{text}",  "{text} {part}"};
    const Module *module = &subject.result->module;
    if (!takes_arguments(module)) return;
    Str present = words_replace(str_of(trial_value(subject, KEY_ARGS)), INPUT_MARK, "");
    for (int i = 0; i < AOC_COUNT(forms); i++)
        if (module->programs.items->parts == BOTH_PARTS || !str_contains(forms[i], "{part}"))
            add_words(lines, KEY_ARGS, str_cstr(str_trim(present)), forms[i]);
}

static void add_part_lines(Subject subject, Lines *lines) {
    const Module *module = &subject.result->module;
    Str code = code_of(module),
        next = str_format("argv[%td]", module->programs.items->args.len + 1);
    // One answer with a label mostly means that the other part is not solved yet.
    bool is_likely = subject.result->parts->reading != READING_CERTAIN || str_contains(code, next);
    if (is_likely && takes_arguments(module))
        add_words(lines, KEY_ARGS, trial_value(subject, KEY_ARGS), "{part}");
    if (module->language != LANGUAGE_OTHER) add_part_macros(subject, lines);
}

// A program that was written for a file with no last newline may take the one that aoc adds for
// data, and give wrong answers that look right.
static bool may_misread_newline(Subject subject) {
    const Result *result = subject.result;
    const Case *own = &result->input_case;
    bool all_known = true;
    result_each_part(part, result)
        all_known &= part->status == STATUS_CORRECT || !part->answer.data;
    return !all_known && result->module.old_program && own->hash &&
           !trial_section(subject, KEY_RAW) &&
           str_eq(own->input, str_format("%.*s\n", STR_ARG(own->bytes)));
}

Lines trial_lines(Subject subject) {
    const Result *result = subject.result;
    Progress progress = trial_progress(result);
    Lines lines = {0};
    if (result->parts->ending == ENDING_TIMED_OUT && progress == IGNORES_INPUT) return lines;
    if (progress == NOT_BUILT) add_build_lines(subject, &lines);
    if (progress == IGNORES_INPUT) add_input_lines(subject, &lines);
    if (progress < FAILS) return lines;
    bool was_cleaned = !str_eq(case_input_for(&result->input_case, true), result->input_case.input);
    if (progress == FAILS || result_failed(result) ? was_cleaned : may_misread_newline(subject))
        vec_push(&lines, (Line){KEY_RAW, "on"});
    if (str_contains(failed_part(result)->error.message, "exited with status"))
        vec_push(&lines, (Line){KEY_EXIT, "any"});
    if (trial_gives_one_value(result) && result->module.programs.len == 1)
        add_part_lines(subject, &lines);
    return lines;
}
