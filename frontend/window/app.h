/* The window's state, which all of its parts share. They read the game from `frame` and change it
 * with app_send, so nothing here ever waits for the simulation. */
#pragma once

#include "core/os/watch.h"
#include "core/pattern/pattern_library.h"
#include "core/session/session.h"
#include "frontend/launch/launch.h"
#include "frontend/ui/menu.h"
#include "frontend/ui/screen.h"
#include "frontend/window/camera.h"
#include "frontend/window/dialog.h"
#include "frontend/window/messages.h"
#include "frontend/window/palette.h"
#include "frontend/window/recent.h"
#include "frontend/window/trails.h"

#include "core/rule/build/watcher.h"
#include <signal.h>

typedef enum { TOOL_DRAW, TOOL_SELECT, TOOL_MOVE } Tool;

/* What the player can turn on and off. */
typedef enum {
    SHOW_STATS,
    SHOW_GRID_LINES,
    SHOW_AGES,
    SHOW_TRAILS,
    SHOW_FATES,
    FOLLOW_PATTERN,
    STOP_AT_OUTLOOK,
    SWITCH_COUNT
} Switch;

typedef enum { DRAG_PAN, DRAG_SELECT, DRAG_MOVE, DRAG_PAINT, DRAG_LINE } DragKind;

typedef struct {
    Button button; /* 0 when there is no drag */
    DragKind kind;
    int x, y; /* the pixel where the pointer last was */
    Segment segment;
    Area area; /* where the selection would go */
} Drag;

/* The window's side of the game's clip. */
typedef struct {
    Preview *preview;
    int awaited; /* previews that have been asked for */
    bool floats;
    bool is_due, keeps_floating; /* a click has placed it; and it is to go on floating */
    int64_t due_x, due_y;
} Floating;

typedef struct {
    Watcher *watcher;
    Rule *rule;  /* the last that was seen in play */
    Path source; /* the file that is being worked on */
    bool plays_next_build;
    WatcherNews last_build;
} Authoring;

typedef struct {
    RequestKind kind;
    char *text;
} Opening;

struct App {
    Launch launch;
    Screen screen;
    Ui ui;
    Session *session;
    Frame *frame;
    Palette palette;

    Camera camera;
    Area fitted; /* what to keep in view when the canvas changes size; empty after a pan or zoom */
    bool has_leapt; /* the view has gone along with a leap, so it goes back with the board too */
    Drag drag;
    float wheel; /* part of a notch that has not zoomed yet */
    Tool tool;
    uint8_t brush;
    double speed;
    bool switches[SWITCH_COUNT];
    Area selection;
    Floating clip;
    Trails trails;
    struct {
        bool is_wanted;
        int64_t generation;
    } scrub;
    Symmetry symmetry;
    int64_t rounds_to_export;
    Path exported; /* the last */
    float stats_scroll;

    Menus menus;
    MenuState menu_state;
    Dialog dialog;
    Messages messages;

    Recent recent;
    Opening opening;    /* the last */
    char *dropped_text; /* as far as it has arrived */
    Authoring authoring;
    Watch config_watch;
    uint64_t requests_sent;
    int start_attempt; /* which way of getting a first board is being tried */

    bool quits_after_save;
    bool wants_to_quit, is_done;
};

/* Reads the settings and starts the window and the game. app_close follows even a failure. */
bool app_open(App *app, Error *error);
void app_close(App *app);

/* Takes one event from SDL. */
void app_handle(App *app, const SDL_Event *event);

/* Collects news from the game, and draws the window. */
void app_draw(App *app);

/* Handles events and draws until the player quits, asleep whenever there is nothing to do. It also
 * stops once `is_ended` is set, and then keeps unsaved work without asking. */
void app_run(App *app, const volatile sig_atomic_t *is_ended);

void app_send(App *app, Request request);
void app_choose_rule(App *app, const char *name);

void app_scan_shelf(const App *app, PatternLibrary *library);

/* For SDL_free; or NULL, after a message. */
char *app_read_clipboard(App *app);

/* For a file that takes effect when it is saved. */
void app_open_in_editor(App *app, const char *path);

/* A task whose warnings become messages in the window. */
Task app_task(App *app);
