#include "core/export/proof.h"

#include "core/export/bitmap.h"

#include <stdlib.h>

typedef struct {
    Bitmap *bitmap;
    uint8_t *next;
} Printing;

static bool print_frame(void *context, const World *world, double share, Error *error)
{
    (void)error;
    Printing *printing = context;
    size_t size = (size_t)printing->bitmap->width * (size_t)printing->bitmap->height;
    bitmap_draw(printing->bitmap, world, share);
    memcpy(printing->next, printing->bitmap->pixels, size);
    printing->next += size;
    return true;
}

static Proof *print(const Film *film, Bitmap *bitmap, Task *task)
{
    Proof facts = {bitmap->width,
                   bitmap->height,
                   bitmap->cell_size,
                   bitmap->is_reduced,
                   bitmap->has_lines,
                   film->frames,
                   film->stride,
                   world_generation(film->start),
                   film->generations,
                   film->period,
                   .moves = film->dx || film->dy};
    bitmap_shrink(bitmap, PROOF_WIDTH, PROOF_HEIGHT);
    facts.width = bitmap->width;
    facts.height = bitmap->height;
    facts.frames = (int)MIN(film->frames, MAX_PROOF_FRAMES);
    memcpy(facts.palette, bitmap->palette, sizeof facts.palette);
    Proof *proof =
        malloc(sizeof *proof + (size_t)facts.width * (size_t)facts.height * (size_t)facts.frames);
    if (!proof) {
        error_set_memory(&task->error);
        return NULL;
    }
    *proof = facts;
    if (bitmap_allocate(bitmap, &task->error) &&
        film_play(film, facts.frames, print_frame, &(Printing){bitmap, proof->pixels}, task))
        return proof;
    free(proof);
    return NULL;
}

Proof *proof_new(World *world, const ImageOptions *options, bool is_animated, Task *task)
{
    Film film;
    Bitmap bitmap = {0};
    bool is_planned = film_plan(&film, world, options, is_animated, task) &&
                      bitmap_plan(&bitmap, &film, options, &task->error);
    Proof *proof = is_planned ? print(&film, &bitmap, task) : NULL;
    bitmap_free(&bitmap);
    film_free(&film);
    return proof;
}
