/* Reading gzip. */
#pragma once

#include "core/text/stream.h"

/* What a stream unpacks to if it is gzipped, and otherwise the stream itself. Takes it over, even
 * on failure. */
Stream *gzip_unpack(Stream *packed, Error *error);
