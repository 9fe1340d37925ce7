#include "frontend/window/board/trails.h"

#include <stdlib.h>

void trails_clear(Trails *trails)
{
    free(trails->glow);
    trails->glow = NULL;
}

static Sample glow_at(const Trails *trails, int64_t column, int64_t row)
{
    Viewport view = trails->viewport;
    column -= view.column;
    row -= view.row;
    bool is_there =
        trails->glow && column >= 0 && column < view.width && row >= 0 && row < view.height;
    return is_there ? trails->glow[row * view.width + column] : (Sample){0};
}

/* What is erased or taken back leaves no trail. */
void trails_follow(Trails *trails, const Frame *frame)
{
    Viewport view = frame->viewport;
    if (view.level != trails->viewport.level || frame->generation < trails->generation ||
        (frame->version != trails->version && !frame->is_running))
        trails_clear(trails);
    Sample *glow = malloc((size_t)view.width * (size_t)view.height * sizeof *glow + 1);
    int kept = frame->generation == trails->generation ? 256 : 218;
    for (int row = 0, i = 0; glow && row < view.height; row++)
        for (int column = 0; column < view.width; column++, i++) {
            Sample old = glow_at(trails, view.column + column, view.row + row);
            glow[i] = frame->samples[i].state
                          ? (Sample){frame->samples[i].state, .share = 255}
                          : (Sample){old.state, .share = (uint8_t)(old.share * kept / 256)};
        }
    free(trails->glow);
    *trails = (Trails){view, glow, frame->generation, frame->version};
}
