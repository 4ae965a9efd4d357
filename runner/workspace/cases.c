#include "workspace/cases.h"

#include <aoc/set.h>
#include <aoc/utf8.h>
#include <strings.h>
#include <unistd.h>

#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"
#include "base/say.h"
#include "base/text.h"
#include "workspace/answers.h"
#include "workspace/catalogue.h"
#include "workspace/input.h"

const char *cases_folder(const Workspace *workspace, PuzzleId id) {
    const char *inputs = path_join(workspace->personal, "inputs");
    const char *folder = path_join(inputs, puzzle_id_text(id));
    if (id.name || id.day >= 10 || folder_exists(folder)) return folder;
    const char *unpadded = text_format("%s/%d/%d", inputs, id.year, id.day);
    return folder_exists(unpadded) ? unpadded : folder;
}

static Case case_in(const char *folder, const char *name, bool bundled) {
    return (Case){name, text_format("%s/%s.txt", folder, name), bundled,
                  .ini.path = text_format("%s/%s.ini", folder, name)};
}

const char *cases_input_path(const Workspace *workspace, PuzzleId id) {
    return case_in(cases_folder(workspace, id), OWN_CASE, false).path;
}

Case case_of_user(const Workspace *workspace, PuzzleId id, const char *name) {
    Case found = case_in(cases_folder(workspace, id), name, false);
    if (workspace->programs.len == 0 || !str_eq(name, OWN_CASE) || file_stamp(found.path).size > 0)
        return found;
    const char *old = programs_old_input(workspace, id);
    if (old) found.path = old;
    return found;
}

const char *cases_page_path(const Workspace *workspace, PuzzleId id) {
    return path_join(cases_folder(workspace, id), "puzzle.html");
}

static const char *bundled_folder(const Workspace *workspace, PuzzleId id) {
    return text_format("%s/inputs/%s", workspace->resources, puzzle_id_text(id));
}

// When aoc runs from a checkout, inputs/ there may hold someone's own input, which is not bundled.
static bool may_be_bundled(const Module *module, const char *name) {
    return module->bundled && !str_eq(name, OWN_CASE);
}

static bool has_files(Case input_case) {
    return file_exists(input_case.path) || file_exists(input_case.ini.path);
}

bool cases_find(const Workspace *workspace, const Module *module, const char *name, Case *found) {
    *found = case_of_user(workspace, module->id, name);
    if (*name == '.' || strchr(name, '/')) return false;
    if (has_files(*found)) return true;
    Case bundled = case_in(bundled_folder(workspace, module->id), name, true);
    if (!may_be_bundled(module, name) || !has_files(bundled)) return false;
    *found = bundled;
    return true;
}

static Words names_in(const char *folder) {
    Words files = folder_list(folder, ""), names = {0};
    vec_each(file, &files) {
        Str name = str_of(path_name(*file));
        if (str_ends(name, ".txt") || str_ends(name, ".ini"))
            vec_push(&names, str_cstr(str_slice(name, 0, name.len - 4)));
    }
    return names;
}

static int rank_of(const Case *input_case) {
    return str_starts(input_case->name, "example") ? 0
           : str_eq(input_case->name, OWN_CASE)    ? 3
           : str_eq(input_case->name, SAMPLE_CASE) ? 2
                                                   : 1;
}

Cases cases_of(const Workspace *workspace, const Module *module) {
    Cases found = {0}, ranked = {0};
    Set(Str) seen = {0};
    const char *folder = cases_folder(workspace, module->id);
    Case own = case_of_user(workspace, module->id, OWN_CASE);
    if (has_files(own) && set_add(&seen, str_of(OWN_CASE))) vec_push(&found, own);
    Words names = names_in(folder);
    vec_each(name, &names) {
        if (set_add(&seen, str_of(*name))) vec_push(&found, case_in(folder, *name, false));
    }
    folder = bundled_folder(workspace, module->id);
    names = module->bundled ? names_in(folder) : (Words){0};
    vec_each(name, &names) {
        if (may_be_bundled(module, *name) && set_add(&seen, str_of(*name)))
            vec_push(&found, case_in(folder, *name, true));
    }
    for (int rank = 0; rank <= 3; rank++) {
        vec_each(input_case, &found) {
            if (rank_of(input_case) == rank) vec_push(&ranked, *input_case);
        }
    }
    return ranked;
}

