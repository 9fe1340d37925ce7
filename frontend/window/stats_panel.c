#include "frontend/window/stats_panel.h"

#include "core/base/basics.h"
#include "core/base/str.h"
#include "frontend/ui/widgets.h"
#include "frontend/window/chart.h"
#include "frontend/window/commands.h"

#include <math.h>
#include <stdlib.h>

#define ROW 26.0F

static const char no_tally[] = "HashLife cannot count this. Going back, or Clear, brings it back.";

/* Every digit if there is room, and otherwise the short form. */
static NumberText fitted_number(const Ui *ui, Font font, Count count, float width)
{
    NumberText text = number_grouped(count);
    return ui_text_width(ui, font, text.text) <= width ? text : number_short(count);
}

static void show_figure(Ui *ui, Rect rect, Font font, const char *label, Count count)
{
    ui_text(ui, rect_cut_top(&rect, 18), FONT_SMALL, ALIGN_LEFT, ui->theme->muted, label);
    ui_text(ui, rect, font, ALIGN_LEFT, ui->theme->text, number_grouped(count).text);
}

/* Side by side while they are short, and a line each once they are long. */
static void show_figures(Ui *ui, Rect *rest, const Frame *frame)
{
    Count larger = MAX(frame->generation, frame->counts.population);
    Font font = larger < 1e6 ? FONT_FIGURE : FONT_TITLE;
    Rect first = rect_cut_top(rest, 50);
    Rect second = larger < 1e9 ? rect_cut_right(&first, first.w / 2) : rect_cut_top(rest, 50);
    show_figure(ui, first, font, "Rounds", frame->generation);
    show_figure(ui, second, font, "Population", frame->counts.population);
}

/* A NULL value is one that is not available. */
static void show_row(Ui *ui, Rect *rest, const char *label, const char *value, const char *tip)
{
    Rect row = rect_cut_top(rest, ROW);
    ui_tip(ui, row, value ? tip : no_tally);
    ui_text(ui, rect_cut_left(&row, ui_text_width(ui, FONT_BODY, label) + 4), FONT_BODY, ALIGN_LEFT,
            ui->theme->muted, label);
    ui_text(ui, row, FONT_BODY, ALIGN_RIGHT, value ? ui->theme->text : ui->theme->disabled,
            value ? value : "unavailable");
}

static void show_density(Ui *ui, Rect *rest, const Frame *frame)
{
    bool is_finite = grid_is_finite(frame->grid);
    Area area = is_finite ? grid_area(frame->grid) : frame->counts.bounds;
    Count cells = (Count)area_width(area) * area_height(area);
    double percent = cells > 0 ? (double)(100 * frame->counts.population / cells) : 0;
    char text[32] = "< 0.01 %";
    if (percent == 0 || percent >= 0.01)
        str_format(text, sizeof text, "%.*f %%", percent > 0 && percent < 1 ? 2 : 1, percent);
    show_row(ui, rest, "Density", text,
             is_finite ? "The share of the grid that is alive"
                       : "The share of the pattern's bounding box that is alive");
}

static void show_totals(Ui *ui, Rect *rest, const Frame *frame)
{
    show_figures(ui, rest, frame);
    rect_cut_top(rest, 9);

    WorldStats stats = frame->stats;
    char oldest[64];
    str_format(oldest, sizeof oldest, "%s round%s",
               fitted_number(ui, FONT_BODY, stats.oldest, 76).text, stats.oldest == 1 ? "" : "s");
    NumberText births = fitted_number(ui, FONT_BODY, stats.births, 170);
    NumberText deaths = fitted_number(ui, FONT_BODY, stats.deaths, 170);
    show_row(ui, rest, "Born", frame->has_stats ? births.text : NULL,
             "Cells that have come alive in play");
    show_row(ui, rest, "Dead cells", frame->has_stats ? deaths.text : NULL,
             "Cells that have died in play");
    show_row(ui, rest, "Oldest living cell", frame->has_stats ? oldest : NULL,
             "The longest that a living cell has been alive");
    show_density(ui, rest, frame);
}

typedef struct {
    int state;
    Count count;
} Share;

static int compare_shares(const void *first, const void *second)
{
    const Share *a = first, *b = second;
    return a->count != b->count ? (a->count < b->count) - (a->count > b->count)
                                : a->state - b->state;
}

