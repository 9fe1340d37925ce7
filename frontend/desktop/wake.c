#include "frontend/desktop/wake.h"

#include "core/os/thread.h"

#include <SDL.h>
#include <stdatomic.h>

static SDL_sem *_Atomic bell; /* never freed, since it may be rung at any time */
static atomic_bool has_rung, is_stopping;
static Thread *relay;

static void pass_on_wakes(void *unused)
{
    (void)unused;
    while (!is_stopping) {
        if (atomic_exchange(&has_rung, false))
            SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
        SDL_SemWait(bell);
    }
}

bool wake_start(Error *error)
{
    is_stopping = false;
    if (!bell)
        bell = SDL_CreateSemaphore(0);
    relay = bell ? thread_start(pass_on_wakes, NULL) : NULL;
    return relay || fail(error, "cannot start a thread");
}

void wake_stop(void)
{
    if (!relay)
        return;
    is_stopping = true;
    SDL_SemPost(bell);
    thread_join(relay);
    relay = NULL;
}

void wake_window(void *unused)
{
    (void)unused;
    if (!atomic_exchange(&has_rung, true) && bell)
        SDL_SemPost(bell);
}
