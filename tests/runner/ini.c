#include "base/ini.h"

#include "support/support.h"

static Ini parsed(const char *text) {
    Ini ini;
    Error error;
    ck_assert_msg(ini_parse("x.ini", utf8_from_file(str_of(text)), &ini, &error), "%s in\n%s",
                  error.message, text);
    return ini;
}

START_TEST(reads_what_people_write) {
    Ini ini = parsed("\xEF\xBB\xBF; note\r\n  Part1=31 # checked\r\n  part2 = a # b;c\r\n\r\n"
                     "[ Params ] # ours\r\nart =\r\n  #..#\r\n  ;..;\r\nname = \" x\\n\" ; quoted");
    assert_text(ini_get(&ini, "", "part1"), "31");
    assert_text(ini_get(&ini, "", "part2"), "a # b;c");
    assert_text(ini_get(&ini, "params", "art"), "#..#\n;..;");
    assert_text(ini_get(&ini, "params", "name"), " x\n");
    ck_assert_ptr_null(ini_get(&ini, "", "art").data);
    ini = parsed("part1\u00A0=\u00A0a\u00A0b\u00A0\n");
    assert_text(ini_get(&ini, "", "part1"), "a b");
}

static void assert_fault(const char *text, int line, const char *cause) {
    Ini ini;
    Error error;
    ck_assert(!ini_parse("x.ini", str_of(text), &ini, &error));
    ck_assert_int_eq(error.line, line);
    assert_contains(error.message, cause);
}

START_TEST(mistakes_have_a_line) {
    assert_fault("a = 1\npart1 31\n", 2, "key = value");
    assert_fault("a =\n x\n y\n[params\n", 4, "lacks its ]");
    assert_fault("a = 1\n\nA = 2\n", 3, "already set on line 1");
    assert_fault("a = \"open\n", 1, "closing quote");
    assert_fault("a = \"\\q\"\n", 1, "escape");
    assert_fault("= 1\n", 1, "key is missing");
}

START_TEST(a_rewrite_keeps_the_rest) {
    Ini ini = parsed("# top\nodd = kept\npart1 = 1 # why\n\n# next\n[params]\nrow = 10\n");
    ini_set(&ini, "", "part1", str_of("2"));
    ini_set(&ini, "", "part2", str_of("3"));
    ini_set(&ini, "more", "key", str_of(""));
    ini_remove(&ini, "params", "row");
    assert_text(ini_text(&ini), "# top\nodd = kept\n# why\npart1 = 2\npart2 = 3\n\n# next\n"
                                "[params]\n\n[more]\nkey = \"\"\n");
}

static Str awkward_value(Random *random) {
    static const char pieces[][4] = {"#", ";", " ", "\n", "\r",   "\"", "\\",   "1",       "a",
                                     "=", "[", "]", "é",  "\xFF", "\t", "\x1B", "\xC2\xA0"};
    StrBuf value = {0};
    for (int64_t n = random_int(random, 0, 7); n--;)
        strbuf_add(&value, &pieces[random_int(random, 0, AOC_COUNT(pieces) - 1)][0]);
    if (random_bits(random) % 50 == 0) strbuf_put(&value, '\0');
    return strbuf_str(&value);
}

START_TEST(any_value_comes_back) {
    static const char *const sections[] = {"", "one"}, *const keys[] = {"a", "b", "c"};
    Random random = {4};
    for (int file = 0; file < 300; file++) {
        Ini ini = parsed("  c = indented\n  [one]\n  c = indented\n");
        Str model[2][3] = {{[2] = str_of("indented")}, {[2] = str_of("indented")}};
        for (int change = 0; change < 10; change++) {
            int64_t section = random_int(&random, 0, 1), key = random_int(&random, 0, 2);
            model[section][key] = awkward_value(&random);
            ini_set(&ini, sections[section], keys[key], model[section][key]);
            ini = parsed(ini_text(&ini).data);
            for (int i = 0; i < 6; i++)
                assert_text(ini_get(&ini, sections[i / 3], keys[i % 3]), model[i / 3][i % 3]);
        }
    }
}

TEST_SUITE("ini", reads_what_people_write, mistakes_have_a_line, a_rewrite_keeps_the_rest,
           any_value_comes_back)
