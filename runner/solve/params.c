#include "solve/params.h"

#include "base/path.h"
#include "base/say.h"

void params_locate_errors(Result *result, Params given) {
    const Ini *ini = &result->input_case.ini;
    result_each_part(part, result) {
        if (!part->bad_param) continue;
        const IniItem *item = words_contain(params_names(given), part->bad_param)
                                  ? NULL
                                  : ini_find(ini, "params", part->bad_param);
        part->error.file = item ? ini->path : NULL;
        part->error.line = item ? item->line : 0;
    }
}

void params_warn(const Result *result, Params given) {
    // A part that stopped early might have read more.
    result_each_part(part, result) {
        if (!part->answer.data && part->ending != ENDING_UNSOLVED) return;
    }
    const Case *input_case = &result->input_case;
    Words read = params_names(result->params_read),
          set = params_names(params_merged(input_case->params, given));
    // A case's parameter may be for the part that was not run.
    Words due = result->part_count == 2 ? set : params_names(given);
    vec_each(name, &due) {
        if (!words_contain(read, *name))
            say_warning("%s never read the parameter '%s'%s", puzzle_id_text(result->module.id),
                        *name, words_hint(read, *name));
    }
    vec_each(name, &read) {
        const IniItem *stray = ini_find(&input_case->ini, "", *name);
        if (stray && !words_contain(set, *name))
            say_warning("%s:%lld: %s is ignored: put a line [params] above it",
                        path_shown(input_case->ini.path), (long long)stray->line, *name);
    }
}
