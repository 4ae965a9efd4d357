// Made-up repositories with the habits of real ones. Nothing in them is compiled.
#include "survey/survey.h"

#include "fake_day.h"
#include "survey/naming.h"
#include "workspace/modules.h"
#include "workspace/pattern.h"

#define READS_STDIN "int main(void) { return getchar(); }\n"

static void put(const char *name, const char *text) { scratch_write(name, str_of(text)); }

// A file for each of the days 1, 2 and 12, whose number fills in {day} and {dd}.
static void put_days(const char *name, const char *text) {
    static const int days[] = {1, 2, 12};
    for (int i = 0; i < AOC_COUNT(days); i++) {
        PatternFields fields = {.day = days[i]};
        put(pattern_fill(name, fields), pattern_fill(text, fields));
    }
}

static const char *spelled(ProgramSections sections) {
    Words lines = {0};
    vec_each(section, &sections) {
        vec_push(&lines, text_format("[%s]", program_settings_heading(section)));
        for (ProgramKey key = 0; key < PROGRAM_KEYS; key++)
            if (section->has[key]) vec_push(&lines, program_settings_entry(section, key));
    }
    return words_replace(str_of(words_join(lines, "; ")), "\n    ", " ").data;
}

static Survey surveyed(void) {
    Tree tree = tree_read(scratch.root);
    return survey_repository(&tree, 0, false);
}

static const char *problems_of(Survey survey) {
    Words paths = {0};
    vec_each(problem, &survey.problems) vec_push(&paths, problem->path);
    return words_join(paths, " ");
}

START_TEST(year_folders_with_other_versions_beside_the_days) {
    put_days("2021/c/day{dd}.c", READS_STDIN);
    put_days("2022/c/day{dd}.c", READS_STDIN);
    put("2022/c/day02-orig.c", READS_STDIN);
    put("2022/c/day03-p1.c", READS_STDIN);
    put("2022/c/day03-p2.c", READS_STDIN);
    put("2022/c/day04-tests.c", READS_STDIN);
    put("tools/md5.c", READS_STDIN);
    put_days("2022/py/day{dd}.py", "print(open(sys.argv[1]).read())\n");
    Survey survey = surveyed();
    assert_text(spelled(survey.sections),
                "[programs]; path = {year}/c/day{dd}.c {year}/c/day{dd}-p{part}.c");
    assert_text(
        spelled(survey.suggestions),
        "[programs python]; path = {year}/py/day{dd}.py; args = {input}; command = python3 {path}");
    assert_text(problems_of(survey), "2022/c/day02-orig.c tools/md5.c");
    ck_assert_int_eq(survey.year, 2022);
    ck_assert_int_eq(survey.modules.len, 7);
}

START_TEST(a_fixed_name_above_the_folder_and_a_source_at_the_root) {
    put_days("2022/{dd}.c",
             "#include \"../timer.h\"\n// fopen(\"old.txt\")\n#if SMALL\n#define NAME "
             "\"../in/2022-{dd}-example.txt\"\n"
             "#else\n#define NAME \"../in/2022-{dd}-input.txt\"\n#endif\n"
             "int\nmain(void)\n{ fopen(NAME, \"r\"); fopen(\"picture.txt\", \"w\"); }\n");
    put("2022/03.c", "int main() { fopen(\"third.dat\", \"r\"); }\n");
    put("2022/04.c", "#include <gmp.h>\nint main() { fopen(\"/home/me/input.txt\", \"r\"); }\n");
    put("in/2022-01-example.txt", "1\n");
    put("timer.h", "");
    put("timer.c", "");
    put("unused.c", "");
    Survey survey = surveyed();
    assert_text(spelled(survey.sections),
                "[programs]; path = {year}/{dd}.c; input = ../in/{year}-{dd}-input.txt; "
                "files = ../in/{year}-{dd}-example.txt; sources = timer.c; "
                "[programs 2022/03]; input = third.dat; [programs 2022/04]; libs = -lgmp");
    assert_text(problems_of(survey), "2022/04.c");
}

START_TEST(a_folder_a_day_with_an_argument_and_a_library) {
    put_days("Day {day} Hills/main.c",
             "#include \"queue.h\"\nint main(int n, char *args[]) { fopen(args[1], \"r\"); }\n");
    put("Day 3 Rocks/main.c", "int main(int argc, char **argv) { load(argv[1]); }\n");
    put("Day 3 Rocks/rocks.c", "");
    put("utils/queue.h", "");
    put("utils/queue.c", "");
    put("README.md", "(c) 2024\n# Advent of Code 2019\n");
    put("Makefile", "CFLAGS = -std=c2x\n");
    Survey survey = surveyed();
    assert_text(spelled(survey.sections),
                "[programs]; path = Day {day} Hills/main.c Day {day} Rocks/main.c; args = {input}; "
                "sources = utils/*.c 'Day {day}*/*.c'; include = utils; std = gnu2x");
    ck_assert_int_eq(survey.year, 2019);
}

