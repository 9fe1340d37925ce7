/* Reads the cells of an RLE or MCell file: "bo$2bo$3o!". */
#pragma once

#include "core/pattern/loader.h"
#include "core/world/pen.h"

/* They differ in the letters that come before a state above 24. */
typedef enum { RUNS_OF_RLE = 'p', RUNS_OF_MCELL = 'a' } RunsDialect;

/* What a character means to the quick loop in runs.c. */
typedef struct {
    uint8_t gives, takes; /* the length of a run is what one character gives and the next takes */
    uint8_t state;
    uint32_t cells; /* as many bits as it gives */
} RunCode;

typedef struct {
    Loader *loader;
    bool ended; /* the "!" has been seen */
    int64_t left;
    int64_t x, y; /* where `row` starts */

    /* Private. */
    RunsDialect dialect;
    Pen pen;
    RunCode codes[256];
    int64_t count;
    char prefix;              /* of a state above 24, waiting for its letter */
    uint64_t row[MAX_PLANES]; /* up to 63 cells that the pen has not had yet */
    int used;
} Runs;

/* Makes loader->world on a grid, for cells that start at (left, top). */
bool runs_begin(Runs *runs, Loader *loader, Grid grid, RunsDialect dialect, int64_t left,
                int64_t top);

/* The text may break anywhere, even inside a count. Returns what follows the "!", or NULL. */
const char *runs_read(Runs *runs, const char *text);

/* Due even if runs_begin has failed, or has not been reached with only `loader` set. */
bool runs_end(Runs *runs, bool succeeded);
