#include "frontend/window/exports.h"

#include "core/base/basics.h"
#include "core/base/str.h"
#include "frontend/window/browser.h"
#include "frontend/window/document.h"
#include "frontend/window/selection.h"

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

static void export_to(App *app, const char *path)
{
    Request request = {is_csv(path) ? REQUEST_EXPORT_CSV : REQUEST_EXPORT_IMAGE, path,
                       .image = {app->selection, app->rounds_to_export, .speed = app->speed}};
    memcpy(request.image.colors, app->palette.states, sizeof request.image.colors);
    app->exported = path_of(path);
    app_send(app, request);
}

void exports_picture(App *app)
{
    static const Purpose purposes[] = {
        {"Export a picture of the board", "Export", "To export a part, select it first", is_png,
         export_to, is_png},
        {"Export a picture of the selection", "Export",
         "To export the whole board, drop the selection with Esc", is_png, export_to, is_png}};
    browser_open(app, &purposes[selection_exists(app)], document_name_with(app, ".png").text);
}

static bool take_rounds(App *app, const char *text, Error *problem)
{
    static const Purpose purpose = {"Export an animation",
                                    "Export",
                                    "It plays at the speed that the slider has",
                                    is_gif,
                                    export_to,
                                    is_gif};
    if (!number_parse(text, &app->rounds_to_export) || app->rounds_to_export < 1 ||
        app->rounds_to_export > MAX_GENERATION)
        return fail(problem, "It must be a whole number from 1 up");
    browser_open(app, &purpose, document_name_with(app, ".gif").text);
    return true;
}

void exports_animation(App *app)
{
    static const Prompt prompts[] = {
        {"Export an animation of the board",
         "A looping GIF, from this round on. For a smooth loop, give the pattern's period.",
         "Rounds", "Next", .take = take_rounds},
        {"Export an animation of the selection",
         "A looping GIF of what passes through the rectangle, from this round on. For a smooth "
         "loop, give the pattern's period.",
         "Rounds", "Next", .take = take_rounds}};
    const Outlook *outlook = &app->frame->outlook;
    dialog_open_prompt(
        app, &prompts[selection_exists(app)],
        number_plain(outlook->repeat.is_known ? outlook->period : USUAL_ROUNDS).text);
}

void exports_statistics(App *app)
{
    static const Purpose purpose = {"Export the statistics",
                                    "Export",
                                    "A row for each round from the last edit to this one",
                                    is_csv,
                                    export_to,
                                    is_csv};
    browser_open(app, &purpose, document_name_with(app, ".csv").text);
}