static void show_share(App *app, Rect row, Share share, Count largest)
{
    Ui *ui = &app->ui;
    Color color = app->palette.states[share.state];
    paint_round(&ui->painter, (Rect){row.x, row.y + 7.5F, 11, 11}, 3, color);
    rect_cut_left(&row, 18);
    ui_text(ui, rect_cut_left(&row, 64), FONT_BODY, ALIGN_LEFT, ui->theme->text,
            app->frame->rule->state_names[share.state]);
    ui_text(ui, rect_cut_right(&row, 58), FONT_BODY, ALIGN_RIGHT, ui->theme->text,
            fitted_number(ui, FONT_BODY, share.count, 54).text);
    meter(ui, rect_inset(row, 0, 9.5F), largest > 0 ? (double)(share.count / largest) : 0, color);
}

/* The most numerous first. Of many states, only those that are on the board. */
static void show_shares(App *app, Rect *rest)
{
    const Frame *frame = app->frame;
    Share shares[MAX_STATES];
    int count = 0;
    for (int state = 1; state < frame->rule->states; state++)
        if (graph_series(frame->rule) > 1 || frame->counts.states[state] > 0)
            shares[count++] = (Share){state, frame->counts.states[state]};
    qsort(shares, (size_t)count, sizeof *shares, compare_shares);
    for (int i = 0; i < count; i++)
        show_share(app, rect_cut_top(rest, ROW), shares[i], shares[0].count);
}

static void show_heading(Ui *ui, Rect *rest, const char *text)
{
    rect_cut_top(rest, 12);
    paint_rect(&ui->painter, rect_cut_top(rest, 1), ui->theme->border);
    rect_cut_top(rest, 8);
    ui_text(ui, rect_cut_top(rest, ROW), FONT_BOLD, ALIGN_LEFT, ui->theme->text, text);
}

static void show_paragraph(const Ui *ui, Rect *rest, Color color, const char *text)
{
    rect_cut_top(rest,
                 ui_paragraph(ui, (Rect){rest->x, rest->y + 2, rest->w, INFINITY}, color, text));
}

static void show_outlook(App *app, Rect *rest)
{
    Ui *ui = &app->ui;
    const Frame *frame = app->frame;
    char text[256];
    outlook_describe(&frame->outlook, frame->rule, frame->generation, text, sizeof text);
    bool has_news = outlook_is_final(&frame->outlook) || frame->outlook.victory.is_known;
    if (!has_news && (frame->played.last == frame->played.first || !frame->can_be_watched))
        str_copy(text, sizeof text,
                 !frame->can_be_watched ? "Not followed while HashLife plays."
                                        : "Start the game to find out.");
    show_heading(ui, rest, "Outlook");
    show_paragraph(ui, rest, has_news ? ui->theme->text : ui->theme->muted, text);
    rect_cut_top(rest, 12);
    Rect row = rect_cut_top(rest, 30);
    if (button(ui, rect_cut_left(&row, 96),
               (ButtonLook){"Identify", "What the selection or the board is, or becomes (I)",
                            .icon = ICON_NONE}))
        command_run(command_named("Identify"), app);
    rect_cut_left(&row, 18);
    ui_tip(ui, row, "Stop where the game dies out, repeats or is won");
    if (checkbox(ui, row, "Stop there", app->switches[STOP_AT_OUTLOOK]))
        command_run(command_named("Stop When It Settles"), app);
}

static void show_words(Ui *ui, Rect *rest, const char *heading, const char *words)
{
    char text[400];
    str_copy(text, sizeof text, words);
    if (!*heading || !*text)
        return;
    show_heading(ui, rest, heading);
    show_paragraph(ui, rest, ui->theme->muted, text);
}

static void show_all(App *app, Rect *rest)
{
    Ui *ui = &app->ui;
    const Rule *rule = app->frame->rule;
    show_totals(ui, rest, app->frame);
    show_heading(ui, rest,
                 graph_series(rule) == 1 ? "Population"
                 : rule->has_species     ? "Population by species"
                                         : "Population by state");
    rect_cut_top(rest, 12);
    chart_show(ui, rect_cut_top(rest, 140), app->frame, &app->palette);
    if (rule->states > 2) {
        rect_cut_top(rest, 10);
        show_shares(app, rest);
    }
    show_outlook(app, rest);
    show_words(ui, rest, notes_find(&app->frame->notes, NOTE_NAME),
               notes_find(&app->frame->notes, NOTE_COMMENT));
    show_words(ui, rest, rule->name, rule->description);
}

void stats_panel_show(App *app, Rect rect)
{
    Ui *ui = &app->ui;
    if (!app->frame->rule || !app->frame->has_counts)
        return;
    Scroll scroll = scroll_begin(ui, rect_inset(rect, 17, 0), &app->stats_scroll);
    rect_cut_top(&scroll.rest, 17);
    show_all(app, &scroll.rest);
    rect_cut_top(&scroll.rest, 17);
    scroll_end(ui, &scroll);
}
