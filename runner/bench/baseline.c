#include "bench/baseline.h"

#include <time.h>
#include <unistd.h>

#include "base/file.h"
#include "base/json.h"
#include "base/machine.h"
#include "base/path.h"
#include "bench/statistics.h"

enum { FORMAT = 1 };

// A confidence interval does not cover the drift of a machine's speed from day to day.
static const double LEAST_CHANGE = 0.05;

static const char *const STEP_KEYS[] = {"prepare", "part1", "part2", "total"};

static json_t *entries_of(const Baseline *baseline) {
    return json_object_get(baseline->document, "benchmarks");
}

// Other tools may have rewritten 1 as 1.0. Anything but a positive number counts as 0.
static int64_t number_at(const json_t *object, const char *key) {
    double number = json_number_value(json_object_get(object, key));
    return number > 0 && number < 1e18 ? (int64_t)number : 0;
}

bool baseline_read(const char *path, Baseline *baseline, Error *error) {
    Str text = str_of("{\"format\": 1, \"benchmarks\": []}");
    if (file_exists(path) && !file_read_text(path, &text, error)) return false;
    json_error_t fault;
    *baseline = (Baseline){path, json_loadb(text.data, (size_t)text.len, 0, &fault)};
    if (!baseline->document)
        return error_at(error, path, fault.line > 0 ? fault.line : 0, "this is not JSON: %s",
                        fault.text);

    long long format = number_at(baseline->document, "format");
    if (format > FORMAT) return error_at(error, path, 0, "format %lld is from a newer aoc", format);
    if (format == FORMAT && json_is_array(entries_of(baseline))) return true;
    return error_at(error, path, 0, "this is not a file that 'aoc bench --save' wrote");
}

static json_t *this_machine(void) {
    return json_pack("{so ss si so}", "processor", json_of_text(str_of(machine_processor())),
                     "features", machine_features(), "cores", machine_cores(), "system",
                     json_of_text(str_of(machine_system())));
}

static bool has_text(const json_t *entry, const char *key, const char *text) {
    return str_eq(json_string_value(json_object_get(entry, key)), json_valid_text(str_of(text)));
}

// Only these keys are compared, so that a later release may add others to a machine.
static bool is_of_machine(const json_t *entry, json_t *machine) {
    const char *key;
    json_t *value;
    json_object_foreach(machine, key, value) {
        if (!json_equal(value, json_object_get(json_object_get(entry, "machine"), key)))
            return false;
    }
    return true;
}

static BaselineMatch find(const Baseline *baseline, const Result *result, json_t **found) {
    BaselineMatch match = BASELINE_NONE;
    json_t *machine = this_machine();
    for (size_t i = 0;
         match != BASELINE_FOUND && (*found = json_array_get(entries_of(baseline), i)); i++) {
        if (!has_text(*found, "puzzle", puzzle_id_text(result->module.id)) ||
            !has_text(*found, "variant", result->module.variant))
            continue;
        if (is_of_machine(*found, machine))
            match = has_text(*found, "input_hash", result->input_hash) ? BASELINE_FOUND
                                                                       : BASELINE_OTHER_INPUT;
        else if (match == BASELINE_NONE)
            match = BASELINE_OTHER_MACHINE;
    }
    json_decref(machine);
    return match;
}

BaselineMatch baseline_compare(const Baseline *baseline, Result *result) {
    json_t *entry;
    BaselineMatch match = find(baseline, result, &entry);
    if (match != BASELINE_FOUND) return match;
    const json_t *total = json_object_get(entry, "total");
    Timing saved = {number_at(total, "ns"), number_at(total, "peak_bytes"),
                    .low_ns = number_at(total, "low_ns"), .high_ns = number_at(total, "high_ns"),
                    .load = json_number_value(json_object_get(total, "load"))};
    Comparison change = timing_compare(result->total, saved, LEAST_CHANGE);
    if (!has_text(entry, "method", timing_method_name(result->method)) &&
        !timing_is_long(result->method == TIMING_IN_PROCESS ? saved : result->total)) {
        // Load can make a day seem too slow to be sampled in one process.
        if ((result->method == TIMING_IN_PROCESS ? saved : result->total).load == 0)
            return BASELINE_OTHER_METHOD;
        change.significant = false;
    }
    result->against_saved = change;
    return result->against_saved.ratio > 0 ? BASELINE_FOUND : BASELINE_NONE;
}

static json_t *entry_of(const Result *result, const char *compiler, const char *commit) {
    char date[32];
    strftime(date, sizeof date, "%Y-%m-%dT%H:%M:%SZ", gmtime(&(time_t){time(NULL)}));
    json_t *entry = json_pack(
        "{so so so ss so so so ss ss}", "puzzle",
        json_of_text(str_of(puzzle_id_text(result->module.id))), "variant",
        json_of_text(str_of(result->module.variant)), "case",
        json_of_text(str_of(result->input_case.name)), "input_hash", result->input_hash, "machine",
        this_machine(), "compiler", json_of_text(str_of(compiler)), "commit",
        json_of_text(str_of(commit)), "date", date, "method", timing_method_name(result->method));
    for (int step = 0; step < AOC_COUNT(STEP_KEYS); step++) {
        Timing time = result_time(result, step);
        json_object_set_new(entry, STEP_KEYS[step], time.ns ? timing_to_json(time) : json_null());
    }
    return entry;
}

bool baseline_save(const char *path, Results results, const char *compiler, const char *commit,
                   Error *error) {
    int lock;
    if (!file_lock(path_parent(path), &lock, error)) return false;
    Baseline baseline = {0};
    bool ok = baseline_read(path, &baseline, error);
    vec_each(result, &results) {
        if (!ok || !result_is_benchmark(result)) continue;
        json_t *old, *entry = entry_of(result, compiler, commit);
        if (find(&baseline, result, &old) == BASELINE_FOUND)
            json_object_update_new(old, entry);
        else
            json_array_append_new(entries_of(&baseline), entry);
    }
    ok = ok && file_write(path, json_to_text(baseline.document), error);
    baseline_close(&baseline);
    close(lock);
    return ok;
}

void baseline_close(Baseline *baseline) { json_decref(baseline->document); }
