// Files that are being written, and will be renamed once they are whole. A kill can leave one
// behind, so the next aoc that writes in the same folder removes it.
#pragma once

// Creates one in a folder and returns its descriptor, or -1 with errno set. The file is safe from
// removal for as long as the descriptor is open.
int unfinished_create(const char *folder, const char **path);
