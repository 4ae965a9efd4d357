#include "report/json.h"

#include <stdio.h>

#include "base/json.h"
#include "base/path.h"
#include "base/say.h"
#include "model/trace.h"

static json_t *path_json(const char *path) {
    return json_of_text(str_of(path ? path_shown(path) : NULL));
}

static json_t *message_json(const char *message, const char *file, int64_t line) {
    return json_pack("{so so so}", "message", json_of_text(str_of(message)), "file",
                     path_json(file), "line", line ? json_integer(line) : json_null());
}

static json_t *place_json(SourceLine place) {
    return json_pack("{so so}", "file", path_json(place.file), "line",
                     place.line ? json_integer(place.line) : json_null());
}

static json_t *error_json(const Error *error) {
    if (!error->message) return json_null();
    json_t *object = message_json(error->message, error->file, error->line);
    const Trace *trace = error->trace ? error->trace : &(Trace){0};
    if (trace->calls.len > 0) json_object_set_new(object, "calls", json_array());
    vec_each(call, &trace->calls)
        json_array_append_new(json_object_get(object, "calls"), place_json(*call));
    if (trace->takers.len > 0) json_object_set_new(object, "memory", json_array());
    vec_each(taker, &trace->takers) {
        json_t *entry = place_json(taker->place);
        json_object_set_new(entry, "bytes", json_integer(taker->bytes));
        json_array_append_new(json_object_get(object, "memory"), entry);
    }
    return object;
}

static json_t *warnings_json(Warnings warnings) {
    json_t *list = json_array();
    vec_each(warning, &warnings)
        json_array_append_new(list, message_json(warning->message, warning->file, warning->line));
    return list;
}

static json_t *part_json(const PartResult *part) {
    json_t *object = json_pack(
        "{si ss so so so so}", "part", part->part, "status", status_name(part->status), "answer",
        json_of_text(part->answer), "expected", json_of_text(part->expected.text), "note",
        json_of_text(str_of(part_remark(part))), "error", error_json(&part->error));
    json_object_set_new(object, "warnings", warnings_json(part->warnings));
    if (part->picture.len > 0) json_object_set_new(object, "picture", json_of_text(part->picture));
    if (part->reading == READING_GUESS || (part->reading == READING_NOTHING && part->answer.data))
        json_object_set_new(object, "unsure", json_true());
    if (part->expected.trust == TRUST_GUESSED) json_object_set_new(object, "guessed", json_true());
    json_object_update_new(object, timing_to_json(part->time));
    return object;
}

static void add_comparison(json_t *object, const char *key, Comparison comparison) {
    if (comparison.ratio > 0)
        json_object_set_new(object, key,
                            json_pack("{sf sb sb}", "ratio", comparison.ratio, "significant",
                                      comparison.significant, "disturbed", comparison.disturbed));
}

static json_t *result_json(const Result *result) {
    const Case *input_case = &result->input_case;
    json_t *parts = json_array(), *params = json_object();
    result_each_part(part, result) json_array_append_new(parts, part_json(part));
    vec_each(param, &result->params_read) {
        json_object_set_new(params, json_valid_text(str_of(param->name)).data,
                            json_of_text(str_of(param->value)));
    }
    json_t *object = json_pack("{so so so so so so so so}", "puzzle",
                               json_of_text(str_of(puzzle_id_text(result->module.id))), "variant",
                               json_of_text(str_of(result->module.variant)), "case",
                               json_of_text(str_of(input_case->name)), "input",
                               path_json(input_case->generated_size ? NULL : input_case->path),
                               "params", params, "prepare", timing_to_json(result->prepare),
                               "total", timing_to_json(result->total), "parts", parts);
    if (result->method) {
        json_object_set_new(object, "method", json_string(timing_method_name(result->method)));
        json_object_set_new(object, "input_bytes", json_integer(input_case->input.len));
    }
    if (input_case->generated_size)
        json_object_set_new(object, "size", json_integer(input_case->generated_size));
    if (result->module.commit)
        json_object_set_new(object, "commit", json_string(result->module.commit));
    add_comparison(object, "against_revision", result->against_revision);
    add_comparison(object, "against_first", result->against_first);
    add_comparison(object, "against_saved", result->against_saved);
    return object;
}

void json_print_results(Results results) {
    json_t *list = json_array();
    vec_each(result, &results) json_array_append_new(list, result_json(result));
    json_t *document = json_pack("{si so}", "format", 1, "results", list);
    say_clear_progress();
    fputs(json_to_text(document).data, stdout);
    json_decref(document);
}
