// How the site's author can reach whoever makes the requests. He asks for it in the User-Agent.
#pragma once

#include <aoc/str.h>

#include "base/error.h"

// The user's setting, else the build option, else "".
bool contact_load(const char **contact, Error *error);

bool contact_save(Str contact, Error *error);

// Why a text cannot go in a header, or NULL.
const char *contact_fault(Str contact);

// The tool, its version and the contact.
bool contact_user_agent(const char **user_agent, Error *error);
