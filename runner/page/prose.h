// Reads a puzzle's text from its HTML.
#pragma once

#include "model/prose.h"
#include "page/html.h"

Prose prose_of(const Html *article);
