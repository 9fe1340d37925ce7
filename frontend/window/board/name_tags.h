/* The names of the objects on a paused board. They are found in the background, from the cells on
 * show. Start from zeroes. */
#pragma once

#include "core/analysis/labels.h"
#include "frontend/window/board/canvas.h"
#include "frontend/window/common/services.h"

typedef struct {
    Labels labels;
    uint64_t labelled; /* hashes: of the board that those are for */
    uint64_t asked;    /* and of the last board and view that were asked about */
} NameTags;

void name_tags_show(NameTags *tags, const Canvas *canvas, Rect rect, Services *services);
void name_tags_free(NameTags *tags, Services *services);
