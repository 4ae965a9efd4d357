#include "internal/table.h" // Version 1.0 installed that header under this name.
#include "vec.h"
