#include "frontend/ui/keys.h"

#include <stdbool.h>

int keys_modifiers(SDL_Keysym pressed)
{
    return (pressed.mod & KMOD_CTRL ? MOD_CTRL : 0) | (pressed.mod & KMOD_SHIFT ? MOD_SHIFT : 0) |
           (pressed.mod & KMOD_LALT ? MOD_ALT : 0);
}

/* What an American keyboard has in a place, if that is a character. Otherwise 0. */
static SDL_Keycode american_symbol(SDL_Scancode place)
{
    static const char symbols[] = "abcdefghijklmnopqrstuvwxyz1234567890\0\0\0\0\0-=[]\\\0;'`,./";
    bool is_listed = place >= SDL_SCANCODE_A && place <= SDL_SCANCODE_SLASH;
    return is_listed ? symbols[place - SDL_SCANCODE_A] : 0;
}

static SDL_Keycode keypad_meaning(SDL_Keysym pressed)
{
    static const char symbols[] = "/*-+\r1234567890.";
    static const SDL_Keycode unlocked[] = {SDLK_END,     SDLK_DOWN,   SDLK_PAGEDOWN, SDLK_LEFT,
                                           SDLK_UNKNOWN, SDLK_RIGHT,  SDLK_HOME,     SDLK_UP,
                                           SDLK_PAGEUP,  SDLK_INSERT, SDLK_DELETE};
    return pressed.scancode < SDL_SCANCODE_KP_1 || pressed.mod & KMOD_NUM
               ? symbols[pressed.scancode - SDL_SCANCODE_KP_DIVIDE]
               : unlocked[pressed.scancode - SDL_SCANCODE_KP_1];
}

/* A letter is itself wherever it lies, and so are the two signs that zoom: German has "+" in the
 * place of "]". */
static bool keeps_own_symbol(SDL_Keysym pressed)
{
    return (pressed.sym >= SDLK_a && pressed.sym <= SDLK_z) ||
           ((pressed.sym == SDLK_PLUS || pressed.sym == SDLK_MINUS) && !keys_modifiers(pressed));
}

/* A symbol that the layout has on no key, as Russian has no S and French no [ without AltGr, is
 * found in its American place. */
SDL_Keycode keys_meaning(SDL_Keysym pressed)
{
    SDL_Keycode american = american_symbol(pressed.scancode);
    if (pressed.mod & KMOD_GUI || (american && pressed.mod & (KMOD_RALT | KMOD_MODE)))
        return SDLK_UNKNOWN;
    if (pressed.scancode >= SDL_SCANCODE_KP_DIVIDE && pressed.scancode <= SDL_SCANCODE_KP_PERIOD)
        return keypad_meaning(pressed);
    bool is_lacking = american && SDL_GetScancodeFromKey(american) == SDL_SCANCODE_UNKNOWN;
    return is_lacking && !keeps_own_symbol(pressed) ? american : pressed.sym;
}
