#include "internal/each.h" // Version 1.0 installed that header under this name.