// Unknown keys are welcome, but one that looks like a typo would silently leave something untested.
static void warn_of_typo(const Ini *ini, const IniItem *item) {
    Words answers = {0}, headings = {0};
    words_add(&answers, "part1", "part2");
    words_add(&headings, "params", "parameters");
    const char *place = text_format("%s:%lld", path_shown(ini->path), (long long)item->line);
    const char *nearest = words_nearest(answers, item->key);
    bool is_answer = nearest && strcasecmp(nearest, item->key) == 0;
    if (!*item->section && nearest && !is_answer)
        say_warning("%s: unknown key '%s'; did you mean '%s'?", place, item->key, nearest);
    else if (str_eq(item->section, "params") && is_answer)
        say_warning("%s: %s under [params] is a parameter: an answer goes above it", place,
                    item->key);
    else if (is_answer && *item->section && !str_eq(item->section, "guessed") &&
             !str_starts(item->section, case_section_for("")))
        say_warning("%s: %s is ignored under [%s]: an answer goes above every heading", place,
                    item->key, item->section);
    else if (!str_eq(item->section, "params") && words_nearest(headings, item->section))
        say_warning("%s: %s is under [%s]; did you mean [params]?", place, item->key,
                    item->section);
}

bool case_read_ini(Case *input_case, Error *error) {
    if (!input_case->name) return true;
    bool first_time = input_case->ini.items.len == 0;
    if (!ini_read(input_case->ini.path, &input_case->ini, error)) return false;
    input_case->params = (Params){0};
    vec_each(item, &input_case->ini.items) {
        if (!item->key) continue;
        if (first_time) warn_of_typo(&input_case->ini, item);
        if (str_eq(item->section, "params"))
            params_set(&input_case->params, item->key, item->value.data);
    }
    answers_load(input_case);
    return true;
}

bool case_read(Case *input_case, Error *error) {
    const char *path = input_case->path;
    if (!(str_eq(path, "-")
              ? file_read_fd(STDIN_FILENO, "standard input", &input_case->bytes, error)
              : file_read(path, &input_case->bytes, error)))
        return false;
    input_case->input = utf8_from_file(input_case->bytes);
    if (!input_check(path, input_case->input, error)) return false;
    if (str_eq(input_case->name, OWN_CASE)) input_case->hash = input_hash(input_case->input);
    return case_read_ini(input_case, error);
}

bool case_begin_edit(Case *input_case, int *lock, Error *error) {
    if (!input_case->name || input_case->bundled)
        return error_set(error, EXIT_USAGE, "%s is not one of your cases, so it keeps no answers",
                         path_shown(input_case->path));
    if (!file_lock(path_parent(input_case->ini.path), lock, error)) return false;
    if (!case_read_ini(input_case, error)) {
        close(*lock);
        return false;
    }
    answers_bind(input_case);
    return true;
}

bool case_commit_edit(Case *input_case, int lock, Error *error) {
    bool written = ini_write(&input_case->ini, error);
    close(lock);
    return written;
}

bool case_copy_answers(Case from, Case to, Error *error) {
    if (!case_read(&from, &(Error){0}) || !case_answered_parts(&from, TRUST_RECORDED)) return true;
    int lock;
    if (!case_begin_edit(&to, &lock, error)) return false;
    for (int part = 1; part <= 2; part++) {
        Str answer = from.expected[part - 1].text;
        if (answer.data) answers_set(&to, part, (Expected){TRUST_RECORDED, answer});
    }
    vec_each(param, &from.params) ini_set(&to.ini, "params", param->name, str_of(param->value));
    return case_commit_edit(&to, lock, error);
}
