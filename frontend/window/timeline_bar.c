#include "frontend/window/timeline_bar.h"

#include "core/base/basics.h"
#include "frontend/ui/widgets.h"

#include <math.h>

enum { MAX_POSITIONS = 1 << 20 };

/* One request at a time is on its way, so that a quick drag is not replayed point by point. */
static void catch_up(App *app)
{
    if (app->scrub.is_wanted &&
        (app->frame->requests_done >= app->requests_sent || !app->ui.held)) {
        app_send(app, (Request){REQUEST_SEEK, .number = app->scrub.generation});
        app->scrub.is_wanted = false;
    }
}

void timeline_bar_show(App *app, Rect rect)
{
    Ui *ui = &app->ui;
    GenerationRange span = app->frame->played;
    Count length = span.last - span.first;
    NumberText first = number_grouped(span.first), last = number_grouped(span.last);
    rect = rect_inset(rect, 16, 0);
    ui_text(ui, rect_cut_left(&rect, ui_text_width(ui, FONT_SMALL, first.text) + 6), FONT_SMALL,
            ALIGN_LEFT, ui->theme->muted, first.text);
    ui_text(ui, rect_cut_right(&rect, MAX(7.5F * (float)strlen(last.text), 38) + 6), FONT_SMALL,
            ALIGN_RIGHT, ui->theme->muted, last.text);
    ui_tip(ui, rect,
           length > 0 ? "Drag to go back to any round since the last edit"
                      : "Once the game has run, this goes back in time");
    if (length == 0) {
        meter(ui, rect_inset(rect, 7, rect.h / 2 - 2), 0, ui->theme->accent);
        app->scrub.is_wanted = false;
        return;
    }
    int positions = (int)MIN(length, MAX_POSITIONS);
    int64_t shown = app->scrub.is_wanted ? app->scrub.generation : app->frame->generation;
    int position =
        (int)CLAMP(llroundl((shown - span.first) * (Count)positions / length), 0, positions);
    if (slider(ui, "Timeline", rect, positions, &position)) {
        app->scrub.generation = span.first + llroundl(position * length / positions);
        app->scrub.is_wanted = true;
    }
    catch_up(app);
}
