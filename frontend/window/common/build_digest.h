/* What the compiler has said, in a form that suits the window. */
#pragma once

#include "core/runtime/watcher.h"

/* Up to `limit` of the lines that hold `wanted`. */
void build_digest(const BuildReport *report, const char *wanted, int limit, char *text,
                  size_t size);
