#include "frontend/window/panels/objects_page.h"

#include "core/base/str.h"

#define OBJECT_ROW 42.0F

static void show_object(Page *page, const Findings *findings, const char *apgcode, int64_t count)
{
    Ui *ui = page->ui;
    Rect row = rect_cut_top(&page->rest, OBJECT_ROW), lit = rect_inset(row, -8, 1);
    Touch touch = ui_touch(ui, "object", lit);
    if (touch.was_clicked)
        page->wish.to_copy = apgcode;
    if (touch.is_hovered)
        paint_round(&ui->painter, lit, 6, ui->theme->control);
    ui_tip(ui, row, "Click to copy its apgcode");
    if (!ui->painter.pixels || row.y > ui->window.h || row.y + row.h < 0)
        return;

    char kind[64];
    identify_describe_code(apgcode, kind, sizeof kind);
    const char *name = pattern_library_name_of(&findings->library, apgcode, findings->rule);
    row = rect_inset(row, 0, 3);
    ui_text(ui, rect_cut_right(&row, 56), FONT_BODY, ALIGN_RIGHT, ui->theme->text,
            number_grouped(count).text);
    ui_text(ui, rect_cut_top(&row, 19), FONT_BODY, ALIGN_LEFT, ui->theme->text, name ? name : kind);
    ui_text(ui, row, FONT_SMALL, ALIGN_LEFT, ui->theme->muted, apgcode);
}

static void show_verdict(Page *page, const Findings *findings)
{
    const Identity *identity = findings->identity;
    const Theme *theme = page->ui->theme;
    const char *name =
        identity->apgcode[0]
            ? pattern_library_name_of(&findings->library, identity->apgcode, findings->rule)
            : NULL;
    char text[MESSAGE_SIZE];
    str_format(text, sizeof text, "round %s", number_short(findings->generation).text);
    page_title(page,
               name                   ? name
               : findings->is_of_area ? "The selection"
                                      : "The whole board",
               text);
    identify_describe(identity, text, sizeof text);
    page_paragraph(page, theme->text, text);
    if (findings->version != page->frame->version) {
        rect_cut_top(&page->rest, 8);
        page_paragraph(page, theme->warning, "The board has been changed since.");
    }
}

void objects_page_show(Page *page, const Findings *findings)
{
    if (findings) {
        show_verdict(page, findings);
    } else {
        page_title(page, "What is on the board?", "");
        page_paragraph(page, page->ui->theme->muted,
                       "Identify looks ahead without changing anything. It says whether the "
                       "selection, or else the whole board, stays still, repeats or travels, or "
                       "what it leaves behind.");
    }
    Rect row = page_buttons(page);
    page_command(page, rect_cut_left(&row, findings ? 124 : 96),
                 (ButtonLook){findings ? "Identify Again" : "Identify",
                              .tip = "What the selection or the board is, or becomes (I)"},
                 "play.identify");

    const Identity *identity = findings ? findings->identity : NULL;
    if (identity && identity->apgcode[0]) {
        page_heading(page, "As one object");
        show_object(page, findings, identity->apgcode, 1);
    }
    if (identity && identity->row_count)
        page_heading(page, "What it leaves");
    for (size_t i = 0; identity && i < identity->row_count; i++)
        show_object(page, findings, identity->census[i].apgcode, identity->census[i].count);
}
