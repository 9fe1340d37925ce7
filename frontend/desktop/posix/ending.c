#include "frontend/desktop/ending.h"

#include "frontend/desktop/wake.h"

#include <X11/Xlib.h>
#include <X11/Xproto.h>
#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static atomic_bool is_due;

static struct {
    void (*save_work)(void *context);
    void *context;
} last_act;

static void note_signal(int number)
{
    int cause = errno;
    if (number == SIGINT || number == SIGTERM || number == SIGHUP) {
        is_due = true;
        wake_window(NULL);
    }
    errno = cause;
}

static void catch_signal(int number, int flags)
{
    struct sigaction old, new = {.sa_handler = note_signal, .sa_flags = SA_RESTART | flags};
    if (sigaction(number, NULL, &old) == 0 && (old.sa_handler != SIG_IGN || number == SIGTERM))
        sigaction(number, &new, NULL);
}

/* Where Xlib would call exit. The thread that passes on wakes can get here too, but only with a
 * lock of SDL's that keeps the window's thread in its wait. */
static _Noreturn void save_and_end(const char *cause)
{
    static atomic_bool has_begun;
    if (atomic_exchange(&has_begun, true))
        for (;;)
            pause();
    last_act.save_work(last_act.context);
    fprintf(stderr, "life: %s\n", cause);
    _Exit(EXIT_FAILURE);
}

static int lose_display(Display *display)
{
    (void)display;
    save_and_end("the connection to the display was lost");
}

/* A message to a window that has gone is no harm. SDL sends them to a program that has died while
 * dragging, and to its own window when a wake is overtaken by closing. */
static int take_refusal(Display *display, XErrorEvent *refusal)
{
    char reason[200], cause[256];
    if (refusal->error_code == BadWindow && refusal->request_code == X_SendEvent)
        return 0;
    XGetErrorText(display, refusal->error_code, reason, sizeof reason);
    snprintf(cause, sizeof cause, "the display refused request %d: %s", refusal->request_code,
             reason);
    save_and_end(cause);
}

void ending_watch(void (*save_work)(void *context), void *context)
{
    last_act.save_work = save_work;
    last_act.context = context;
    XSetIOErrorHandler(lose_display);
    XSetErrorHandler(take_refusal);
    /* Logging out sends these more than once, and a second one must not cut the saving short. */
    catch_signal(SIGTERM, 0);
    catch_signal(SIGHUP, 0);
    catch_signal(SIGINT, (int)SA_RESETHAND);
    /* Writing to a lost display, or past a limit on file size, is to fail and not to kill. Unlike
     * ignoring them, catching them is not passed on to other programs. */
    catch_signal(SIGPIPE, 0);
    catch_signal(SIGXFSZ, 0);
}

bool ending_is_due(void)
{
    return is_due;
}
