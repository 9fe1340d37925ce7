#include "frontend/window/tab/playing.h"

#include "core/actions/actions.h"
#include "frontend/ui/prompt.h"
#include "frontend/window/board/floating.h"
#include "frontend/window/board/selection.h"
#include "frontend/window/common/step_size.h"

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
    static const Prompt prompt = {
        "Go to round",
        "With + or - in front, it counts from the round on show. On the "
        "unbounded plane a long jump may use HashLife, a short cut that does not "
        "count births, deaths or ages.",
        "Round, such as 5000, +30, 1e9 or 2^30", "Go", take_generation};
    prompt_open(&tab->services->dialogs, &prompt, tab,
                number_plain(tab_frame(tab)->generation).text, "");
}

static bool take_round_number(void *client, const char *text, Error *problem)
{
    Tab *tab = client;
    int64_t number;
    if (!number_parse(text, &number) || number < 0 || number > MAX_GENERATION)
        return fail(problem, "It must be a whole number from 0 to 2^62");
    action_send(tab->session, "play.set_generation", ARGS(ARG_NUMBER(number)));
    return true;
}

void playing_set_round(Tab *tab)
{
    static const Prompt prompt = {"Set the round number",
                                  "The cells stay as they are, and the count goes on from here.",
                                  "Round", "Set", take_round_number};
    prompt_open(&tab->services->dialogs, &prompt, tab, "0", "");
}

static bool take_step(void *tab, const char *text, Error *problem)
{
    int64_t step;
    if (!step_size_parse(text, &step, problem))
        return false;
    tab_set_step(tab, step);
    return true;
}

void playing_ask_step(Tab *tab)
{
    static const Prompt prompt = {"Step by",
                                  "Step, Back and a running game go by this many rounds at a time. "
                                  "With a gun's period, the gun seems to stand still.",
                                  "Rounds, such as 30 or 8^3", "Set", take_step};
    prompt_open(&tab->services->dialogs, &prompt, tab, step_size_text(tab->step).text, "");
}

void playing_advance_selection(Tab *tab)
{
    if (tab->editor.floating.floats)
        floating_advance(&tab->editor, tab->step);
    else
        selection_advance(&tab->editor);
}

static bool take_findings(void *context, Request *request)
{
    Tab *tab = context;
    if (request->outcome == REQUEST_DONE) {
        tab_drop_findings(tab);
        tab->findings = request->result;
        request->result.type = VALUE_NONE;
    }
    return false;
}

static void identify(Tab *tab, Area area, int64_t limit)
{
    action_ask(tab->session, "play.identify", ARGS(ARG_AREA(area), ARG_NUMBER(limit)),
               (Then){take_findings, tab});
}

void playing_identify(Tab *tab)
{
    identify(tab, tab->editor.selection, IDENTIFY_GENERATIONS);
}

void playing_keep_looking(Tab *tab)
{
    const Findings *findings = tab_findings(tab);
    identify(tab, findings->area, MIN(4 * findings->limit, MAX_IDENTIFY_GENERATIONS));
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
