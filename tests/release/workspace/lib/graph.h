// A user's own library, with the names that anyone would choose.
#pragma once

typedef struct {
    int edges;
} Graph;

void graph_add(Graph *graph, int from, int to);
int parse_monkey(const char *line);
int warn(int level);
