#include "frontend/window/dialogs/proof_view.h"

#include "core/base/str.h"
#include "core/export/image.h"
#include "frontend/ui/widgets.h"

#include <math.h>

/* Enlarged only for the screen's scale, so that a small picture looks as small as it will be. */
static void draw_frame(const Painter *painter, Rect rect, const Proof *proof, int frame)
{
    Box room = paint_box_of(painter, rect);
    float zoom = MIN((float)(room.right - room.left) / (float)proof->width,
                     (float)(room.bottom - room.top) / (float)proof->height);
    zoom = MIN(zoom, floorf(MAX(painter->scale, 1)));
    int width = (int)((float)proof->width * zoom), height = (int)((float)proof->height * zoom);
    int left = (room.left + room.right - width) / 2, top = (room.top + room.bottom - height) / 2;
    Box seen = box_intersect((Box){left, top, left + width, top + height}, painter->clip);
    const uint8_t *pixels = proof->pixels + (ptrdiff_t)frame * proof->width * proof->height;
    for (int y = seen.top; painter->pixels && y < seen.bottom; y++)
        for (int x = seen.left; x < seen.right; x++)
            painter->pixels[(ptrdiff_t)y * painter->stride + x] =
                proof->palette[pixels[(y - top) * proof->height / height * proof->width +
                                      (x - left) * proof->width / width]];
}

static void play(Ui *ui, Rect rect, const Proof *proof, double speed)
{
    double delay = image_frame_delay(speed) / 100.0, ticks = floor(ui->now / delay);
    draw_frame(&ui->painter, rect, proof, (int)fmod(ticks, proof->frames));
    if (proof->frames > 1)
        ui_wake_at(ui, (ticks + 1) * delay);
}

static void describe_size(ProofLook look, char *text, size_t size)
{
    const Proof *proof = look.proof;
    str_format(text, size, "%d × %d pixels", proof->full_width, proof->full_height);
    if (look.is_animated)
        str_append(text, size, " · %d frame%s", (int)proof->full_frames,
                   proof->full_frames > 1 ? "s" : "");
    if (proof->is_reduced)
        str_append(text, size, " · several cells a pixel");
    else if (look.options->has_grid_lines && !proof->has_lines)
        str_append(text, size, " · too small for grid lines");
    else if (proof->frames < proof->full_frames)
        str_append(text, size, ", of which %d are shown", proof->frames);
    else if (proof->width < proof->full_width)
        str_append(text, size, " · shown smaller");
}

static void describe_time(ProofLook look, char *text, size_t size)
{
    const Proof *proof = look.proof;
    NumberText first = number_grouped(proof->first_generation);
    if (!look.is_animated)
        str_format(text, size, "Round %s. The file carries the pattern, and opens as it",
                   first.text);
    else if (!proof->period)
        str_format(text, size, "Rounds %s to %s", first.text,
                   number_grouped(proof->first_generation + (Count)proof->generations).text);
    else
        str_format(text, size, "Loops without a seam from round %s", first.text);
    if (proof->period && proof->generations > proof->period)
        str_append(text, size, ", after %s periods",
                   number_grouped((Count)proof->generations / proof->period).text);
    if (proof->moves)
        str_append(text, size, ", following the pattern");
}

static void show_facts(const Ui *ui, Rect rect, ProofLook look)
{
    char text[200];
    describe_size(look, text, sizeof text);
    ui_text(ui, rect_cut_top(&rect, LINE_HEIGHT), FONT_BODY, ALIGN_LEFT, ui->theme->text, text);
    describe_time(look, text, sizeof text);
    ui_text(ui, rect, FONT_SMALL, ALIGN_LEFT, ui->theme->muted, text);
}

void proof_view_show(Ui *ui, Rect rect, ProofLook look)
{
    Rect words = rect_cut_bottom(&rect, 2 * LINE_HEIGHT);
    rect_cut_bottom(&rect, 8);
    paint_round(&ui->painter, rect, 6, ui->theme->control);
    if (look.proof)
        play(ui, rect_inset(rect, 7, 7), look.proof, look.options->speed);
    if (look.proof && (look.is_stale || *look.problem))
        paint_veil(&ui->painter, rect, 6, ui->theme->control, 150);

    char problem[MESSAGE_SIZE];
    str_copy(problem, sizeof problem, look.problem);
    problem[0] =
        (char)(problem[0] >= 'a' && problem[0] <= 'z' ? problem[0] - 'a' + 'A' : problem[0]);
    if (*problem)
        ui_paragraph(ui, words, ui->theme->danger, problem);
    else if (look.is_stale)
        meter(ui, (Rect){words.x, words.y + 8, 140, 4}, PROGRESS_UNKNOWN, ui->theme->accent);
    else if (look.proof)
        show_facts(ui, words, look);
}