START_TEST(one_main_that_takes_the_part) {
    put_days("day{dd}.c", "void day(char *part) { getchar(); }\n");
    put_days("inputs/day{dd}.in", "1\n");
    put_days("inputs/day{dd}-example.txt", "1\n");
    put("main.c", "int main(int argc, char **argv) {\nif (!strcmp(argv[1], \"p1\")) day(0);\n}\n");
    Survey survey = surveyed();
    assert_text(spelled(survey.sections), "[programs]; path = day{dd}.c; input = "
                                          "inputs/day{dd}.in; args = p{part}; sources = main.c");
    ck_assert(survey.year_is_assumed);
    ck_assert_int_eq(survey.modules.items[0].programs.len, 2);
}

START_TEST(one_main_that_takes_the_day) {
    put_days("src/day{day}.c", "void day{day}(FILE *input) {}\n");
    put("src/main.c", "int main(int argc, char **argv) {\nint n = atoi(argv[1]);\n"
                      "sprintf(name, \"data/%02d.txt\", n);\nif (n == 1) day1(f);\n}\n");
    assert_text(spelled(surveyed().sections),
                "[programs]; path = src/day{day}.c; input = data/{dd}.txt; "
                "args = {day}; sources = src/main.c src/day*.c");
}

START_TEST(a_library_that_opens_the_input) {
    put_days("2022/{dd}/a.c", "#include \"io.h\"\nint main(void) { slurp(); }\n");
    put("2022/03/a.c",
        "#define DAY \"3\"\nint main(void) { fopen(\"in/d\" DAY \".txt\", \"r\"); }\n");
    put("lib/io.h", "");
    put("lib/io.c", "void slurp(void) { sprintf(name, \"../../in/%d/%02d.txt\", year, day); }\n");
    assert_text(spelled(surveyed().sections),
                "[programs]; path = {year}/{dd}/a.c; input = ../../in/{year}/{dd}.txt; "
                "sources = lib/*.c; include = lib; [programs 2022/03]; input = in/d3.txt");
}

START_TEST(a_name_may_be_put_together) {
    static const char *const samples[][2] = {
        {"sprintf(name, \"in/%s.txt\", \"day{dd}\");", "in/day{dd}.txt"},
        {"sprintf(name, \"in/day%s.txt\", which);", "in/day{day}.txt"},
        {"load(\"in/d\" + std::to_string(day) + \".txt\");", "in/d{day}.txt"},
        {"load(\"input/day-\" + to_string(day));", "input/day-{day}"},
        {"auto day = \"{dd}\"; load(\"data/\" + day + \".in\");", "data/{dd}.in"},
        {"fopen(\"C:\\\\in\\\\{day}.txt\", \"r\");", "C:\\in\\{day}.txt"},
        {"fopen(\xC2\xA0\t\"d{dd}\", \"r\");", "d{dd}"},
        {"sprintf(name, \"%s/input.txt\", home);", ""},
        {"load(\"input\" + to_string(size) + \".txt\");", ""},
        {"puts(\"no input.txt\\n\"); puts(\"error: input.txt\");", ""},
    };
    for (int i = 0; i < AOC_COUNT(samples); i++) {
        put_days("day{dd}.cpp", text_format("int main() {\n%s\n}\n", samples[i][0]));
        assert_text(words_join(surveyed().sections.items->values[KEY_INPUT], " "), samples[i][1]);
    }
}

START_TEST(titles_and_letters_for_the_parts) {
    put("01-counting.cpp", READS_STDIN);
    put("02_paper.cpp", READS_STDIN);
    put("12-hills.cpp", READS_STDIN);
    put("03a.cpp", READS_STDIN);
    put("03b.cpp", READS_STDIN);
    assert_text(spelled(surveyed().sections), "[programs]; path = {dd}{part}.cpp {dd}*.cpp");
}

START_TEST(a_year_is_one_beside_the_events_name) {
    ck_assert_int_eq(naming_year("aoc22"), 2022);
    ck_assert_int_eq(naming_year("(c) 2024, adventofcode.com/2021/day/20"), 2021);
    ck_assert_int_eq(naming_year("AoC day 17, aoc-try-62"), 0);
}

static Workspace workspace_with(const char *settings) {
    Workspace workspace = scratch;
    Error error = {0};
    workspace.year = 2022;
    ck_assert(
        ini_parse(path_join(scratch.root, "aoc.ini"), str_of(settings), &workspace.ini, &error));
    ck_assert(program_settings_read(&workspace.ini, &workspace.programs, &error));
    return workspace;
}

