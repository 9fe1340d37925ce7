/* All that a window shows of a game at one moment. It shares nothing that the game changes. */
#pragma once

#include "core/game/game.h"
#include "core/session/role.h"
#include "core/world/probe.h"

/* What a window wants to see. */
typedef struct {
    Viewport viewport;
    bool with_next; /* the samples' next states */
    bool follows;   /* the viewport is to be centred on the pattern, wherever that has got to */
    bool with_probe;
    int64_t probe_x, probe_y;
    bool with_selection; /* its population */
    Area selection;
} View;

bool frame_same_view(View a, View b);

/* Requests are numbered from 1, in the order in which they are sent to a session. */
typedef uint64_t RequestId;

/* A request that is taking long. */
typedef struct {
    RequestId request; /* 0 if there is none */
    const char *activity;
    double progress;
    Role role;
} Busy;

/* Start from zeroes. `rule` is NULL until there is a board. */
typedef struct {
    Rule *rule;
    Grid grid;
    bool is_compact, can_be_watched;
    int64_t generation;
    CellCounts counts;
    bool has_counts, has_stats;
    WorldStats stats;
    Graph graph;
    GenerationRange played;
    Outlook outlook;
    uint64_t version;

    Viewport viewport;
    Sample *samples;
    size_t sample_capacity;
    bool has_next, has_probe;
    Probe probe;
    Area selection; /* empty unless it has been counted */
    Count selection_population;
    int64_t clip_phase;

    Notes notes;
    Path path; /* "" if the board belongs to no file */
    bool is_modified, has_drawing;
    bool is_running, can_restore;
    const char *undo_label, *redo_label;

    /* From the session. */
    uint64_t serial;
    RequestId last_done;
    bool is_hyperspeed;
    int64_t leap; /* generations in one step of Hyperspeed */
    double rate;  /* generations a second, as measured */
    Busy busy;
} Frame;

void frame_capture(Frame *frame, const Game *game, View view);
/* The sample that holds a cell, or an empty one if that is out of the picture. */
Sample frame_sample_at(const Frame *frame, int64_t x, int64_t y);

void frame_drop_samples(Frame *frame);
void frame_free(Frame *frame);
