#include "core/actions/actions.h"

#include "core/actions/groups.h"

const Action *action_at(int index)
{
    static const Action *const groups[] = {file_actions, edit_actions, rule_actions, play_actions};
    for (int i = 0; i < LENGTH(groups); i++)
        for (const Action *action = groups[i]; action->name; action++)
            if (index-- == 0)
                return action;
    return NULL;
}

const Action *action_named(const char *name)
{
    const Action *action;
    int index = 0;
    while ((action = action_at(index)) && strcmp(action->name, name) != 0)
        index++;
    return action;
}

static bool refuse(const Call *call)
{
    return fail(&call->task->error, "there is no action called %s", call->arguments[0].text);
}

RequestId action_ask(Session *session, const char *name, const Value *arguments, Then then)
{
    static const Action unknown = {"unknown", {VALUE_TEXT}, ROLE_ADJUSTS, .perform = refuse};
    const Action *action = action_named(name);
    return action ? session_send(session, action, arguments, then)
                  : session_send(session, &unknown, ARGS(ARG_TEXT(name)), then);
}

RequestId action_send(Session *session, const char *name, const Value *arguments)
{
    return action_ask(session, name, arguments, (Then){0});
}
