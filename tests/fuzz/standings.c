// The calendar's page, and a leaderboard's JSON and link.
#include "page/standings.h"
#include "fuzz.h"

void fuzz_standings(Str bytes) {
    Calendar calendar;
    if (calendar_parse(bytes, &calendar, &(Error){0}))
        for (int day = 1; day <= LAST_DAY; day++)
            AOC_ASSERT(calendar.stars[day] >= 0 && calendar.stars[day] <= 2);

    BoardLink link;
    if (leaderboard_parse_link(bytes, &link))
        AOC_ASSERT(link.id > 0 && (!link.key || !strpbrk(link.key, "&#%/? \r\n")));

    Leaderboard board;
    if (!leaderboard_parse(bytes, &board, &(Error){0})) return;
    vec_each(member, &board) {
        AOC_ASSERT(member->name.len > 0);
        AOC_ASSERT(member == board.items || member[-1].score >= member->score);
    }
}
