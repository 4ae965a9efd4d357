#include "cli/solving.h"

#include <signal.h>

#include "base/say.h"
#include "cli/stop.h"
#include "report/live.h"
#include "report/trace.h"

static Params given_params(const Args *args) {
    Words given = args_all(args, OPT_PARAM);
    Params params = {0};
    vec_each(param, &given) {
        if (str_find(*param, "=") < 1) stop_usage("--param takes NAME=VALUE, not '%s'", *param);
        Str value = str_of(*param), name = str_cut(&value, "=");
        params_set(&params, str_cstr(name), value.data);
    }
    return params;
}

static void say_where_and_stop(const char *who, const Error *where) {
    if (where->message) say("\n%s: %s", who, error_text(where));
    trace_say(where, true);
    raise(SIGINT);
}

Sink *solving_sink(int spare_rows) {
    Sink *sink = live_sink(spare_rows);
    sink->interrupted = say_where_and_stop;
    return sink;
}

SolveOptions solving_options(const Context *context) {
    const Args *args = context->args;
    SolveOptions options = solve_options_default(&context->workspace);
    options.parts = (Parts)args_int(args, OPT_PART, 1, 2, options.parts);
    options.sink = solving_sink(0);
    options.params = given_params(args);
    options.timeout_is_chosen = args_has(args, OPT_TIMEOUT);
    options.limits =
        (Limits){args_real(args, OPT_TIMEOUT, 0, 1e6, options.limits.timeout),
                 args_int(args, OPT_MEMORY, 1, 100000000, options.limits.memory >> 20) << 20};
    if (args_has(args, OPT_SANITIZE)) options.build = BUILD_SANITIZED;
    return options;
}

CaseChoice solving_case_choice(const Context *context, Puzzles puzzles) {
    const Args *args = context->args;
    args_exclude(args, OPT_INPUT, OPT_CASE);
    args_exclude(args, OPT_INPUT, OPT_ALL);
    CaseChoice choice = {args_text(args, OPT_INPUT, NULL), args_text(args, OPT_CASE, NULL),
                         args_has(args, OPT_OFFLINE)};
    if (args->operands.len > 1 && str_eq(choice.file, "-"))
        stop_usage("standard input can serve only one puzzle");
    if (!choice.name || str_eq(choice.name, OWN_CASE) || args_has(args, OPT_ALL)) return choice;
    vec_each(variants, &puzzles) {
        Error error;
        if (!choose_named_case(&context->workspace, variants->items, choice.name, &(Case){0},
                               &error))
            stop_usage("%s", error.message);
    }
    return choice;
}

Case solving_case(const Context *context, const Module *module) {
    Module copy = *module;
    CaseChoice choice = solving_case_choice(context, (Puzzles){&(Modules){&copy, 1, 1}, 1, 1});
    Case chosen;
    Error error;
    if (!choose_case(&context->workspace, module, choice, &chosen, &error)) stop(&error);
    return chosen;
}

Build solving_build(const Context *context, const Module *module, BuildKind kind) {
    Build build = compile_module(&context->workspace, module, kind);
    if (build.program) return build;
    if (build.log) say("%s", build.log);
    stop(&build.error);
}
