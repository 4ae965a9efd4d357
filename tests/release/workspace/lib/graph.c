#include "graph.h"

void graph_add(Graph *graph, int from, int to) { graph->edges += from != to; }
int parse_monkey(const char *line) { return line[0]; }
int warn(int level) { return level + 1; }
