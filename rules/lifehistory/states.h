/* The states of History and Super rules. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* The odd states are the live ones. Super has History's states, and more. */
enum { EMPTY, LIVE, TRACE, MARKED_LIVE, MARK, START, WALL, HISTORY_STATES };
enum { GATE_LIVE = HISTORY_STATES, GATE, SECOND_LIVE, SECOND_TRACE, THIRD_LIVE, THIRD_TRACE };
enum { TRACELESS = 13 }; /* like every odd state above it; the even ones are labels */
enum { VANISHING = 14, REMOVABLE = 16, LABEL_A = 18, LABEL_B = 20, LABEL_C = 22, HIDDEN = 24 };
enum { SUPER_STATES = 26 };

extern const char *const state_names[SUPER_STATES];
extern const uint32_t history_colors[HISTORY_STATES], super_colors[SUPER_STATES];

/* The next state of the middle cell, given whether it would be alive under the two-state rule.
 * `neighbourhood` has a bit for each cell that the rule takes for a neighbour. */
uint8_t states_next(const uint8_t cells[9], int neighbourhood, bool lives);
