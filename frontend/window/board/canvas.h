/* A game's board on the screen, and the camera on it. */
#pragma once

#include "core/session/session.h"
#include "frontend/ui/ui.h"
#include "frontend/window/board/camera.h"
#include "frontend/window/board/icon_sheet.h"
#include "frontend/window/board/trails.h"
#include "frontend/window/common/palette.h"

#include <SDL_rect.h>

/* What the player can turn on and off. */
typedef enum {
    SHOW_GRID_LINES,
    SHOW_ICONS,
    SHOW_AGES,
    SHOW_TRAILS,
    SHOW_FATES,
    SHOW_NAMES,
    FOLLOW_PATTERN,
    SWITCH_COUNT
} Switch;

typedef struct {
    Ui *ui;
    Session *session;
    Palette palette;
    bool switches[SWITCH_COUNT];
    bool always_probes; /* the cell under the pointer, even while it runs or is zoomed out */

    Camera camera;
    Area fitted; /* what to keep in view when the canvas changes size; empty after a pan or zoom */
    bool has_leapt; /* the view has gone along with a leap, so it goes back with the board too */
    Trails trails;
    IconSheet icons;

    /* Of the frame before. */
    Grid grid;
    int64_t generation;
} Canvas;

Canvas canvas_make(Ui *ui, Session *session);
void canvas_free(Canvas *canvas);

/* Has a canvas show the same as another, of a board at the same position. */
void canvas_look_like(Canvas *canvas, const Canvas *model);

static inline const Frame *canvas_frame(const Canvas *canvas)
{
    return session_frame(canvas->session);
}

/* Due for each new frame. */
void canvas_take_frame(Canvas *canvas);

/* Due when the rule is another than before. Without its icons, the cells are still drawn. */
bool canvas_take_rule(Canvas *canvas, const Rule *rule, Error *error);

/* First, so that all else lies over it. */
void canvas_draw(Canvas *canvas, Rect rect);

/* What the next frames should hold. */
View canvas_view(const Canvas *canvas);

void canvas_toggle(Canvas *canvas, Switch which);

/* Shows a grid of ordinary size whole, and otherwise the pattern. */
void canvas_fit(Canvas *canvas);
void canvas_fit_pattern(Canvas *canvas);

/* Keeps the pattern in view: if the player has asked for that, or has not moved the camera. */
void canvas_follow(Canvas *canvas);

/* Zooms out, if that is needed to show so many cells. */
void canvas_make_room(Canvas *canvas, int64_t width, int64_t height);

/* Puts a cell in the middle, at the same zoom. */
void canvas_centre_on(Canvas *canvas, int64_t x, int64_t y);

/* Pans no further than is needed to show an area. */
void canvas_reveal(Canvas *canvas, Area area);

/* In pixels. */
void canvas_zoom_at(Canvas *canvas, int steps, int x, int y);
void canvas_zoom(Canvas *canvas, int steps); /* about the middle */
void canvas_pan(Canvas *canvas, int dx, int dy);
SDL_Point canvas_pointer(const Canvas *canvas);

/* Not while a menu or a dialog is open. */
bool canvas_has_pointer(const Canvas *canvas);

/* The cell under the pointer, if that is over the grid. */
bool canvas_pointed_cell(const Canvas *canvas, int64_t *x, int64_t *y);

/* The cell under the pointer if that is on the canvas, or else the one in the middle. */
void canvas_aimed_cell(const Canvas *canvas, int64_t *x, int64_t *y);
