#include "frontend/ui/framebuffer.h"

#include "core/base/str.h"

#include <SDL.h>

/* Pixels can go straight to X11 and Windows, and starting OpenGL would only delay the first frame.
 * Elsewhere SDL's own surface has a pixel for each unit, and so too few on a scaled display. */
bool framebuffer_open(Framebuffer *buffer, SDL_Window *window, Error *error)
{
    const char *driver = SDL_GetCurrentVideoDriver();
    bool is_direct = str_equal_nocase(driver, "x11") || str_equal_nocase(driver, "windows");
    buffer->window = window;
    if (is_direct)
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    const SDL_Surface *surface = is_direct ? SDL_GetWindowSurface(window) : NULL;
    if (surface && surface->format->format == SDL_PIXELFORMAT_RGB888)
        return true;
    buffer->renderer = SDL_CreateRenderer(window, -1, is_direct ? SDL_RENDERER_SOFTWARE : 0);
    return buffer->renderer || fail(error, "cannot draw in the window: %s", SDL_GetError());
}

static void free_pixels(Framebuffer *buffer)
{
    if (buffer->texture)
        SDL_DestroyTexture(buffer->texture);
    SDL_FreeSurface(buffer->pixels);
}

void framebuffer_close(Framebuffer *buffer)
{
    free_pixels(buffer);
    if (buffer->renderer)
        SDL_DestroyRenderer(buffer->renderer);
}

SDL_Surface *framebuffer_begin(Framebuffer *buffer)
{
    if (!buffer->renderer)
        return SDL_GetWindowSurface(buffer->window);
    int width, height;
    SDL_GetWindowSizeInPixels(buffer->window, &width, &height);
    if (!buffer->pixels || buffer->pixels->w != width || buffer->pixels->h != height) {
        free_pixels(buffer);
        buffer->pixels =
            SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888);
        buffer->texture = SDL_CreateTexture(buffer->renderer, SDL_PIXELFORMAT_RGB888,
                                            SDL_TEXTUREACCESS_STREAMING, width, height);
    }
    return buffer->pixels;
}

void framebuffer_show(Framebuffer *buffer)
{
    if (!buffer->renderer) {
        SDL_UpdateWindowSurface(buffer->window);
    } else if (buffer->pixels) {
        SDL_UpdateTexture(buffer->texture, NULL, buffer->pixels->pixels, buffer->pixels->pitch);
        SDL_RenderCopy(buffer->renderer, buffer->texture, NULL, NULL);
        SDL_RenderPresent(buffer->renderer);
    }
}
