#include "frontend/ui/modal.h"

#include "core/base/basics.h"
#include "frontend/ui/widgets.h"

#include <math.h>

#define TITLE_HEIGHT 36.0F
#define BUTTON_HEIGHT 32.0F
#define GAP 18.0F

float modal_width(const Ui *ui, float wanted)
{
    return MIN(wanted, ui->window.w - 2 * MODAL_PADDING - 24);
}

Modal modal_begin(Ui *ui, const char *title, float width, float height)
{
    const Theme *theme = ui->theme;
    Rect card = {.w = modal_width(ui, width) + 2 * MODAL_PADDING,
                 .h = MIN(height + TITLE_HEIGHT + GAP + BUTTON_HEIGHT + 2 * MODAL_PADDING,
                          ui->window.h - 16)};
    card.x = roundf((ui->window.w - card.w) / 2);
    card.y = roundf((ui->window.h - card.h) * 0.42F);
    paint_veil(&ui->painter, ui->window, 0, 0x000000,
               color_brightness(theme->panel) > 128 ? 80 : 130);
    paint_round(&ui->painter, card, 10, theme->panel);
    paint_outline(&ui->painter, card, 10, 1, color_mix(theme->border, theme->muted, 30));

    Modal modal = {.content = rect_inset(card, MODAL_PADDING, MODAL_PADDING)};
    Rect heading = rect_cut_top(&modal.content, TITLE_HEIGHT);
    ui_text(ui, rect_cut_top(&heading, 20), FONT_TITLE, ALIGN_LEFT, theme->text, title);
    modal.buttons = rect_cut_bottom(&modal.content, BUTTON_HEIGHT);
    rect_cut_bottom(&modal.content, GAP);
    return modal;
}

Modal modal_say(Ui *ui, const char *title, float width, const char *text)
{
    Modal modal = modal_begin(ui, title, width,
                              ui_paragraph(ui, (Rect){.w = modal_width(ui, width)}, 0, text));
    ui_paragraph(ui, modal.content, ui->theme->muted, text);
    return modal;
}

int modal_buttons(Ui *ui, Modal modal, const char *const labels[], int count)
{
    return modal_buttons_but(ui, modal, labels, count, 0);
}

int modal_buttons_but(Ui *ui, Modal modal, const char *const labels[], int count, unsigned disabled)
{
    int answer = NO_ANSWER;
    for (int i = 0; i < count; i++) {
        Rect rect = rect_cut_right(&modal.buttons, MAX(button_width(ui, labels[i]) + 4, 84));
        rect_cut_right(&modal.buttons, 10);
        if (button(ui, rect,
                   (ButtonLook){labels[i], .is_primary = i == 0, .is_disabled = disabled >> i & 1,
                                .takes_focus = true}))
            answer = i;
    }
    if (ui_take_key(ui, SDLK_RETURN, 0) && !(disabled & 1))
        return 0;
    return ui_take_key(ui, SDLK_ESCAPE, 0) ? count - 1 : answer;
}
