#include "report/table.h"

#include "support/support.h"

static Table table_of_days(void) {
    Table table = {{"~Puzzle", "Answer", ">Time", "~Parameters"}};
    table_row(&table, {"2022/12 Hill climbing"}, {"red green blue"}, {"3 ms"},
              {"rows=10 columns=200"});
    return table;
}

START_TEST(details_are_cut_and_left_out_before_anything_else_wraps) {
    Table table = table_of_days();
    assert_text(table_text(&table, 0),
                "Puzzle                 Answer          Time  Parameters\n"
                "2022/12 Hill climbing  red green blue  3 ms  rows=10 columns=200\n");
    assert_text(table_text(&table, 64), table_text(&table, 0));
    assert_text(table_text(&table, 50), "Puzzle         Answer          Time  Parameters\n"
                                        "2022/12 Hill…  red green blue  3 ms  rows=10 colu…\n");
    assert_text(table_text(&table, 43), "Puzzle                 Answer          Time\n"
                                        "2022/12 Hill climbing  red green blue  3 ms\n");
    assert_text(table_text(&table, 30), "Puzzle        Answer      Time\n"
                                        "2022/12 Hil…  red green   3 ms\n"
                                        "              blue\n");
}

START_TEST(any_table_fits_and_loses_nothing_but_details) {
    const char *letters[] = {"a", "b", "é", "d"};
    Random random = {17};
    for (int round = 0; round < 300; round++) {
        Table table = {{"W", ">X", "Y", "~Z"}};
        int counts[4] = {0}, room = (int)random_int(&random, 12, 90);
        for (int row = 0; row < 3; row++) {
            table_row(&table, {0});
            for (int i = 0; i < 4; i++) {
                StrBuf cell = {0};
                for (int64_t left = random_int(&random, 0, 60); left > 0; left--, counts[i]++)
                    strbuf_format(&cell, "%s%s", letters[i], random_int(&random, 0, 6) ? "" : " ");
                vec_last(&table.rows).cells[i].text = strbuf_str(&cell).data;
            }
        }
        Str text = str_of(table_text(&table, room));
        str_each_line(line, text) ck_assert_int_le(terminal_width(line), room);
        for (int i = 0; i < 3; i++) ck_assert_int_eq(str_count(text, letters[i]), counts[i]);
    }
}

TEST_SUITE("table", details_are_cut_and_left_out_before_anything_else_wraps,
           any_table_fits_and_loses_nothing_but_details)
