#include "frontend/window/shell/loop.h"

#include "core/os/system.h"
#include "frontend/desktop/ending.h"
#include "frontend/window/shell/window.h"

#include <SDL.h>
#include <math.h>

#define FILE_CHECK_SECONDS 0.25
#define MIN_DRAW_SECONDS 0.008
#define MAX_HANDLING_SECONDS 0.02
#define MAX_HOLDING_SECONDS 1.0

/* A key or a click that comes hard on the heels of another means the window as that one leaves it:
 * Ctrl+V and then a turn, or Step and then Undo. So it is held back, and all events after it with
 * it, until the answer has come. Drawing goes on meanwhile. */
typedef struct {
    SDL_Event event;
    bool is_held;
    double behind_since; /* 0 while the window is not behind */
} NextEvent;

static bool must_wait(Shell *shell, NextEvent *next)
{
    Uint32 type = next->event.type;
    double now = system_clock();
    if (!window_is_behind(shell))
        next->behind_since = 0;
    else if (next->behind_since == 0 && (type == SDL_KEYDOWN || type == SDL_MOUSEBUTTONDOWN))
        next->behind_since = now;
    return (type == SDL_KEYDOWN || type == SDL_MOUSEBUTTONDOWN) && next->behind_since != 0 &&
           now < next->behind_since + MAX_HOLDING_SECONDS;
}

/* Sleeps until an event or the deadline. True if the picture may have changed. */
static bool handle_events(Shell *shell, NextEvent *next, double deadline)
{
    if (next->is_held) {
        SDL_Delay(1);
        window_collect_news(shell);
    } else if (!SDL_WaitEventTimeout(&next->event,
                                     (int)ceil(1000 * MAX(deadline - system_clock(), 0)))) {
        return false;
    }
    double stop = system_clock() + MAX_HANDLING_SECONDS;
    while (!(next->is_held = must_wait(shell, next))) {
        window_handle(shell, &next->event);
        if (system_clock() >= stop || !SDL_PollEvent(&next->event))
            break;
    }
    return true;
}

void loop_run(Shell *shell)
{
    NextEvent next = {0};
    double draw_at = system_clock(), drawn_at = 0, check_at = draw_at + FILE_CHECK_SECONDS;
    while (!shell->closing.is_window_done && !ending_is_due()) {
        if (handle_events(shell, &next, MIN(draw_at, check_at)))
            draw_at = MIN(draw_at, drawn_at + MIN_DRAW_SECONDS);
        double now = system_clock();
        if (now >= check_at) {
            live_config_check(&shell->config);
            check_at = now + FILE_CHECK_SECONDS;
        }
        if (now >= draw_at) {
            window_draw(shell);
            drawn_at = now;
            draw_at = shell->services.ui.wake_at > 0 ? shell->services.ui.wake_at : INFINITY;
        }
    }
}
