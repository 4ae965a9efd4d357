#include "solve/debug.h"

#include "base/path.h"
#include "base/say.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/solving.h"
#include "cli/stop.h"
#include "report/remarks.h"

static Tool choose_tool(const Args *args) {
    const char *name = args_text(
        args, OPT_TOOL, path_of_program("gdb") || !path_of_program("lldb") ? "gdb" : "lldb");
    for (Tool tool = 0; tool < TOOL_COUNT; tool++) {
        if (!str_eq(name, TOOL_NAMES[tool])) continue;
        if (path_of_program(name)) return tool;
        stop(&(Error){EXIT_FAILED, text_format("%s is not installed", name)});
    }
    Words names = {0};
    words_add_array(&names, TOOL_NAMES, TOOL_COUNT);
    stop_usage("--tool is one of %s, not '%s'%s", words_join(names, ", "), name,
               words_hint(names, name));
}

static int debug(const Args *args) {
    if (str_eq(args_text(args, OPT_INPUT, NULL), "-"))
        stop_usage("a debugger needs standard input itself: give --input a file");
    Tool tool = choose_tool(args);
    Context context = select_context(args);
    SolveOptions options = solving_options(&context);
    const Module *module = select_module(&context);
    Case input_case = solving_case(&context, module);
    Build build = solving_build(&context, module, debug_build_kind(tool));
    remarks_say_warnings(build.warnings);

    Process process;
    Error error;
    if (!debug_prepare(&context.workspace, &build, &input_case, &options, tool, &process, &error))
        stop(&error);
    if (tool == TOOL_GDB || tool == TOOL_LLDB)
        say("'run' starts %s on %s; 'b part1' first stops it there.", puzzle_id_text(module->id),
            path_shown(input_case.path));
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
    .options = (const Option[]){{OPT_TOOL, "gdb|lldb|valgrind|perf", "the tool to open"},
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
