#include "core/game/graph.h"

#include "core/base/basics.h"

int graph_series(const Rule *rule)
{
    return rule->states - 1 <= GRAPH_SERIES ? rule->states - 1 : 1;
}

GraphPoint graph_point(const Rule *rule, int64_t generation, const CellCounts *counts)
{
    GraphPoint point = {generation, {(float)counts->population}};
    for (int i = 0; graph_series(rule) > 1 && i < graph_series(rule); i++)
        point.counts[i] = (float)counts->states[1 + i];
    return point;
}

int64_t graph_next_due(const Graph *graph)
{
    return graph->count ? graph->points[graph->count - 1].generation + MAX(graph->spacing, 1) : 0;
}

void graph_add(Graph *graph, GraphPoint point)
{
    if (graph->count > 1 && graph->points[graph->count - 2].generation == point.generation)
        graph->count--;
    if (graph->count == GRAPH_POINTS) {
        graph->count /= 2;
        for (int i = 0; i < graph->count; i++)
            graph->points[i] = graph->points[i + i];
        graph->spacing = (point.generation - graph->points[0].generation) / graph->count;
    }
    graph->points[graph->count++] = point;
}

void graph_cut_after(Graph *graph, int64_t generation)
{
    while (graph->count && graph->points[graph->count - 1].generation > generation)
        graph->count--;
}
