#include "internal/argument.h" // Version 1.0 had this header.
