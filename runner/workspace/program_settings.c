#include "workspace/program_settings.h"

#include <regex.h>
#include <strings.h>

#include "base/path.h"
#include "base/text.h"
#include "model/module.h"
#include "workspace/pattern.h"

const char *const PROGRAM_KEY_NAMES[PROGRAM_KEYS] = {
    "path", "input",  "files", "args", "command", "sources", "include",
    "std",  "cflags", "libs",  "exit", "raw",     "answer1", "answer2",
};

// These take a name on each line, which may hold spaces. The others are split into words.
static bool takes_lines(ProgramKey key) { return key <= KEY_FILES; }

bool program_settings_is_heading(const char *heading) {
    return str_eq(heading, "programs") || str_starts(heading, "programs ");
}

static bool read_heading(const char *heading, ProgramSection *section) {
    Words words = {0};
    if (!words_split(str_of(heading), &words)) return false;
    ptrdiff_t next = 1;
    bool named = next < words.len && puzzle_id_is_name(str_of(words.items[next]));
    section->variant = named ? words.items[next++] : DEFAULT_VARIANT;
    if (next == words.len) return true;

    PuzzleId id = {puzzle_id_year(str_of(words.items[next]))};
    if (!id.year && !puzzle_id_parse(words.items[next], &id)) return false;
    section->year = id.year;
    section->day = id.day;
    return id.year && next + 1 == words.len;
}

ProgramSection program_settings_parse(const char *heading) {
    ProgramSection section = {0};
    read_heading(heading, &section);
    return section;
}

static const char *regex_fault(const char *pattern) {
    regex_t regex;
    char reason[100];
    int failure = regcomp(&regex, pattern, REG_EXTENDED | REG_NEWLINE);
    if (failure) {
        regerror(failure, &regex, reason, sizeof reason);
        return text_format("this is not an extended regular expression (%s)", reason);
    }
    regfree(&regex);
    return str_contains(pattern, "\\d") ? "write [0-9] for \\d, which POSIX does not have" : NULL;
}

static const char *word_fault(const ProgramSection *section, ProgramKey key, const char *word) {
    Words extra = {0};
    if (key == KEY_ARGS || key == KEY_COMMAND) words_add(&extra, "input", "path", "text");
    if (key == KEY_EXIT && !str_eq(word, "any") && !str_eq(word, "0")) return "write any or 0";
    if (key == KEY_RAW && !str_eq(word, "on") && !str_eq(word, "off")) return "write on or off";
    if (key == KEY_PATH && !section->day && !pattern_has_day(word))
        return "it needs {day} or {dd} where the day's number is";
    if (key == KEY_INPUT || key == KEY_FILES) {
        const char *name = path_name(word);
        if (*word == '/')
            return "the name must be relative, as the program runs in a scratch folder";
        if (!*name || str_eq(name, ".") || str_eq(name, "..") || strchr(word, '*'))
            return "it must name one file";
    }
    return pattern_fault(word, extra);
}

// Returns what is wrong with the value, or NULL.
static const char *read_value(ProgramSection *section, ProgramKey key, Str value) {
    Words *words = &section->values[key];
    section->has[key] = true;
    if (key == KEY_ANSWER1 || key == KEY_ANSWER2) {
        if (value.len > 0) vec_push(words, value.data);
        return value.len > 0 && !str_eq(value, LETTERS_MARK) ? regex_fault(value.data) : NULL;
    }
    str_each_line(line, value) {
        if (!takes_lines(key) && !words_split(line, words)) return "a quote is not closed";
        Str name = str_trim(str_cut(&line, " #"));
        if (takes_lines(key) && name.len > 0 && *name.data != '#') vec_push(words, str_cstr(name));
    }
    vec_each(word, words) {
        const char *fault = word_fault(section, key, *word);
        if (fault) return fault;
    }
    return NULL;
}

static bool same_heading(const ProgramSection *a, const ProgramSection *b) {
    return str_eq(a->variant, b->variant) && a->year == b->year && a->day == b->day;
}

static ProgramSection *section_like(ProgramSections *sections, ProgramSection wanted) {
    vec_each(section, sections) {
        if (same_heading(section, &wanted)) return section;
    }
    vec_push(sections, wanted);
    return &vec_last(sections);
}

