#include "frontend/window/panels/object_view.h"

#include "core/base/str.h"

#include <math.h>

#define PHASE_SECONDS 0.25
#define LARGEST_MAP_CELL 14.0F
#define MAP_HEIGHT 170.0F
enum { MAX_KEYED_PERIODS = 8 };

/* Places in cells, with hexagons shifted as on the board; and then how those become pixels. */
typedef struct {
    double slant, left, top, right, bottom;
    double x, y, size;
} Plot;

static Plot plot_for(const Rule *rule)
{
    return (Plot){rule->traits.lattice == LATTICE_HEXAGONAL ? -0.5 : 0, INFINITY, INFINITY,
                  -INFINITY, .bottom = -INFINITY};
}

static void plot_include(Plot *plot, double x, double y)
{
    x += plot->slant * y;
    plot->left = fmin(plot->left, x);
    plot->right = fmax(plot->right, x + 1);
    plot->top = fmin(plot->top, y);
    plot->bottom = fmax(plot->bottom, y + 1);
}

static void plot_fit(Plot *plot, const Painter *painter, Rect rect, float largest)
{
    double width = plot->right - plot->left, height = plot->bottom - plot->top,
           scale = painter->scale;
    double size = scale * fmin(fmin(rect.w / width, rect.h / height), largest);
    plot->size = size > 2 ? floor(size) : size;
    plot->x = round(scale * (rect.x + rect.w / 2) - plot->size * (plot->left + width / 2));
    plot->y = round(scale * (rect.y + rect.h / 2) - plot->size * (plot->top + height / 2));
}

static void plot_cell(const Plot *plot, const Painter *painter, double x, double y, Color color)
{
    int left = (int)floor(plot->x + plot->size * (x + plot->slant * y));
    int top = (int)floor(plot->y + plot->size * y),
        side = MAX((int)ceil(plot->size) - (plot->size >= 4), 1);
    paint_box(painter, (Box){left, top, left + side, top + side}, color);
}

/* From the object's first cell, which moves along by whole cells with a spaceship. */
static Cell on_the_spot(const Object *object, int64_t phase, Cell cell)
{
    Cell origin = object->phases->items[0];
    return (Cell){cell.x - origin.x - object->dx * phase / object->period,
                  cell.y - origin.y - object->dy * phase / object->period, cell.state};
}

void object_view_draw(Ui *ui, Rect rect, const Object *object, const Rule *rule,
                      const Palette *palette, float largest, bool plays)
{
    if (!ui->painter.pixels || rect.y > ui->window.h || rect.y + rect.h < 0)
        return;
    int64_t phases = plays ? object->period : 1, tick = (int64_t)(ui->now / PHASE_SECONDS);
    if (phases > 1)
        ui_wake_at(ui, (double)(tick + 1) * PHASE_SECONDS);
    Plot plot = plot_for(rule);
    for (int64_t phase = 0; phase < phases; phase++)
        for (size_t i = 0; i < object->phases[phase].count; i++) {
            Cell cell = on_the_spot(object, phase, object->phases[phase].items[i]);
            plot_include(&plot, (double)cell.x, (double)cell.y);
        }
    plot_fit(&plot, &ui->painter, rect, largest);
    const Cells *cells = &object->phases[tick % phases];
    for (size_t i = 0; i < cells->count; i++) {
        Cell cell = on_the_spot(object, tick % phases, cells->items[i]);
        plot_cell(&plot, &ui->painter, (double)cell.x, (double)cell.y, palette->states[cell.state]);
    }
}

static void show_copyable(Page *page, Rect row, Align align, const char *text, const char *tip)
{
    Ui *ui = page->ui;
    Touch touch = ui_touch(ui, text, row);
    if (touch.was_clicked)
        page->wish.to_copy = text;
    ui_text(ui, row, FONT_SMALL, align, touch.is_hovered ? ui->theme->text : ui->theme->muted,
            text);
    ui_tip(ui, row, tip);
}

void object_view_code(Page *page, const char *apgcode)
{
    show_copyable(page, rect_cut_top(&page->rest, 24), ALIGN_LEFT, apgcode,
                  "Its apgcode, a name that other programs know too. Click to copy it");
}

