#include "frontend/window/common/messages.h"

#include "core/base/basics.h"
#include "core/base/str.h"
#include "core/os/system.h"
#include "frontend/launch/print.h"
#include "frontend/ui/widgets.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static void remove_at(Messages *messages, int index)
{
    memmove(&messages->shown[index], &messages->shown[index + 1],
            (size_t)(--messages->count - index) * sizeof messages->shown[0]);
}

void messages_log(const char *text)
{
    print_lines(stderr, text);
}

void messages_post(Messages *messages, MessageKind kind, const char *format, ...)
{
    static const double seconds[] = {INFINITY, 3.5, 9, 14, INFINITY};
    struct Message message = {.kind = kind, .until = system_clock() + seconds[kind]};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message.text, sizeof message.text, format, arguments);
    va_end(arguments);
    if (kind >= MESSAGE_WARNING)
        messages_log(message.text);

    for (int i = messages->count; i-- > 0;)
        if (strcmp(messages->shown[i].text, message.text) == 0 ||
            (kind == MESSAGE_INFO && messages->shown[i].kind == kind))
            remove_at(messages, i);
    if (messages->count == MAX_MESSAGES)
        remove_at(messages, 0);
    messages->shown[messages->count++] = message;
}

static void post_warning(void *messages, const char *text)
{
    messages_post(messages, MESSAGE_WARNING, "%s", text);
}

Task messages_task(Messages *messages)
{
    return (Task){.warn = post_warning, .context = messages};
}

void messages_sign(Messages *messages, const void *source)
{
    messages->shown[messages->count - 1].source = source;
}

void messages_offer(Messages *messages, const char *label, const char *command)
{
    messages->shown[messages->count - 1].offer = label;
    messages->shown[messages->count - 1].command = command;
}

void messages_withdraw(Messages *messages, const void *source)
{
    for (int i = messages->count; i-- > 0;)
        if (messages->shown[i].source == source)
            remove_at(messages, i);
}

void messages_dismiss(Messages *messages, MessageKind kind)
{
    for (int i = messages->count; i-- > 0;)
        if (messages->shown[i].kind <= kind)
            remove_at(messages, i);
}

/* Takes its room off the bottom of the area. True if it was clicked. */
static bool show_one(Ui *ui, const struct Message *message, Rect *area, const char **command)
{
    const Theme *theme = ui->theme;
    const Color marks[] = {theme->accent, theme->accent, theme->warning, theme->danger,
                           theme->danger};
    float offer = message->offer ? button_width(ui, message->offer) + 4 : 0;
    float width =
        ceilf(MIN(ui_text_width(ui, FONT_BODY, message->text), MIN(area->w - 72 - offer, 620)));
    float height = ui_paragraph(ui, (Rect){.w = width}, 0, message->text);
    rect_cut_bottom(area, 10);
    Rect card = rect_inset(rect_cut_bottom(area, height + 20),
                           roundf((area->w - width - offer - 48) / 2), 0);
    if (card.y < area->y)
        return false;
    ui_popup(ui, card);
    paint_round(&ui->painter, (Rect){card.x + 14, card.y + 16, 8, 8}, 4, marks[message->kind]);
    ui_paragraph(ui, (Rect){card.x + 32, card.y + 10, width, height}, theme->text, message->text);
    Rect place = {card.x + card.w - offer - 2, roundf(card.y + card.h / 2 - 14), offer - 4, 28};
    bool is_taken =
        message->offer && button(ui, place, (ButtonLook){message->offer, .is_chosen = true});
    *command = is_taken ? message->command : *command;
    return is_taken || ui_touch(ui, "message", card).was_clicked;
}

const char *messages_show(Ui *ui, Messages *messages, Rect area)
{
    const char *command = NULL;
    rect_cut_bottom(&area, 8);
    for (int i = messages->count; i-- > 0;) {
        const struct Message *message = &messages->shown[i];
        if (ui->now >= message->until || show_one(ui, message, &area, &command))
            remove_at(messages, i);
        else if (message->until < INFINITY)
            ui_wake_at(ui, message->until);
    }
    return command;
}
