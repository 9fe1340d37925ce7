/* The run-length format that Golly and LifeWiki use. */
#pragma once

#include "core/pattern/format.h"

Sign rle_recognise(const char *line, bool is_first);
bool rle_read(Loader *loader);
