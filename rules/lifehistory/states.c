/* What the states are called, how they look, and what becomes of them. */
#include "states.h"

const char *const state_names[SUPER_STATES] = {
    "Empty",
    "Live",
    "Trace",
    "Marked",
    "Mark",
    "Start",
    "Wall",
    "Live on a gate",
    "Gate",
    "Live 2",
    "Trace 2",
    "Live 3",
    "Trace 3",
    "Traceless 1",
    "Vanishing label",
    "Traceless 2",
    "Removable label",
    "Traceless 3",
    "Label A",
    "Traceless 4",
    "Label B",
    "Traceless 5",
    "Label C",
    "Traceless 6",
    "Hidden label",
    "Traceless 7",
};

/* Those of Golly and LifeViewer: people speak of these states by their colours. */
const uint32_t history_colors[HISTORY_STATES] = {
    0, 0x00FF00, 0x000080, 0xD8FFD8, 0xFF0000, 0xFFFF00, 0x606060,
};

const uint32_t super_colors[SUPER_STATES] = {
    0,        0x00FF00, 0x0000A0, 0xFFD8FF, 0xFF0000, 0xFFFF00, 0x606060, 0xFF69B4, 0x800080,
    0x00BFFF, 0x004080, 0x40E0D0, 0x008040, 0xFFFFFF, 0xFF6347, 0xFA8072, 0xDB7093, 0xFFA500,
    0xF5DEB3, 0x00FFFF, 0xC0C0C0, 0xC0FF80, 0xFFB6C1, 0x00FF7F, 0x010101, 0xFF007F,
};

/* A set of states has a bit for each. */
#define SET(state) (UINT32_C(1) << (state))
#define LIVE_STATES UINT32_C(0xAAAAAAAA)
#define TRACELESS_STATES (LIVE_STATES & ~(SET(TRACELESS) - 1))

static uint8_t after_death(uint8_t self)
{
    return self >= TRACELESS ? EMPTY : self == START ? MARK : (uint8_t)(self + 1);
}

/* Parents that agree on a state from SECOND_LIVE up hand it on. One that stands on a mark or a
 * gate has lost its own state, and so in some cases leaves the choice to the others. */
static uint8_t after_birth(uint8_t self, uint32_t parents)
{
    if (self == MARK || self == GATE)
        return self - 1;
    if (self == WALL)
        return WALL;
    if (parents < SET(GATE_LIVE))
        return LIVE;
    uint8_t highest = (uint8_t)(31 - __builtin_clz(parents));
    uint32_t others = parents & ~SET(highest);
    if (highest >= SECOND_LIVE &&
        (!others || others == SET(highest >= TRACELESS ? MARKED_LIVE : GATE_LIVE)))
        return highest;
    return parents & ~(TRACELESS_STATES | SET(GATE_LIVE)) ? LIVE : TRACELESS;
}

static uint8_t after_waiting(uint8_t self, uint32_t beside)
{
    switch (self) {
    case VANISHING:
        return EMPTY;
    case REMOVABLE:
        return beside & (LIVE_STATES | SET(VANISHING)) ? VANISHING : self;
    case LABEL_A:
        return beside & SET(LABEL_C) ? LABEL_C : self;
    case LABEL_B:
        return beside & SET(LABEL_A) ? LABEL_A : self;
    case LABEL_C:
        return beside & SET(LABEL_B) ? LABEL_B : self;
    case HIDDEN:
        return beside & (LIVE_STATES | SET(VANISHING) | SET(LABEL_A)) ? LABEL_A : self;
    default:
        return self;
    }
}

uint8_t states_next(const uint8_t cells[9], int neighbourhood, bool lives)
{
    uint8_t self = cells[4];
    uint32_t beside = 0;
    for (int i = 0; i < 9; i++)
        beside |= (uint32_t)(neighbourhood >> i & 1) << cells[i];
    if (beside & SET(WALL) && (self == GATE_LIVE || self == GATE || self >= TRACELESS))
        return EMPTY;
    if (self % 2)
        return lives && !(beside & SET(WALL)) ? self : after_death(self);
    return lives ? after_birth(self, beside & LIVE_STATES) : after_waiting(self, beside);
}
