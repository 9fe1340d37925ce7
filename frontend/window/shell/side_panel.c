#include "frontend/window/shell/side_panel.h"

#include "core/actions/actions.h"
#include "frontend/window/board/highlights.h"
#include "frontend/window/panels/objects_page.h"
#include "frontend/window/panels/stats_page.h"
#include "frontend/window/shell/welcome.h"
#include "frontend/window/tab/rule_choice.h"

#define MARGIN 17.0F
#define DIVIDER_HEIGHT 21.0F
#define LEAST_PAGE_HEIGHT 300.0F

static void grant(Tab *tab, const Wish *wish)
{
    Services *services = tab->services;
    if (wish->action)
        action_send(tab->session, wish->action, wish->arguments);
    if (wish->rule[0])
        rule_choice_play(tab, wish->rule);
    if (wish->problem[0])
        messages_post(&services->messages, MESSAGE_ERROR, "%s", wish->problem);
    if (wish->brush) {
        tab->editor.brush = wish->brush;
        tab->editor.tool = TOOL_DRAW;
    }
    if (wish->to_copy)
        services_copy(services, wish->to_copy, wish->to_copy);
}

static void show_objects(Page *page, Tab *tab)
{
    const char *before = tab->chosen_object;
    objects_page_show(page, tab_findings(tab), &tab->chosen_object);
    if (tab->chosen_object && tab->chosen_object != before)
        highlights_reveal(&tab->canvas, tab_findings(tab), tab->chosen_object);
}

/* A lesson stays at the bottom, under any page. False if that would leave the page too little. */
static bool pin_lesson(Ui *ui, int lesson, Rect *rect, const char **command)
{
    float height = lesson_card_height(ui, lesson, rect->w) + DIVIDER_HEIGHT + MARGIN;
    if (lesson == LESSON_NONE || rect->h - height < LEAST_PAGE_HEIGHT)
        return false;
    Page card = {ui, .rest = rect_cut_bottom(rect, height)};
    page_divider(&card);
    lesson_card_show(&card, lesson);
    *command = card.wish.command;
    return true;
}

const char *side_panel_show(SidePanel *panel, Tab *tab, Rect rect, CSource source)
{
    static const char *const titles[] = {"Stats", "Rule", "Objects"};
    Ui *ui = &tab->services->ui;
    rect = rect_inset(rect, MARGIN, 0);
    rect_cut_top(&rect, 13);
    segments(ui, rect_cut_top(&rect, 32), titles, PAGE_COUNT, &panel->page);
    rect_cut_top(&rect, 4);
    if (panel->page != PAGE_RULE || panel->tab_shown != tab->last_chosen)
        panel->knobs = (Knobs){0};
    panel->tab_shown = tab->last_chosen;
    if (!tab_frame(tab)->rule)
        return NULL;

    /* The offer does not follow somebody who has found other things to do. */
    int lesson =
        panel->lesson == LESSON_OFFERED && !welcome_is_in(tab) ? LESSON_NONE : panel->lesson;
    const char *command = NULL;
    bool is_pinned = pin_lesson(ui, lesson, &rect, &command);
    Scroll scroll = scroll_begin(ui, rect, &panel->scrolls[panel->page]);
    Page page = {ui, scroll.rest, tab_frame(tab), &tab->canvas.palette,
                 .is_covered = scroll.was_blocked};
    rect_cut_top(&page.rest, 10);
    if (!is_pinned && lesson != LESSON_NONE) {
        lesson_card_show(&page, lesson);
        page_divider(&page);
    }
    if (panel->page == PAGE_STATS)
        stats_page_show(&page, tab->stops_at_outlook);
    else if (panel->page == PAGE_RULE)
        rule_page_show(&page, &panel->knobs,
                       (RuleFacts){tab->editor.brush, source, session_is_behind(tab->session),
                                   lesson != LESSON_NONE});
    else
        show_objects(&page, tab);
    rect_cut_top(&page.rest, MARGIN);
    scroll.rest = page.rest;
    scroll_end(ui, &scroll);
    grant(tab, &page.wish);
    return command ? command : page.wish.command;
}
