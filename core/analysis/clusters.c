#include "core/analysis/clusters.h"

#include <stdlib.h>

static uint32_t root_of(uint32_t *parents, uint32_t cell)
{
    while (parents[cell] != cell)
        cell = parents[cell] = parents[parents[cell]];
    return cell;
}

/* The first cell in reading order stays the root. */
static void join_cells(uint32_t *parents, uint32_t a, uint32_t b)
{
    a = root_of(parents, a);
    b = root_of(parents, b);
    parents[MAX(a, b)] = MIN(a, b);
}

void clusters_join(Clusters *clusters, size_t a, size_t b)
{
    join_cells(clusters->parents, clusters->items[a].first, clusters->items[b].first);
}

static int mark_of(const Clusters *clusters, uint32_t cell)
{
    return clusters->items[clusters->cluster_of[cell]].is_marked;
}

void clusters_widen(Clusters *clusters, int distance, int marks)
{
    const Cell *cells = clusters->cells->items;
    for (uint32_t i = 0; i < clusters->cells->count; i++)
        for (uint32_t k = i; k-- && cells[i].y - cells[k].y <= distance;)
            if (llabs(cells[i].x - cells[k].x) <= distance &&
                (!marks || mark_of(clusters, i) + mark_of(clusters, k) >= marks))
                join_cells(clusters->parents, i, k);
}

void clusters_regroup(Clusters *clusters)
{
    int period = clusters->place_period;
    clusters->count = 0;
    for (uint32_t i = 0; i < clusters->cells->count; i++) {
        Cell cell = clusters->cells->items[i];
        uint32_t parent = clusters->parents[i];
        clusters->cluster_of[i] =
            parent == i ? (uint32_t)clusters->count++ : clusters->cluster_of[parent];
        Cluster *it = &clusters->items[clusters->cluster_of[i]];
        if (parent == i)
            *it =
                (Cluster){i, .x = cell.x - modulo(cell.x, period), cell.y - modulo(cell.y, period)};
        it->count++;
        it->digest += cell_digest(cell, -it->x, -it->y);
    }
}

static bool reserve(Clusters *clusters, size_t count)
{
    if (count <= clusters->capacity)
        return true;
    clusters_free(clusters);
    clusters->items = calloc(2 * count, sizeof *clusters->items);
    clusters->parents = calloc(2 * count, sizeof *clusters->parents);
    clusters->cluster_of = calloc(2 * count, sizeof *clusters->cluster_of);
    clusters->capacity =
        clusters->items && clusters->parents && clusters->cluster_of ? 2 * count : 0;
    return clusters->capacity;
}

bool clusters_find(Clusters *clusters, const Cells *cells, int distance, int place_period,
                   Error *error)
{
    if (!reserve(clusters, cells->count))
        return fail_memory(error);
    clusters->cells = cells;
    clusters->place_period = place_period;
    for (uint32_t i = 0; i < cells->count; i++)
        clusters->parents[i] = i;
    clusters_widen(clusters, distance, 0);
    clusters_regroup(clusters);
    return true;
}

void clusters_free(Clusters *clusters)
{
    free(clusters->items);
    free(clusters->parents);
    free(clusters->cluster_of);
    *clusters = (Clusters){0};
}

bool clusters_extract(const Clusters *clusters, size_t index, Cells *cells, Error *error)
{
    const Cluster *it = &clusters->items[index];
    cells->count = 0;
    for (uint32_t i = it->first; cells->count < it->count; i++) {
        Cell cell = clusters->cells->items[i];
        if (clusters->cluster_of[i] == index &&
            !cells_add(cells, (Cell){cell.x - it->x, cell.y - it->y, cell.state}, error))
            return false;
    }
    return true;
}
