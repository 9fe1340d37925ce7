#include "frontend/window/panels/timeline_bar.h"

#include "core/actions/actions.h"
#include "frontend/ui/widgets.h"

#include <math.h>
#include <string.h>

enum { MAX_POSITIONS = 1 << 20 };

/* One request at a time is on its way, so that a quick drag is not replayed point by point. */
static void catch_up(const Ui *ui, Session *session, Scrub *scrub)
{
    if (scrub->is_wanted && (!session_is_behind(session) || !ui->held)) {
        action_send(session, "play.seek", ARGS(ARG_NUMBER(scrub->generation)));
        scrub->is_wanted = false;
    }
}

void timeline_bar_show(Ui *ui, Rect rect, Session *session, Scrub *scrub)
{
    const Frame *frame = session_frame(session);
    GenerationRange played = frame->played;
    Count length = played.last - played.first;
    NumberText first = number_grouped(played.first), last = number_grouped(played.last);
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
        scrub->is_wanted = false;
        return;
    }
    int positions = (int)MIN(length, MAX_POSITIONS);
    int64_t shown = scrub->is_wanted ? scrub->generation : frame->generation;
    int position =
        (int)CLAMP(llroundl((shown - played.first) * (Count)positions / length), 0, positions);
    if (slider(ui, "Timeline", rect, positions, &position)) {
        scrub->generation = played.first + llroundl(position * length / positions);
        scrub->is_wanted = true;
    }
    catch_up(ui, session, scrub);
}
