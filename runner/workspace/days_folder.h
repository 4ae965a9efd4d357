// Discovery of the days in a days/ folder, whose names say which puzzle and variant they solve.
#pragma once

#include "workspace/catalogue.h"

// Adds a module for each, except for the files of programs that the catalogue has already. A day
// outside a year's folder gets year 0. The years' folders are skipped unless `with_years` is set.
void days_folder_discover(const char *folder, bool bundled, bool with_years, Catalogue *catalogue);
