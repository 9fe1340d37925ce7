#include "theme.h"

const Theme dark_theme = {
    .backdrop = 0x0E1116,
    .panel = 0x171B22,
    .popup = 0x232934,
    .border = 0x2E3542,
    .well = 0x12161C,
    .control = 0x232934,
    .hovered = 0x2F3746,
    .pressed = 0x1B2029,
    .chosen = 0x33415C,
    .text = 0xE6E9EF,
    .muted = 0x8E97A8,
    .disabled = 0x535C6B,
    .accent = 0x4C9AFF,
    .on_accent = 0x0B1220,
    .success = 0x2FBF8F,
    .warning = 0xE6A23C,
    .danger = 0xF2706B,
    .board = 0x12161C,
    .grid_line = 0x1B2028,
};
