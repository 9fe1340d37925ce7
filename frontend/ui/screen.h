/* The system's window: SDL events come in as Input, and pixels go out. */
#pragma once

#include "frontend/ui/ui.h"

#include <SDL_events.h>

typedef struct {
    SDL_Window *window;
    SDL_Surface *own_buffer; /* where the window's pixels are not 0xRRGGBB */
    float chosen_scale;      /* 0 follows the display */
    int modifiers;           /* that are held, as of the last event */
    float pixels_a_unit;     /* of SDL's pointer positions */
} Screen;

/* The size is in points. Also readies `ui`. */
bool screen_open(Screen *screen, Ui *ui, const char *title, Point size, float scale, Error *error);
void screen_close(Screen *screen, Ui *ui);

void screen_resize(Screen *screen, Point size, float scale);

/* Brings `ui` up to date with the window's size and scale. */
void screen_measure(Screen *screen, Ui *ui);

/* Makes the event the input of the next pass. False if it is not input. */
bool screen_translate(Screen *screen, const SDL_Event *event, Ui *ui);

/* A pass between these two draws, and its picture is shown. */
void screen_begin_picture(Screen *screen, Ui *ui);
void screen_end_picture(Screen *screen, Ui *ui);
