// The user's contact address. The site's author asks for one in the User-Agent, so that he can
// reach the owner of a tool that misbehaves.
#pragma once

#include <aoc/str.h>

#include "base/error.h"

// The user's setting, else the build option, else "".
bool contact_load(const char **contact, Error *error);

bool contact_save(Str contact, Error *error);

// Why a text cannot go in a header, or NULL.
const char *contact_fault(Str contact);

// The User-Agent header: the tool, its version and the contact.
bool contact_user_agent(const char **user_agent, Error *error);