// "06 default day06.c; ...", with a ! before a file that conflicts.
static const char *modules_in(const Workspace *workspace) {
    Words lines = {0};
    Catalogue catalogue = modules_discover(workspace, 0);
    vec_each(module, &catalogue.modules) {
        Words words = {0};
        words_add(&words, text_format("%02d", module->id.day), module->variant);
        vec_each(program, &module->programs)
            vec_push(&words, text_format("%d:%s", program->parts,
                                         path_within(scratch.root, program->path)));
        if (module->conflict) vec_push(&words, text_format("!%s", path_name(module->conflict)));
        vec_push(&lines, words_join(words, " "));
    }
    return words_join(lines, "; ");
}

START_TEST(discovery_chooses_among_the_files_of_a_day) {
    static const char *const files[] = {"d1.c",   "d1-orig.c", "d2.c",        "d2b.c",
                                        "d3-x.c", "d3-y.c",    "d4b.c",       "d5-z.c",
                                        "d6.c",   "days/6.c",  "days/7/p1.c", "days/7/p2.c"};
    for (int i = 0; i < AOC_COUNT(files); i++) put(files[i], READS_STDIN);
    put("d5-a.c", "int helper;\n");
    put("d5.h", "");
    put("days/6.c", "AOC_DAY();\n");
    put("days/7-old.c", READS_STDIN);
    put("days/helpers.c", "");
    Workspace workspace = workspace_with(
        "[programs]\npath =\n d{day}{part}.c\n d{day}.*\n d{day}-*.c\n days/{day}/p{part}.c\n");
    assert_text(modules_in(&workspace), "01 default 3:d1.c; 02 default 1:d2.c 2:d2b.c; 03 default "
                                        "3:d3-x.c !d3-y.c; 04 default 2:d4b.c; "
                                        "05 default 3:d5-z.c; 06 default 3:days/6.c; 06 original "
                                        "3:d6.c; 07 default 1:days/7/p1.c 2:days/7/p2.c");
    workspace = workspace_with("[programs]\npath = d{day}*.c\n");
    assert_contains(modules_in(&workspace), "01 default 3:d1.c; ");
    put("days/8.c", READS_STDIN);
    put("days/8-orig.c", READS_STDIN);
    workspace = workspace_with("");
    ck_assert(str_contains(modules_in(&workspace), "08 default 3:days/8.c; "));
}

static const char *old_input(const char *settings, int year, int day) {
    Workspace workspace = workspace_with(settings);
    const char *path = programs_old_input(&workspace, (PuzzleId){year, day});
    return path ? path_within(scratch.root, path) : "none";
}

START_TEST(an_old_input_counts_only_if_it_is_that_days_alone) {
    static const char *const files[] = {"2022/day01/input.txt", "2022/day01/test.txt", "input.txt",
                                        "in/2022-02.txt", "in/03.txt"};
    for (int i = 0; i < AOC_COUNT(files); i++) put(files[i], "1\n");
    put("2022/day04/input.txt", "\n");
    const char *path = "[programs]\npath = {year}/day{dd}/a.c\ninput = ";
    assert_text(old_input(text_format("%sinput.txt", path), 2022, 1), "2022/day01/input.txt");
    assert_text(old_input(text_format("%sinput.txt", path), 2022, 2), "none");
    assert_text(old_input(text_format("%sinput.txt", path), 2021, 1), "none");
    assert_text(old_input(text_format("%sinput.txt", path), 2022, 4), "none");
    assert_text(old_input(text_format("%stest.txt", path), 2022, 1), "none");
    assert_text(old_input(text_format("%s../in/{year}-{dd}.txt", path), 2022, 2), "in/2022-02.txt");
    assert_text(old_input(text_format("%sin/{dd}.txt", path), 2022, 3), "none");
    assert_text(old_input("[programs]\npath = {dd}.c\ninput = in/{dd}.txt", 2022, 3), "in/03.txt");
    assert_text(old_input("[programs]\npath = {dd}.c\ninput = in/{dd}.txt", 2021, 3), "none");
}

TEST_SUITE("survey", year_folders_with_other_versions_beside_the_days,
           a_fixed_name_above_the_folder_and_a_source_at_the_root,
           a_folder_a_day_with_an_argument_and_a_library, one_main_that_takes_the_part,
           one_main_that_takes_the_day, a_library_that_opens_the_input, a_name_may_be_put_together,
           titles_and_letters_for_the_parts, a_year_is_one_beside_the_events_name,
           discovery_chooses_among_the_files_of_a_day,
           an_old_input_counts_only_if_it_is_that_days_alone)
