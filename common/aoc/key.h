#include "internal/key.h" // Version 1.0 installed that header under this name.
#include "str.h"
