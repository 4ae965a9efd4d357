#include "exec/request.h"

#include <stdlib.h>
#include <sys/resource.h>

#include "base/machine.h"
#include "base/text.h"

static void add_number(Words *variables, const char *name, int64_t value) {
    vec_push(variables, text_format("%s=%lld", name, (long long)value));
}

// The user's own options come last, so that they override ours.
static void add_options(Words *variables, const char *name, const char *options) {
    vec_push(variables, text_format("%s=%s:%.*s", name, options, STR_ARG(str_of(getenv(name)))));
}

static void add_task(Words *variables, const Task *task) {
    add_number(variables, ASK_TASK, task->kind);
    switch (task->kind) {
    case TASK_RUN:
        add_number(variables, ASK_PARTS, task->run.parts);
        add_number(variables, ASK_PEAKS, task->run.peaks);
        break;
    case TASK_SAMPLE:
    case TASK_REPEAT:
        add_number(variables, ASK_PARTS, task->sample.parts);
        add_number(variables, ASK_BUDGET, task->sample.budget_ns);
        // Restoring statics would undo lazy binding, and each sample would pay for it again.
        add_number(variables, "LD_BIND_NOW", 1);
        break;
    case TASK_GENERATE:
        add_number(variables, ASK_SEED, task->generate.seed);
        add_number(variables, ASK_SIZE, task->generate.size);
        break;
    case TASK_SHOW: break;
    }
}

Words request_variables(const Request *request) {
    Words variables = vec_copy(&request->variables); // the first of a name counts
    add_task(&variables, &request->task);
    add_number(&variables, ASK_SILENT, request->silent);
    add_number(&variables, ASK_PROFILE, request->profile);
    add_number(&variables, ASK_MEMORY, request->limits.memory);
    add_number(&variables, ASK_STACK, request_stack_bytes());
    add_number(&variables, ASK_PARAMS, request->params.len);
    for (ptrdiff_t i = 0; i < request->params.len; i++) {
        Param param = request->params.items[i];
        vec_push(&variables, text_format(ASK_PARAMS "_%td=%s=%s", i, param.name, param.value));
    }
    if (request->sanitized) {
        add_number(&variables, ASK_BACKTRACE, 1);
        add_options(&variables, "ASAN_OPTIONS", SANITIZER_OPTIONS);
        add_options(&variables, "UBSAN_OPTIONS", "print_stacktrace=1");
    }
    return variables;
}

int64_t request_stack_bytes(void) {
    int64_t mib = machine_memory() / 4 >> 20; // a thread's stack must be a whole number of pages
    return (mib < 1024 ? mib : 1024) << 20;
}

uint64_t request_set_stack(uint64_t bytes) {
    struct rlimit limit = {0};
    getrlimit(RLIMIT_STACK, &limit);
    uint64_t before = limit.rlim_cur;
    limit.rlim_cur = bytes < limit.rlim_max ? bytes : limit.rlim_max;
    setrlimit(RLIMIT_STACK, &limit);
    return before;
}
