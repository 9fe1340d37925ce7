#include "frontend/window/tab/exports.h"

#include "core/actions/actions.h"
#include "core/base/str.h"
#include "frontend/ui/prompt.h"
#include "frontend/window/board/selection.h"
#include "frontend/window/tab/saving.h"

enum { USUAL_ROUNDS = 100 };

static bool is_png(const char *name)
{
    return str_ends_with_nocase(name, ".png");
}

static bool is_gif(const char *name)
{
    return str_ends_with_nocase(name, ".gif");
}

static bool is_csv(const char *name)
{
    return str_ends_with_nocase(name, ".csv");
}

static bool announce(void *messages, Request *request)
{
    if (request->outcome == REQUEST_DONE)
        messages_post(messages, MESSAGE_INFO, "Exported %s", request->arguments[0].text);
    return false;
}

static void export_image(void *client, const char *path)
{
    Tab *tab = client;
    ImageOptions image = {tab->editor.selection, tab->rounds_to_export, .speed = tab->speed};
    memcpy(image.colors, tab->canvas.palette.states, sizeof image.colors);
    action_ask(tab->session, "file.export_image", ARGS(ARG_TEXT(path), ARG_IMAGE(image)),
               (Then){announce, &tab->services->messages});
}

static void export_csv(void *client, const char *path)
{
    Tab *tab = client;
    action_ask(tab->session, "file.export_csv", ARGS(ARG_TEXT(path)),
               (Then){announce, &tab->services->messages});
}

void exports_picture(Tab *tab)
{
    static const FilePurpose purposes[] = {
        {"Export a picture of the board", "Export", "To export a part, select it first", is_png,
         export_image, is_png},
        {"Export a picture of the selection", "Export",
         "To export the whole board, drop the selection with Esc", is_png, export_image, is_png}};
    saving_browse(tab, &purposes[selection_exists(&tab->editor)], ".png");
}

static bool take_rounds(void *client, const char *text, Error *problem)
{
    static const FilePurpose purpose = {
        "Export an animation", "Export", "It plays at the speed that the slider has", is_gif,
        export_image,          is_gif};
    Tab *tab = client;
    if (!number_parse(text, &tab->rounds_to_export) || tab->rounds_to_export < 1 ||
        tab->rounds_to_export > MAX_GENERATION)
        return fail(problem, "It must be a whole number from 1 up");
    saving_browse(tab, &purpose, ".gif");
    return true;
}

void exports_animation(Tab *tab)
{
    static const Prompt prompts[] = {
        {"Export an animation of the board",
         "A looping GIF, from this round on. For a smooth loop, give the pattern's period.",
         "Rounds", "Next", take_rounds},
        {"Export an animation of the selection",
         "A looping GIF of what passes through the rectangle, from this round on. For a smooth "
         "loop, give the pattern's period.",
         "Rounds", "Next", take_rounds}};
    const Outlook *outlook = &tab_frame(tab)->outlook;
    prompt_open(&tab->services->dialogs, &prompts[selection_exists(&tab->editor)], tab,
                number_plain(outlook->repeat.is_known ? outlook->period : USUAL_ROUNDS).text, "");
}

void exports_statistics(Tab *tab)
{
    static const FilePurpose purpose = {"Export the statistics",
                                        "Export",
                                        "A row for each round from the last edit to this one",
                                        is_csv,
                                        export_csv,
                                        is_csv};
    saving_browse(tab, &purpose, ".csv");
}
