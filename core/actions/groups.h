/* The parts of the table of actions. Each ends in a row without a name. */
#pragma once

#include "core/session/action.h"

extern const Action file_actions[], edit_actions[], rule_actions[], play_actions[];

static inline World *call_world(const Call *call)
{
    return game_board(call->game)->pattern.world;
}
