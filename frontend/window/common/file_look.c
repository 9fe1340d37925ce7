#include "frontend/window/common/file_look.h"

#include "core/base/str.h"
#include "core/os/system.h"
#include "core/pattern/skim.h"
#include "frontend/launch/colors.h"
#include "frontend/ui/widgets.h"
#include "frontend/window/common/thumbnail.h"

typedef struct {
    FileLookWish wish;
    FileLook look;
    Task *whole;
    double deadline;
} LookJob;

static bool is_in_time(void *context, double progress)
{
    const LookJob *job = context;
    return system_clock() < job->deadline && task_poll(job->whole, progress);
}

static void draw_cells(LookJob *job)
{
    FileLook *look = &job->look;
    Task task = {is_in_time, .context = job};
    Clip draft;
    if (clip_read(job->wish.services->launch.runtime, job->wish.stand_in, look->path.text, NULL,
                  &draft, &task)) {
        look->preview = preview_new(draft.world, draft.area, job->wish.samples, &task.error);
        world_free(draft.world);
    }
    if (!look->preview && task.error.kind == ERROR_STOPPED)
        error_set(&look->problem, "It is too large for a preview.");
    else if (!look->preview)
        look->problem = task.error;
}

static bool read_file(void *own, Task *task)
{
    LookJob *job = own;
    const char *path = job->look.path.text;
    Catalog *catalog = runtime_catalog(job->wish.services->launch.runtime);
    job->look.summary = skim_file(path, file_info(path).size, catalog);
    catalog_release(catalog);
    job->whole = task;
    job->deadline = system_clock() + job->wish.seconds;
    draw_cells(job);
    return true;
}

static void hand_over(void *own, void *look)
{
    LookJob *job = own;
    *(FileLook *)look = job->look;
    job->look.preview = NULL;
}

static void clean_up(void *own)
{
    LookJob *job = own;
    preview_free(job->look.preview);
    rule_release(job->wish.stand_in);
}

void file_look_clear(FileLook *look, Services *services)
{
    background_forget(services->background, look);
    preview_free(look->preview);
    *look = (FileLook){0};
}

void file_look_at(FileLook *look, const char *path, FileLookWish wish)
{
    static const JobKind kind = {sizeof(LookJob), read_file, hand_over, .clean_up = clean_up};
    if (strcmp(look->path.text, path) == 0)
        return;
    file_look_clear(look, wish.services);
    look->path = path_of(path);
    if (!*path)
        return;
    wish.stand_in = wish.stand_in ? rule_retain(wish.stand_in) : NULL;
    if (!background_post(wish.services->background, &kind, &(LookJob){wish, .look = *look}, look))
        rule_release(wish.stand_in);
}

void file_look_draw(const FileLook *look, const Services *services, Rect rect)
{
    const Ui *ui = &services->ui;
    const Preview *preview = look->preview;
    Color colors[MAX_STATES];
    colors_of_board(&services->launch.settings, preview ? preview->rule : NULL, colors);
    paint_round(&ui->painter, rect, 5, colors[0]);
    paint_outline(&ui->painter, rect, 5, 1, ui->theme->border);
    float margin = 2 + rect.h / 24;
    if (preview)
        thumbnail_draw(&ui->painter, rect_inset(rect, margin, margin), preview, colors);
}

static void show_paragraph(const Ui *ui, Rect *rest, Color color, const char *text)
{
    float height = ui_paragraph(ui, (Rect){.w = rest->w}, 0, text);
    ui_paragraph(ui, rect_cut_top(rest, height), color, text);
    rect_cut_top(rest, *text ? 6 : 0);
}

static void show_words(const FileLook *look, const Ui *ui, Rect *rest)
{
    const Summary *summary = &look->summary;
    char facts[200];
    str_copy(facts, sizeof facts, summary->rule);
    if (look->preview)
        str_append(facts, sizeof facts, " · %s × %s", number_short(look->preview->width).text,
                   number_short(look->preview->height).text);
    ui_text(ui, rect_cut_top(rest, 22), FONT_BOLD, ALIGN_LEFT, ui->theme->text, summary->name);
    ui_text(ui, rect_cut_top(rest, 18), FONT_SMALL, ALIGN_LEFT, ui->theme->muted, facts);
    if (summary->author[0])
        ui_text(ui, rect_cut_top(rest, 18), FONT_SMALL, ALIGN_LEFT, ui->theme->muted,
                summary->author);
    rect_cut_top(rest, 6);

    /* The folder is known, and a message that starts with it is mostly that. */
    const char *problem = look->problem.message;
    if (str_after_nocase(problem, look->path.text))
        problem += path_name(look->path.text) - look->path.text;
    show_paragraph(ui, rest, ui->theme->warning, problem);
    show_paragraph(ui, rest, ui->theme->text, summary->description);
}

void file_look_show(FileLook *look, Services *services, Rect rect)
{
    Ui *ui = &services->ui;
    file_look_draw(look, services, rect_cut_top(&rect, MIN(rect.w * 0.8F, rect.h * 0.45F)));
    rect_cut_top(&rect, 8);
    Scroll words = scroll_begin(ui, rect, &look->scroll);
    if (look->summary.name[0])
        show_words(look, ui, &words.rest);
    scroll_end(ui, &words);
}
