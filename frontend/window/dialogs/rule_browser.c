#include "frontend/window/dialogs/rule_browser.h"

#include "core/base/str.h"
#include "core/text/words.h"
#include "frontend/launch/colors.h"
#include "frontend/ui/widgets.h"
#include "frontend/window/common/thumbnail.h"
#include "frontend/window/dialogs/rule_cards.h"

#include <math.h>

#define CARD_WIDTH 176.0F
#define PICTURE_HEIGHT 108.0F
#define CARD_HEIGHT (PICTURE_HEIGHT + 32)
#define HEADING_HEIGHT 30.0F
#define GAP 10.0F
#define FOOT_HEIGHT 50.0F

typedef struct {
    Dialog dialog;
    UseRule *use;
    RuleCards cards;
    char in_play[RULE_NAME_SIZE]; /* to choose once the cards are there, and then "" */
    Field query;
    float scroll;
    int chosen;   /* a card's index */
    bool reveals; /* the chosen card is to be scrolled into view */
} RuleBrowser;

static const char *family_of(const CatalogEntry *entry)
{
    return entry->family[0] ? entry->family : entry->is_bundled ? "Life and its kin" : "Your own";
}

static bool matches(const RuleBrowser *self, int index)
{
    const CatalogEntry *entry = self->cards.items[index].entry;
    char words[sizeof *entry + 32];
    str_format(words, sizeof words, "%s %s %s %s", entry->name, entry->note, family_of(entry),
               entry->description);
    return words_are_in(words, self->query.text) || str_same_name(entry->name, self->query.text);
}

/* So many matching cards on from the chosen one, as far as there are any. */
static void move_choice(RuleBrowser *self, int steps)
{
    int step = steps < 0 ? -1 : 1;
    for (int i = self->chosen + step; steps && i >= 0 && i < self->cards.count; i += step)
        if (matches(self, i)) {
            self->chosen = i;
            self->reveals = true;
            steps -= step;
        }
}

/* The rule of that name comes first, then one that has it in its name, then any that matches. */
static void choose_best_match(RuleBrowser *self, const char *name)
{
    self->chosen = -1;
    move_choice(self, 1);
    for (int i = self->cards.count; *name && i-- > 0;) {
        const char *its_name = self->cards.items[i].entry->name;
        if (str_find_nocase(its_name, name) || str_same_name(its_name, name))
            self->chosen = i;
        if (str_same_name(its_name, name))
            break;
    }
}

static void draw_card(RuleBrowser *self, int index, Rect rect, bool is_hovered)
{
    const Ui *ui = self->dialog.ui;
    RuleCard *card = &self->cards.items[index];
    Color colors[MAX_STATES];
    colors_of_board(&self->cards.services->launch.settings,
                    card->picture ? card->picture->rule : NULL, colors);
    paint_round(&ui->painter, rect, 7, is_hovered ? ui->theme->hovered : ui->theme->control);
    Rect inner = rect_inset(rect, 4, 4), picture = rect_cut_top(&inner, PICTURE_HEIGHT);
    paint_round(&ui->painter, picture, 4, colors[0]);
    if (card->picture)
        thumbnail_draw(&ui->painter, rect_inset(picture, 2, 2), card->picture, colors);
    else if (card->problem.message[0])
        ui_text(ui, picture, FONT_SMALL, ALIGN_CENTER, ui->theme->muted, "It cannot be played");
    ui_text(ui, rect_inset(inner, 6, 0), FONT_BODY, ALIGN_LEFT, ui->theme->text, card->entry->name);
    if (index == self->chosen)
        paint_outline(&ui->painter, rect, 7, 2, ui->theme->accent);
    rule_cards_keep_moving(&self->cards, card);
}

/* True if it was double-clicked. */
static bool show_card(RuleBrowser *self, int index, Rect rect, Rect view)
{
    Ui *ui = self->dialog.ui;
    if (index == self->chosen && self->reveals) {
        float top = rect.y + self->scroll - view.y;
        self->scroll = CLAMP(self->scroll, top + rect.h - view.h, top - HEADING_HEIGHT);
        self->reveals = false;
        ui_wake_at(ui, ui->now);
    }
    if (rect.y + rect.h < view.y || rect.y > view.y + view.h)
        return false;
    bool is_hovered = ui_is_over(ui, rect) && !ui->held;
    if (ui->painter.pixels)
        draw_card(self, index, rect, is_hovered);
    if (!is_hovered || !ui_take(ui, INPUT_PRESS))
        return false;
    bool is_second_click = index == self->chosen && ui->input.clicks > 1;
    self->chosen = index;
    return is_second_click;
}

