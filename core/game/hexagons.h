/* Turning cells on the hexagonal lattice, where a turn is a sixth of a circle. */
#pragma once

#include "core/game/clip.h"
#include "core/world/region.h"

/* The cells of an area, turned right or left or flipped as they look on the screen, as a clip that
 * has its middle where the area has. Its area is just around the cells. */
bool hexagons_turn(const World *world, Area area, Turn turn, Clip *clip, Task *task);
