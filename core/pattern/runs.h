/* Reads the cells of an RLE file: "bo$2bo$3o!". */
#pragma once

#include "loader.h"
#include "pen.h"

typedef struct {
    Loader *loader;
    bool ended; /* the "!" has been seen */
    int64_t left;
    int64_t x, y; /* where `row` starts */

    /* Private. */
    Pen pen;
    uint16_t codes[256];
    int64_t count;
    char prefix;              /* of a state above 24, waiting for its letter */
    uint64_t row[MAX_PLANES]; /* up to 63 cells that the pen has not had yet */
    int used;
} Runs;

/* Cells go to loader->world, starting at (left, top). */
void runs_begin(Runs *runs, Loader *loader, int64_t left, int64_t top);

/* The text may break anywhere, even inside a count. Returns what follows the "!", or NULL. */
const char *runs_read(Runs *runs, const char *text);
bool runs_end(Runs *runs, bool succeeded);
