/* Messages that float over the board for a while. Start from zeroes. */
#pragma once

#include "core/base/task.h"
#include "frontend/ui/ui.h"

typedef enum {
    MESSAGE_HINT,
    MESSAGE_INFO,
    MESSAGE_WARNING,
    MESSAGE_ERROR,
    MESSAGE_STANDING
} MessageKind;

enum { MAX_MESSAGES = 4 };

typedef struct {
    struct Message {
        MessageKind kind;
        char text[MESSAGE_SIZE];
        double until;
        const void *source;          /* optional */
        const char *offer, *command; /* optional: a button, and what it runs */
    } shown[MAX_MESSAGES];           /* the oldest first */
    int count;
} Messages;

/* Warnings and errors also go to stderr. A hint or a standing error stays until it is dismissed. */
void messages_post(Messages *messages, MessageKind kind, const char *format, ...) PRINTF_LIKE(3, 4);

/* A task whose warnings become messages. */
Task messages_task(Messages *messages);

/* To stderr only, for what is shown in some other way. Any thread may call this. */
void messages_log(const char *text);

/* Says whose the last message is; and removes all of somebody's. */
void messages_sign(Messages *messages, const void *source);
void messages_withdraw(Messages *messages, const void *source);

/* Gives the last message a button. Both strings must last. */
void messages_offer(Messages *messages, const char *label, const char *command);

/* Removes those of a kind, and of the milder kinds. */
void messages_dismiss(Messages *messages, MessageKind kind);

/* Along the bottom of an area. A click on one dismisses it. Returns the command of an offer that
 * has been taken up, or NULL. */
const char *messages_show(Ui *ui, Messages *messages, Rect area);
