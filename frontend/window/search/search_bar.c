#include "frontend/window/search/search_bar.h"

#include "core/base/str.h"
#include "frontend/ui/widgets.h"
#include "frontend/window/dialogs/symmetry_dialog.h"
#include "frontend/window/search/keeping.h"

#include <math.h>

#define WIDTH_FOR_LABELS 760.0F

static Rect cut_labelled(const Ui *ui, Rect *rest, const char *label, float width)
{
    rect_cut_left(rest, 8);
    if (ui->window.w >= WIDTH_FOR_LABELS)
        ui_text(ui, rect_cut_left(rest, ui_text_width(ui, FONT_BODY, label) + 18), FONT_BODY,
                ALIGN_CENTER, ui->theme->muted, label);
    return rect_cut_left(rest, width);
}

static void take_symmetry(void *tab, const SoupSymmetry *symmetry)
{
    ((SearchTab *)tab)->wanted.symmetry = symmetry;
}

static void show_plan(SearchTab *tab, Rect *rest, SearchWish *wish)
{
    Ui *ui = &tab->services->ui;
    SearchPlan *plan = &tab->wanted;
    const Rule *rule = plan->spec.rule;
    float width = CLAMP(button_width(ui, rule->name), 110, ui->window.w / 6);
    if (button(
            ui, cut_labelled(ui, rest, "Rule", width),
            (ButtonLook){rule->name, .tip = "Search another rule. The Rule menu works here too"}))
        wish->command = "rule.enter";
    const char *symmetry = plan->symmetry == soup_symmetries ? "None (C1)" : plan->symmetry->name;
    if (button(ui, cut_labelled(ui, rest, "Symmetry", 96),
               (ButtonLook){symmetry, .tip = "The symmetry of the soups"}))
        symmetry_dialog_open(&tab->services->dialogs, &rule->traits, plan->symmetry, take_symmetry,
                             tab);
    Rect root = cut_labelled(ui, rest, "Root", 116);
    const char *typed = inline_field(ui, root, "Root", plan->root, &tab->root);
    ui_tip(ui, root, "A soup's seed is the root and a number. The same root gives the same soups");
    if (typed && strlen(typed) > MAX_ROOT_LENGTH)
        messages_post(&tab->services->messages, MESSAGE_ERROR, "A root may have at most %d bytes",
                      MAX_ROOT_LENGTH);
    else if (typed)
        str_copy(plan->root, sizeof plan->root, typed);
}

void search_bar_figures(const SearchTab *tab, char *text, size_t size)
{
    const Report *report = &tab->report;
    double unit = tab->rate >= 1000 ? 100 : tab->rate >= 100 ? 10 : 1;
    str_format(text, size, "%s soup%s", number_grouped(report->totals.soups).text,
               report->totals.soups == 1 ? "" : "s");
    if (tab->is_running && tab->rate >= 1)
        str_append(text, size, "  ·  %s a second",
                   number_grouped(round(tab->rate / unit) * unit).text);
    str_append(text, size, "  ·  %s kind%s of object", number_grouped(report->count).text,
               report->count == 1 ? "" : "s");
}

void search_bar_show(SearchTab *tab, Rect rect, SearchWish *wish)
{
    Ui *ui = &tab->services->ui;
    rect = rect_inset(rect, 12, 8);
    if (button(ui, rect_cut_left(&rect, 104),
               (ButtonLook){tab->is_running ? "Stop" : "Continue",
                            "Stop the search, or go on with it (Space)",
                            tab->is_running ? ICON_STOP : ICON_PLAY, .is_primary = true}))
        search_tab_start_or_stop(tab);
    if (button(ui, rect_cut_right(&rect, 90),
               (ButtonLook){"Export…", "The census as a table, for a spreadsheet",
                            .is_disabled = !tab->report.count}))
        keeping_export(tab);
    show_plan(tab, &rect, wish);
    char figures[128];
    search_bar_figures(tab, figures, sizeof figures);
    rect = rect_inset(rect, 16, 0);
    if (ui_text_width(ui, FONT_BODY, figures) <= rect.w)
        ui_text(ui, rect, FONT_BODY, ALIGN_RIGHT, ui->theme->muted, figures);
}

static void write_notice(const SearchTab *tab, char *text, size_t size)
{
    const char *difference = search_tab_difference(tab),
               *misgiving = search_misgiving(&tab->report);
    if (difference)
        str_format(text, size,
                   "%s. This is still the old search, and starting again drops its finds.",
                   difference);
    else if (tab->trouble.message[0])
        str_format(text, size, "The search has stopped: %s.", tab->trouble.message);
    else if (misgiving)
        str_format(text, size, "%s is not suited to searching: %s.",
                   search_tab_plan(tab)->spec.rule->name, misgiving);
}

void search_bar_show_notice(SearchTab *tab, Rect *rest)
{
    Ui *ui = &tab->services->ui;
    char text[MESSAGE_SIZE + 64] = "";
    write_notice(tab, text, sizeof text);
    if (!*text)
        return;
    float offer = search_tab_difference(tab) ? button_width(ui, "Start Again") + 12 : 0;
    Rect words = {rest->x + 34, rest->y + 15, rest->w - 68 - offer, 0};
    words.h = ui_paragraph(ui, words, 0, text);
    Rect notice = rect_inset(rect_cut_top(rest, words.h + 41), 20, 0);
    rect_cut_top(&notice, 15);
    paint_round(&ui->painter, notice, 8, color_mix(ui->theme->panel, ui->theme->warning, 36));
    words.y += 13;
    ui_paragraph(ui, words, ui->theme->text, text);
    Rect place = {notice.x + notice.w - offer + 4, roundf(notice.y + notice.h / 2) - 15, offer - 12,
                  30};
    if (offer > 0 && button(ui, place, (ButtonLook){"Start Again", .is_primary = true}))
        search_tab_start_again(tab);
}
