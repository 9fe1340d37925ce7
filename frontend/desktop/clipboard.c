/* SDL's clipboard serves everywhere but on X11, where it cannot move a text in parts. */
#include "frontend/desktop/clipboard.h"

#include "core/os/thread.h"
#include "frontend/desktop/posix/x11_clipboard.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

_Static_assert((int)CLIPBOARD_LIMIT_MB == PARCEL_LIMIT_MB, "what can be copied can be pasted");

#ifdef _WIN32
#define ON_X11(clipboard) false
#else
#define ON_X11(clipboard) ((clipboard)->x11 != NULL)
#endif

struct Clipboard {
    void (*wake)(void *context);
    void *context;
    X11Clipboard *x11;
    const void *asker;

    Monitor *monitor; /* guards the rest */
    int question;     /* the number of the latest */
    bool is_answered;
    Parcel answer;
};

static void keep_answer(void *context, int question, Parcel *answer)
{
    Clipboard *clipboard = context;
    monitor_enter(clipboard->monitor);
    bool is_wanted = question == clipboard->question;
    if (is_wanted) {
        clipboard->answer = *answer;
        clipboard->is_answered = true;
    }
    monitor_leave(clipboard->monitor);
    if (is_wanted)
        clipboard->wake(clipboard->context);
    else
        parcel_clear(answer);
}

Clipboard *clipboard_open(void (*wake)(void *context), void *context, Error *error)
{
    Clipboard *clipboard = malloc(sizeof *clipboard);
    if (clipboard)
        *clipboard = (Clipboard){wake, context, .monitor = monitor_new()};
    bool is_open = (clipboard && clipboard->monitor) || fail_memory(error);
#ifndef _WIN32
    const char *driver = SDL_GetCurrentVideoDriver();
    if (is_open && driver && strcmp(driver, "x11") == 0) {
        clipboard->x11 = x11_clipboard_open(keep_answer, clipboard, error);
        is_open = clipboard->x11 != NULL;
    }
#endif
    if (is_open)
        return clipboard;
    clipboard_close(clipboard);
    return NULL;
}

void clipboard_close(Clipboard *clipboard)
{
    if (!clipboard)
        return;
    if (ON_X11(clipboard))
        x11_clipboard_close(clipboard->x11);
    parcel_clear(&clipboard->answer);
    monitor_free(clipboard->monitor);
    free(clipboard);
}

bool clipboard_put(Clipboard *clipboard, const char *text, Error *error)
{
    if (strlen(text) > (size_t)CLIPBOARD_LIMIT_MB << 20)
        return fail(error, "this is more than the clipboard's limit of %d MB", CLIPBOARD_LIMIT_MB);
    if (ON_X11(clipboard))
        return x11_clipboard_put(clipboard->x11, text, error);
    return SDL_SetClipboardText(text) == 0 || fail(error, "cannot copy: %s", SDL_GetError());
}

static void ask_sdl(Clipboard *clipboard, int question)
{
    Parcel answer = {0};
    char *text = SDL_GetClipboardText();
    if (text)
        parcel_add(&answer, text, strlen(text));
    SDL_free(text);
    keep_answer(clipboard, question, &answer);
}

void clipboard_ask_as(Clipboard *clipboard, const void *asker)
{
    clipboard->asker = asker;
    monitor_enter(clipboard->monitor);
    int question = ++clipboard->question;
    clipboard->is_answered = false;
    parcel_clear(&clipboard->answer);
    monitor_leave(clipboard->monitor);
    if (ON_X11(clipboard))
        x11_clipboard_ask(clipboard->x11, question);
    else
        ask_sdl(clipboard, question);
}

bool clipboard_take_as(Clipboard *clipboard, const void *asker, char **text, Error *error)
{
    monitor_enter(clipboard->monitor);
    bool has_come = clipboard->is_answered && asker == clipboard->asker;
    if (has_come) {
        *text = parcel_open(&clipboard->answer, "the clipboard", error);
        clipboard->is_answered = false;
    }
    monitor_leave(clipboard->monitor);
    return has_come;
}

void clipboard_ask(Clipboard *clipboard)
{
    clipboard_ask_as(clipboard, NULL);
}

bool clipboard_take(Clipboard *clipboard, char **text, Error *error)
{
    return clipboard_take_as(clipboard, NULL, text, error);
}
