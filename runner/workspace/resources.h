// What is shipped with the runner. It is found from where the executable is, so that a build
// folder works, and an installation works under any prefix.
#pragma once

// The folder that holds common/, runner/harness/, days/ and inputs/.
const char *resources_folder(void);

// The path of a helper program, such as aoc-site.
const char *resources_program(const char *name);
