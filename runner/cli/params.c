#include "cli/params.h"

#include "base/path.h"
#include "base/say.h"

Params params_merged(const Case *subject, Params given) {
    Params merged = {0};
    vec_each(param, &subject->params) params_set(&merged, param->name, param->value);
    vec_each(param, &given) params_set(&merged, param->name, param->value);
    return merged;
}

static Words names_of(Params params) {
    Words names = {0};
    vec_each(param, &params) vec_push(&names, param->name);
    return names;
}

static bool is_about(const char *message, const char *name) {
    return str_contains(message, str_format("parameter %s ", name)) ||
           str_contains(message, str_format("parameter '%s'", name));
}

void params_take_blame(Result *result, Params given) {
    const Ini *ini = &result->subject.ini;
    Words names = names_of(params_merged(&result->subject, given));
    result_each_part(part, result) {
        vec_each(name, &names) {
            if (part->status != STATUS_ERROR || part->error.line ||
                !is_about(part->error.message, *name))
                continue;
            const IniItem *item =
                words_contain(names_of(given), *name) ? NULL : ini_find(ini, "params", *name);
            part->error.file = item ? ini->path : NULL;
            part->error.line = item ? item->line : 0;
        }
    }
}

void params_warn(const Result *result, Params given) {
    const Case *subject = &result->subject;
    Words read = names_of(result->params_read), set = names_of(params_merged(subject, given));
    // A case's parameter may be for the part that was not run.
    Words due = result->part_count == 2 ? set : names_of(given);
    vec_each(name, &due) {
        if (!words_contain(read, *name))
            say_warning("%s never read the parameter '%s'%s", puzzle_id_text(result->module.id),
                        *name, words_hint(read, *name));
    }
    vec_each(name, &read) {
        const IniItem *stray = ini_find(&subject->ini, "", *name);
        if (stray && !words_contain(set, *name))
            say_warning("%s:%lld: %s is ignored: put a line [params] above it",
                        path_shown(subject->ini.path), (long long)stray->line, *name);
    }
}
