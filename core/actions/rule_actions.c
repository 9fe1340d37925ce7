/* What the board is played under: its rule, the rule's values, and its grid. */
#include "core/actions/groups.h"
#include "core/os/system.h"

static bool set_grid(const Call *call)
{
    return game_set_grid(call->game, call->arguments[0].grid, call->task);
}

static bool set_rule(const Call *call)
{
    RuleChoice rule = call->arguments[0].rule;
    return rule.open ? game_change_rule(call->game, rule.open, call->task)
                     : game_set_rule(call->game, rule.name, call->task);
}

static bool refresh_rule(const Call *call)
{
    game_refresh_rule(call->game, call->task);
    return true;
}

static bool set_rule_with_grid(const Call *call)
{
    return game_set_rule_with_grid(call->game, call->arguments[0].text, call->arguments[1].grid,
                                   call->task);
}

static const Rule *call_rule(const Call *call)
{
    return world_spec(call_world(call)).rule;
}

static bool set_parameter(const Call *call)
{
    const Rule *rule = call_rule(call);
    const char *name = call->arguments[0].text;
    int index = 0;
    while (index < rule->param_count && strcmp(rule->params[index].name, name) != 0)
        index++;
    if (index == rule->param_count)
        return fail(&call->task->error, "%s has no parameter called %s", rule->name, name);
    float values[MAX_PARAMS];
    memcpy(values, rule->values, sizeof values);
    values[index] = (float)call->arguments[1].real;
    return game_tune(call->game, values, rule->seed, call->arguments[2].number, call->task);
}

static bool set_seed(const Call *call)
{
    return game_tune(call->game, call_rule(call)->values, (uint64_t)call->arguments[0].number,
                     false, call->task);
}

static bool reset_values(const Call *call)
{
    const Rule *rule = call_rule(call);
    Tuning initial = params_initial(rule_param_list(rule));
    return game_tune(call->game, initial.values, rule->seed, false, call->task);
}

static bool deal_species(const Call *call)
{
    return game_deal_species(call->game, system_entropy(), call->task);
}

static bool has_species(const Frame *frame)
{
    return frame->rule->has_species;
}

static bool is_tuned(const Frame *frame)
{
    return rule_is_tuned(frame->rule);
}

static bool is_random(const Frame *frame)
{
    return frame->rule->traits.is_random;
}

// clang-format off
const Action rule_actions[] = {
    {"grid.set", {VALUE_GRID}, ROLE_EDITS, "Resizing", .perform = set_grid},
    {"rule.set", {VALUE_RULE}, ROLE_EDITS, "Checking the rule", .perform = set_rule},
    {"rule.refresh", .role = ROLE_ADJUSTS, "Checking the rule", refresh_rule},

    /* The grid is the usual finite one, in case the rule cannot have the plane. */
    {"rule.set_with_grid", {VALUE_TEXT, VALUE_GRID}, ROLE_EDITS, "Checking the rule",
     .perform = set_rule_with_grid},

    /* The number says whether this continues a drag. */
    {"rule.set_parameter", {VALUE_TEXT, VALUE_REAL, VALUE_NUMBER}, ROLE_EDITS, "Editing",
     .perform = set_parameter},
    {"rule.set_seed", {VALUE_NUMBER}, ROLE_EDITS, "Editing", .perform = set_seed, is_random},
    {"rule.reset_values", .role = ROLE_EDITS, "Editing", reset_values, is_tuned},
    {"rule.deal_species", .role = ROLE_EDITS, "Editing", deal_species, has_species},
    {0},
};
// clang-format on
