/* The game's side of a session: a thread that serves requests, runs the game between them, and
 * draws frames. */
#pragma once

#include "core/session/mailbox.h"

typedef struct Server Server;

/* Takes the game, even on failure. `drawing` is the frame that it starts with. */
Server *server_start(Game *game, Mailbox *mailbox, Frame *drawing, Error *error);

/* Waits for the end that closing the mailbox brings about. */
void server_join(Server *server);
