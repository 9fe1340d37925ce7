#include "frontend/window/panels/cell_sight.h"

#include "core/base/str.h"
#include "frontend/window/common/count_rule.h"

#include <math.h>

#define SIGHT_SIDE 76.0F

static Color color_at(const Page *page, int dx, int dy)
{
    const Probe *cell = &page->frame->probe;
    const Theme *theme = page->ui->theme;
    uint8_t state = cell->around[PROBE_RANGE + dy][PROBE_RANGE + dx];
    if (!dx && !dy && page->frame->rule->states == 2 && cell->next != cell->state)
        return cell->state ? theme->danger : theme->success;
    Color color =
        state ? page->palette->states[state] : color_mix(page->palette->board, theme->muted, 40);
    bool is_seen = cell->counts[PROBE_RANGE + dy][PROBE_RANGE + dx] || (!dx && !dy);
    return is_seen ? color : color_mix(page->palette->board, color, state ? 50 : 0);
}

/* Cells that the rule does not look at are dimmed. Hexagons' rows are shifted as on the board. */
static void draw_surroundings(const Page *page, Rect rect)
{
    const Painter painter = paint_within(&page->ui->painter, rect);
    int shown = page->frame->probe.shown;
    float pitch = floorf((rect.w - 4) / (float)(2 * shown + 1)),
          side = pitch > 5 ? pitch - 1 : pitch;
    float shear = page->frame->rule->traits.lattice == LATTICE_SQUARE ? 0 : 0.5F;
    Rect middle = {rect.x + roundf((rect.w - side) / 2), rect.y + roundf((rect.h - side) / 2), side,
                   side};
    for (int dy = -shown; dy <= shown; dy++)
        for (int dx = -shown; dx <= shown; dx++)
            paint_rect(&painter,
                       (Rect){middle.x + roundf(((float)dx - shear * (float)dy) * pitch),
                              middle.y + (float)dy * pitch, side, side},
                       color_at(page, dx, dy));
    paint_outline(&painter, rect_inset(middle, -1, -1), 0, 1, page->ui->theme->accent);
}

static const char *const fates[2][2] = {{"It stays empty.", "A cell will be born here."},
                                        {"It will die.", "It survives."}};

/* "2 or 3", "1, 3 or 5" */
static void append_counts(char *text, size_t size, unsigned counts)
{
    for (int count = 0; counts; count++, counts >>= 1) {
        unsigned later = counts >> 1;
        if (counts & 1)
            str_append(text, size, "%d%s", count,
                       !later                ? ""
                       : later & (later - 1) ? ", "
                                             : " or ");
    }
}

static void explain_count(const CountRule *rule, const Probe *cell, char *text, size_t size)
{
    unsigned needed = cell->state ? rule->survivals : rule->births, has = 1U << cell->neighbours;
    if (needed & has) {
        str_copy(text, size, fates[cell->state][1]);
        return;
    }
    str_copy(text, size,
             !cell->state            ? "It stays empty"
             : !needed               ? "It will die, as every cell does"
             : has > needed          ? "It will die of crowding"
             : !(needed & (has - 1)) ? "It will die of loneliness"
                                     : "It will die");
    if (needed)
        str_append(text, size, ": %s needs ", cell->state ? "it" : "a birth");
    append_counts(text, size, needed);
    str_append(text, size, ".");
}

static void explain(const Rule *rule, const Probe *cell, char *text, size_t size)
{
    CountRule counts;
    bool is_bare_count = cell->state <= 1 && !rule->traits.has_traces &&
                         count_rule_read(rule->notation, &counts) && !(counts.births & 1);
    if (is_bare_count)
        explain_count(&counts, cell, text, size);
    else if (rule->traits.is_shades && cell->next == cell->state)
        str_format(text, size, "It stays at level %d.", cell->state);
    else if (rule->traits.is_shades)
        str_format(text, size, "Level %d becomes %d.", cell->state, cell->next);
    else if (rule->states == 2 && strcmp(rule->state_names[1], "Alive") == 0)
        str_copy(text, size, fates[cell->state][cell->next]);
    else if (cell->next == cell->state)
        str_format(text, size, "It stays %s.", rule->state_names[cell->state]);
    else
        str_format(text, size, "%s will become %s.", rule->state_names[cell->state],
                   rule->state_names[cell->next]);
}

static void say_what_it_sees(const Rule *rule, const Probe *cell, char *text, size_t size)
{
    if (rule->traits.is_block)
        str_copy(text, size, "Its block changes as one.");
    else if (cell->has_sum && rule->traits.is_shades && cell->total > 0)
        str_format(text, size, "The mean around is %.3f.",
                   cell->sum / ((double)cell->total * (rule->states - 1)));
    else if (cell->has_sum)
        str_format(text, size, "The sum is %s.", number_grouped(cell->sum).text);
    else
        str_format(text, size, "%d live neighbour%s.", cell->neighbours,
                   cell->neighbours == 1 ? "" : "s");
}

void cell_sight_show(Page *page)
{
    const Ui *ui = page->ui;
    const Frame *frame = page->frame;
    page_heading(page, "The cell under the pointer");
    rect_cut_top(&page->rest, 6);
    Rect row = rect_cut_top(&page->rest, SIGHT_SIDE), picture = rect_cut_left(&row, SIGHT_SIDE);
    rect_cut_left(&row, 14);
    rect_cut_top(&row, 6);
    paint_round(&ui->painter, picture, 4, page->palette->board);
    if (!frame->has_probe) {
        ui_paragraph(ui, row, ui->theme->muted,
                     "Point at a cell to see what the rule makes of it.");
        return;
    }
    char text[128];
    draw_surroundings(page, picture);
    say_what_it_sees(frame->rule, &frame->probe, text, sizeof text);
    ui_text(ui, rect_cut_top(&row, LINE_HEIGHT + 1), FONT_BODY, ALIGN_LEFT, ui->theme->text, text);
    explain(frame->rule, &frame->probe, text, sizeof text);
    ui_paragraph(ui, row, ui->theme->muted, text);
}
