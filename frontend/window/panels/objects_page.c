#include "frontend/window/panels/objects_page.h"

#include "core/base/str.h"
#include "frontend/window/panels/object_view.h"

#define OBJECT_ROW 56.0F

typedef struct {
    Page *page;
    const Findings *findings;
    const char **chosen;
} Listing;

/* A row that opens and closes. Returns where its contents go. */
static Rect show_opener(const Listing *listing, const char *apgcode, float height, bool *is_lively)
{
    Ui *ui = listing->page->ui;
    Rect row = rect_cut_top(&listing->page->rest, height), lit = rect_inset(row, -8, 1);
    Touch touch = ui_touch(ui, apgcode, lit);
    if (touch.was_clicked)
        *listing->chosen = *listing->chosen == apgcode ? NULL : apgcode;
    *is_lively = touch.is_hovered || *listing->chosen == apgcode;
    if (*is_lively)
        paint_round(&ui->painter, lit, 6,
                    *listing->chosen == apgcode ? ui->theme->chosen : ui->theme->control);
    return row;
}

static void show_whereabouts(Page *page, const Findings *findings)
{
    int64_t settled = findings->identity->generation;
    if (findings->identity->kind != IS_SETTLING || findings->version != page->frame->version ||
        page->frame->generation >= settled)
        return;
    rect_cut_top(&page->rest, 4);
    page_paragraph(page, page->ui->theme->muted, "The marks show where they will be.");
}

static void show_kind(const Listing *listing, const CensusRow *kind)
{
    Page *page = listing->page;
    Ui *ui = page->ui;
    const Object *object = kind->example;
    bool is_lively;
    Rect row = rect_inset(show_opener(listing, kind->apgcode, OBJECT_ROW, &is_lively), 0, 5);
    Rect picture = rect_cut_left(&row, row.h);
    paint_round(&ui->painter, picture, 5, page->palette->board);
    object_view_draw(ui, rect_inset(picture, 4, 4), object, listing->findings->rule, page->palette,
                     8, is_lively);
    rect_cut_left(&row, 10);
    row = rect_inset(row, 0, 4);
    const char *name = object_names_find(&listing->findings->names, kind->apgcode);
    Phrase words = words_for_object(object);
    Rect first = rect_cut_top(&row, 20);
    NumberText count = number_grouped(kind->count);
    ui_text(ui, rect_cut_right(&first, ui_text_width(ui, FONT_BODY, count.text) + 8), FONT_BODY,
            ALIGN_RIGHT, ui->theme->text, count.text);
    ui_text(ui, first, FONT_BOLD, ALIGN_LEFT, ui->theme->text,
            name && strcmp(name, words.text) != 0 ? name : words_for_family(object));
    ui_text(ui, row, FONT_SMALL, ALIGN_LEFT, ui->theme->muted, words.text);
    if (*listing->chosen != kind->apgcode)
        return;
    show_whereabouts(page, listing->findings);
    rect_cut_top(&page->rest, 4);
    object_view_code(page, kind->apgcode);
    object_view_measures(page, &kind->measures, object->period, object->dx, object->dy);
    object_view_map(page, &kind->measures, listing->findings->rule);
    rect_cut_top(&page->rest, 10);
}

static void show_whole(const Listing *listing)
{
    Page *page = listing->page;
    const Identity *identity = listing->findings->identity;
    bool is_lively, is_open = *listing->chosen == identity->apgcode;
    Rect row = show_opener(listing, identity->apgcode, 32, &is_lively);
    icon_draw(&page->ui->painter, is_open ? ICON_UP : ICON_DOWN,
              (Point){row.x + row.w - 7, row.y + row.h / 2}, page->ui->theme->muted);
    ui_text(page->ui, row, FONT_BODY, ALIGN_LEFT, page->ui->theme->text, "Measures of the whole");
    if (!is_open)
        return;
    rect_cut_top(&page->rest, 4);
    object_view_code(page, identity->apgcode);
    object_view_measures(page, &identity->measures, identity->period, identity->dx, identity->dy);
    object_view_map(page, &identity->measures, listing->findings->rule);
}

static void show_verdict(Page *page, const Findings *findings)
{
    const Theme *theme = page->ui->theme;
    const char *name = object_names_find(&findings->names, findings->identity->apgcode);
    char text[MESSAGE_SIZE];
    str_format(text, sizeof text, "round %s", number_short(findings->generation).text);
    page_title(page,
               name                            ? name
               : area_is_empty(findings->area) ? "The whole board"
                                               : "The selection",
               text);
    words_for_identity(findings->identity, text, sizeof text);
    page_paragraph(page, theme->text, text);
    if (findings->version != page->frame->version) {
        rect_cut_top(&page->rest, 8);
        page_paragraph(page, theme->warning, "The board has been changed since.");
    }
    rect_cut_top(&page->rest, 8);
}

bool objects_page_could_look_on(const Findings *findings)
{
    const Identity *identity = findings->identity;
    return identity->kind == IS_UNKNOWN && !identity->is_too_large &&
           identity->growth.kind == GROWS_SOMEHOW && findings->limit < MAX_IDENTIFY_GENERATIONS;
}

static void show_buttons(Page *page, const Findings *findings)
{
    Rect row = page_buttons(page);
    const char *label = findings ? "Identify Again" : "Identify";
    page_command(page, page_next_button(page, &row, label),
                 (ButtonLook){label, .tip = "What the selection or the board is, or becomes (I)"},
                 "play.identify");
    if (!findings)
        page_command(
            page, page_next_button(page, &row, "Name Objects"),
            (ButtonLook){"Name Objects", .tip = "Label the shapes that are on show now (Shift+O)"},
            "view.names");
    if (!findings || findings->version != page->frame->version)
        return;
    const Identity *identity = findings->identity;
    bool is_ahead = (identity->kind == IS_SETTLING || identity->kind == IS_DYING) &&
                    area_is_empty(findings->area) && identity->generation > page->frame->generation;
    label = is_ahead ? "Go There" : "Keep Looking";
    if (is_ahead && button(page->ui, page_next_button(page, &row, label),
                           (ButtonLook){label, .tip = "Play on to that round"}))
        page_wish(page, "play.go_to", ARGS(ARG_NUMBER(identity->generation)));
    else if (objects_page_could_look_on(findings))
        page_command(page, page_next_button(page, &row, label),
                     (ButtonLook){label, .tip = "Follow it four times as far"},
                     "play.keep_looking");
}

void objects_page_show(Page *page, const Findings *findings, const char **chosen)
{
    if (findings) {
        const Identity *identity = findings->identity;
        const Census *kinds = words_rows_of(identity);
        Listing listing = {page, findings, chosen};
        show_verdict(page, findings);
        for (size_t i = 0; i < kinds->count; i++)
            show_kind(&listing, &kinds->rows[i]);
        if (identity_comes_back(identity) && kinds->objects.count != 1)
            show_whole(&listing);
    } else {
        page_title(page, "What is on the board?", "");
        page_paragraph(page, page->ui->theme->muted,
                       "Identify looks ahead without changing anything. It says whether the "
                       "selection, or else the whole board, stays still, repeats or travels, or "
                       "what it leaves behind.");
    }
    show_buttons(page, findings);
    page_heading(page, "What else lives in this rule?");
    page_paragraph(
        page, page->ui->theme->muted,
        "A search plays thousands of small random starts, and collects what they leave.");
    Rect row = page_buttons(page);
    page_command(page, page_next_button(page, &row, "Search This Rule"),
                 (ButtonLook){.label = "Search This Rule"}, "search.start");
}
