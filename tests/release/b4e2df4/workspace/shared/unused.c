// No program needs this file, and none could be linked with it.
int missing(void);
int unused(void) { return missing(); }
