/* A window's pixels, as 0xRRGGBB and at the full resolution of its display. Start from zeroes. */
#pragma once

#include "core/base/error.h"

#include <SDL_render.h>

typedef struct {
    SDL_Window *window;

    /* Only where the window's own surface will not do. */
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    SDL_Surface *pixels;
} Framebuffer;

bool framebuffer_open(Framebuffer *buffer, SDL_Window *window, Error *error);
void framebuffer_close(Framebuffer *buffer);

/* The pixels for the next picture, or NULL if there is no memory. */
SDL_Surface *framebuffer_begin(Framebuffer *buffer);
void framebuffer_show(Framebuffer *buffer);
