#include "cli/survey_report.h"

#include <aoc/strbuf.h>
#include <stdio.h>

#include "base/say.h"
#include "base/terminal.h"
#include "base/text.h"
#include "base/units.h"

enum { MOST_NAMED = 12 };

static const char *const COMMENTS[PROGRAM_KEYS] = {
    [KEY_PATH] = "Where the programs lie. {dd} is the day with two digits.",
    [KEY_INPUT] = "The input's name, in a scratch folder. An input that lies there now is used.",
    [KEY_FILES] = "Other files that the programs open.",
    [KEY_ARGS] = "Their arguments. The input is also on stdin.",
    [KEY_COMMAND] = "What runs them.",
    [KEY_SOURCES] = "Shared code. A program is linked with what it needs of this.",
    [KEY_INCLUDE] = "Folders with headers.",
    [KEY_STD] = "The standard that the build files ask for.",
};

static void add_section(StrBuf *text, const ProgramSection *section, const char *margin,
                        bool commented) {
    strbuf_format(text, "%s[%s]\n", margin, program_settings_heading(section));
    for (ProgramKey key = 0; key < PROGRAM_KEYS; key++) {
        if (!section->has[key]) continue;
        if (commented && COMMENTS[key]) strbuf_format(text, "# %s\n", COMMENTS[key]);
        str_each_line(line, program_settings_entry(section, key))
            strbuf_format(text, "%s%.*s\n", margin, STR_ARG(line));
    }
}

// The general section comes last, so that a line that is added to the file applies to every day.
Str survey_report_settings(const Survey *survey) {
    StrBuf text = {0};
    vec_each(section, &survey->suggestions) {
        if (!section->year)
            strbuf_format(&text, "\n# Without the # signs, this adds a variant named %s.\n",
                          section->variant);
        if (!section->year) add_section(&text, section, "# ", false);
    }
    for (int general = 0; general < 2; general++) {
        vec_each(section, &survey->sections) {
            if ((section->year == 0) != general) continue;
            strbuf_add(&text, general ? "\n" : "\n# An exception to the general section below.\n");
            add_section(&text, section, "", general);
        }
    }
    return strbuf_str(&text);
}

static void print_days(Modules modules) {
    for (int year = FIRST_YEAR, left = (int)modules.len; left > 0; year++) {
        uint32_t days = 0;
        vec_each(module, &modules) {
            if (module->id.year != year) continue;
            days |= 1U << module->id.day;
            left--;
        }
        Words spans = {0};
        for (int day = 1, first = 0; day <= LAST_DAY; day++) {
            if (days >> day & 1 && !first) first = day;
            if (!first || days >> (day + 1) & 1) continue;
            vec_push(&spans,
                     first == day ? text_format("%d", day) : text_format("%d-%d", first, day));
            first = 0;
        }
        if (days)
            printf("found %s of %d: %s\n", units_count(__builtin_popcount(days), "day"), year,
                   words_join(spans, ", "));
    }
}

static void say_problems(const Survey *survey) {
    Words reasons = {0};
    vec_each(first, &survey->problems) {
        if (words_contain(reasons, first->reason)) continue;
        vec_push(&reasons, first->reason);
        Words paths = {0};
        vec_each(problem, &survey->problems) {
            if (str_eq(problem->reason, first->reason)) vec_push(&paths, problem->path);
        }
        ptrdiff_t more = paths.len - MOST_NAMED;
        if (more > 1) paths.len = MOST_NAMED;
        say_warning("%s:\n    %s%s", first->reason, words_join(paths, "\n    "),
                    more > 1 ? text_format("\n    and %td more", more) : "");
    }
}

void survey_report_print(const Survey *survey) {
    if (survey->sections.len > 0) putchar('\n');
    print_days(survey->modules);
    StrBuf text = {0};
    vec_each(section, &survey->sections) add_section(&text, section, "    ", false);
    fputs(terminal_safe(strbuf_str(&text)), stdout);
    vec_each(section, &survey->suggestions) {
        if (!section->year)
            printf("found %s programs too: aoc.ini has a section for them, as a comment\n",
                   section->variant);
    }
    fflush(stdout);
    say_problems(survey);
}
