#include "frontend/window/panels/chart.h"

#include "core/base/basics.h"
#include "core/base/str.h"

#include <math.h>

#define AXIS_WIDTH 34.0F
#define AXIS_HEIGHT 20.0F

typedef struct {
    Rect plot;
    int64_t first, last;
    double top;
} Axes;

/* The next number up whose half is round too. */
static double round_up(double value)
{
    static const double steps[] = {1, 2, 3, 4, 6, 8, 10};
    double power = pow(10, floor(log10(MAX(value, 10))));
    int i = 0;
    while (i + 1 < LENGTH(steps) && steps[i] * power < value)
        i++;
    return steps[i] * power;
}

static Point place(const Axes *axes, const GraphPoint *point, int series)
{
    double across =
        (double)(point->generation - axes->first) / (double)MAX(axes->last - axes->first, 1);
    return (Point){axes->plot.x + axes->plot.w * (float)across,
                   axes->plot.y + axes->plot.h * (float)(1 - point->counts[series] / axes->top)};
}

static Color color_of(const Ui *ui, const Palette *palette, int series)
{
    return color_legible(palette->states[1 + series], ui->theme->panel);
}

static void draw_axes(Ui *ui, const Axes *axes)
{
    Rect plot = axes->plot;
    for (int i = 0; i <= 2; i++) {
        float y = roundf(plot.y + plot.h * (float)i / 2);
        paint_rect(&ui->painter, (Rect){plot.x, y, plot.w, 1}, ui->theme->border);
        ui_text(ui, (Rect){plot.x - AXIS_WIDTH - 8, y - 6, AXIS_WIDTH + 2, 12}, FONT_TINY,
                ALIGN_RIGHT, ui->theme->muted, number_short(axes->top * (2 - i) / 2).text);
    }
    Rect below = {plot.x, plot.y + plot.h + 6, plot.w, 12};
    ui_text(ui, below, FONT_TINY, ALIGN_LEFT, ui->theme->muted, number_short(axes->first).text);
    if (axes->last > axes->first)
        ui_text(ui, below, FONT_TINY, ALIGN_RIGHT, ui->theme->muted, number_short(axes->last).text);
}

/* The rounds before a point that were leapt over. */
static void draw_gap(const Ui *ui, const Axes *axes, const GraphPoint *after)
{
    static const char words[] = "not counted";
    float left = place(axes, after - 1, 0).x;
    Rect gap = {left, axes->plot.y, place(axes, after, 0).x - left, axes->plot.h};
    paint_veil(&ui->painter, gap, 0, ui->theme->muted, 16);
    if (gap.w > ui_text_width(ui, FONT_SMALL, words) + 12)
        ui_text(ui, rect_cut_bottom(&gap, gap.h / 2), FONT_SMALL, ALIGN_CENTER, ui->theme->muted,
                words);
}

/* Joined to the one before, unless there is a gap; and as a dot if nothing joins it. */
static void draw_point(const Ui *ui, const Axes *axes, const Graph *graph, int index, int series,
                       Color color)
{
    const GraphPoint *point = &graph->points[index];
    bool is_joined = index && !point->follows_gap;
    bool is_alone = !is_joined && (index + 1 == graph->count || point[1].follows_gap);
    paint_line(&ui->painter, place(axes, point - is_joined, series), place(axes, point, series),
               is_alone ? 4 : 1.5F, color);
}

/* The point that is nearest to the pointer. */
static void draw_readout(Ui *ui, const Axes *axes, const Graph *graph, int series,
                         const Palette *palette)
{
    const GraphPoint *point = graph->points;
    for (const GraphPoint *it = point; it < graph->points + graph->count; it++)
        if (fabsf(place(axes, it, 0).x - ui->pointer.x) <=
            fabsf(place(axes, point, 0).x - ui->pointer.x))
            point = it;
    float x = roundf(place(axes, point, 0).x), width = 132;
    paint_rect(&ui->painter, (Rect){x, axes->plot.y, 1, axes->plot.h}, ui->theme->muted);
    Rect card = {x > axes->plot.x + axes->plot.w / 2 ? x - width - 8 : x + 8, axes->plot.y, width,
                 26 + 16 * (float)series};
    card.x = CLAMP(card.x, axes->plot.x - AXIS_WIDTH - 8, axes->plot.x + axes->plot.w + 8 - width);
    ui_popup(ui, card);
    card = rect_inset(card, 9, 5);
    char text[64];
    str_format(text, sizeof text, "Round %s", number_grouped(point->generation).text);
    ui_text(ui, rect_cut_top(&card, 16), FONT_SMALL, ALIGN_LEFT, ui->theme->muted, text);
    for (int s = 0; s < series; s++) {
        Rect row = rect_cut_top(&card, 16);
        paint_round(&ui->painter, (Rect){row.x, row.y + 4, 8, 8}, 2, color_of(ui, palette, s));
        rect_cut_left(&row, 14);
        /* A float holds only the smaller counts exactly. */
        ui_text(
            ui, row, FONT_SMALL, ALIGN_LEFT, ui->theme->text,
            (point->counts[s] < 1 << 24 ? number_grouped : number_short)(point->counts[s]).text);
    }
}

void chart_show(Ui *ui, Rect rect, const Frame *frame, const Palette *palette)
{
    if (!ui->painter.pixels)
        return;
    Graph graph = frame->graph;
    graph_add(&graph, graph_point(frame->rule, frame->generation, &frame->counts));
    int series = graph_series(frame->rule);
    rect_cut_left(&rect, AXIS_WIDTH);
    rect_cut_bottom(&rect, AXIS_HEIGHT);
    Axes axes = {rect, graph.points[0].generation, frame->generation, 0};
    for (int i = 0; i < graph.count * series; i++)
        axes.top = MAX(axes.top, graph.points[i / series].counts[i % series]);
    axes.top = round_up(axes.top);

    draw_axes(ui, &axes);
    for (int i = 1; i < graph.count; i++)
        if (graph.points[i].follows_gap)
            draw_gap(ui, &axes, &graph.points[i]);
    for (int s = 0; s < series; s++)
        for (int i = 0; i < graph.count; i++)
            draw_point(ui, &axes, &graph, i, s, color_of(ui, palette, s));
    if (ui_is_over(ui, rect_inset(rect, -4, 0)) && !ui->held)
        draw_readout(ui, &axes, &graph, series, palette);
}
