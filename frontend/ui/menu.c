#include "frontend/ui/menu.h"

#include "core/base/basics.h"
#include "core/base/str.h"
#include "frontend/ui/widgets.h"

#define ROW_HEIGHT 29.0F
#define GROUP_GAP 13.0F
#define PADDING 6.0F

/* The items under one parent. */
typedef struct {
    const MenuItem *rows[MAX_MENU_ITEMS];
    int count;
} Level;

typedef struct {
    Ui *ui;
    const Menus *menus;
    MenuState *state;
    const MenuItem *chosen;
} Pass;

int menus_add(Menus *menus, MenuItem item)
{
    if (menus->count == MAX_MENU_ITEMS)
        return NO_ITEM;
    menus->items[menus->count] = item;
    return menus->count++;
}

void menus_relabel(Menus *menus, int index, const char *label)
{
    MenuItem *item = &menus->items[index];
    str_copy(item->own_label, sizeof item->own_label, label);
    item->label = item->own_label;
}

static void gather(const Menus *menus, int parent, Level *level)
{
    level->count = 0;
    for (int i = 0; i < menus->count; i++)
        if (menus->items[i].parent == parent)
            level->rows[level->count++] = &menus->items[i];
}

/* Depth 0 is the bar. The items may have changed since the rows were chosen. */
static void gather_at(const Pass *pass, int depth, Level *level)
{
    gather(pass->menus, MENU_BAR, level);
    for (int d = 0; d < depth && level->count; d++) {
        int row = CLAMP(pass->state->row[d], 0, level->count - 1);
        gather(pass->menus, (int)(level->rows[row] - pass->menus->items), level);
    }
}

static bool has_submenu(const Pass *pass, const MenuItem *item)
{
    for (int i = 0; i < pass->menus->count; i++)
        if (pass->menus->items[i].parent == item - pass->menus->items)
            return true;
    return false;
}

/* Highlights a row, closes what is deeper, and opens the row's own menu if `opens`. */
static void point_at(MenuState *state, int depth, int row, bool opens)
{
    bool stays = state->depth > depth && state->row[depth] == row;
    state->row[depth] = row;
    state->depth = depth + (opens && depth < MENU_DEPTH);
    if (state->depth > depth) {
        state->row[depth + 1] = NO_ITEM;
        state->scroll[depth + 1] = stays ? state->scroll[depth + 1] : 0;
    }
}

/* Moves to the next row that can be chosen and, if `initial` is not 0, starts with that letter. */
static void move_highlight(const Pass *pass, int step, int initial)
{
    Level level;
    gather_at(pass, pass->state->depth, &level);
    int *row = &pass->state->row[pass->state->depth],
        start = *row == NO_ITEM && step < 0 ? 0 : *row;
    for (int i = 1; i <= level.count; i++) {
        int next = (start + step * i + 2 * level.count) % level.count;
        if (!level.rows[next]->is_disabled &&
            (!initial || str_lower(level.rows[next]->label[0]) == initial)) {
            *row = next;
            return;
        }
    }
}

static void open_by_key(const Pass *pass, int depth, int row)
{
    point_at(pass->state, depth, row, true);
    move_highlight(pass, 1, 0);
}

static void take_key(Pass *pass, int titles)
{
    MenuState *state = pass->state;
    Level level;
    gather_at(pass, state->depth, &level);
    int row = state->row[state->depth];
    const MenuItem *item = row >= 0 && row < level.count ? level.rows[row] : NULL;
    SDL_Keycode key = pass->ui->input.key;
    bool chooses = key == SDLK_RETURN || key == SDLK_SPACE;
    if (item && (chooses || key == SDLK_RIGHT) && has_submenu(pass, item))
        open_by_key(pass, state->depth, row);
    else if (item && chooses && !item->is_disabled)
        pass->chosen = item;
    else if (key == SDLK_F10)
        state->depth = 0;
    else if (key == SDLK_ESCAPE || (key == SDLK_LEFT && state->depth > 1))
        state->depth--;
    else if (key == SDLK_LEFT || key == SDLK_RIGHT)
        open_by_key(pass, 0, (state->row[0] + (key == SDLK_LEFT ? titles - 1 : 1)) % titles);
    else if (key == SDLK_UP || key == SDLK_DOWN)
        move_highlight(pass, key == SDLK_UP ? -1 : 1, 0);
    else if (key > ' ' && key <= 'z')
        move_highlight(pass, 1, key);
}

