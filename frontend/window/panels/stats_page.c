#include "frontend/window/panels/stats_page.h"

#include "core/base/str.h"
#include "frontend/window/panels/chart.h"

#include <inttypes.h>
#include <stdlib.h>

static const char not_counted[] = "HashLife, the short cut that long jumps take, cannot count "
                                  "this. Going back, or Clear, brings it back.";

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
    ui_tip(ui, first, "How many times the rule has been applied");
    ui_tip(ui, second, "How many cells are alive");
    show_figure(ui, first, font, "Rounds", frame->generation);
    show_figure(ui, second, font, "Population", frame->counts.population);
}

/* A NULL value is one that is not available. */
static void show_row(Ui *ui, Rect *rest, const char *label, const char *value, const char *tip)
{
    Rect row = rect_cut_top(rest, PAGE_ROW);
    ui_tip(ui, row, value ? tip : not_counted);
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

static void show_bounds(Ui *ui, Rect *rest, Area bounds)
{
    char text[96] = "none", tip[160] = "The smallest rectangle that holds every cell";
    if (!area_is_empty(bounds)) {
        str_format(text, sizeof text, "%s × %s",
                   fitted_number(ui, FONT_BODY, area_width(bounds), 76).text,
                   fitted_number(ui, FONT_BODY, area_height(bounds), 76).text);
        str_format(tip, sizeof tip,
                   "From x %" PRId64 ", y %" PRId64 " to x %" PRId64 ", y %" PRId64, bounds.left,
                   bounds.top, bounds.right, bounds.bottom);
    }
    show_row(ui, rest, "Bounding box", text, tip);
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
    show_bounds(ui, rest, frame->counts.bounds);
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

static void show_share(const Page *page, Rect row, Share share, Count largest)
{
    Ui *ui = page->ui;
    Color color = page->palette->states[share.state];
    paint_round(&ui->painter, (Rect){row.x, row.y + 7.5F, 11, 11}, 3, color);
    rect_cut_left(&row, 18);
    ui_text(ui, rect_cut_left(&row, 64), FONT_BODY, ALIGN_LEFT, ui->theme->text,
            page->frame->rule->state_names[share.state]);
    ui_text(ui, rect_cut_right(&row, 58), FONT_BODY, ALIGN_RIGHT, ui->theme->text,
            fitted_number(ui, FONT_BODY, share.count, 54).text);
    meter(ui, rect_inset(row, 0, 9.5F), largest > 0 ? (double)(share.count / largest) : 0, color);
}

/* The most numerous first. Of many states, only those that are on the board. */
static void show_shares(Page *page)
{
    const Frame *frame = page->frame;
    Share shares[MAX_STATES];
    int count = 0;
    for (int state = 1; state < frame->rule->states; state++)
        if (graph_series(frame->rule) > 1 || frame->counts.states[state] > 0)
            shares[count++] = (Share){state, frame->counts.states[state]};
    qsort(shares, (size_t)count, sizeof *shares, compare_shares);
    for (int i = 0; i < count; i++)
        show_share(page, rect_cut_top(&page->rest, PAGE_ROW), shares[i], shares[0].count);
}

static void show_outlook(Page *page, bool stops_there)
{
    Ui *ui = page->ui;
    const Frame *frame = page->frame;
    char text[256];
    outlook_describe(&frame->outlook, frame->rule, frame->generation, text, sizeof text);
    bool has_news = outlook_is_final(&frame->outlook) || frame->outlook.victory.is_known;
    if (!has_news && !frame->can_be_watched)
        str_copy(text, sizeof text, "Not followed during long jumps.");
    else if (!has_news && frame->played.last == frame->played.first)
        str_copy(text, sizeof text, "Start the game to find out.");
    page_heading(page, "Outlook");
    ui_tip(ui, (Rect){page->rest.x, page->rest.y - PAGE_ROW, page->rest.w, PAGE_ROW},
           "How the game ends, as soon as that is known");
    page_paragraph(page, has_news ? ui->theme->text : ui->theme->muted, text);

    Rect row = page_buttons(page);
    ui_tip(ui, row, "Stop where the game dies out, repeats or is won");
    if (checkbox(ui, row, "Stop there", stops_there))
        page->wish.command = "play.stop_at_outlook";
}

static void show_notes(Page *page)
{
    const char *name = notes_find(&page->frame->notes, NOTE_NAME);
    char comment[400];
    str_copy(comment, sizeof comment, notes_find(&page->frame->notes, NOTE_COMMENT));
    if (!*name || !*comment)
        return;
    page_heading(page, name);
    page_paragraph(page, page->ui->theme->muted, comment);
}

void stats_page_show(Page *page, bool stops_at_outlook)
{
    const Rule *rule = page->frame->rule;
    if (!page->frame->has_counts)
        return;
    show_totals(page->ui, &page->rest, page->frame);
    page_heading(page, graph_series(rule) == 1 ? "Population"
                       : rule->has_species     ? "Population by species"
                                               : "Population by state");
    rect_cut_top(&page->rest, 12);
    chart_show(page->ui, rect_cut_top(&page->rest, 140), page->frame, page->palette);
    if (rule->states > 2 && !rule->traits.is_shades) {
        rect_cut_top(&page->rest, 10);
        show_shares(page);
    }
    show_outlook(page, stops_at_outlook);
    show_notes(page);
}
