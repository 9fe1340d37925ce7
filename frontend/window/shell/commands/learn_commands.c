/* Learn Life. It starts from the Help menu, and its card in the side panel has the rest. */
#include "frontend/window/common/lessons.h"
#include "frontend/window/shell/commands/groups.h"
#include "frontend/window/shell/opening.h"

/* The board of an earlier step makes way, unless the player has drawn on it or saved it. */
static Tab *spent_tab(const Tabs *tabs)
{
    for (int i = 0; i < tabs->count; i++) {
        const Frame *frame = tab_frame(tabs->items[i]);
        if (strcmp(notes_find(&frame->notes, NOTE_NAME), LESSON_BOARD_NAME) == 0 &&
            !frame->path.text[0] && !tab_is_unsaved(tabs->items[i]))
            return tabs->items[i];
    }
    return NULL;
}

static void show_lesson(Shell *shell, int step)
{
    Tab *tab = spent_tab(&shell->tabs);
    if (tab)
        opening_text_in(&shell->tabs, tab, lessons[step].board);
    else
        opening_text(&shell->tabs, lessons[step].board);
    messages_dismiss(&shell->services.messages, MESSAGE_HINT);
    shell_show_page(shell, lessons[step].shows_statistics ? PAGE_STATS : PAGE_RULE);
    shell->panel.scrolls[shell->panel.page] = 0;
    shell->panel.lesson = step;
}

static bool can_move(const Shell *shell, int by)
{
    int step = shell->panel.lesson;
    return step >= 0 && step + by >= 0 && step + by < LESSON_COUNT;
}

static void move(Shell *shell, int by)
{
    show_lesson(shell, shell->panel.lesson + by);
}

static bool has_card(const Shell *shell)
{
    return shell->panel.lesson != LESSON_NONE;
}

static void close_card(Shell *shell)
{
    shell->panel.lesson = LESSON_NONE;
}

// clang-format off
const Command learn_commands[] = {
    {"learn.begin", MENU_HELP, "Learn Life", .tip = "Six short steps, for a newcomer",
     WITH(show_lesson, 0)},
    {"learn.next", MENU_LEARN, "Next Step", "Ctrl+Right", WITH(move, 1), .can_adjust = can_move},
    {"learn.previous", MENU_LEARN, "Previous Step", "Ctrl+Left", WITH(move, -1), .can_adjust = can_move},
    {"learn.close", MENU_LEARN, "Close", .on_shell = close_card, .is_enabled = has_card},
    {0},
};
// clang-format on
