// Works with the names of files. A result is either on the arena or a part of an argument.
#pragma once

#include <aoc/str.h>

// `name` inside `folder`; or `name` itself if it is absolute.
const char *path_join(const char *folder, const char *name);
const char *path_parent(const char *path);
const char *path_name(const char *path);

// The working directory, and a path as seen from there.
const char *path_current(void);
const char *path_absolute(const char *path);

// The path with its links resolved, or as it is if the file does not exist.
const char *path_resolved(const char *path);

// What follows `folder` in `path`, or NULL if it is not inside.
const char *path_within(const char *folder, const char *path);

// The path as messages show it: relative to the working directory if it lies inside that.
const char *path_shown(const char *path);

// Removes ":LINE" or ":LINE:COLUMN" from the end of `*place`, or returns false if it is not there.
bool path_split_line(Str *place, int64_t *line);

// The running program, with links resolved.
const char *path_of_self(void);

// Where the shell would find a program, or NULL.
const char *path_of_program(const char *name);

// The user's folders. Each of the first four is aoc's own, by the XDG rules, and may not exist yet.
const char *path_cache(void);
const char *path_config(void);
const char *path_data(void);
const char *path_state(void);
const char *path_home(void);

// $TMPDIR if that is a folder, and otherwise /tmp.
const char *path_temporary(void);
