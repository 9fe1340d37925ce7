#include "frontend/window/board/name_tags.h"

#include "core/base/str.h"

#include <math.h>
#include <stdlib.h>

/* More cells than this are too many to study, and smaller ones too crowded to label. */
enum { MAX_CELLS = 20000, MAX_TAGS = 400 };
#define SMALLEST_CELL 2.0F
#define TAG_LINE 17.0F

typedef struct {
    Runtime *runtime;
    Rule *rule;
    Cells cells;
    Area known;
    int64_t generation;
    uint64_t board;
    Labels labels;
} LabelJob;

static bool find_labels(void *context, Task *task)
{
    LabelJob *job = context;
    ObjectNames names = {0};
    Catalog *catalog = runtime_catalog(job->runtime);
    object_names_load(&names, catalog, job->rule);
    catalog_release(catalog);
    bool is_found = labels_find(&job->labels, &job->cells, job->known,
                                (WorldSpec){runtime_resources(job->runtime), .rule = job->rule},
                                job->generation, &names, task);
    object_names_free(&names);
    return is_found;
}

static void take_labels(void *context, void *client)
{
    LabelJob *job = context;
    NameTags *tags = client;
    Labels old = tags->labels;
    tags->labels = job->labels;
    tags->labelled = job->board;
    job->labels = old;
}

static void clean_up(void *context)
{
    LabelJob *job = context;
    rule_release(job->rule);
    cells_free(&job->cells);
    free(job->labels.items);
}

static bool read_cells(const Frame *frame, Area shown, Cells *cells)
{
    const Traits *traits = &frame->rule->traits;
    Error ignored;
    for (int i = 0; i < frame->viewport.width * frame->viewport.height; i++) {
        uint8_t state = frame->samples[i].state;
        Cell cell = {shown.left + i % frame->viewport.width, shown.top + i / frame->viewport.width,
                     traits->has_traces ? 1 : state};
        if (traits_is_alive(traits, state) &&
            (cells->count == MAX_CELLS || !cells_add(cells, cell, &ignored)))
            return false;
    }
    return true;
}

static void ask(NameTags *tags, const Frame *frame, uint64_t board, Services *services)
{
    static const JobKind kind = {sizeof(LabelJob), find_labels, take_labels, .clean_up = clean_up};
    Viewport view = frame->viewport;
    Area shown =
        area_move((Area){0, 0, view.width - 1, view.height - 1},
                  grid_origin_x(frame->grid) + view.column, grid_origin_y(frame->grid) + view.row);
    uint64_t asked = str_hash_more(board, &shown, sizeof shown);
    if (asked == tags->asked || view.level || !frame->samples)
        return;
    tags->asked = asked;
    background_forget(services->background, tags);
    LabelJob job = {services->launch.runtime, rule_retain(frame->rule), .known = shown,
                    frame->generation, .board = board};
    if (!read_cells(frame, shown, &job.cells) ||
        !background_post(services->background, &kind, &job, tags))
        clean_up(&job);
}

static bool overlaps(Rect a, Rect b)
{
    return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}

static Rect rect_of(const Canvas *canvas, Area area)
{
    Box box = camera_box_of(&canvas->camera, area);
    float scale = canvas->ui->painter.scale;
    return (Rect){(float)box.left / scale, (float)box.top / scale,
                  (float)(box.right - box.left) / scale, (float)(box.bottom - box.top) / scale};
}

typedef struct {
    Rect rects[2 * MAX_TAGS]; /* the objects, and then the tags */
    size_t count;
} Taken;

static bool is_free(const Taken *taken, Rect rect)
{
    size_t i = 0;
    while (i < taken->count && !overlaps(taken->rects[i], rect))
        i++;
    return i == taken->count;
}

/* Below the object or else above it, and with its habit only where there is room for that. */
static void draw_tag(const Canvas *canvas, const Label *label, Rect object, Rect within,
                     Taken *taken)
{
    const Ui *ui = canvas->ui;
    for (int way = label->habit.text[0] ? 0 : 2; way < 4; way++) {
        bool has_habit = way < 2;
        float width = MAX(ui_text_width(ui, FONT_BOLD, label->name),
                          has_habit ? ui_text_width(ui, FONT_BODY, label->habit.text) : 0) +
                      2;
        float height = has_habit ? 2 * TAG_LINE : TAG_LINE;
        Rect tag = {roundf(CLAMP(object.x, within.x + 6, within.x + within.w - width - 6)),
                    roundf(way % 2 ? object.y - height - 6 : object.y + object.h + 6), width,
                    height};
        if (tag.y < within.y || tag.y + height > within.y + within.h ||
            !is_free(taken, rect_inset(tag, -4, -1)))
            continue;
        taken->rects[taken->count++] = tag;
        paint_veil(&ui->painter, rect_inset(tag, -4, -1), 4, canvas->palette.board, 200);
        ui_text(ui, rect_cut_top(&tag, TAG_LINE), FONT_BOLD, ALIGN_LEFT, ui->theme->text,
                label->name);
        if (has_habit)
            ui_text(ui, tag, FONT_BODY, ALIGN_LEFT, ui->theme->muted, label->habit.text);
        return;
    }
}

static void draw_tags(const Labels *labels, const Canvas *canvas, Rect rect)
{
    Taken taken = {.count = MIN(labels->count, MAX_TAGS)};
    for (size_t i = 0; i < taken.count; i++)
        taken.rects[i] = rect_of(canvas, labels->items[i].area);
    for (size_t i = 0; i < MIN(labels->count, MAX_TAGS); i++)
        if (overlaps(taken.rects[i], rect))
            draw_tag(canvas, &labels->items[i], taken.rects[i], rect, &taken);
}

void name_tags_show(NameTags *tags, const Canvas *canvas, Rect rect, Services *services)
{
    const Frame *frame = canvas_frame(canvas);
    const Ui *ui = canvas->ui;
    if (!ui->painter.pixels || !frame->rule || frame->is_running || canvas->camera.level ||
        (float)canvas->camera.cell_size < SMALLEST_CELL * ui->painter.scale)
        return;
    uint64_t facts[] = {frame->version, (uint64_t)frame->generation, (uintptr_t)frame->rule};
    uint64_t board = str_hash_more(0, facts, sizeof facts);
    ask(tags, frame, board, services);
    if (tags->labelled == board)
        draw_tags(&tags->labels, canvas, rect);
}

void name_tags_free(NameTags *tags, Services *services)
{
    background_forget(services->background, tags);
    free(tags->labels.items);
}
