#include "frontend/window/tab/exports.h"

#include "core/actions/actions.h"
#include "core/base/str.h"
#include "frontend/window/tab/saving.h"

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
    action_ask(tab->session, "file.export_image",
               ARGS(ARG_TEXT(path), ARG_IMAGE(tab->image.options)),
               (Then){announce, &tab->services->messages});
}

static void export_csv(void *client, const char *path)
{
    Tab *tab = client;
    action_ask(tab->session, "file.export_csv", ARGS(ARG_TEXT(path)),
               (Then){announce, &tab->services->messages});
}

static void ask_for_name(void *client)
{
    static const FilePurpose picture = {"Export a picture",
                                        "Export",
                                        "Life opens it again as this very pattern",
                                        is_png,
                                        export_image,
                                        .is_writable = is_png},
                             animation = {"Export an animation", "Export", "", is_gif, export_image,
                                          .is_writable = is_gif};
    Tab *tab = client;
    saving_browse(tab, tab->image.is_animated ? &animation : &picture,
                  tab->image.is_animated ? ".gif" : ".png");
}

/* The game is paused, so that what is exported is what was previewed. */
static void ask_for_options(Tab *tab, bool is_animated)
{
    ImageDraft *draft = &tab->image;
    if (tab_frame(tab)->is_running)
        action_send(tab->session, "play.start_or_stop", NULL);
    draft->is_animated = is_animated;
    draft->options.area = tab->editor.selection;
    memcpy(draft->options.colors, tab->canvas.palette.states, sizeof draft->options.colors);
    if (draft->options.speed == 0)
        draft->options.speed = tab->speed;
    image_dialog_open(&tab->services->dialogs, tab->session, draft, ask_for_name, tab);
}

void exports_picture(Tab *tab)
{
    ask_for_options(tab, false);
}

void exports_animation(Tab *tab)
{
    ask_for_options(tab, true);
}

void exports_statistics(Tab *tab)
{
    static const FilePurpose purpose = {"Export the statistics",
                                        "Export",
                                        "A row for each round from the last edit to this one",
                                        is_csv,
                                        export_csv,
                                        .is_writable = is_csv};
    saving_browse(tab, &purpose, ".csv");
}