/* Returns the place of the open menu's title. */
static Rect show_bar(Pass *pass, Rect bar, const Level *titles)
{
    Ui *ui = pass->ui;
    MenuState *state = pass->state;
    Rect rest = rect_inset(bar, 6, 4), open = rest;
    for (int i = 0; i < titles->count; i++) {
        const char *label = titles->rows[i]->label;
        Rect title = rect_cut_left(&rest, button_width(ui, label) - 4);
        bool is_open = state->depth && state->row[0] == i,
             is_over = ui_is_over(ui, title) && !ui->held;
        if (ui_take_key(ui, str_lower(label[0]), MOD_ALT) ||
            (!state->depth && ui_take_key(ui, SDLK_F10, 0)))
            open_by_key(pass, 0, i);
        else if (is_over && ui_take(ui, INPUT_PRESS))
            point_at(state, 0, i, !is_open);
        else if (is_over && state->depth && ui->input.kind == INPUT_MOVE)
            point_at(state, 0, i, true);
        if (is_open || is_over)
            paint_round(&ui->painter, title, 5, is_open ? ui->theme->hovered : ui->theme->control);
        ui_text(ui, title, FONT_BODY, ALIGN_CENTER, ui->theme->text, label);
        open = state->row[0] == i ? title : open;
    }
    return open;
}

static float row_top(const Level *level, int row)
{
    float top = PADDING + (float)row * ROW_HEIGHT;
    for (int i = 1; i <= row && i < level->count; i++)
        top += level->rows[i]->starts_group ? GROUP_GAP : 0;
    return top;
}

/* Below a title or beside a row, and inside the window. */
static Rect place_menu(const Ui *ui, const Level *level, Rect owner, bool is_submenu)
{
    Rect rect = {.w = 220, .h = row_top(level, level->count) + PADDING};
    for (int i = 0; i < level->count; i++) {
        float width = ui_text_width(ui, FONT_BODY, level->rows[i]->label) +
                      ui_text_width(ui, FONT_SMALL, level->rows[i]->hint) + 96;
        rect.w = CLAMP(width, rect.w, 400);
    }
    rect.y = is_submenu ? owner.y - PADDING : owner.y + owner.h + 2;
    rect.h = MIN(rect.h, ui->window.h - (is_submenu ? 8 : rect.y + 4));
    rect.y = MIN(rect.y, ui->window.h - rect.h - 4);
    rect.x = is_submenu ? owner.x + owner.w + 2 : owner.x;
    if (rect.x + rect.w > ui->window.w - 4)
        rect.x = MAX(is_submenu ? owner.x - rect.w - 2 : ui->window.w - 4 - rect.w, 4);
    return rect;
}

static void draw_row(const Pass *pass, const MenuItem *item, Rect rect, bool is_lit)
{
    const Ui *ui = pass->ui;
    const Theme *theme = ui->theme;
    if (is_lit && !item->is_disabled)
        paint_round(&ui->painter, rect, 5, theme->chosen);
    float middle = rect.y + rect.h / 2;
    if (item->is_checked)
        icon_draw(&ui->painter, ICON_CHECK, (Point){rect.x + 15, middle}, theme->accent);
    if (has_submenu(pass, item))
        icon_draw(&ui->painter, ICON_ONWARD, (Point){rect.x + rect.w - 12, middle}, theme->muted);
    rect_cut_left(&rect, 30);
    rect_cut_right(&rect, 9);
    Rect hint = rect_cut_right(&rect, MIN(ui_text_width(ui, FONT_SMALL, item->hint), rect.w / 2));
    ui_text(ui, hint, FONT_SMALL, ALIGN_RIGHT, item->is_disabled ? theme->disabled : theme->muted,
            item->hint);
    ui_text(ui, rect, FONT_BODY, ALIGN_LEFT, item->is_disabled ? theme->disabled : theme->text,
            item->label);
}

