#include "workspace/pattern.h"

#include "base/text.h"
#include "support/support.h"
#include "workspace/program_settings.h"

// "2022 6 2 *", or "no".
static const char *matched(const char *pattern, const char *text) {
    PatternMatch match = {0};
    if (!pattern_match(pattern, text, &match)) return "no";
    return text_format("%d %d %d %s", match.fields.year, match.fields.day, match.fields.part,
                       match.starred);
}

START_TEST(placeholders_are_matched) {
    assert_text(matched("{year}/day{dd}/part{part}.c", "2022/day06/part2.c"), "2022 6 2 ");
    assert_text(matched("aoc{yy}/{day}{part}.c", "aoc21/12a.c"), "2021 12 1 ");
    assert_text(matched("{year}{dd}_{part}.c", "202206_two.c"), "2022 6 2 ");
    assert_text(matched("day{day}*.c", "day12-hills.c"), "0 12 0 -hills");
    assert_text(matched("*{day}.c", "day12.c"), "0 12 0 day");
    assert_text(matched("day{day}.c", "day06.c"), "0 6 0 ");
    assert_text(matched("day{dd}.c", "day6.c"), "no");
    assert_text(matched("day{dd}.c", "day26.c"), "no");
    assert_text(matched("day{day}*.c", "day123.c"), "no");
    assert_text(matched("day{dd}/day{dd}.c", "day06/day07.c"), "no");
    assert_text(matched("day{dd}*.c", "day06/main.c"), "no");
    assert_text(matched("{year}/{dd}.c", "2014/06.c"), "no");
}

START_TEST(what_is_filled_in_is_matched_again) {
    static const char *const pieces[] = {"{year}", "{yy}", "{day}", "{dd}", "{part}"};
    static const char *const between[] = {"/", "-", "_day", " x", ".", "/p"};
    Random random = {3};
    for (int round = 0; round < 3000; round++) {
        PatternFields fields = {(int)random_int(&random, 2015, 2099),
                                (int)random_int(&random, 1, 25), (int)random_int(&random, 1, 2)};
        StrBuf text = {0};
        for (int64_t count = random_int(&random, 1, 5); count--;) {
            strbuf_add(&text, pieces[random_int(&random, 0, AOC_COUNT(pieces) - 1)]);
            strbuf_add(&text, between[random_int(&random, 0, AOC_COUNT(between) - 1)]);
        }
        const char *pattern = strbuf_str(&text).data, *path = pattern_fill(pattern, fields);
        assert_text(matched(pattern, path),
                    text_format("%d %d %d ", pattern_has_year(pattern) * fields.year,
                                pattern_has_day(pattern) * fields.day,
                                str_contains(pattern, "{part}") * fields.part));
    }
}

START_TEST(paths_are_normalised) {
    assert_text(pattern_normalise("./a//b/../c/."), "a/c");
    assert_text(pattern_normalise("a/../../../b"), "../../b");
    assert_text(pattern_normalise("/a/b/.."), "/a");
}

static ProgramSections read_settings(const char *text, Error *error) {
    Ini ini;
    ProgramSections sections = {0};
    ck_assert(ini_parse("aoc.ini", str_of(text), &ini, error));
    program_settings_read(&ini, &sections, error);
    return sections;
}

static const char *args_of(ProgramSections sections, const char *variant, int year, int day) {
    return words_join(program_settings_get(sections, variant, (PuzzleId){year, day}, KEY_ARGS),
                      "|");
}

START_TEST(the_narrowest_section_sets_a_key) {
    Error error = {0};
    ProgramSections sections =
        read_settings("[programs 2022/7]\nargs =\n"
                      "[Programs]\nPath = Day {dd}/a.c # mine\nargs = 'a b' $HOME;\n"
                      "[programs 2022]\nargs = year\n"
                      "[programs python]\npath = {dd}.py\n",
                      &error);
    ck_assert_ptr_null(error.message);
    assert_text(args_of(sections, "default", 2021, 7), "a b|$HOME;");
    assert_text(args_of(sections, "default", 2022, 6), "year");
    assert_text(args_of(sections, "default", 2022, 7), "");
    assert_text(args_of(sections, "python", 2022, 6), "");
    assert_text(program_settings_entry(&sections.items[1], KEY_PATH), "path = Day {dd}/a.c");
    assert_text(program_settings_entry(&sections.items[1], KEY_ARGS), "args = 'a b' $HOME;");
}

START_TEST(mistakes_in_the_settings_are_named) {
    static const char *const mistakes[][2] = {
        {"[programs]\npath = main.c\n", "aoc.ini:2: path: it needs {day} or {dd}"},
        {"[programs]\npath = {days}{dd}.c\n", "{days} is unknown"},
        {"[programs]\npath = *a*b*c*{dd}\n", "3 stars at most"},
        {"[programs]\ninput = in.txt\n", "[programs] needs a path"},
        {"[programs]\npath = {dd}.c\ninput = /in.txt\n",
         "aoc.ini:3: input: the name must be relative"},
        {"[programs]\npath = {dd}.c\ninput = ../..\n", "must name one file"},
        {"[programs]\npath = {dd}.c\nargs = 'open\n", "quote is not closed"},
        {"[programs]\npath = {dd}.c\nanswer1 = (\n", "not an extended regular expression"},
        {"[programs]\npath = {dd}.c\nanswer1 = (\\d+)\n", "write [0-9]"},
        {"[programs 7]\npath = {dd}.c\n", "aoc.ini:1: [programs 7] is not understood"},
    };
    for (int i = 0; i < AOC_COUNT(mistakes); i++) {
        Error error = {0};
        read_settings(mistakes[i][0], &error);
        ck_assert_msg(error.message, "%s", mistakes[i][0]);
        assert_contains(error_text(&error), mistakes[i][1]);
    }
}

TEST_SUITE("pattern", placeholders_are_matched, what_is_filled_in_is_matched_again,
           paths_are_normalised, the_narrowest_section_sets_a_key,
           mistakes_in_the_settings_are_named)
