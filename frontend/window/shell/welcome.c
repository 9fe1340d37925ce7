#include "frontend/window/shell/welcome.h"

#include "core/actions/actions.h"

/* welcome.rle, embedded by the build. */
extern const char welcome_pattern[];
enum { WELCOME_WIDTH = 96, WELCOME_HEIGHT = 60 };

static const char label[] = "Welcome";
static const char small_welcome[] = "#N Glider\nbo$2bo$3o!";

static void ask_for_board(Tab *tab, const char *rule, Then then)
{
    Grid grid = launch_first_grid(&tab->services->launch);
    bool has_room = !grid.width || (grid.width >= WELCOME_WIDTH && grid.height >= WELCOME_HEIGHT);
    Edges edges = !grid.width ? EDGES_UNBOUNDED : grid.wraps ? EDGES_WRAP : EDGES_DEAD;
    Overrides overrides = {rule, .grid = {.edges = edges, .usual = grid}};
    if (!has_room && (grid.width < 3 || grid.height < 3))
        action_ask(tab->session, "file.new", ARGS(ARG_RULE_NAMED(rule), ARG_GRID(grid)), then);
    else
        action_ask(
            tab->session, "file.open_text",
            ARGS(ARG_TEXT(has_room ? welcome_pattern : small_welcome), ARG_OVERRIDES(overrides)),
            then);
}

static bool greet(void *context, Request *request)
{
    Tab *tab = context;
    if (request->outcome != REQUEST_DONE)
        return false;
    tab_begin_anew(tab);
    tab_set_label(tab, label);
    tab->is_introduction = true;
    messages_post(&tab->services->messages, MESSAGE_HINT,
                  "Press Space to bring it to life, or draw cells of your own with the mouse.");
    return false;
}

static bool greet_or_try_any_rule(void *context, Request *request)
{
    Tab *tab = context;
    Catalog *catalog = runtime_catalog(tab->services->launch.runtime);
    const CatalogEntry *first = catalog_entry(catalog, 0);
    if (request->outcome == REQUEST_FAILED && first)
        ask_for_board(tab, first->name, (Then){greet, tab});
    catalog_release(catalog);
    return greet(tab, request);
}

void welcome_show(Tab *tab)
{
    tab_set_label(tab, "");
    ask_for_board(tab, tab->services->launch.settings.rule, (Then){greet_or_try_any_rule, tab});
}

bool welcome_is_in(const Tab *tab)
{
    return strcmp(tab->label, label) == 0;
}
