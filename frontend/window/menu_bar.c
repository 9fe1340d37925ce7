#include "menu_bar.h"

#include "basics.h"
#include "commands.h"
#include "str.h"

/* A menu item's number says what it stands for. */
enum { ITEM_COMMAND, ITEM_RULE, ITEM_SIZE, ITEM_EDGES };

/* Leaves room for a submenu for each, and for the other menus. */
enum { MAX_RULES_SHOWN = MAX_MENU_ITEMS / 2 - 64 };

typedef struct {
    const char *label;
    int width, height;
} Size;

static const Size sizes[] = {{"16 × 16", 16, 16},         {"32 × 32", 32, 32},
                             {"64 × 64", 64, 64},         {"96 × 60", 96, 60},
                             {"128 × 128", 128, 128},     {"256 × 256", 256, 256},
                             {"512 × 512", 512, 512},     {"1024 × 1024", 1024, 1024},
                             {"2048 × 2048", 2048, 2048}, {"4096 × 4096", 4096, 4096}};

typedef struct {
    const char *label, *note;
    Edges edges;
} EdgeKind;

static const EdgeKind edge_kinds[] = {{"Edges Wrap", "a torus", EDGES_WRAP},
                                      {"Dead Edges", "nothing beyond", EDGES_DEAD},
                                      {"Unbounded", "no edges", EDGES_UNBOUNDED}};

static void add_commands(App *app, int parent, const char *menu, bool among_choices)
{
    const Command *command;
    for (int i = 0; (command = command_at(i)); i++) {
        if (strcmp(command->menu, menu) != 0 || command->is_among_choices != among_choices)
            continue;
        MenuItem item = {parent,
                         command_label(command, app),
                         "",
                         command->starts_group,
                         command_is_checked(command, app),
                         !command_is_enabled(command, app),
                         command,
                         ITEM_COMMAND};
        command_describe_keys(command, item.hint, sizeof item.hint);
        menus_add(&app->menus, item);
    }
}

static void add_entries(App *app, int menu, bool bundled)
{
    const Frame *frame = app->frame;
    const CatalogEntry *entry;
    const char *family = "";
    int parent = menu;
    for (int i = 0;
         frame->catalog && i < MAX_RULES_SHOWN && (entry = catalog_entry(frame->catalog, i)); i++) {
        if (entry->is_bundled != bundled)
            continue;
        if (strcmp(entry->family, family) != 0)
            parent = menus_add(&app->menus, (MenuItem){menu, entry->family,
                                                       .starts_group = bundled && !family[0]});
        family = entry->family;
        MenuItem item = {parent, entry->name,
                         .is_checked = frame->rule && str_same_name(entry->name, frame->rule->name),
                         .subject = entry, ITEM_RULE};
        str_copy(item.hint, sizeof item.hint, entry->note);
        menus_add(&app->menus, item);
        app->menus.items[parent].is_checked |= item.is_checked;
    }
}

static void add_rules(App *app, int menu)
{
    add_entries(app, menu, true);
    add_commands(app, menu, "Rule", true);
    int first_own = app->menus.count;
    add_entries(app, menu, false);
    add_commands(app, menu, "Rule", false);
    app->menus.items[first_own].starts_group = true;
}

static Grid with_size(const App *app, const Size *size)
{
    GridWish wish = {size->width, size->height, EDGES_UNSAID,
                     launch_overrides(&app->launch).grid.usual};
    return grid_wish_apply(wish, app->frame->grid);
}

static Grid with_edges(const App *app, const EdgeKind *kind)
{
    GridWish wish = {.edges = kind->edges, .usual = launch_overrides(&app->launch).grid.usual};
    return grid_wish_apply(wish, app->frame->grid);
}

static void add_grids(App *app, int menu)
{
    Grid grid = app->frame->grid;
    bool has_board = app->frame->rule;
    for (const Size *size = sizes; size < sizes + LENGTH(sizes); size++)
        menus_add(&app->menus,
                  (MenuItem){menu, size->label, "", false, grid_equal(grid, with_size(app, size)),
                             !has_board, size, ITEM_SIZE});
    for (const EdgeKind *kind = edge_kinds; kind < edge_kinds + LENGTH(edge_kinds); kind++) {
        MenuItem item = {menu,
                         kind->label,
                         "",
                         kind == edge_kinds,
                         grid_equal(grid, with_edges(app, kind)),
                         !has_board,
                         kind,
                         ITEM_EDGES};
        str_copy(item.hint, sizeof item.hint, kind->note);
        menus_add(&app->menus, item);
    }
    add_commands(app, menu, "Grid Size", false);
}

static void build(App *app)
{
    static const struct {
        const char *title;
        void (*add_choices)(App *app, int menu); /* for one that has more than commands */
    } menus[] = {{"File", NULL},      {"Edit", NULL},           {"Simulation", NULL},
                 {"Rule", add_rules}, {"Grid Size", add_grids}, {"View", NULL},
                 {"Help", NULL}};
    app->menus.count = 0;
    for (int i = 0; i < LENGTH(menus); i++)
        menus_add(&app->menus, (MenuItem){MENU_BAR, .label = menus[i].title});
    for (int i = 0; i < LENGTH(menus); i++) {
        if (menus[i].add_choices)
            menus[i].add_choices(app, i);
        else
            add_commands(app, i, menus[i].title, false);
    }
}

void menu_bar_show(App *app, Rect rect)
{

    build(app);
    const MenuItem *item = menus_show(&app->ui, rect, &app->menus, &app->menu_state);
    if (!item || !item->subject)
        return;
    if (item->number == ITEM_COMMAND)
        command_run(item->subject, app);
    else if (item->number == ITEM_RULE)
        app_choose_rule(app, ((const CatalogEntry *)item->subject)->name);
    else
        app_send(app, (Request){REQUEST_GRID, .grid = item->number == ITEM_SIZE
                                                          ? with_size(app, item->subject)
                                                          : with_edges(app, item->subject)});
}
