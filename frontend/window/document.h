/* The board as a document: starting, loading, saving and quitting, and what to say about each. */
#pragma once

#include "frontend/window/app.h"

/* Asks for the first board: the file or soup on the command line, or else a welcome. */
void document_start(App *app);

/* The file's name, or "Untitled". */
const char *document_name(const App *app);

/* The same with another extension in place of a pattern's. */
Path document_name_with(const App *app, const char *extension);

void document_new(App *app);
void document_load(App *app);
void document_save_as(App *app);

/* A load, a load from text or a recovery. It is remembered, in case its rule turns out to be
 * missing. */
void document_open(App *app, RequestKind kind, const char *text);
void document_open_copy(App *app, const char *path); /* as a board that has no file */
void document_open_under_this_rule(App *app);
void document_open_clipboard(App *app);
void document_recover(App *app);

/* In place if the board has a file whose name tells its format; otherwise it asks for a name. */
void document_save(App *app);

/* Quitting waits until the game has dealt with every request, to know whether to ask. */
void document_quit(App *app);
void document_finish_quitting(App *app);

void document_take_notice(App *app, const Notice *notice);
