#include "workspace/history.h"

#include <ctype.h>

#include "base/text.h"
#include "model/whole_number.h"
#include "workspace/events.h"

static const struct {
    const char *stem, *reason;
} KINDS[] = {
    [REJECTED_OTHER_ACCOUNT] = {"other_account", "it is right only for another account's input"},
    [REJECTED_TOO_HIGH] = {"too_high", "it is too high"},
    [REJECTED_TOO_LOW] = {"too_low", "it is too low"},
    [REJECTED_WRONG] = {"wrong", "it is wrong"},
};

static const char *key_of(Rejection kind, int part) {
    return text_format("%s%d", KINDS[kind].stem, part);
}

static Str rejected_of(const Case *own, int part, Rejection kind) {
    return str_trim(ini_get(&own->ini, case_section(own), key_of(kind, part)));
}

void history_add_rejected(Case *own, int part, Rejection kind, Str answer) {
    Str all = str_format("%.*s\n%.*s", STR_ARG(rejected_of(own, part, kind)), STR_ARG(answer));
    ini_set(&own->ini, case_section(own), key_of(kind, part), str_trim(all));
}

// An integer of any length.
typedef struct {
    int sign;
    Str digits; // without leading zeros
} Number;

static bool read_number(Str text, Number *number) {
    bool negative = str_skip(&text, "-");
    for (ptrdiff_t i = 0; i < text.len; i++)
        if (!isdigit((unsigned char)text.data[i])) return false;
    bool has_digits = text.len > 0;
    while (str_skip(&text, "0")) continue;
    *number = (Number){text.len == 0 ? 0 : negative ? -1 : 1, text};
    return has_digits;
}

static bool is_at_least(Str text, Str other) {
    Number a, b;
    if (!read_number(text, &a) || !read_number(other, &b)) return false;
    if (a.sign != b.sign) return a.sign > b.sign;
    ptrdiff_t longer = a.digits.len - b.digits.len;
    return a.sign * (longer ? longer : str_compare(a.digits, b.digits)) >= 0;
}

static const char *objection_to_repeat(const Case *own, int part, Str answer) {
    for (Rejection kind = 0; kind <= REJECTED_WRONG; kind++) {
        str_each_line(rejected, rejected_of(own, part, kind)) {
            if (str_eq(str_trim(rejected), answer))
                return text_format("the site has said that %s", KINDS[kind].reason);
        }
    }
    return NULL;
}

// Names the tightest bound that the answer breaks.
static const char *objection_to_size(const Case *own, int part, Str answer) {
    Str high = answer, low = answer;
    const char *objection = NULL;
    str_each_line(rejected, rejected_of(own, part, REJECTED_TOO_HIGH)) {
        if (!is_at_least(high, str_trim(rejected))) continue;
        high = str_trim(rejected);
        objection = text_format("the site has said that even %.*s is too high", STR_ARG(high));
    }
    str_each_line(rejected, rejected_of(own, part, REJECTED_TOO_LOW)) {
        if (!is_at_least(str_trim(rejected), low)) continue;
        low = str_trim(rejected);
        objection = text_format("the site has said that even %.*s is too low", STR_ARG(low));
    }
    return objection;
}

const char *history_why_wrong(const Case *input_case, int part, Str answer) {
    if (!input_case->hash) return NULL;
    Str sent = whole_number_read(str_trim(answer)).text;
    const char *objection = objection_to_repeat(input_case, part, sent);
    return objection ? objection : objection_to_size(input_case, part, sent);
}

int64_t history_lock_out_s(const Case *own) {
    int64_t until, now = events_now();
    bool running = str_to_int(ini_get(&own->ini, case_section(own), "wait_until"), &until) &&
                   until > now && until <= now + LONGEST_WAIT_S + 1;
    return running ? until - now : 0;
}

void history_set_lock_out(Case *own, int64_t seconds) {
    // One second more, since both our clock and the site's figure are rounded down.
    Str until = str_format("%lld", (long long)events_now() + seconds + 1);
    if (seconds > 0)
        ini_set(&own->ini, case_section(own), "wait_until", until);
    else
        ini_remove(&own->ini, case_section(own), "wait_until");
}

bool history_has_last_star(const Case *own) {
    return str_eq(ini_get(&own->ini, case_section(own), "last_star"), "won");
}

void history_set_last_star(Case *own) {
    ini_set(&own->ini, case_section(own), "last_star", str_of("won"));
}
