#include "frontend/window/tab/playing.h"

#include "core/actions/actions.h"
#include "frontend/ui/prompt.h"
#include "frontend/window/board/floating.h"

static bool keep_in_view(void *canvas, Request *request)
{
    if (request->outcome == REQUEST_DONE)
        canvas_follow(canvas);
    return false;
}

static bool take_generation(void *client, const char *text, Error *problem)
{
    Tab *tab = client;
    int sign = (text[0] == '+') - (text[0] == '-');
    int64_t number, now = tab_frame(tab)->generation;
    if (!number_parse(text + (sign != 0), &number) || number < 0 || number > MAX_GENERATION)
        return fail(problem, "It must be a whole number up to 2^62, or one with + or - before it");
    if (sign && number > (sign > 0 ? MAX_GENERATION - now : now))
        return fail(problem, sign > 0 ? "That is past round 2^62" : "That is before round 0");
    action_ask(tab->session, "play.go_to", ARGS(ARG_NUMBER(sign ? now + sign * number : number)),
               (Then){keep_in_view, &tab->canvas});
    return true;
}

void playing_go_to(Tab *tab)
{
    static const Prompt prompt = {"Go to generation",
                                  "With + or - in front, it counts from the round on show. On the "
                                  "unbounded plane a long jump may use HashLife, which does not "
                                  "count births, deaths or ages.",
                                  "Generation (round), such as 5000, +30, 1e9 or 2^30", "Go",
                                  take_generation};
    prompt_open(&tab->services->dialogs, &prompt, tab,
                number_plain(tab_frame(tab)->generation).text, "");
}

static bool take_findings(void *context, Request *request)
{
    Tab *tab = context;
    if (request->outcome == REQUEST_DONE) {
        value_free(&tab->findings);
        tab->findings = request->result;
        request->result.type = VALUE_NONE;
    }
    return false;
}

void playing_identify(Tab *tab)
{
    action_ask(tab->session, "play.identify", ARGS(ARG_AREA(tab->editor.selection)),
               (Then){take_findings, tab});
}

void playing_interrupt(Tab *tab)
{
    const Frame *frame = tab_frame(tab);
    Editor *editor = &tab->editor;
    editor->drag.button = 0;
    if (frame->busy.request)
        session_cancel(tab->session, frame->busy.request);
    else if (editor->floating.floats)
        floating_drop(editor);
    else
        editor->selection = AREA_EMPTY;
    if (frame->is_hyperspeed)
        action_send(tab->session, "play.start_or_stop", NULL);
}
