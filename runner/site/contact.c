#include "site/contact.h"

#include "base/ini.h"
#include "base/path.h"
#include "base/terminal.h"
#include "base/text.h"
#include "config.h"

enum { LONGEST_CONTACT = 200 };

static bool read_settings(Ini *ini, Error *error) {
    return ini_read(path_join(path_config(), "settings.ini"), ini, error);
}

const char *contact_fault(Str contact) {
    if (contact.len > LONGEST_CONTACT)
        return text_format("the contact is longer than %d bytes", LONGEST_CONTACT);
    return str_eq(terminal_line(contact), contact) ? NULL
                                                   : "the contact must be one line of plain text";
}

bool contact_load(const char **contact, Error *error) {
    Ini ini;
    if (!read_settings(&ini, error)) return false;
    const IniItem *item = ini_find(&ini, "", "contact");
    bool is_set = item && item->value.len > 0;
    const char *fault = is_set ? contact_fault(item->value) : NULL;
    *contact = is_set ? item->value.data : AOC_CONTACT;
    return !fault || error_at(error, ini.path, item->line, "%s", fault);
}

bool contact_save(Str contact, Error *error) {
    Ini ini;
    if (!read_settings(&ini, error)) return false;
    ini_set(&ini, "", "contact", contact);
    return ini_write(&ini, error);
}

bool contact_user_agent(const char **user_agent, Error *error) {
    const char *contact;
    if (!contact_load(&contact, error)) return false;
    *user_agent = text_format("aoc/%s (Advent of Code runner for C%s%s)", AOC_VERSION,
                              *contact ? "; " : "", contact);
    return true;
}
