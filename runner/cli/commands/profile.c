#include "solve/profile.h"

#include <math.h>
#include <strings.h>

#include "base/file.h"
#include "base/say.h"
#include "base/units.h"
#include "cli/commands.h"
#include "cli/solving.h"
#include "cli/stop.h"
#include "report/profile.h"
#include "report/remarks.h"

static const char *svg_path(const Args *args) {
    const char *path = args_text(args, OPT_SVG, NULL), *suffix = path ? strrchr(path, '.') : NULL;
    // A mistake such as `--svg input.txt` must not cost the file.
    if (path && (!suffix || strcasecmp(suffix, ".svg") != 0))
        stop_usage("--svg needs the name of a file that ends in .svg, not '%s'", path);
    Error error;
    if (path && !file_check_writable(path, &error)) stop(&error);
    return path;
}

static int profile(const Args *args) {
    const char *svg = svg_path(args);
    Context context = select_context(args);
    SolveOptions options = solving_options(&context);
    const Module *module = select_module(&context);
    Case input_case = solving_case(&context, module);
    Build build = solving_build(&context, module, BUILD_FAST);

    Profile taken;
    Result result;
    Error error;
    if (!profile_take(&context.workspace, &build, &input_case, options, &taken, &result, &error))
        stop(&error);
    Results results = {&result, 1};
    bool is_telling = taken.ticks > 1 || (taken.ticks > 0 && !result_failed(&result));
    if (is_telling) {
        profile_print(&taken);
        // This is the worst case, of a share near a half, and holds 19 times in 20.
        say("%s of the processor's time. A share may be off by %.0f points.",
            units_count(taken.ticks, "sample"), ceil(98 / sqrt((double)taken.ticks)));
        if (taken.obstacle) say_warning("%s", taken.obstacle);
    } else if (!result_failed(&result)) {
        say("%s took too little of the processor's time to be seen.", puzzle_id_text(module->id));
    }
    remarks_say_warnings(results_warnings(results));
    remarks_say_wrong(results);
    remarks_say(results, true);
    if (svg && is_telling) {
        if (!file_write(svg, profile_flame_graph(&taken, puzzle_id_text(module->id)), &error))
            stop(&error);
        say("wrote %s", svg);
    }
    return (int)results_exit_status(results);
}

const Command command_profile = {
    .name = "profile",
    .operands = "[PUZZLE]",
    .most_operands = 1,
    .summary = "show which lines of a day take its time and memory",
    .description = "Lists your own lines by their share of the time, with how much of that is\n"
                   "spent inside the toolkit, and the memory that each took. A short day is\n"
                   "repeated until the shares are steady. After Ctrl-C or --timeout, it shows\n"
                   "what it has seen so far.",
    .options = (const Option[]){{OPT_SVG, "FILE.svg", "also draw a flame graph"},
                                OPTION_YEAR,
                                OPTION_PART,
                                OPTION_INPUT,
                                OPTION_CASE,
                                OPTION_VARIANT,
                                OPTION_PARAM,
                                OPTION_TIMEOUT,
                                OPTION_MEMORY,
                                OPTION_OFFLINE,
                                {0}},
    .run = profile,
};
