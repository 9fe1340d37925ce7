/* The population over a whole run, in a fixed space: when it is full, every other point goes. */
#pragma once

#include "core/world/world.h"

enum { GRAPH_POINTS = 256, GRAPH_SERIES = 8 };

typedef struct {
    int64_t generation;
    float counts[GRAPH_SERIES];
    bool follows_gap; /* a jump has passed over the rounds since the point before */
} GraphPoint;

/* Start from zeroes. A rule with up to GRAPH_SERIES live states gets a series for each, and any
 * other has one for the whole population. */
typedef struct {
    GraphPoint points[GRAPH_POINTS];
    int count;
    int64_t spacing;
    int64_t gap_after; /* a next point later than this follows a gap */
} Graph;

int graph_series(const Rule *rule);
GraphPoint graph_point(const Rule *rule, int64_t generation, const CellCounts *counts);

/* The generation at which the next point is due. */
int64_t graph_next_due(const Graph *graph);

/* A generation keeps its first point and its latest, so that an edit shows as a step. A point that
 * comes later than it was due follows a gap. */
void graph_add(Graph *graph, GraphPoint point);
void graph_cut_after(Graph *graph, int64_t generation);