static void take_pointer(Pass *pass, int depth, int row, const MenuItem *item)
{
    InputKind kind = pass->ui->input.kind;
    if (kind == INPUT_MOVE || kind == INPUT_PRESS)
        point_at(pass->state, depth, row, has_submenu(pass, item));
    /* On release, so that pressing a title and dragging to an item works too. */
    if (kind == INPUT_RELEASE && !item->is_disabled && !has_submenu(pass, item))
        pass->chosen = item;
}

static bool is_under_submenu(const Pass *pass, int depth)
{
    return depth < pass->state->depth &&
           rect_contains(pass->state->rects[depth + 1], pass->ui->pointer);
}

/* Returns the place of its highlighted row. */
static Rect show_menu(Pass *pass, int depth, Rect owner, bool follows_keys)
{
    Ui *ui = pass->ui;
    Level level;
    gather_at(pass, depth, &level);
    Rect rect = pass->state->rects[depth] = place_menu(ui, &level, owner, depth > 1), lit = rect;
    float *scroll = &pass->state->scroll[depth], top = row_top(&level, pass->state->row[depth]);
    if (follows_keys)
        *scroll = CLAMP(*scroll, top + ROW_HEIGHT + PADDING - rect.h, top - PADDING);
    ui_popup(ui, rect);
    scroller(ui, "menu", rect, row_top(&level, level.count) + PADDING, scroll);

    Painter whole = ui->painter;
    ui->painter = paint_within(&whole, rect_inset(rect, 1, 2));
    bool has_pointer = ui_is_over(ui, rect) && !ui->held && !is_under_submenu(pass, depth);
    for (int i = 0; i < level.count; i++) {
        Rect row = {rect.x + PADDING, rect.y + row_top(&level, i) - *scroll, rect.w - 2 * PADDING,
                    ROW_HEIGHT};
        if (i && level.rows[i]->starts_group)
            paint_rect(&ui->painter, (Rect){row.x + 3, row.y - 7, row.w - 6, 1},
                       color_mix(ui->theme->border, ui->theme->muted, 30));
        if (has_pointer && ui_is_over(ui, row)) {
            take_pointer(pass, depth, i, level.rows[i]);
            ui_tip_beside(ui, row, level.rows[i]->tip);
        }
        draw_row(pass, level.rows[i], row, pass->state->row[depth] == i);
        lit = pass->state->row[depth] == i ? row : lit;
    }
    ui->painter = whole;
    return lit;
}

const MenuItem *menus_show(Ui *ui, Rect bar, const Menus *menus, MenuState *state)
{
    Pass pass = {ui, menus, state, NULL};
    Level titles;
    gather(menus, MENU_BAR, &titles);
    bool has_key = state->depth && titles.count && !(ui->input.modifiers & (MOD_ALT | MOD_CTRL)) &&
                   ui_take(ui, INPUT_KEY);
    if (has_key)
        take_key(&pass, titles.count);
    Rect owner = show_bar(&pass, bar, &titles);
    bool is_over_menu = false;
    for (int depth = 1; depth <= state->depth; depth++) {
        owner = show_menu(&pass, depth, owner, has_key);
        is_over_menu |= ui_is_over(ui, state->rects[depth]);
    }
    if (pass.chosen || (state->depth && !is_over_menu && ui_take(ui, INPUT_PRESS)))
        state->depth = 0;
    return pass.chosen;
}
