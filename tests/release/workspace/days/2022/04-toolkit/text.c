#include "tour.h"

static void add_formatted(StrBuf *buf, const char *format, ...) {
    va_list args;
    va_start(args, format);
    strbuf_vformat(buf, format, args);
    va_end(args);
}

static void tour_strings(void) {
    Str text = {"one, two", 8}, rest = text;
    SEE(str_eq(text, (Str){"one", 3}), str_starts(text, (Str){"one", 3}), str_ends(text, "two"));
    SEE(str_find(text, (Str){"two", 3}), str_contains("abc", (Str){"bx", 1}), str_of("ab").len);
    SEE(str_ends(text, (Str){"wo", 2}), str_of((Str){"ab", 1}).len);
    SEE(str_skip(&rest, (Str){"on", 2}));
    SEE_TEXT(str_cut(&rest, (Str){", ", 2}));
    SEE_TEXT(str_format("%.*s!", STR_ARG(rest)));
    str_each_line(line, (Str){"a\n\nb", 4}) SEE_TEXT(line);
    SEE_TEXT(str_slice((Str){"abcd", 4}, 1, 9));
    SEE_TEXT(str_trim((Str){" a ", 3}));
    SEE_TEXT(str_trim_start((Str){" a ", 3}));
    SEE_TEXT(str_trim_end((Str){" a ", 3}));
    SEE_TEXT(str_cstr((Str){"abc", 2}));
    int64_t value = 0;
    SEE(str_to_int((Str){"-12", 3}, &value));
    SEE(value, str_compare((Str){"a", 1}, (Str){"b", 1}) < 0);

    StrBuf buf = {NULL, 0, 0};
    strbuf_add(&buf, (Str){"ab", 1});
    strbuf_put(&buf, 'b');
    strbuf_format(&buf, "%d", 3);
    add_formatted(&buf, "%s", "d");
    *strbuf_reserve(&buf, 1) = 'e';
    buf.len++;
    utf8_put(&buf, 0xE9);
    SEE(buf.data[0], buf.len, buf.cap >= buf.len, UTF8_INVALID, UTF8_REPLACEMENT);
    SEE_TEXT(strbuf_str(&buf));
    SEE(utf8_next(&(Str){"\xC3\xA9", 2}), utf8_next(&(Str){"\xFF", 1}));
    SEE_TEXT(utf8_describe((Str){"x", 1}));
    SEE_TEXT(utf8_from_file((Str){"\xFF\xFE"
                                  "a\0\r\0\n\0",
                                  8}));
    SEE_TEXT(utf8_from_file((Str){"\xEF\xBB\xBF"
                                  "a\rb\r\n",
                                  8}));
}

static void tour_parsing(void) {
    Str text = str_of("a b\n c\n\nd\n"), rest = text;
    parse_each_line(line, (Str){text.data, text.len}) SEE_TEXT(line);
    parse_each_block(block, (Str){text.data, text.len}) SEE_TEXT(block);
    parse_each_word(word, (Str){text.data, 3}) SEE_TEXT(word);
    parse_each_field(field, "1, ,2,", (Str){",", 1}) SEE_TEXT(field);
    Strs lines = parse_lines((Str){text.data, text.len}), own = {&text, 1, 1};
    SEE(lines.len, own.items->len, parse_blocks((Str){text.data, text.len}).len);
    SEE(parse_words((Str){text.data, text.len}).len, parse_fields("a;b", (Str){";", 1}).len);
    SEE_TEXT(parse_next_block(&rest));
    SEE(parse_end((Str){text.data, text.len}).data - text.data);
    SEE(parse_int((Str){"-42", 3}), parse_int_in("7", 1, 9));
    SEE(parse_ints((Str){"x=2, y=-4", 9}).items[1], parse_uints((Str){"2-4", 3}).items[1]);
    int x, y;
    rest = str_of("1,-2 3-4");
    SEE(parse_next_ints(&rest, &x, &y));
    SEE(x, y);
    SEE(parse_next_uints(&rest, &x, &y));
    SEE(x, y);
    int8_t tiny;
    unsigned short small;
    uint64_t large;
    long long wide;
    char letter;
    Str name, word;
    parse_as("R 5: {-3} 18446744073709551615 -9 ab1 to the end.",
             "{UDLR} {1..9}: {{{}}} {} {..0} {a-z0-9} to {}.", &letter, &small, &tiny, &large,
             &wide, &word, &name);
    SEE(letter, small, tiny, large == UINT64_MAX, wide, word.len, name.len);
    SEE(parse_try("addx 3", "addx {}", &x), parse_try("noop", "addx {}", &y));
}

void tour_text(void) {
    tour_strings();
    tour_parsing();
}
