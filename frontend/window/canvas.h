/* The board on the screen, and the camera on it. */
#pragma once

#include "frontend/window/app.h"

/* First, so that all else lies over it. */
void canvas_draw(App *app, Rect rect);

/* What the next frames should hold. */
View canvas_view(const App *app);

/* Shows a grid of ordinary size whole, and otherwise the pattern. */
void canvas_fit(App *app);
void canvas_fit_pattern(App *app);

/* Keeps the pattern in view: if the player has asked for that, or has not moved the camera. */
void canvas_follow(App *app);

/* In pixels. */
void canvas_zoom_at(App *app, int steps, int x, int y);
void canvas_zoom(App *app, int steps); /* about the middle */
void canvas_pan(App *app, int dx, int dy);
SDL_Point canvas_pointer(const App *app);

/* The cell under the pointer, if that is over the grid. */
bool canvas_pointed_cell(const App *app, int64_t *x, int64_t *y);

/* The cell under the pointer if that is on the canvas, or else the one in the middle. */
void canvas_aimed_cell(const App *app, int64_t *x, int64_t *y);

/* Zooms out, if that is needed to show so many cells. */
void canvas_make_room(App *app, int64_t width, int64_t height);