static bool has_path(ProgramSections sections, const char *variant) {
    vec_each(section, &sections) {
        if ((!variant || str_eq(section->variant, variant)) && section->has[KEY_PATH]) return true;
    }
    return false;
}

bool program_settings_have_path(ProgramSections sections) { return has_path(sections, NULL); }

// A main() in days/ takes some settings from the section of its own day, which needs no path.
static bool suits_days_folder(const ProgramSection *section) {
    for (ProgramKey key = 0; key < KEY_EXIT; key++)
        if (section->has[key] && key != KEY_ARGS) return false;
    return section->day != 0;
}

bool program_settings_read(const Ini *ini, ProgramSections *sections, Error *error) {
    vec_each(item, &ini->items) {
        if (!program_settings_is_heading(item->section)) continue;
        ProgramSection heading = {.root = path_parent(ini->path)};
        if (!read_heading(item->section, &heading))
            return error_at(error, ini->path, item->line,
                            "[%s] is not understood: after 'programs' may come a variant's name, "
                            "and then a year or YEAR/DAY",
                            item->section);
        for (ProgramKey key = 0; item->key && key < PROGRAM_KEYS; key++) {
            if (strcasecmp(item->key, PROGRAM_KEY_NAMES[key]) != 0) continue;
            const char *fault = read_value(section_like(sections, heading), key, item->value);
            if (fault) return error_at(error, ini->path, item->line, "%s: %s", item->key, fault);
        }
    }
    vec_each(section, sections) {
        if (!has_path(*sections, section->variant) && !suits_days_folder(section))
            return error_at(error, ini->path, 0, "[%s] needs a path, as in path = day{dd}.c",
                            program_settings_heading(section));
    }
    return true;
}

static int narrowness(const ProgramSection *section) { return !!section->year + !!section->day; }

const ProgramSection *program_settings_source(ProgramSections sections, const char *variant,
                                              PuzzleId id, ProgramKey key) {
    const ProgramSection *best = NULL;
    vec_each(section, &sections) {
        if (section->has[key] && str_eq(section->variant, variant) &&
            (!section->year || section->year == id.year) &&
            (!section->day || section->day == id.day) &&
            (!best || narrowness(section) >= narrowness(best)))
            best = section;
    }
    return best;
}

Words program_settings_get(ProgramSections sections, const char *variant, PuzzleId id,
                           ProgramKey key) {
    const ProgramSection *section = program_settings_source(sections, variant, id, key);
    return section ? section->values[key] : (Words){0};
}

const char *program_settings_heading(const ProgramSection *section) {
    Words words = {0};
    words_add(&words, "programs",
              str_eq(section->variant, DEFAULT_VARIANT) ? NULL : section->variant,
              section->day    ? puzzle_id_text((PuzzleId){section->year, section->day})
              : section->year ? text_format("%d", section->year)
                              : NULL);
    return words_join(words, " ");
}

const char *program_settings_value(ProgramKey key, Words words) {
    Words spelled = {0};
    vec_each(word, &words) {
        bool plain = takes_lines(key) || key >= KEY_ANSWER1 || !strpbrk(*word, " \t\n'\"\\#");
        vec_push(&spelled, plain ? *word : words_quote(*word));
    }
    return words_join(spelled, takes_lines(key) ? "\n" : " ");
}

static const char *entry_of(ProgramKey key, const char *value) {
    return text_format("%s =%s", PROGRAM_KEY_NAMES[key],
                       *value ? ini_spell(str_of(value)).data : "");
}

const char *program_settings_entry(const ProgramSection *section, ProgramKey key) {
    return entry_of(key, program_settings_value(key, section->values[key]));
}

const char *program_settings_shown(ProgramKey key, const char *value) {
    return text_format("\n    %s", entry_of(key, value));
}

const char *program_settings_spelling(const Ini *ini, const char *heading, ProgramKey key) {
    ProgramSection wanted = program_settings_parse(heading);
    vec_each(item, &ini->items) {
        ProgramSection other = {0};
        if (!program_settings_is_heading(item->section) || !read_heading(item->section, &other) ||
            !same_heading(&wanted, &other))
            continue;
        heading = item->section;
        if (item->key && strcasecmp(item->key, PROGRAM_KEY_NAMES[key]) == 0) break;
    }
    return heading;
}
