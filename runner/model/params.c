#include "model/params.h"

#include "base/text.h"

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
    vec_each(param, &params) vec_push(&pairs, text_format("%s=%s", param->name, param->value));
    return pairs;
}

Params params_merged(Params params, Params overrides) {
    Params merged = {0};
    vec_each(param, &params) params_set(&merged, param->name, param->value);
    vec_each(param, &overrides) params_set(&merged, param->name, param->value);
    return merged;
}

Words params_names(Params params) {
    Words names = {0};
    vec_each(param, &params) vec_push(&names, param->name);
    return names;
}
