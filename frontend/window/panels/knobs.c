#include "frontend/window/panels/knobs.h"

#include "core/base/str.h"
#include "core/os/system.h"
#include "frontend/window/common/count_rule.h"
#include "frontend/window/common/scale.h"

#include <inttypes.h>
#include <math.h>

#define FIELD_WIDTH 90.0F
#define FIELD_HEIGHT 28.0F

/* "growth_rate" is shown as "Growth rate", but a symbol such as "m" as it is. */
static void show_label(const Page *page, Rect rect, const Param *param)
{
    char label[sizeof param->name];
    str_copy(label, sizeof label, param->name);
    for (char *gap; (gap = strchr(label, '_'));)
        *gap = ' ';
    if (strlen(label) > 2 && label[0] >= 'a' && label[0] <= 'z')
        label[0] = (char)(label[0] - 'a' + 'A');
    ui_text(page->ui, rect, FONT_BODY, ALIGN_LEFT, page->ui->theme->text, label);
    ui_tip(page->ui, rect, param->description[0] ? param->description : NULL);
}

/* It takes keys even while the pointer is elsewhere. */
static const char *show_field(Page *page, Rect rect, const char *name, const char *value,
                              Knobs *knobs)
{
    Ui *ui = page->ui;
    bool was_blocked = ui->is_blocked;
    if (ui->input.kind != INPUT_PRESS)
        ui->is_blocked = page->is_covered;
    const char *typed = inline_field(ui, rect, name, value, &knobs->editor);
    ui->is_blocked = was_blocked;
    return typed;
}

static void drag(Page *page, Knobs *knobs, int index, Rect track)
{
    Ui *ui = page->ui;
    const Param *param = &page->frame->rule->params[index];
    Scale scale = scale_for(param->least, param->most, param->initial, param->is_whole);
    bool is_dragged = knobs->is_dragging && knobs->param == index;
    int position =
        scale_position(scale, is_dragged ? knobs->value : page->frame->rule->values[index]);
    InputKind kind = ui->input.kind;
    ui->input.kind = kind == INPUT_WHEEL ? INPUT_NONE : kind; /* which scrolls the page */
    if (slider(ui, param->name, track, scale.positions, &position)) {
        knobs->has_moved = knobs->has_moved && is_dragged && kind != INPUT_PRESS;
        knobs->is_dragging = knobs->is_unsent = true;
        knobs->param = index;
        knobs->value = scale_value(scale, position);
    } else if (kind == INPUT_PRESS && ui->input.kind == INPUT_NONE) {
        knobs->has_moved = false;
    }
    ui->input.kind = kind == INPUT_WHEEL ? kind : ui->input.kind;
}

static void wish_for_value(Page *page, int index, double value, bool continues)
{
    page_wish(page, "rule.set_parameter",
              ARGS(ARG_TEXT(page->frame->rule->params[index].name), ARG_REAL(value),
                   ARG_NUMBER(continues)));
}

static void show_param(Page *page, Knobs *knobs, int index)
{
    const Rule *rule = page->frame->rule;
    const Param *param = &rule->params[index];
    bool is_dragged = knobs->is_dragging && knobs->param == index;
    rect_cut_top(&page->rest, 8);
    Rect row = rect_cut_top(&page->rest, FIELD_HEIGHT);
    const char *typed =
        show_field(page, rect_cut_right(&row, FIELD_WIDTH), param->name,
                   scale_text(is_dragged ? knobs->value : rule->values[index]).text, knobs);
    show_label(page, row, param);
    double value;
    if (typed && scale_parse(typed, &value))
        wish_for_value(page, index, value, false);
    else if (typed)
        str_format(page->wish.problem, sizeof page->wish.problem,
                   "%s takes a number, not \"%.40s\"", param->name, typed);
    drag(page, knobs, index, rect_inset(rect_cut_top(&page->rest, 22), -7, 0));
}

static void show_seed(Page *page, Knobs *knobs)
{
    char text[24];
    uint64_t seed = system_entropy() % 100000000;
    str_format(text, sizeof text, "%" PRIu64, page->frame->rule->seed);
    rect_cut_top(&page->rest, 10);
    Rect row = rect_cut_top(&page->rest, FIELD_HEIGHT);
    bool is_new = button(page->ui, rect_cut_right(&row, 56),
                         (ButtonLook){"New", .tip = "Other luck from this round on"});
    rect_cut_right(&row, 8);
    Rect label = rect_cut_left(&row, 44);
    ui_text(page->ui, label, FONT_BODY, ALIGN_LEFT, page->ui->theme->text, "Seed");
    ui_tip(page->ui, label, "It decides the luck: the same seed plays the same game");
    const char *typed = show_field(page, row, "seed", text, knobs);
    if (is_new || (typed && number_parse_unsigned(typed, &seed)))
        page_wish(page, "rule.set_seed", ARGS(ARG_NUMBER((int64_t)seed)));
    else if (typed)
        str_copy(page->wish.problem, sizeof page->wish.problem,
                 "A seed is a whole number from 0 up");
}

/* True if one was clicked, and then it has changed in `counts`. */
static bool show_counts(Page *page, const char *words, unsigned *counts, int most)
{
    Ui *ui = page->ui;
    unsigned before = *counts;
    rect_cut_top(&page->rest, 8);
    ui_text(ui, rect_cut_top(&page->rest, 26), FONT_BODY, ALIGN_LEFT, ui->theme->text, words);
    Rect row = rect_cut_top(&page->rest, 28);
    float pitch = floorf((row.w + 3) / 9);
    ui_tip(ui, row, "Numbers of live neighbours. Click one to change the rule");
    for (int count = 0; count <= most; count++) {
        NumberText label = number_plain(count);
        Rect key = {row.x + pitch * (float)count, row.y, pitch - 3, row.h};
        if (button(ui, key, (ButtonLook){label.text, .is_primary = before >> count & 1}))
            *counts ^= 1U << count;
    }
    return *counts != before;
}

static void show_count_rule(Page *page, CountRule rule)
{
    bool has_changed =
        show_counts(page, "An empty cell is born with", &rule.births, rule.neighbours);
    has_changed |= show_counts(page, "A live cell survives with", &rule.survivals, rule.neighbours);
    if (has_changed)
        count_rule_write(&rule, page->wish.rule);
}

void knobs_show(Page *page, Knobs *knobs, bool is_behind)
{
    const Rule *rule = page->frame->rule;
    CountRule counts;
    if (count_rule_read(rule->notation, &counts))
        show_count_rule(page, counts);
    for (int i = 0; i < rule->param_count; i++)
        show_param(page, knobs, i);
    if (rule->traits.is_random)
        show_seed(page, knobs);

    bool is_let_go = !page->ui->held || page->ui->is_released;
    if (knobs->is_unsent && knobs->param < rule->param_count && (!is_behind || is_let_go)) {
        wish_for_value(page, knobs->param, knobs->value, knobs->has_moved);
        knobs->has_moved = true;
    } else if (is_let_go && !is_behind) {
        knobs->is_dragging = false;
    }
    knobs->is_unsent &= is_behind && !is_let_go;
}
