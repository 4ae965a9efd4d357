// The game of dice.c and its variants, as in 2021/21.
#pragma once

#include <stdint.h>

enum { GOAL = 21, FIELDS = 10 };

// In how many ways three dice give each sum from 3 to 9.
static const int ROLLS[] = {1, 3, 6, 7, 6, 3, 1};

typedef struct {
    int64_t mine, theirs;
} Wins;
