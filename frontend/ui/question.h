/* A dialog of a paragraph and a few buttons. */
#pragma once

#include "frontend/ui/dialog.h"

enum { MAX_ANSWERS = 4 };

typedef struct {
    const char *title;
    const char *answers[MAX_ANSWERS];                    /* Enter is the first, and Esc the last */
    void (*take)(void *client, int answer, void *about); /* optional */
    void (*forget)(void *about);                         /* optional; it follows in any case */
    bool starts_on_last; /* the focus, so that Enter pressed twice destroys nothing */
} Question;

/* `about` is anything that the answer needs. The question's strings must last. */
void question_ask(Dialogs *dialogs, const Question *question, void *client, void *about,
                  const char *format, ...) PRINTF_LIKE(5, 6);
