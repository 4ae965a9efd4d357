#include "workspace/workspace.h"

#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/path.h"
#include "base/say.h"
#include "base/text.h"
#include "model/puzzle_id.h"
#include "workspace/resources.h"

static const char *const SETTINGS[] = {"year", "cflags", "libs", "timeout", "memory", "checks"};

// Someone else's aoc.ini could make us run their compiler flags and their code.
static const char *find_root(void) {
    for (const char *folder = path_current();; folder = path_parent(folder)) {
        const char *path = path_join(folder, "aoc.ini");
        struct stat info;
        if (stat(path, &info) == 0 && S_ISREG(info.st_mode)) {
            if (info.st_uid == geteuid()) return folder;
            say_warning("ignoring %s, which belongs to another user", path);
        }
        if (str_eq(folder, "/")) return NULL;
    }
}

static bool is_among(Words known, const char *key) {
    const char *nearest = words_nearest(known, key);
    return nearest && strcasecmp(nearest, key) == 0;
}

static void warn_of_unknown_settings(const Ini *ini) {
    Words general = {0}, of_programs = {0};
    words_add_array(&general, SETTINGS, AOC_COUNT(SETTINGS));
    words_add_array(&of_programs, PROGRAM_KEY_NAMES, PROGRAM_KEYS);
    vec_each(item, &ini->items) {
        bool in_programs = program_settings_is_heading(item->section);
        if (!item->key || str_eq(item->section, "days") ||
            (in_programs && is_among(of_programs, item->key)))
            continue;
        const char *place = text_format("%s:%lld", path_shown(ini->path), (long long)item->line);
        if (is_among(general, item->key)) {
            if (*item->section)
                say_warning("%s: %s is ignored under [%s]: move it above", place, item->key,
                            item->section);
        } else if (is_among(of_programs, item->key)) {
            say_warning("%s: %s is ignored here: it belongs under [programs]", place, item->key);
        } else {
            say_warning("%s: unknown setting '%s'%s", place, item->key,
                        words_hint(in_programs ? of_programs : general, item->key));
        }
    }
}

static bool read_words(const Ini *ini, const char *key, Words *words, Error *error) {
    str_each_line(line, ini_get(ini, "", key)) {
        if (!words_split(line, words))
            return error_at(error, ini->path, ini_find(ini, "", key)->line,
                            "a quote in %s is not closed", key);
    }
    return true;
}

static bool check_days(const Ini *ini, Error *error) {
    vec_each(item, &ini->items) {
        if (!item->key || !str_eq(item->section, "days")) continue;
        if (!puzzle_id_year(str_of(item->key)))
            return error_at(error, ini->path, item->line,
                            "'%s' is not a year: [days] takes lines like '2026 = 25'", item->key);
        if (!ini_get_int(ini, "days", item->key, 1, LAST_DAY, &(int64_t){0}, error)) return false;
    }
    return true;
}

static bool read_checks(const Ini *ini, bool *off, Error *error) {
    const IniItem *item = ini_find(ini, "", "checks");
    if (!item || strcasecmp(item->value.data, "on") == 0) return true;
    *off = true;
    return strcasecmp(item->value.data, "off") == 0 ||
           error_at(error, ini->path, item->line, "checks is on or off, not '%s'",
                    item->value.data);
}

static bool read_settings(Workspace *workspace, Error *error) {
    Ini *ini = &workspace->ini;
    int64_t year = 0;
    if (!ini_read(path_join(workspace->root, "aoc.ini"), ini, error) ||
        !ini_get_int(ini, "", "year", FIRST_YEAR, LAST_YEAR, &year, error) ||
        !ini_get_int(ini, "", "timeout", 1, 1000000, &workspace->timeout_s, error) ||
        !ini_get_int(ini, "", "memory", 1, 100000000, &workspace->memory_mib, error) ||
        !read_words(ini, "cflags", &workspace->cflags, error) ||
        !read_words(ini, "libs", &workspace->libs, error) || !check_days(ini, error) ||
        !read_checks(ini, &workspace->no_checks, error) ||
        !program_settings_read(ini, &workspace->programs, error))
        return false;
    workspace->year = (int)year;
    warn_of_unknown_settings(ini);
    return true;
}

bool workspace_open(Workspace *workspace, Error *error) {
    return workspace_open_at(find_root(), workspace, error);
}

bool workspace_open_at(const char *root, Workspace *workspace, Error *error) {
    *workspace = (Workspace){root, resources_folder()};
    workspace->personal = workspace->root ? workspace->root : path_data();
    return !workspace->root || read_settings(workspace, error);
}

bool workspace_set(Workspace *workspace, const char *heading, ProgramKey key, const char *value,
                   Error *error) {
    Ini *ini = &workspace->ini;
    ini->items = vec_copy(&ini->items);
    ini_set(ini, program_settings_spelling(ini, heading, key), PROGRAM_KEY_NAMES[key],
            str_of(value));
    workspace->programs = (ProgramSections){0};
    return program_settings_read(ini, &workspace->programs, error);
}

// The file is read again, so that no change is lost that was made since it was opened.
bool workspace_store(const Workspace *workspace, const char *heading, ProgramKey key,
                     const char *value, Error *error) {
    Workspace now = *workspace;
    int lock;
    if (!file_lock(now.root, &lock, error)) return false;
    bool stored = ini_read(now.ini.path, &now.ini, error) &&
                  workspace_set(&now, heading, key, value, error) && ini_write(&now.ini, error);
    close(lock);
    return stored;
}
