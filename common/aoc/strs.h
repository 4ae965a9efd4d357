#include "str.h" // Version 1.0 had this header.
