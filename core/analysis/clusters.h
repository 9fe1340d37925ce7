/* Sorts cells into clusters by how near they lie. Start from zeroes; it reuses its memory. */
#pragma once

#include "core/analysis/cells.h"

typedef struct {
    uint32_t first, count; /* its first cell, and how many it has */
    int64_t x, y;          /* near that cell, and where the rule plays as it does at (0, 0) */
    uint64_t digest;       /* of its cells, counted from there */
    bool is_marked;        /* for clusters_widen */
} Cluster;

typedef struct {
    Cluster *items;
    size_t count;

    /* Private. */
    const Cells *cells;
    int place_period;
    uint32_t *parents, *cluster_of; /* by cell */
    size_t capacity;
} Clusters;

/* Cells that are at most `distance` apart belong together. They must last while the clusters do. */
bool clusters_find(Clusters *clusters, const Cells *cells, int distance, int place_period,
                   Error *error);
void clusters_free(Clusters *clusters);

/* These two show in the items only after clusters_regroup. The second joins those that are within
 * `distance`, if so many of the two are marked. */
void clusters_join(Clusters *clusters, size_t a, size_t b);
void clusters_widen(Clusters *clusters, int distance, int marks);

void clusters_regroup(Clusters *clusters);

/* A cluster's cells, counted from its place, instead of what `cells` held. */
bool clusters_extract(const Clusters *clusters, size_t index, Cells *cells, Error *error);
