#include "core/game/graph.h"

#include "core/base/basics.h"

int graph_series(const Rule *rule)
{
    return rule->states - 1 <= GRAPH_SERIES ? rule->states - 1 : 1;
}

GraphPoint graph_point(const Rule *rule, int64_t generation, const CellCounts *counts)
{
    GraphPoint point = {generation, .counts = {(float)counts->population}};
    for (int i = 0; graph_series(rule) > 1 && i < graph_series(rule); i++)
        point.counts[i] = (float)counts->states[1 + i];
    return point;
}

int64_t graph_next_due(const Graph *graph)
{
    return graph->count ? graph->points[graph->count - 1].generation + MAX(graph->spacing, 1) : 0;
}

/* Drops every other point. If a dropped point followed a gap, the next one now does. */
static void thin(Graph *graph, GraphPoint *next)
{
    next->follows_gap |= graph->points[graph->count - 1].follows_gap;
    graph->count /= 2;
    for (int i = 1; i < graph->count; i++) {
        bool follows_gap = graph->points[i + i - 1].follows_gap;
        graph->points[i] = graph->points[i + i];
        graph->points[i].follows_gap |= follows_gap;
    }
    graph->spacing = (next->generation - graph->points[0].generation) / graph->count;
}

void graph_add(Graph *graph, GraphPoint point)
{
    point.follows_gap = graph->count && point.generation > graph->gap_after;
    if (graph->count > 1 && graph->points[graph->count - 2].generation == point.generation)
        graph->count--;
    if (graph->count == GRAPH_POINTS)
        thin(graph, &point);
    graph->points[graph->count++] = point;
    graph->gap_after = graph_next_due(graph);
}

void graph_cut_after(Graph *graph, int64_t generation)
{
    int count = graph->count;
    while (graph->count && graph->points[graph->count - 1].generation > generation)
        graph->count--;
    if (graph->count == count)
        return;
    /* The spacing that suited the whole run may be far too wide for what is left of it. */
    int64_t last = graph->count ? graph->points[graph->count - 1].generation : generation;
    int64_t span = graph->count ? last - graph->points[0].generation : 0;
    graph->spacing = MIN(graph->spacing, span / (GRAPH_POINTS / 2));
    bool is_in_gap = graph->points[graph->count].follows_gap;
    graph->gap_after = is_in_gap ? graph_next_due(graph) : MAX(graph_next_due(graph), generation);
}
