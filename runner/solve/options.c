#include "solve/options.h"

#include "base/machine.h"

enum { BOUNDED_SECONDS = 60 };

SolveOptions solve_options_default(const Workspace *workspace) {
    int64_t memory_mib = workspace->memory_mib ? workspace->memory_mib : machine_memory() / 2 >> 20;
    return (SolveOptions){BOTH_PARTS, .build = BUILD_CHECKED, .limits.memory = memory_mib << 20};
}

SolveOptions solve_options_bounded(const Workspace *workspace, SolveOptions options) {
    if (!options.timeout_is_chosen)
        options.limits.timeout =
            workspace->timeout_s ? (double)workspace->timeout_s : BOUNDED_SECONDS;
    return options;
}
