#include "frontend/desktop/drop.h"

#include "core/base/str.h"
#include "frontend/desktop/posix/x11_drop.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

void drop_listen(void)
{
#ifndef _WIN32
    const char *driver = SDL_GetCurrentVideoDriver();
    if (driver && strcmp(driver, "x11") == 0)
        x11_drop_listen();
#endif
}

static void add_file(Drop *drop, const char *path)
{
    char **files = realloc(drop->files, ((size_t)drop->file_count + 1) * sizeof *files);
    char *copy = files ? str_duplicate(path) : NULL;
    drop->files = files ? files : drop->files;
    if (copy)
        files[drop->file_count++] = copy;
    else
        drop->parcel.state = PARCEL_NO_MEMORY;
}

static void add_text(Drop *drop, const char *text)
{
    if (drop->parcel.size)
        parcel_add(&drop->parcel, "\n", 1);
    parcel_add(&drop->parcel, text, strlen(text));
}

bool drop_take(Drop *drop, const SDL_Event *event, Error *error)
{
    if (event->type < SDL_DROPFILE || event->type > SDL_DROPCOMPLETE)
        return false;
    if (drop->is_complete)
        drop_clear(drop);
    if (event->type == SDL_DROPFILE && event->drop.file)
        add_file(drop, event->drop.file);
    if (event->type == SDL_DROPTEXT && event->drop.file)
        add_text(drop, event->drop.file);
    SDL_free(event->drop.file);
    if (event->type != SDL_DROPCOMPLETE)
        return false;
#ifndef _WIN32
    x11_drop_collect(&drop->parcel);
#endif
    if (!drop->file_count)
        drop->text = parcel_open(&drop->parcel, "what was dropped", error);
    drop->is_complete = true;
    return true;
}

void drop_clear(Drop *drop)
{
    for (int i = 0; i < drop->file_count; i++)
        free(drop->files[i]);
    free(drop->files);
    free(drop->text);
    parcel_clear(&drop->parcel);
    *drop = (Drop){0};
}
