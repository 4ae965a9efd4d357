#include "site/standings.h"

#include "support/support.h"

static Str stars_in(const char *markup) {
    Calendar calendar;
    if (!calendar_parse(str_of(markup), &calendar, &(Error){0})) return str_of("no calendar");
    StrBuf stars = {0};
    for (int day = 1; day <= LAST_DAY; day++) strbuf_format(&stars, "%d", calendar.stars[day]);
    return strbuf_str(&stars);
}

START_TEST(classes_tell_the_stars_in_any_order) {
    static const char *const MARKS[] = {"", "calendar-complete", "calendar-verycomplete"};
    Random random = {6};
    for (int round = 0; round < 50; round++) {
        char expected[LAST_DAY + 1] = "";
        StrBuf markup = {0};
        for (int i = 0; i < LAST_DAY; i++) {
            int day = 1 + (7 * i + round) % LAST_DAY, stars = (int)random_int(&random, 0, 2);
            expected[day - 1] = (char)('0' + stars);
            strbuf_format(&markup, "<a class='calendar-day%d %s'>*<span>**</span></a>\n", day,
                          MARKS[stars]);
        }
        assert_text(stars_in(strbuf_str(&markup).data), expected);
    }
}

START_TEST(a_calendar_can_be_perfect_empty_or_missing) {
    assert_text(stars_in("<pre class='calendar calendar-perfect'>"), "2222222222222222222222222");
    assert_text(stars_in("<pre class=calendar><a class='calendar-day26 calendar-complete'>"
                         "<a class='calendar-day0 calendar-complete'>"),
                "0000000000000000000000000");
    assert_text(stars_in("<pre>**</pre>"), "no calendar");
}

// The members as "name score stars", with the JSON's double quotes written as single ones.
static Str ranking_of(const char *members) {
    char *json = str_cstr(str_format("{'members': %s}", members));
    for (char *c = json; (c = strchr(c, '\''));) *c = '"';
    Leaderboard board;
    if (!leaderboard_parse(str_of(json), &board, &(Error){0})) return str_of("no leaderboard");
    StrBuf ranking = {0};
    vec_each(member, &board) {
        strbuf_format(&ranking, "%.*s %lld %lld|", STR_ARG(member->name), (long long)member->score,
                      (long long)member->stars);
    }
    return strbuf_str(&ranking);
}

START_TEST(ties_go_by_stars_and_then_by_time) {
    assert_text(ranking_of("{'1': {'name': 'a', 'local_score': 5, 'stars': 1, 'last_star_ts': 9},"
                           " '2': {'name': 'b', 'local_score': 5, 'stars': 1, 'last_star_ts': '8'},"
                           " '3': {'name': 'c', 'local_score': 5, 'stars': '2'},"
                           " '4': {'name': 'd', 'local_score': '10'}}"),
                "d 10 0|c 5 2|b 5 1|a 5 1|");
}

START_TEST(stars_are_counted_if_they_are_not_given) {
    assert_text(ranking_of("{'7': {'name': null, 'completion_day_level':"
                           " {'1': {'1': {}, '2': {}}, '25': {'1': {}}, '26': {'1': {}}}}}"),
                "(anonymous user #7) 0 3|");
    assert_text(ranking_of("{}"), "");
    assert_text(ranking_of("[]"), "no leaderboard");
    assert_text(ranking_of("{'7': {"), "no leaderboard");
}

START_TEST(a_field_of_any_type_spoils_no_other) {
    static const char *const FIELDS[] = {"stars", "last_star_ts", "completion_day_level", "new"};
    static const char *const VALUES[] = {
        "null",      "true", "'x'", "-1", "1e300", "[1]", "{'1': 2}", "99999999999999999999",
        "'\\u0000'",
    };
    for (int field = 0; field < AOC_COUNT(FIELDS); field++) {
        for (int value = 0; value < AOC_COUNT(VALUES); value++) {
            Str members = str_format("{'1': {'name': 'a', 'local_score': 4, '%s': %s}, '2': 3}",
                                     FIELDS[field], VALUES[value]);
            assert_text(ranking_of(members.data), "a 4 0|");
        }
    }
}

static Str link_in(const char *text) {
    BoardLink link;
    if (!leaderboard_parse_link(str_of(text), &link)) return str_of("refused");
    return str_format("%d %lld %s", link.year, (long long)link.id, link.key ? link.key : "no key");
}

#define VIEW "site.example/2023/leaderboard/private/view/"

START_TEST(a_leaderboard_is_named_by_number_address_or_link) {
    assert_text(link_in(" 42\n"), "0 42 no key");
    assert_text(link_in("https://" VIEW "42"), "2023 42 no key");
    assert_text(link_in(VIEW "42/?order=stars#top"), "2023 42 no key");
    assert_text(link_in(VIEW "42.json?order=stars&view_key=a1-B#top"), "2023 42 a1-B");
    assert_text(link_in("<https://" VIEW "42\\?view_key\\=a1>"), "2023 42 a1");
    assert_contains(link_in(str_format(VIEW "42?view_key=%0200d", 1).data), "2023 42 000");
    assert_text(link_in(str_format(VIEW "42?view_key=%0201d", 1).data), "refused");
    static const char *const BAD[] = {
        "",
        "0",
        "-1",
        "42-a1b2",
        VIEW,
        VIEW "42x",
        VIEW "42/../7",
        VIEW "99999999999999999999",
        VIEW "42?view_key=",
        VIEW "42?view_key=a b",
        VIEW "42?view_key=a\r\nb",
        "/leaderboard/private/view/42",
        "site.example/2023/day/1",
    };
    for (int i = 0; i < AOC_COUNT(BAD); i++) assert_text(link_in(BAD[i]), "refused");
}

TEST_SUITE("standings", classes_tell_the_stars_in_any_order,
           a_calendar_can_be_perfect_empty_or_missing, ties_go_by_stars_and_then_by_time,
           stars_are_counted_if_they_are_not_given,
           a_leaderboard_is_named_by_number_address_or_link, a_field_of_any_type_spoils_no_other)
