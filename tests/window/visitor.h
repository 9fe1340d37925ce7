/* Somebody at a real window, on an X server of the test's own. Each call returns once the window
 * has dealt with it and drawn the result. Things are found by their names and by the words on the
 * screen, never by their places. */
#pragma once

#include "core/os/system.h"
#include "frontend/window/shell/shell.h"
#include "tests/support/fixtures.h"

extern Shell shell;

/* The words are those of the command line. */
void open_window(const char *words);
void close_window(void);

/* Takes events and draws, for a moment. */
void glance(void);

/* Until nothing is under way. */
void settle(void);

#define await(condition)                                                \
    for (double patience = system_clock() + 60; !(condition); glance()) \
    ck_assert_msg(system_clock() < patience, "never: " #condition)

/* A command, which must be enabled. The first does not wait for it. */
void start(const char *command);
void run(const char *command);

void press(SDL_Keycode key, int modifiers);

/* Into the field that has the focus. The second also presses Enter. */
void type(const char *text);
void enter(const char *text);

/* On the last thing drawn that reads exactly so. */
void click_on(const char *text);

/* With the left button, from cell to cell. */
void drag(int64_t from_x, int64_t from_y, int64_t to_x, int64_t to_y);

/* The same through places in the window. One place is a click. */
void drag_through(const Point *places, int count);

/* Rests the pointer on a cell, until the window has looked at it. */
void point_at(int64_t x, int64_t y);

/* Whether the last picture has these words, even across its lines. */
bool is_drawn(const char *text);
#define assert_drawn(text) ck_assert_msg(is_drawn(text), "\"%s\" is not among:\n%s", text, drawn())
const char *drawn(void);

/* Where the last thing that reads exactly so begins. */
Point place_of(const char *text);
Color pixel_at(Point point);

/* The cells that the last picture shows, as a picture of their bounding box. */
const char *cells_on_screen(void);

/* The names of the tabs, with a space after each and the current one in brackets. */
const char *tab_names(void);

/* The cells in a pattern file. */
const char *cells_in(const char *path);
