/* The window's life: opening, events, pictures and the end. */
#pragma once

#include "frontend/window/shell/shell.h"

/* Start from zeroes, with the launch's options and library. It reads the settings, and asks for the
 * first boards. window_close follows even a failure. */
bool window_open(Shell *shell, Error *error);

/* Unsaved work is kept for the next window, unless the player has quit. */
void window_close(Shell *shell);

/* Takes what the games and the other threads have to say. */
void window_collect_news(Shell *shell);

/* Whether an answer that the next key or click may depend on is about to come. */
bool window_is_behind(Shell *shell);

/* Takes one event from SDL. */
void window_handle(Shell *shell, const SDL_Event *event);
void window_draw(Shell *shell);
