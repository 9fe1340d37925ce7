#include "frontend/window/shell/draw_options.h"

#include "core/base/str.h"
#include "frontend/ui/widgets.h"
#include "frontend/window/shell/commands/commands.h"

#include <math.h>

#define WIDTH 232.0F
#define ROW 29.0F
#define PADDING 6.0F
#define DIVIDER 13.0F

/* In the order of Instrument. */
static const char *const names[] = {"draw.freehand", "draw.line",   "draw.rectangle",
                                    "draw.ellipse",  "draw.bucket", "draw.picker"};

static Rect card_of(const Shell *shell)
{
    Rect below = shell->toolbar.draw_button;
    return (Rect){MIN(below.x - 2, shell->services.ui.window.w - WIDTH - 4), below.y + below.h + 6,
                  WIDTH, (LENGTH(names) + 3) * ROW + DIVIDER + 2 * PADDING};
}

bool draw_options_take_input(Shell *shell)
{
    Ui *ui = &shell->services.ui;
    Toolbar *toolbar = &shell->toolbar;
    bool has_pointer = rect_contains(card_of(shell), ui->pointer);
    bool is_left = ui->input.kind == INPUT_PRESS && !has_pointer &&
                   !rect_contains(toolbar->draw_button, ui->pointer);
    if (toolbar->shows_drawing && (is_left || ui->is_blocked || ui_take_key(ui, SDLK_ESCAPE, 0) ||
                                   shell->tabs.current->editor.tool != TOOL_DRAW))
        toolbar->shows_drawing = false;
    return toolbar->shows_drawing && has_pointer;
}

static void draw_path(const Painter *painter, Point at, const Point *points, int count, Color color)
{
    for (int i = 0; i + 1 < count; i++)
        paint_line(painter, (Point){at.x + points[i].x, at.y + points[i].y},
                   (Point){at.x + points[i + 1].x, at.y + points[i + 1].y}, 1.4F, color);
}

static void draw_symbol(const Painter *painter, Drawing drawing, Point at, Color color)
{
    static const Point scribble[] = {{-7, 3}, {-5, -2}, {-3, -4}, {-1, -2},
                                     {1, 2},  {3, 4},   {5, 2},   {7, -3}};
    static const Point line[] = {{-6, 6}, {6, -6}};
    static const Point bucket[] = {{-2, -6}, {4, 0}, {-2, 6}, {-7, 1}, {-1, -5}};
    static const Point dropper[] = {{1, -4}, {-5, 2}, {-6, 6}, {-2, 5}, {4, -1}};
    Rect shape = {at.x - 7, at.y - 6, 14, 12};
    float radius = drawing.instrument == DRAW_ELLIPSE ? 6 : 1;
    switch (drawing.instrument) {
    case DRAW_FREEHAND:
        draw_path(painter, at, scribble, LENGTH(scribble), color);
        break;
    case DRAW_LINE:
        draw_path(painter, at, line, LENGTH(line), color);
        break;
    case DRAW_RECTANGLE:
    case DRAW_ELLIPSE:
        if (drawing.is_filled)
            paint_round(painter, shape, radius, color);
        else
            paint_outline(painter, shape, radius, 1.4F, color);
        break;
    case DRAW_BUCKET:
        draw_path(painter, at, bucket, LENGTH(bucket), color);
        paint_round(painter, (Rect){at.x + 4, at.y + 2, 4, 5}, 2, color);
        break;
    case DRAW_PICKER:
        draw_path(painter, at, dropper, LENGTH(dropper), color);
        paint_line(painter, (Point){at.x + 2, at.y - 2}, (Point){at.x + 5, at.y - 5}, 4.5F, color);
        break;
    }
}

static void show_instrument(Shell *shell, Rect row, Instrument instrument)
{
    Ui *ui = &shell->services.ui;
    const Command *command = command_named(names[instrument]);
    Drawing drawing = {instrument, .is_filled = shell->tabs.current->editor.drawing.is_filled};
    Touch touch = ui_touch(ui, command->name, row);
    bool is_chosen = command_is_checked(command, shell);
    if (is_chosen || touch.is_hovered)
        paint_round(&ui->painter, row, 5, is_chosen ? ui->theme->chosen : ui->theme->hovered);
    draw_symbol(&ui->painter, drawing, (Point){row.x + 17, roundf(row.y + ROW / 2)},
                ui->theme->text);
    rect_cut_left(&row, 34);
    rect_cut_right(&row, 9);
    ui_text(ui, row, FONT_BODY, ALIGN_LEFT, ui->theme->text, command->label);
    ui_text(ui, row, FONT_SMALL, ALIGN_RIGHT, ui->theme->muted, command_keys(command).text);
    if (touch.was_clicked)
        command_run(command, shell);
}

/* The slider gives most of its length to the small sizes. */
static void show_size(Ui *ui, Rect rect, int *size)
{
    enum { POSITIONS = 200 };
    char text[32];
    str_format(text, sizeof text, "%d cell%s", *size, *size > 1 ? "s" : "");
    Rect words = rect_cut_top(&rect, ROW);
    ui_text(ui, words, FONT_BODY, ALIGN_LEFT, ui->theme->text, "Brush size");
    ui_text(ui, words, FONT_BODY, ALIGN_RIGHT, ui->theme->muted, text);
    int position = (int)lround(POSITIONS * sqrt((*size - 1.0) / (MAX_BRUSH_SIZE - 1)));
    if (ui_is_over(ui, rect) && ui_take(ui, INPUT_WHEEL))
        *size = CLAMP(*size + (ui->input.wheel.y > 0 ? 1 : -1), 1, MAX_BRUSH_SIZE);
    else if (slider(ui, "Brush size", rect_cut_top(&rect, ROW - 8), POSITIONS, &position))
        *size = 1 + (int)lround((MAX_BRUSH_SIZE - 1) * pow((double)position / POSITIONS, 2));
}

void draw_options_show(Shell *shell)
{
    if (!shell->toolbar.shows_drawing)
        return;
    Ui *ui = &shell->services.ui;
    Drawing *drawing = &shell->tabs.current->editor.drawing;
    ui_popup(ui, card_of(shell));
    Rect rest = rect_inset(card_of(shell), PADDING, PADDING);
    for (int i = 0; i < LENGTH(names); i++)
        show_instrument(shell, rect_cut_top(&rest, ROW), (Instrument)i);
    paint_rect(&ui->painter, rect_inset(rect_cut_top(&rest, DIVIDER), 3, 6),
               color_mix(ui->theme->border, ui->theme->muted, 30));
    rest = rect_inset(rest, 9, 0);
    if (checkbox(ui, rect_cut_top(&rest, ROW), "Filled shapes", drawing->is_filled))
        drawing->is_filled = !drawing->is_filled;
    show_size(ui, rest, &drawing->size);
}
