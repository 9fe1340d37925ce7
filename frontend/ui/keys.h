/* What a key means to a shortcut, on any layout. */
#pragma once

#include <SDL_keyboard.h>

enum { MOD_CTRL = 1, MOD_SHIFT = 2, MOD_ALT = 4 };

int keys_modifiers(SDL_Keysym pressed);

/* The key's own symbol, or one that stands in for what the layout lacks. SDLK_UNKNOWN for a key
 * that is the desktop's, with Super, or that only types, with AltGr. */
SDL_Keycode keys_meaning(SDL_Keysym pressed);
