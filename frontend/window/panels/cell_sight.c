#include "frontend/window/panels/cell_sight.h"

#include "core/base/str.h"

#include <math.h>

#define SIGHT_SIDE 76.0F
#define LEAST_TEXT_WIDTH 170.0F

enum { MOST_KINDS_LISTED = 3 };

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

static void explain_count(const Counting *rule, const Probe *cell, char *text, size_t size)
{
    unsigned needed = cell->state ? rule->survivals : rule->births, has = 1U << cell->neighbours;
    if (needed & has) {
        str_copy(text, size, fates[cell->state != 0][1]);
        return;
    }
    str_copy(text, size,
             !cell->state            ? "It stays empty"
             : !needed               ? "It will die, as every cell does"
             : has > needed          ? "It will die of overpopulation"
             : !(needed & (has - 1)) ? "It will die of loneliness"
                                     : "It will die");
    if (needed)
        str_append(text, size, ":%s needs ", cell->state ? " it" : "\na birth");
    append_counts(text, size, needed);
    str_append(text, size, ".");
}

static void explain(const Rule *rule, const Probe *cell, char *text, size_t size)
{
    const Counting *counting = &rule->counting;
    if (counting->births && !rule->traits.background &&
        (!cell->state || counting_takes(counting, &rule->traits, cell->state)))
        explain_count(counting, cell, text, size);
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

/* "Beside it: 3 Tree, 1 Fire." */
static void list_states_seen(const Rule *rule, const Probe *cell, char *text, size_t size)
{
    int counts[MAX_STATES] = {0}, kinds = 0;
    for (int y = 0; y < PROBE_SIDE; y++)
        for (int x = 0; x < PROBE_SIDE; x++)
            counts[cell->around[y][x]] +=
                cell->counts[y][x] && (x != PROBE_RANGE || y != PROBE_RANGE);
    str_copy(text, size, "It sees");
    for (int state = 1; state < rule->states; state++)
        if (counts[state])
            str_append(text, size, "%s %d %s", kinds++ ? "," : "", counts[state],
                       rule->state_names[state]);
    if (kinds > MOST_KINDS_LISTED)
        str_format(text, size, "It sees %d different states", kinds + (counts[0] > 0));
    else if (!kinds)
        str_format(text, size, "It sees %d %s", counts[0], rule->state_names[0]);
    str_append(text, size, ".");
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
    else if (rule->states > 2 && !rule->counting.births && !rule->traits.has_traces &&
             cell->shown == cell->range)
        list_states_seen(rule, cell, text, size);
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
    /* In a narrow panel the picture gives up some room, and the words take more lines. */
    bool is_narrow = page->rest.w < SIGHT_SIDE + 14 + LEAST_TEXT_WIDTH;
    float side = is_narrow ? 49 : SIGHT_SIDE;
    Rect row = rect_cut_top(&page->rest, is_narrow ? 5 * LINE_HEIGHT : SIGHT_SIDE);
    Rect picture = {row.x, row.y, side, side};
    rect_cut_left(&row, side + 14);
    paint_round(&ui->painter, picture, 4, page->palette->board);
    if (!frame->has_probe) {
        ui_paragraph(ui, row, ui->theme->muted,
                     "Point at a cell to see what the rule makes of it.");
        return;
    }
    char text[128];
    draw_surroundings(page, picture);
    say_what_it_sees(frame->rule, &frame->probe, text, sizeof text);
    rect_cut_top(&row, ui_paragraph(ui, row, ui->theme->text, text));
    explain(frame->rule, &frame->probe, text, sizeof text);
    if (frame->rule->has_species && !frame->probe.state && frame->probe.next)
        str_append(text, sizeof text, " Its species is %s.",
                   frame->rule->state_names[frame->probe.next]);
    ui_paragraph(ui, row, ui->theme->muted, text);
}
