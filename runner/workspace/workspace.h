// Where the user's things are, and what aoc.ini says.
#pragma once

#include "base/ini.h"
#include "base/words.h"
#include "workspace/program_settings.h"

typedef struct {
    const char *root;      // the folder with aoc.ini, or NULL outside any workspace
    const char *resources; // see resources_folder()
    const char *personal;  // where the user's files go: the root, or else their data folder
    Ini ini;               // empty outside any workspace

    // Settings, each 0 or empty if it is not set.
    int year;
    Words cflags, libs;
    int64_t timeout_s, memory_mib;
    bool no_checks;
    ProgramSections programs;
} Workspace;

// Finds the nearest aoc.ini upward that the user owns.
bool workspace_open(Workspace *workspace, Error *error);
bool workspace_open_at(const char *root, Workspace *workspace, Error *error);

// Sets a key under a [programs] heading: in this copy of the workspace alone, or in aoc.ini alone.
bool workspace_set(Workspace *workspace, const char *heading, ProgramKey key, const char *value,
                   Error *error);
bool workspace_store(const Workspace *workspace, const char *heading, ProgramKey key,
                     const char *value, Error *error);
