/* Rules that come, change and go while the window is open, and writing one's own. */
#pragma once

#include "frontend/window/app.h"

/* Passes on what the watcher has found, and says what has become of the rule. */
void authoring_collect_news(App *app);

/* Writes the template unless a source of that name exists, opens it, and plays each build. */
bool authoring_begin(App *app, const char *name, Error *error);

/* The same for the rule in play, if its source lies beside its module. */
bool authoring_can_edit(const App *app);
void authoring_edit(App *app);

/* Up to `limit` of the lines from the last build that hold `wanted`. */
void authoring_digest(const Authoring *authoring, const char *wanted, int limit, char *text,
                      size_t size);