static bool show_cards(RuleBrowser *self, Rect view, int columns)
{
    Ui *ui = self->dialog.ui;
    Scroll scroll = scroll_begin(ui, view, &self->scroll);
    float width = floorf((view.w + GAP) / (float)columns) - GAP;
    const char *family = "";
    bool is_double_clicked = false;
    Rect row = {0};
    for (int i = 0, column = 0; i < self->cards.count; i++) {
        if (!matches(self, i))
            continue;
        if (strcmp(family, family_of(self->cards.items[i].entry)) != 0) {
            family = family_of(self->cards.items[i].entry);
            ui_text(ui, rect_cut_top(&scroll.rest, HEADING_HEIGHT), FONT_BOLD, ALIGN_LEFT,
                    ui->theme->text, family);
            column = 0;
        }
        if (column++ % columns == 0)
            row = rect_cut_top(&scroll.rest, CARD_HEIGHT + GAP);
        Rect rect = rect_cut_left(&row, width + GAP);
        is_double_clicked |= show_card(self, i, (Rect){rect.x, rect.y, width, CARD_HEIGHT}, view);
    }
    scroll_end(ui, &scroll);
    if (!*family)
        ui_text(ui, view, FONT_BODY, ALIGN_CENTER, ui->theme->muted,
                self->cards.items ? "No rule matches" : "Reading…");
    return is_double_clicked;
}

static void show_foot(const Ui *ui, Rect rect, const RuleCard *card)
{
    char text[2 * MESSAGE_SIZE];
    const CatalogEntry *entry = card->entry;
    bool is_faulty = card->problem.message[0];
    str_format(text, sizeof text, "%s · %s. %s", entry->name, entry->note,
               is_faulty ? card->problem.message : entry->description);
    rect_cut_top(&rect, 10);
    ui_paragraph(ui, rect, is_faulty ? ui->theme->danger : ui->theme->muted, text);
}

/* The arrows are taken before the field gets them: it is short, and the grid is not. */
static void show(Dialog *dialog)
{
    static const char *const labels[] = {"Open Its Board", "Use My Cells", "Edit a Copy…",
                                         "Cancel"};
    RuleBrowser *self = (RuleBrowser *)dialog;
    Ui *ui = dialog->ui;
    Modal modal = modal_begin(ui, "Rules", 5 * (CARD_WIDTH + GAP) - GAP, 600);
    int columns = MAX((int)((modal.content.w + GAP) / (CARD_WIDTH + GAP)), 1);
    move_choice(self, ui_take_key(ui, SDLK_RIGHT, 0) - ui_take_key(ui, SDLK_LEFT, 0) +
                          columns * (ui_take_key(ui, SDLK_DOWN, 0) - ui_take_key(ui, SDLK_UP, 0)));
    if (field_edit(ui, rect_cut_top(&modal.content, 32), "Search: fire, sand, B36…", &self->query))
        choose_best_match(self, self->query.text);
    if (self->cards.items && self->in_play[0])
        choose_best_match(self, self->query.text[0] ? self->query.text : self->in_play);
    if (self->cards.items)
        self->in_play[0] = '\0';
    rect_cut_top(&modal.content, 6);
    Rect foot = rect_cut_bottom(&modal.content, FOOT_HEIGHT);
    bool is_double_clicked = show_cards(self, modal.content, columns);

    const RuleCard *card = self->chosen >= 0 && self->chosen < self->cards.count
                               ? &self->cards.items[self->chosen]
                               : NULL;
    if (card)
        show_foot(ui, foot, card);
    unsigned disabled = !card ? 7 : card->has_source ? 0 : 1 << EDIT_A_COPY;
    int answer = modal_buttons_but(ui, modal, labels, LENGTH(labels), disabled);
    answer = is_double_clicked ? PLAY_OWN_BOARD : answer;
    if (answer == NO_ANSWER)
        return;
    dialog_close(dialog);
    if (card && answer <= EDIT_A_COPY)
        self->use(dialog->client, card->entry, card->showcase.pattern.text, (RuleUse)answer);
}

static void clean_up(Dialog *dialog)
{
    rule_cards_close(&((RuleBrowser *)dialog)->cards);
}

void rule_browser_open(Services *services, const char *in_play, UseRule *use, void *client)
{
    static const DialogKind kind = {sizeof(RuleBrowser), show, clean_up};
    RuleBrowser *self = dialog_open(&services->dialogs, &kind, client);
    if (!self)
        return;
    self->use = use;
    str_copy(self->in_play, sizeof self->in_play, in_play);
    rule_cards_open(&self->cards, services);
}
