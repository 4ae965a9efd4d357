#include "base/path.h"
#include "base/process.h"
#include "base/say.h"
#include "cli/choose_case.h"
#include "cli/commands.h"
#include "cli/solve.h"
#include "cli/stop.h"

enum { PROFILE_NS = 2000000000 };

static const char *choose_tool(const Args *args) {
    Words tools = {0};
    words_add(&tools, "gdb", "lldb", "valgrind", "perf");
    const char *tool = args_text(
        args, "tool", path_of_program("gdb") || !path_of_program("lldb") ? "gdb" : "lldb");
    if (!words_contain(tools, tool))
        stop_usage("--tool is one of %s, not '%s'%s", words_join(tools, ", "), tool,
                   words_hint(tools, tool));
    if (!path_of_program(tool))
        stop(&(Error){EXIT_FAILED, str_format("%s is not installed", tool).data});
    return tool;
}

// A fast day ends before perf has seen it, so it is repeated as in a benchmark.
static Words record_profile(Request request, const char *input) {
    const char *data = str_format("%s.perf", request.program).data;
    request.task = TASK_SAMPLE;
    request.budget_ns = PROFILE_NS;
    Process record = {.variables = request_variables(&request), .foreground = true};
    words_add(&record.variables, input);
    words_add(&record.argv, "perf", "record", "--quiet", "-o", data, "--", request.program);
    Error error;
    if (!process_start(&record, &error)) stop(&error);
    if (process_wait(&record) != 0)
        say_warning("perf or the day failed, so the profile may be empty");
    Words report = {0};
    words_add(&report, "perf", "report", "-i", data);
    return report;
}

static int debug(const Args *args) {
    if (str_eq(args_text(args, "input", NULL), "-"))
        stop_usage("a debugger needs standard input itself: give --input a file");
    const char *tool = choose_tool(args);
    Context context = select_context(args);
    SolveOptions options = solve_options(&context, false);
    const Module *module = select_module(&context);
    Case subject;
    Error error;
    if (!choose_case(&context, module, &subject, &error)) stop(&error);

    const char *program =
        solve_program(&context, module, str_eq(tool, "perf") ? BUILD_FAST : BUILD_DEBUG);
    Request request = solve_request(&context, module, &subject, &options, program);
    const char *input = str_format(ASK_INPUT "=%s", path_absolute(subject.path)).data;
    Process process = {.variables = request_variables(&request)};
    words_add(&process.variables, input, ASK_NO_FORK "=1", ASK_BACKTRACE "=1");
    request_set_stack((uint64_t)request_stack_bytes());

    Words *argv = &process.argv;
    if (str_eq(tool, "gdb")) words_add(argv, tool, "--quiet", "--args", program);
    if (str_eq(tool, "lldb"))
        words_add(argv, tool, "-O", "settings set target.process.stop-on-exec false", "--",
                  program);
    if (str_eq(tool, "valgrind"))
        words_add(argv, tool, "--quiet", "--trace-children=yes", "--error-exitcode=1",
                  "--max-stackframe=1000000000",
                  str_format("--main-stacksize=%lld", (long long)request_stack_bytes()).data,
                  program);
    if (str_eq(tool, "perf")) *argv = record_profile(request, input);
    if (str_ends(tool, "db"))
        say("'run' starts %s on %s; 'b part1' first stops it there.", puzzle_id_text(module->id),
            path_shown(subject.path));
    process_replace(&process, &error);
    stop(&error);
}

const Command command_debug = {
    .name = "debug",
    .operands = "[PUZZLE]",
    .most_operands = 1,
    .summary = "open a debugger or a profiler on a day",
    .description =
        "Builds the day without optimisation and opens gdb, or else lldb, on it with its\n"
        "input and parameters; or runs it under valgrind. For perf it repeats the\n"
        "optimised day for up to two seconds and opens the profile.",
    .options = (const Option[]){{"tool", "NAME", "gdb, lldb, valgrind or perf"},
                                OPTION_YEAR,
                                OPTION_PART,
                                OPTION_INPUT,
                                OPTION_CASE,
                                OPTION_VARIANT,
                                OPTION_PARAM,
                                OPTION_OFFLINE,
                                {0}},
    .run = debug,
};
