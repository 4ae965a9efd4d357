#include "report/leaderboard.h"

#include <stdlib.h>

#include "base/json.h"
#include "base/say.h"
#include "base/text.h"
#include "report/stars.h"
#include "report/table.h"
#include "workspace/events.h"

enum { NAME_COLUMNS = 30, NO_TIME = -1 };

// A member's day, in seconds. Each is NO_TIME without the star, or if the site gives no time for
// it.
typedef struct {
    const Member *member;
    int stars;
    int64_t parts[2]; // since the unlock
    int64_t gap;      // from part 1 to part 2
} DayTimes;

static DayTimes times_of(const Member *member, PuzzleId id) {
    DayTimes times = {member, member->day_stars[id.day]};
    for (int i = 0; i < 2; i++) {
        int64_t moment = member->star_times[id.day][i];
        times.parts[i] = moment >= events_unlock(id) ? moment - events_unlock(id) : NO_TIME;
    }
    bool has_gap = times.parts[0] != NO_TIME && times.parts[1] >= times.parts[0];
    times.gap = has_gap ? times.parts[1] - times.parts[0] : NO_TIME;
    return times;
}

// Members with the same score share a rank.
static ptrdiff_t rank_of(Leaderboard board, const Member *member) {
    while (member > board.items && member[-1].score == member->score) member--;
    return member - board.items + 1;
}

static TableCell name_cell(const Member *member) {
    return (TableCell){terminal_fit(terminal_line(member->name), NAME_COLUMNS), STYLE_BOLD};
}

static void print_table(const Table *table) {
    table_print(table);
    if (table->rows.len == 0) say("The leaderboard has no members.");
}

void leaderboard_print(Leaderboard board, int days) {
    Table table = {
        .headings = {">Rank", "~Name", ">Score", ">Stars", text_format("~%s", stars_ruler(days))}};
    vec_each(member, &board) {
        table_row(&table, {text_of_int(rank_of(board, member))}, name_cell(member),
                  {text_of_int(member->score)}, {text_of_int(member->stars)},
                  {stars_marks(member->day_stars, days), STYLE_YELLOW});
    }
    print_table(&table);
}

// "0:42", "12:34", "1:02:03" or "2d 1:02:03".
static TableCell time_cell(int64_t seconds, bool has_star) {
    if (seconds == NO_TIME) return (TableCell){has_star ? "?" : "-", STYLE_DIM};
    long long days = seconds / 86400;
    int hours = (int)(seconds / 3600 % 24), minutes = (int)(seconds / 60 % 60);
    const char *front = days    ? text_format("%lldd %d:%02d", days, hours, minutes)
                        : hours ? text_format("%d:%02d", hours, minutes)
                                : text_format("%d", minutes);
    return (TableCell){text_format("%s:%02d", front, (int)(seconds % 60))};
}

// More stars come first, and then the earlier last star. NO_TIME, as unsigned, comes after any
// time.
static int by_finish(const void *first, const void *second) {
    const DayTimes *a = first, *b = second;
    if (a->stars != b->stars) return b->stars - a->stars;
    uint64_t a_time = (uint64_t)a->parts[a->stars == 2], b_time = (uint64_t)b->parts[b->stars == 2];
    if (a_time != b_time) return a_time < b_time ? -1 : 1;
    return (a->member > b->member) - (a->member < b->member);
}

void leaderboard_print_day(Leaderboard board, PuzzleId day) {
    Vec(DayTimes) all = {0};
    vec_each(member, &board) vec_push(&all, times_of(member, day));
    if (all.len > 1) qsort(all.items, (size_t)all.len, sizeof(DayTimes), by_finish);
    Table table = {.headings = {">Rank", "Name", ">Part 1", ">Part 2", ">Gap"}};
    vec_each(times, &all) {
        table_row(&table, {times->stars ? text_of_int(times - all.items + 1) : NULL},
                  name_cell(times->member), time_cell(times->parts[0], times->stars > 0),
                  time_cell(times->parts[1], times->stars == 2),
                  time_cell(times->gap, times->stars == 2));
    }
    print_table(&table);
}

static json_t *seconds_json(int64_t seconds) {
    return seconds == NO_TIME ? json_null() : json_integer(seconds);
}

static json_t *days_json(const Member *member, PuzzleId only) {
    json_t *days = json_array();
    for (PuzzleId id = {only.year, 1}; id.day <= LAST_DAY; id.day++) {
        DayTimes times = times_of(member, id);
        if (only.day ? id.day != only.day : times.stars == 0) continue;
        json_array_append_new(days, json_pack("{si si so so so}", "day", id.day, "stars",
                                              times.stars, "part1_s", seconds_json(times.parts[0]),
                                              "part2_s", seconds_json(times.parts[1]), "gap_s",
                                              seconds_json(times.gap)));
    }
    return days;
}

void leaderboard_print_json(Leaderboard board, int64_t id, PuzzleId day) {
    json_t *members = json_array();
    vec_each(member, &board) {
        json_array_append_new(
            members, json_pack("{sI so so sI sI so}", "rank", (json_int_t)rank_of(board, member),
                               "id", json_of_text(member->id), "name", json_of_text(member->name),
                               "score", (json_int_t)member->score, "stars",
                               (json_int_t)member->stars, "days", days_json(member, day)));
    }
    json_t *document = json_pack("{si sI si so}", "format", 1, "leaderboard", (json_int_t)id,
                                 "year", day.year, "members", members);
    fputs(json_to_text(document).data, stdout);
    json_decref(document);
}