void object_view_row(Page *page, const char *label, const char *value, const char *tip)
{
    Ui *ui = page->ui;
    Rect row = rect_cut_top(&page->rest, PAGE_ROW);
    ui_tip(ui, row, tip);
    ui_text(ui, rect_cut_left(&row, ui_text_width(ui, FONT_BODY, label) + 12), FONT_BODY,
            ALIGN_LEFT, ui->theme->muted, label);
    ui_text(ui, row, FONT_BODY, ALIGN_RIGHT, ui->theme->text, value);
}

void object_view_measures(Page *page, const Measures *measures, int64_t period, int64_t dx,
                          int64_t dy)
{
    MeasureRow rows[MAX_MEASURE_ROWS];
    int count = words_for_measures(measures, period, dx, dy, rows);
    for (int i = 0; i < count; i++) {
        const char *rule = rows[i].rule;
        Rect row = {page->rest.x + 96, page->rest.y, page->rest.w - 96, PAGE_ROW};
        char tip[256];
        str_format(tip, sizeof tip, "%s: %s. Click to copy it", rows[i].meaning, rows[i].value);
        object_view_row(page, rows[i].label, rule ? "" : rows[i].value,
                        rule ? tip : rows[i].meaning);
        if (rule)
            show_copyable(page, row, ALIGN_RIGHT, rule, tip);
    }
}

typedef struct {
    int64_t periods[MAX_KEYED_PERIODS]; /* the longest first */
    int count;
} MapKey;

static MapKey key_of(const Measures *measures)
{
    MapKey key = {0};
    for (int64_t below = INT64_MAX; key.count < MAX_KEYED_PERIODS;
         below = key.periods[key.count++]) {
        for (int64_t i = 0; i < measures->rotor + measures->stator; i++)
            if (measures->map[i].period < below)
                key.periods[key.count] = MAX(key.periods[key.count], measures->map[i].period);
        if (!key.periods[key.count])
            break;
    }
    return key;
}

static Color color_of(const Ui *ui, const MapKey *key, int64_t period)
{
    static const Color colors[MAX_KEYED_PERIODS] = {0x4C9AFF, 0xF2A541, 0x46C28B, 0xE5657A,
                                                    0xA98BF5, 0x3EC5D4, 0xC9C442, 0xD98AC9};
    int place = 0;
    while (place + 1 < key->count && key->periods[place] != period)
        place++;
    return period == 1 ? ui->theme->muted : colors[place];
}

static void show_key(Page *page, const MapKey *key)
{
    const Ui *ui = page->ui;
    Rect row = {0};
    for (int i = 0; i < key->count; i++) {
        char text[48] = "still";
        if (key->periods[i] > 1)
            str_format(text, sizeof text, "%s%s", i ? "" : "period ",
                       number_grouped(key->periods[i]).text);
        float width = ui_text_width(ui, FONT_SMALL, text) + 28;
        row = width > row.w ? rect_cut_top(&page->rest, 22) : row;
        Rect entry = rect_cut_left(&row, width);
        paint_round(&ui->painter, (Rect){entry.x, entry.y + 6, 10, 10}, 2,
                    color_of(ui, key, key->periods[i]));
        rect_cut_left(&entry, 15);
        ui_text(ui, entry, FONT_SMALL, ALIGN_LEFT, ui->theme->muted, text);
    }
}

void object_view_map(Page *page, const Measures *measures, const Rule *rule)
{
    if (!measures->map || measures->heat == 0)
        return;
    Ui *ui = page->ui;
    const CellPeriod *map = measures->map, *end = map + measures->rotor + measures->stator;
    Plot plot = plot_for(rule);
    for (const CellPeriod *it = map; it < end; it++)
        plot_include(&plot, (double)(it->x - map->x), (double)(it->y - map->y));
    rect_cut_top(&page->rest, 8);
    Rect rect = rect_cut_top(
        &page->rest, MIN(MAP_HEIGHT, (float)(plot.bottom - plot.top) * LARGEST_MAP_CELL + 24));
    paint_round(&ui->painter, rect, 6, page->palette->board);
    ui_tip(ui, rect, "After how many rounds each cell repeats");
    plot_fit(&plot, &ui->painter, rect_inset(rect, 12, 12), LARGEST_MAP_CELL);
    MapKey key = key_of(measures);
    for (const CellPeriod *it = map; ui->painter.pixels && it < end; it++)
        plot_cell(&plot, &ui->painter, (double)(it->x - map->x), (double)(it->y - map->y),
                  color_of(ui, &key, it->period));
    rect_cut_top(&page->rest, 4);
    show_key(page, &key);
}
