/* The choices for a picture or an animation, beside a preview of it. */
#pragma once

#include "core/session/session.h"
#include "frontend/ui/dialog.h"

/* It must outlast the dialog and the session's requests, and keeps the choices for the next time.
 * Start from zeroes. */
typedef struct {
    ImageOptions options;
    bool is_animated;

    /* Private. */
    bool is_length_chosen;   /* until it is, the film has one period if that makes sense */
    bool is_period_on_trial; /* Life has proposed one period, and the first proof will tell */
    RequestId awaited;
    Proof *proof;
    Error problem;
} ImageDraft;

/* `take` follows once the draft's options are settled. */
void image_dialog_open(Dialogs *dialogs, Session *session, ImageDraft *draft,
                       void (*take)(void *client), void *client);
