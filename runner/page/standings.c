#include "page/standings.h"

#include <jansson.h>
#include <stdlib.h>

#include "base/text.h"
#include "base/words.h"
#include "page/html.h"

// Numbers have been strings in some years.
static int64_t number_of(const json_t *object, const char *key) {
    const json_t *value = json_object_get(object, key);
    int64_t spelled;
    if (str_to_int(str_of(json_string_value(value)), &spelled)) return spelled;
    double number = json_number_value(value);
    return number > -1e18 && number < 1e18 ? (int64_t)number : 0;
}

static Str name_of(const char *id, const json_t *member) {
    const json_t *name = json_object_get(member, "name");
    Str text = {json_string_value(name), (ptrdiff_t)json_string_length(name)};
    if (text.len == 0) return str_format("(anonymous user #%s)", id);
    return (Str){str_cstr(text), text.len};
}

static Member member_of(const char *id, const json_t *source) {
    Member member = {name_of(id, source), str_format("%s", id), number_of(source, "local_score"),
                     .last_star = number_of(source, "last_star_ts")};
    const json_t *days = json_object_get(source, "completion_day_level");
    for (int day = 1; day <= LAST_DAY; day++) {
        const json_t *parts = json_object_get(days, text_format("%d", day));
        member.day_stars[day] = json_object_get(parts, "2") ? 2 : !!json_object_get(parts, "1");
        member.star_times[day][0] = number_of(json_object_get(parts, "1"), "get_star_ts");
        member.star_times[day][1] = number_of(json_object_get(parts, "2"), "get_star_ts");
        member.stars += member.day_stars[day];
    }
    if (number_of(source, "stars") > 0) member.stars = number_of(source, "stars");
    return member;
}

static int by_rank(const void *first, const void *second) {
    const Member *a = first, *b = second;
    if (a->score != b->score) return a->score > b->score ? -1 : 1;
    if (a->stars != b->stars) return a->stars > b->stars ? -1 : 1;
    if (a->last_star != b->last_star) return a->last_star < b->last_star ? -1 : 1;
    return str_compare(a->name, b->name);
}

bool leaderboard_parse(Str bytes, Leaderboard *board, Error *error) {
    json_t *root =
        json_loadb(bytes.data, (size_t)bytes.len, JSON_ALLOW_NUL | JSON_DECODE_INT_AS_REAL, NULL);
    json_t *members = json_object_get(root, "members"), *member;
    bool found = json_is_object(members);
    const char *id;
    *board = (Leaderboard){0};
    json_object_foreach(members, id, member) {
        if (json_is_object(member)) vec_push(board, member_of(id, member));
    }
    json_decref(root);
    if (board->len > 1) qsort(board->items, (size_t)board->len, sizeof(Member), by_rank);
    return found || error_set(error, EXIT_SITE, "the reply is not a leaderboard");
}

static Str take_while(Str *rest, const char *characters) {
    Str taken = str_slice(*rest, 0, (ptrdiff_t)strspn(str_cstr(*rest), characters));
    *rest = str_slice(*rest, taken.len, rest->len);
    return taken;
}

bool leaderboard_is_key(Str text) {
    enum { LONGEST_KEY = 200 };
    Str key = take_while(&text, "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_");
    return key.len > 0 && key.len <= LONGEST_KEY && text.len == 0;
}

bool leaderboard_parse_link(Str text, BoardLink *link) {
    const char *const view = "/leaderboard/private/view/";
    *link = (BoardLink){0};
    // Some shells paste an address with a backslash before ? and =, and chats put it in brackets.
    Str rest = str_trim(words_replace(text, "\\", ""));
    while (rest.len > 0 && strchr("\"'>", rest.data[rest.len - 1])) rest.len--;
    if (!str_contains(rest, view)) return str_to_int(rest, &link->id) && link->id > 0;

    Str before = str_cut(&rest, view);
    link->year = puzzle_id_year(str_slice(before, before.len - 4, before.len));
    Str query = str_cut(&rest, "#"), path = str_cut(&query, "?");
    if (!link->year || !str_to_int(take_while(&path, "0123456789"), &link->id) || link->id <= 0 ||
        !(path.len == 0 || str_eq(path, "/") || str_eq(path, ".json")))
        return false;
    while (query.len > 0) {
        Str value = str_cut(&query, "&");
        if (!str_skip(&value, "view_key=")) continue;
        if (!leaderboard_is_key(value)) return false;
        link->key = str_cstr(value);
    }
    return true;
}

static int day_of(const Html *link) {
    for (Str rest = link->classes; rest.len > 0;) {
        Str name = str_cut(&rest, " ");
        int64_t day;
        if (str_skip(&name, "calendar-day") && str_to_int(name, &day) && day >= 1 &&
            day <= LAST_DAY)
            return (int)day;
    }
    return 0;
}

// Every day has both of its asterisks in the page, won or not; only the classes tell.
static int stars_of(const Html *link) {
    return html_has_class(link, "calendar-verycomplete")
               ? 2
               : html_has_class(link, "calendar-complete");
}

bool calendar_parse(Str bytes, Calendar *calendar, Error *error) {
    const Html *root;
    if (!html_parse(bytes, &root, error)) return false;
    *calendar = (Calendar){html_user(root)};
    bool perfect = html_find(root, "pre", "calendar-perfect");
    bool found = perfect || html_find(root, "pre", "calendar");
    for (int day = 1; perfect && day <= LAST_DAY; day++) calendar->stars[day] = 2;

    HtmlList links = html_find_all(root, "a", NULL);
    vec_each(link, &links) {
        int day = day_of(*link);
        if (day && stars_of(*link) > calendar->stars[day]) calendar->stars[day] = stars_of(*link);
        found |= day > 0;
    }
    return found || error_set(error, EXIT_SITE, "the page has no calendar in it");
}
