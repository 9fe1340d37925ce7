#include "frontend/window/choices.h"

#include "core/base/basics.h"
#include "core/base/str.h"
#include "frontend/window/document.h"

/* Leaves room for a submenu for each, and for the other menus. */
enum { MAX_RULES_SHOWN = MAX_MENU_ITEMS / 2 - 64 };

static void add(App *app, MenuItem item, const char *hint)
{
    str_copy(item.hint, sizeof item.hint, hint);
    menus_add(&app->menus, item);
    app->menus.items[item.parent].is_checked |= item.is_checked;
}

static void choose_rule(void *app, const void *entry)
{
    app_choose_rule(app, ((const CatalogEntry *)entry)->name);
}

static void add_rules(App *app, int menu, bool bundled)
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
        bool is_current = frame->rule && str_same_name(entry->name, frame->rule->name);
        add(app,
            (MenuItem){parent, entry->name, .is_checked = is_current, .choose = choose_rule, entry},
            entry->note);
    }
}

void choices_of_bundled_rules(App *app, int menu)
{
    add_rules(app, menu, true);
}

void choices_of_own_rules(App *app, int menu)
{
    add_rules(app, menu, false);
}

/* A size, or a kind of edge. What it does not say stays as it is. */
typedef struct {
    const char *label, *note;
    int width, height;
    Edges edges;
    Twist twist;
    int shift;
    bool is_strip;
} GridChoice;

#define SIZE(width, height)                                            \
    {                                                                  \
#width " × " #height, "", width, height, .edges = EDGES_UNSAID \
    }

static const GridChoice sizes[] = {
    SIZE(16, 16),   SIZE(32, 32),   SIZE(64, 64),     SIZE(96, 60),     SIZE(128, 128),
    SIZE(256, 256), SIZE(512, 512), SIZE(1024, 1024), SIZE(2048, 2048), SIZE(4096, 4096)};

static const GridChoice usual_edges[] = {{"Edges Wrap", "a torus", .edges = EDGES_WRAP},
                                         {"Dead Edges", "nothing beyond", .edges = EDGES_DEAD},
                                         {"Unbounded", "no edges", .edges = EDGES_UNBOUNDED}};

static const GridChoice rare_edges[] = {
    {"Endless Tube", "top joins bottom", .edges = EDGES_WRAP, .is_strip = true},
    {"Endless Strip", "dead top and bottom", .edges = EDGES_DEAD, .is_strip = true},
    {"Shifted Torus", "by one cell", .edges = EDGES_WRAP, .shift = 1},
    {"Klein Bottle", "one twist", .edges = EDGES_WRAP, .twist = TWIST_X},
    {"Cross-Surface", "two twists", .edges = EDGES_WRAP, .twist = TWIST_BOTH},
    {"Sphere", "a square", .edges = EDGES_WRAP, .twist = TWIST_SPHERE}};

static Grid grid_for(const App *app, const GridChoice *choice)
{
    Grid usual = launch_overrides(&app->launch).grid.usual;
    Grid grid = grid_wish_apply((GridWish){choice->width, choice->height, choice->edges, usual},
                                app->frame->grid);
    if (choice->width || choice->edges == EDGES_UNBOUNDED)
        return grid;
    grid.width = choice->is_strip ? 0 : grid.width ? grid.width : usual.width;
    grid.height = grid.height ? grid.height : usual.height;
    if (choice->twist == TWIST_SPHERE)
        grid.width = MAX(grid.width, grid.height);
    grid.twist = choice->twist;
    grid.shift_x = choice->shift;
    return grid_settle(grid);
}

static void choose_grid(void *app, const void *choice)
{
    app_send(app, (Request){REQUEST_GRID, .grid = grid_for(app, choice)});
}

static void add_grids(App *app, int menu, const GridChoice *choices, int count)
{
    for (const GridChoice *choice = choices; choice < choices + count; choice++)
        add(app,
            (MenuItem){menu, choice->label, .starts_group = choice == choices,
                       grid_equal(app->frame->grid, grid_for(app, choice)), !app->frame->rule,
                       choose_grid, choice},
            choice->note);
}

void choices_of_grids(App *app, int menu)
{
    add_grids(app, menu, sizes, LENGTH(sizes));
    add_grids(app, menu, usual_edges, LENGTH(usual_edges));
    add_grids(app, menus_add(&app->menus, (MenuItem){menu, .label = "More Topologies"}), rare_edges,
              LENGTH(rare_edges));
}

static void choose_file(void *app, const void *path)
{
    document_open(app, REQUEST_LOAD, path);
}

void choices_of_recent_files(App *app, int menu)
{
    for (const Path *path = app->recent.paths; path < app->recent.paths + app->recent.count;
         path++) {
        Path folder = path_folder(path->text);
        add(app, (MenuItem){menu, path_name(path->text), .choose = choose_file, path->text},
            path_name(folder.text));
    }
}
