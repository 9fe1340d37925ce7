/* The system's window: SDL events come in as Input, and pixels go out. */
#pragma once

#include "frontend/ui/framebuffer.h"
#include "frontend/ui/ui.h"

#include <SDL_events.h>

typedef struct {
    SDL_Window *window;
    Framebuffer buffer;
    float chosen_scale;  /* 0 follows the display */
    int modifiers;       /* that are held, as of the last event */
    float pixels_a_unit; /* of SDL's pointer positions */
    bool is_repeat;      /* the last key was, and so is what it types */
    Rect caret;          /* as the input method was last told */
} Screen;

/* The size is in points. Also readies `ui`. */
bool screen_open(Screen *screen, Ui *ui, const char *title, Point size, float scale, Error *error);
void screen_close(Screen *screen, Ui *ui);

void screen_resize(Screen *screen, Point size, float scale);

/* Brings `ui` up to date with the window's size and scale. */
void screen_measure(Screen *screen, Ui *ui);

/* Makes the event the input of the next pass. False if it is not input. */
bool screen_translate(Screen *screen, const SDL_Event *event, Ui *ui);

/* Due after each pass. It gives the input method to the field that has the focus, if any has. */
void screen_follow_caret(Screen *screen, Ui *ui);

/* A pass between these two draws, and its picture is shown. */
void screen_begin_picture(Screen *screen, Ui *ui);
void screen_end_picture(Screen *screen, Ui *ui);
