#include "frontend/window/panels/rule_page.h"

#include "core/base/str.h"
#include "frontend/window/common/rule_words.h"
#include "frontend/window/panels/cell_sight.h"
#include "frontend/window/panels/state_list.h"

enum { MOST_STATES_ABOVE = 8 }; /* a longer list goes last, or it would hide the rest */

static void show_making(Page *page, CSource source)
{
    static const struct {
        const char *label, *tip, *command;
    } ways[] = {[C_SOURCE_ABSENT] = {"Write Your Own", "A rule in ten lines of C", "rule.new"},
                [C_SOURCE_BUNDLED] = {"Edit a Copy", "Open its C file as your own", "rule.copy"},
                [C_SOURCE_OWN] = {"Edit", "Open its C file", "rule.edit"}};
    const Rule *rule = page->frame->rule;
    char method[sizeof rule->method + 32];
    str_format(method, sizeof method, "For programmers: it runs %s.", rule->method);
    page_heading(page, "How it runs");
    Rect words = page->rest;
    page_paragraph(page, page->ui->theme->muted, rule_words_of(rule).text);
    ui_tip(page->ui, rect_cut_top(&words, page->rest.y - words.y), method);

    Rect row = page_buttons(page), left = rect_cut_left(&row, row.w / 2 - 4);
    rect_cut_left(&row, 8);
    page_command(page, left, (ButtonLook){ways[source].label, .tip = ways[source].tip},
                 ways[source].command);
    page_command(page, row, (ButtonLook){"Browse Rules", .tip = "See them all at play"},
                 "rule.browse");
}

/* Reset Values is up here, as a rule may have more sliders than the window has room for. */
static void show_title(Page *page)
{
    const Rule *rule = page->frame->rule;
    Rect row = {page->rest.x, page->rest.y + 2, page->rest.w, 26};
    float taken = rule->param_count ? button_width(page->ui, "Reset Values") - 6 : 0;
    Rect reset = rect_cut_right(&row, taken);
    bool has_notation = strcmp(rule->name, rule->bare_notation) != 0;
    page->rest.w -= taken;
    page_title(page, rule->name, has_notation ? rule->bare_notation : "");
    page->rest.w += taken;
    if (has_notation)
        ui_tip(page->ui, row, "The rule in short, as pattern files and Enter a Rule have it");
    if (rule->param_count)
        page_command(page, reset,
                     (ButtonLook){"Reset Values", "Put every slider back where it started",
                                  .is_disabled = !rule_is_tuned(rule)},
                     "rule.reset_values");
}

void rule_page_show(Page *page, Knobs *knobs, RuleFacts facts)
{
    const Rule *rule = page->frame->rule;
    bool has_long_list = rule->states > MOST_STATES_ABOVE && !rule->traits.is_shades;
    show_title(page);
    page_paragraph(page, page->ui->theme->muted, rule->description);
    knobs_show(page, knobs, facts.is_behind);
    if (rule->states > 2 && !has_long_list)
        state_list_show(page, facts.brush);
    cell_sight_show(page);
    if (!facts.has_lesson || !rule->counting.births) /* which has said how such a rule runs */
        show_making(page, facts.source);
    if (has_long_list)
        state_list_show(page, facts.brush);
}
