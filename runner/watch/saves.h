// Notices the saves that concern a watched day, however an editor saves.
//
// Files are polled, which works on every system. Where the system also reports changes in folders,
// such a report only makes the next poll come at once.
#pragma once

#include "base/file.h"
#include "workspace/modules.h"

typedef struct {
    int year;              // the one that a bare day number means
    bool only_that_year;   // ignore the days of other years
    const PuzzleId *named; // or NULL, to follow whichever day is edited
    const char *file;      // the input, if it is a file that is no case; or NULL
    const char *case_name; // the input, if it is a case other than the user's own; or NULL
} SavesOptions;

typedef struct {
    const char *path;
    FileStamp stamp;
} Polled;

typedef Vec(Polled) PolledFiles;

typedef struct {
    Workspace workspace;
    SavesOptions options;
    PolledFiles sources; // aoc.ini, the real input, and the day's sources as discovery found them
    PolledFiles cases;   // the examples, and each .ini: aoc writes to these too
    PolledFiles inputs;  // whatever else the build read
    PolledFiles hints;   // folders and other days: if one changes, the lists are made again
    ptrdiff_t next_case, next_hint; // these lists may be long, so a poll takes only some of each
    int64_t since_ns;
    int reports; // a descriptor that becomes readable when a folder changes, or -1
} Saves;

// The longest time that should pass between two polls.
enum { SAVES_POLL_MS = 40 };

// Waits until no file is changing. Saves count from then on. `reports` is from
// system_folder_reports(), and may serve many of these in turn.
Saves saves_start(const Workspace *workspace, SavesOptions options, int reports);

// Also watches these files, which a build that began after saves_start() read or looked for.
void saves_add_inputs(Saves *saves, Words paths);

// Whether anything has been saved.
bool saves_poll(Saves *saves);

// Ignores the changes to the cases so far. Call it after aoc itself has written to them.
void saves_accept_cases(Saves *saves);
