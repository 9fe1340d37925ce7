/* The selection, the clipboard, and a pattern that floats under the pointer until it is placed. */
#pragma once

#include "frontend/window/app.h"

bool selection_exists(const App *app);
bool selection_can_turn(const App *app); /* a floating pattern counts too */

void selection_select_all(App *app);
void selection_drop(App *app);
void selection_fill(App *app);

/* Sends a request for the selected area, or for an empty one. */
void selection_send(App *app, RequestKind kind);

/* Of the floating pattern if there is one. Otherwise the selection turns about its middle. */
void selection_turn(App *app, Turn turn);

/* The nearest place to an area at which it is on the grid, as far as it can be. */
Area selection_keep_on_grid(const App *app, Area area);
void selection_move_to(App *app, Area area);

void selection_paste(App *app);
void selection_float_file(App *app, const char *path);
Area selection_float_area(const App *app);
void selection_place(App *app, bool keeps_floating);

/* Takes the answers to the requests above. */
void selection_take_notice(App *app, Notice *notice);
