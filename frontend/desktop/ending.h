/* The ways in which a window is ended when there is nobody to answer a question. */
#pragma once

#include <stdbool.h>

/* Call this once, on the window's thread, before SDL starts. From then on:
 *
 * - SIGTERM, SIGHUP and SIGINT make `ending_is_due` true, and call `wake_window`. The last two stay
 *   ignored if they were, as under nohup. Only a second SIGINT ends the process at once.
 *
 * - When the X display is lost or refuses a request, or Windows ends the session, `save_work` is
 * called, once, and then the process ends. The window's thread is inside some call to SDL then and
 * stays there, so `save_work` may use what that thread owns, but must not call SDL. That can be as
 * early as SDL_Init and as late as SDL_Quit. Other threads go on, if they use wake.h. */
void ending_watch(void (*save_work)(void *context), void *context);

bool ending_is_due(void);
