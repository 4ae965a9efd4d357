// `aoc leaderboard`: choosing a private leaderboard, getting it, and remembering it for next time.
#pragma once

#include "page/standings.h"
#include "workspace/workspace.h"

typedef struct {
    BoardLink link;   // zeroed for the leaderboard that was shown last
    int year;         // one that the user has asked for, or 0
    int default_year; // the workspace's
    int day;          // one that must have unlocked, or 0
    bool offline;
} LeaderboardOptions;

typedef struct {
    int64_t id;
    int year;
    Leaderboard members;
    int64_t age_s; // how old the reply is, or -1 if it has just come
} LoadedBoard;

bool leaderboard_load(const Workspace *workspace, LeaderboardOptions options, LoadedBoard *board,
                      Error *error);
