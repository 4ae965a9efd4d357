#include "workspace/cases.h"

#include <strings.h>

#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"
#include "base/say.h"
#include "workspace/answers.h"
#include "workspace/input.h"

const char *cases_folder(const Workspace *workspace, PuzzleId id) {
    const char *inputs = path_join(workspace->personal, "inputs");
    const char *folder = path_join(inputs, puzzle_id_text(id));
    if (id.name || id.day >= 10 || folder_exists(folder)) return folder;
    const char *unpadded = str_format("%s/%d/%d", inputs, id.year, id.day).data;
    return folder_exists(unpadded) ? unpadded : folder;
}

static Case case_in(const char *folder, const char *name, bool bundled) {
    return (Case){name, str_format("%s/%s.txt", folder, name).data, bundled,
                  .ini.path = str_format("%s/%s.ini", folder, name).data};
}

Case case_of_user(const Workspace *workspace, PuzzleId id, const char *name) {
    return case_in(cases_folder(workspace, id), name, false);
}

Case *cases_find(Cases cases, const char *name) {
    vec_each(candidate, &cases) {
        if (str_eq(candidate->name, name)) return candidate;
    }
    return NULL;
}

static void add_cases(Cases *cases, const char *folder, bool bundled) {
    Words files = folder_list(folder, "");
    vec_each(file, &files) {
        if (!str_ends(*file, ".txt") && !str_ends(*file, ".ini")) continue;
        Str stem = str_of(path_name(*file));
        const char *name = str_cstr(str_slice(stem, 0, stem.len - 4));
        // A checkout that serves as the resources may hold someone's own input.
        if (bundled && str_eq(name, OWN_CASE)) continue;
        if (!cases_find(*cases, name)) vec_push(cases, case_in(folder, name, bundled));
    }
}

bool case_is_example(const Case *subject) {
    return str_starts(subject->name, "example") || str_starts(subject->name, "test");
}

Parts case_answered_parts(const Case *subject, Trust least) {
    Parts parts = 0;
    for (int part = 1; part <= 2; part++)
        if (subject->expected[part - 1].trust >= least) parts |= part;
    return parts;
}

static int rank_of(const Case *subject) {
    return str_starts(subject->name, "example") ? 0
           : str_eq(subject->name, OWN_CASE)    ? 3
           : str_eq(subject->name, SAMPLE_CASE) ? 2
                                                : 1;
}

Cases cases_of(const Workspace *workspace, const Module *module) {
    Cases found = {0}, ranked = {0};
    add_cases(&found, cases_folder(workspace, module->id), false);
    if (module->bundled)
        add_cases(&found,
                  str_format("%s/inputs/%s", workspace->resources, puzzle_id_text(module->id)).data,
                  true);
    for (int rank = 0; rank <= 3; rank++) {
        vec_each(subject, &found) {
            if (rank_of(subject) == rank) vec_push(&ranked, *subject);
        }
    }
    return ranked;
}

void params_set(Params *params, const char *name, const char *value) {
    vec_each(param, params) {
        if (!str_eq(param->name, name)) continue;
        param->value = value;
        return;
    }
    vec_push(params, (Param){name, value});
}

Words params_pairs(Params params) {
    Words pairs = {0};
    vec_each(param, &params) vec_push(&pairs, str_format("%s=%s", param->name, param->value).data);
    return pairs;
}

// Unknown keys are welcome, but one that looks like a slip would silently leave something untested.
static void warn_of_slip(const Ini *ini, const IniItem *item) {
    Words answers = {0}, headings = {0};
    words_add(&answers, "part1", "part2");
    words_add(&headings, "params", "parameters");
    const char *place = str_format("%s:%lld", path_shown(ini->path), (long long)item->line).data;
    const char *nearest = words_nearest(answers, item->key);
    bool is_answer = nearest && strcasecmp(nearest, item->key) == 0;
    if (!*item->section && nearest && !is_answer)
        say_warning("%s: unknown key '%s'; did you mean '%s'?", place, item->key, nearest);
    else if (str_eq(item->section, "params") && is_answer)
        say_warning("%s: %s under [params] is a parameter: an answer goes above it", place,
                    item->key);
    else if (!str_eq(item->section, "params") && words_nearest(headings, item->section))
        say_warning("%s: %s is under [%s]; did you mean [params]?", place, item->key,
                    item->section);
}

bool case_read_ini(Case *subject, Error *error) {
    if (!subject->name) return true;
    bool first_time = subject->ini.items.len == 0;
    if (!ini_read(subject->ini.path, &subject->ini, error)) return false;
    subject->params = (Params){0};
    vec_each(item, &subject->ini.items) {
        if (!item->key) continue;
        if (first_time) warn_of_slip(&subject->ini, item);
        if (str_eq(item->section, "params"))
            params_set(&subject->params, item->key, item->value.data);
    }
    answers_load(subject);
    return true;
}

bool case_read(Case *subject, Error *error) {
    Str bytes;
    bool read = str_eq(subject->path, "-") ? file_read_fd(0, "-", &bytes, error)
                                           : file_read(subject->path, &bytes, error);
    if (!read || !input_decode(subject->path, bytes, &subject->input, error)) return false;
    if (str_eq(subject->name, OWN_CASE)) subject->hash = input_hash(subject->input);
    return case_read_ini(subject, error);
}
