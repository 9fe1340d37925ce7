/* A picture that carries no pattern, read as cells: dark is alive, or in a rule of shades, high. */
#pragma once

#include "core/pattern/contents.h"
#include "core/pattern/load_options.h"
#include "core/text/stream.h"

/* `name` is for messages. */
bool pixels_load(const char *name, Stream *png, const LoadOptions *options, Pattern *pattern,
                 Task *task);
