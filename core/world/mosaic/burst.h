/* Stepping a mosaic. */
#pragma once

#include "core/world/mosaic/mosaic.h"

/* Plays at least one generation and at most `wanted`, and returns how many. That is all of them if
 * every chip sleeps, and otherwise at most CHIP_BURST. After a failure, which gives 0, the cells
 * may have moved on, and must be cleared before it is used again. */
int64_t mosaic_burst(Mosaic *mosaic, int64_t wanted, Error *error);
