#include "solve/debug.h"

#include "base/file.h"
#include "base/hash.h"
#include "base/path.h"
#include "base/say.h"
#include "base/text.h"
#include "exec/sanitizer.h"
#include "exec/scratch.h"
#include "solve/attempt.h"

// A fast day ends before perf has seen it, so it is repeated for this long.
enum { PROFILE_NS = 2000000000 };

const char *const TOOL_NAMES[TOOL_COUNT] = {"gdb", "lldb", "valgrind", "perf"};

BuildKind debug_build_kind(Tool tool) { return tool == TOOL_PERF ? BUILD_FAST : BUILD_DEBUG; }

static bool record_profile(const char *program, Words args, Process *report, Error *error) {
    const char *data = text_format("%s.perf", program);
    Process record = {.variables = report->variables, .folder = report->folder, .foreground = true};
    words_add(&record.argv, "perf", "record", "--quiet", "-o", data, "--", program);
    words_extend(&record.argv, args);
    if (!process_start(&record, error)) return false;
    if (process_wait(&record) != 0)
        say_warning("perf or the day failed, so the profile may be empty");
    words_add(&report->argv, "report", "-i", data);
    return true;
}

// Some packages of lldb cannot load their own Python, and would fail on every line of the script.
static void add_lldb_arguments(Words *argv, const char *scripts) {
    Words probe = {0};
    words_add(&probe, "lldb", "--batch", "-Q", "-o", "script print(lldb.SBValue)");
    words_add(argv, "-O", "settings set target.process.stop-on-exec false", "-O",
              "settings set target.process.thread.step-avoid-regexp ^(std::|aoc_)");
    if (str_contains(process_output(probe), "class"))
        words_add(argv, "-O", text_format("command script import \"%s/aoc_lldb.py\"", scripts));
    else
        say_warning("this lldb has no working Python, so it shows a Str or a grid as a struct");
    words_add(argv, "--");
}

bool debug_prepare(const Workspace *workspace, const Build *build, const Case *input_case,
                   const SolveOptions *options, Tool tool, Process *process, Error *error) {
    Task task = tool == TOOL_PERF ? (Task){TASK_REPEAT, .sample = {options->parts, PROFILE_NS}}
                                  : (Task){TASK_RUN, .run = {options->parts}};
    // Of a program for each part, the first one that was asked for is debugged.
    int part = options->parts == 2 || !module_program(&build->module, 1) ? 2 : 1;
    const Program *program = module_program(&build->module, part);
    if (!program || program->command.len > 0)
        return error_set(error, EXIT_USAGE, "part %d has no C or C++ program to debug", part);
    build = build_of_part(build, part);
    if (!build->program) *error = build->error;
    Scratch scratch;
    Str text = case_input_for(input_case, program->raw);
    if (!build->program || !scratch_open(program, text, &scratch, error)) return false;
    scratch_hand_over(&scratch);
    Request request = attempt_request(workspace, build, input_case, options, task);
    *process = (Process){.variables = request_variables(&request), .folder = scratch.folder};
    // A debugger starts the day many times, so the decoded input has to be in a file.
    const char *input = text_format("%s.%s.txt", build->program, hash_hex(text));
    if (!file_write_private(input, text, error)) return false;
    words_add(&process->variables, text_format(ASK_INPUT "=%s", input));
    request_set_stack((uint64_t)request_stack_bytes());

    Words *argv = &process->argv;
    vec_push(argv, TOOL_NAMES[tool]);
    if (tool == TOOL_PERF) return record_profile(build->program, scratch.argv, process, error);
    const char *scripts = path_join(workspace->resources, "runner/harness");
    if (tool == TOOL_GDB)
        words_add(argv, "--quiet", "-ix", path_join(scripts, "aoc_gdb.py"), "--args");
    if (tool == TOOL_LLDB) add_lldb_arguments(argv, scripts);
    if (tool == TOOL_VALGRIND)
        words_add(argv, "--quiet", "--trace-children=yes", "--error-exitcode=1",
                  "--max-stackframe=1000000000",
                  sanitizer_valgrind_suppressions(workspace->resources),
                  text_format("--main-stacksize=%lld", (long long)request_stack_bytes()));
    vec_push(argv, build->program);
    words_extend(argv, scratch.argv);
    words_add(&process->variables, ASK_NO_FORK "=1", ASK_BACKTRACE "=1",
              "PYTHONDONTWRITEBYTECODE=1");
    return true;
}
