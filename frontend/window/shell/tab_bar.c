#include "frontend/window/shell/tab_bar.h"

#include "core/base/str.h"
#include "core/base/utf8.h"
#include "frontend/ui/widgets.h"

#include <math.h>

#define WIDEST 172.0F
#define NARROWEST 120.0F
#define MARGIN 8.0F
#define PLUS_WIDTH 32.0F
#define LIST_WIDTH 64.0F

enum { KEPT_AT_END = 6, LONGEST_HEAD = 24 };

/* Names that are alike mostly differ at the end, as in "copy 2", so it is the middle that is cut.
 */
static void draw_name(const Ui *ui, Rect rect, Color ink, const char *name)
{
    size_t tail = strlen(name);
    for (int i = 0; i < KEPT_AT_END; i++)
        tail = utf8_previous(name, tail);
    if (ui_text_width(ui, FONT_BODY, name) <= rect.w + 1)
        tail = strlen(name);
    char text[256];
    str_copy(text, sizeof text, name);
    for (size_t head = tail; name[tail] && head && ui_text_width(ui, FONT_BODY, text) > rect.w;) {
        head = utf8_previous(name, MIN(head, LONGEST_HEAD));
        str_format(text, sizeof text, "%.*s…%s", (int)head, name, name + tail);
    }
    ui_text(ui, rect, FONT_BODY, ALIGN_LEFT, ink, text);
}

static void draw_tab(Ui *ui, const Tab *tab, Rect rect, bool is_current, bool is_hovered)
{
    const Theme *theme = ui->theme;
    const Frame *frame = tab_frame(tab);
    Painter painter = paint_within(&ui->painter, rect);
    if (is_current || is_hovered)
        paint_round(&painter, (Rect){rect.x, rect.y, rect.w - 2, rect.h + 8}, 7,
                    is_current ? theme->panel : color_mix(theme->backdrop, theme->panel, 128));
    if (frame->busy.request && !is_current)
        meter(ui, (Rect){rect.x + 14, rect.y + rect.h - 4, rect.w - 30, 2}, frame->busy.progress,
              theme->accent);

    Color ink = is_current ? theme->text : theme->muted;
    Rect words = {rect.x + 14, rect.y, rect.w - 44 - (tab_is_unsaved(tab) ? 10.0F : 0), rect.h};
    draw_name(ui, words, ink, tab_name(tab));
    float end = words.x + MIN(ui_text_width(ui, FONT_BODY, tab_name(tab)), words.w);
    if (tab_is_unsaved(tab))
        paint_round(&ui->painter, (Rect){roundf(end) + 7, rect.y + rect.h / 2 - 2, 5, 5}, 2.5F,
                    ink);
}

/* Its widgets are named by its address, which stays the same while it is dragged along. */
static void show_tab(Tabs *tabs, int index, Rect rect, TabWish *wish)
{
    Ui *ui = &tabs->services->ui;
    Tab *tab = tabs->items[index];
    char name[40];
    bool is_hovered = ui_is_over(ui, rect) && !ui->held;
    draw_tab(ui, tab, rect, tab == tabs->current, is_hovered);
    ui_tip(ui, rect, tab_frame(tab)->path.text[0] ? tab_frame(tab)->path.text : tab_name(tab));

    Rect cross = {rect.x + rect.w - 30, rect.y + rect.h / 2 - 10, 20, 20};
    str_format(name, sizeof name, "close %p", (void *)tab);
    Touch closing = ui_touch(ui, name, cross);
    if (closing.is_hovered)
        paint_round(&ui->painter, cross, 5, ui->theme->hovered);
    icon_draw(&ui->painter, ICON_CLOSE, (Point){cross.x + 10, cross.y + 10},
              closing.is_hovered ? ui->theme->text : ui->theme->muted);
    ui_tip(ui, cross, "Close (Ctrl+W)");
    if (closing.was_clicked ||
        (is_hovered && ui->input.button == BUTTON_MIDDLE && ui_take(ui, INPUT_PRESS)))
        wish->to_close = tab;

    str_format(name, sizeof name, "tab %p", (void *)tab);
    Touch touch = ui_touch(ui, name, rect);
    if (touch.was_pressed)
        tabs_choose(tabs, tab);
    int to = index + (int)floorf((ui->pointer.x - rect.x) / rect.w);
    if (touch.is_held && to != index && ui_take(ui, INPUT_MOVE))
        for (int step = to > index ? 1 : -1; index != CLAMP(to, 0, tabs->count - 1); index += step)
            tabs_swap(tabs, index, index + step);
}

static void scroll(TabBar *bar, const Tabs *tabs, Rect strip, float width)
{
    Ui *ui = &tabs->services->ui;
    float left = width * (float)tabs_index(tabs, tabs->current);
    if (bar->revealed != tabs->current->last_chosen)
        bar->scroll = CLAMP(bar->scroll, left + width - strip.w, left);
    bar->revealed = tabs->current->last_chosen;
    if (ui_is_over(ui, strip) && ui_take(ui, INPUT_WHEEL))
        bar->scroll += (ui->input.wheel.x - ui->input.wheel.y) * width;
    bar->scroll = CLAMP(bar->scroll, 0, MAX(width * (float)tabs->count - strip.w, 0));
}

static void show_strip(TabBar *bar, Tabs *tabs, Rect strip, float width, TabWish *wish)
{
    Ui *ui = &tabs->services->ui;
    Painter whole = ui->painter;
    bool was_blocked = ui->is_blocked;
    scroll(bar, tabs, strip, width);
    ui->painter = paint_within(&whole, strip);
    ui->is_blocked = was_blocked || (!ui->held && !ui_is_over(ui, strip));
    for (int i = (int)(bar->scroll / width);
         i < tabs->count && width * (float)i < bar->scroll + strip.w; i++)
        show_tab(tabs, i, (Rect){strip.x + width * (float)i - bar->scroll, strip.y, width, strip.h},
                 wish);
    ui->painter = whole;
    ui->is_blocked = was_blocked;
}

/* Tabs grow narrower as they crowd in. Past that a whole number of them are shown, and scroll. */
TabWish tab_bar_show(TabBar *bar, Tabs *tabs, Rect rect)
{
    Ui *ui = &tabs->services->ui;
    TabWish wish = {0};
    paint_rect(&ui->painter, rect, ui->theme->backdrop);
    rect = rect_inset(rect, MARGIN, 0);
    rect_cut_top(&rect, 4);

    float count = (float)tabs->count;
    if (count * NARROWEST > rect.w - PLUS_WIDTH) {
        NumberText label = number_plain(tabs->count);
        ButtonLook list = {label.text, "All tabs", ICON_DOWN, .is_flat = true};
        if (button(ui, rect_inset(rect_cut_right(&rect, LIST_WIDTH), 2, 2), list))
            wish.command = "tab.list";
        count = floorf((rect.w - PLUS_WIDTH) / NARROWEST);
    }
    float width = MIN(floorf((rect.w - PLUS_WIDTH) / count), WIDEST);
    show_strip(bar, tabs, rect_cut_left(&rect, width * count), width, &wish);
    if (button(ui, rect_inset(rect_cut_left(&rect, PLUS_WIDTH), 3, 2),
               (ButtonLook){"", "New tab", ICON_PLUS, .is_flat = true}))
        wish.command = "tab.new";
    return wish;
}
