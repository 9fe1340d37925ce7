#include "frontend/window/shell/choices.h"

#include "core/actions/actions.h"
#include "core/base/str.h"
#include "frontend/window/shell/opening.h"
#include "frontend/window/tab/rule_choice.h"

/* Leaves room for a submenu for each, and for the other menus. */
enum { MAX_RULES_SHOWN = (MAX_MENU_ITEMS - MAX_TABS) / 2 - 80 };

static void add(Shell *shell, MenuItem item, const char *hint)
{
    str_copy(item.hint, sizeof item.hint, hint);
    menus_add(&shell->menus, item);
    shell->menus.items[item.parent].is_checked |= item.is_checked;
}

static void choose_rule(void *shell, const void *entry)
{
    rule_choice_pick(((Shell *)shell)->tabs.current, entry);
}

static void add_rules(Shell *shell, int menu, bool bundled)
{
    const Frame *frame = shell_frame(shell);
    const CatalogEntry *entry;
    const char *family = "";
    int parent = menu;
    for (int i = 0; i < MAX_RULES_SHOWN && (entry = catalog_entry(shell->authoring.catalog, i));
         i++) {
        if (entry->is_bundled != bundled)
            continue;
        if (strcmp(entry->family, family) != 0)
            parent = menus_add(&shell->menus, (MenuItem){menu, entry->family,
                                                         .starts_group = bundled && !family[0]});
        family = entry->family;
        bool is_current = frame->rule && str_same_name(entry->name, frame->rule->name);
        add(shell,
            (MenuItem){parent, entry->name, .is_checked = is_current, .choose = choose_rule, entry,
                       .tip = entry->description[0] ? entry->description : NULL},
            entry->note);
    }
}

void choices_of_bundled_rules(Shell *shell, int menu)
{
    add_rules(shell, menu, true);
}

void choices_of_own_rules(Shell *shell, int menu)
{
    add_rules(shell, menu, false);
}

/* A size, or a kind of edge. What it does not say stays as it is. */
typedef struct {
    const char *label, *note;
    int width, height;
    Edges edges;
    Twist twist;
    int shift;
    bool is_strip;
    const char *tip;
} GridChoice;

#define SIZE(width, height)                                            \
    {                                                                  \
#width " × " #height, "", width, height, .edges = EDGES_UNSAID \
    }

static const GridChoice sizes[] = {
    SIZE(16, 16),   SIZE(32, 32),   SIZE(64, 64),     SIZE(96, 60),     SIZE(128, 128),
    SIZE(256, 256), SIZE(512, 512), SIZE(1024, 1024), SIZE(2048, 2048), SIZE(4096, 4096)};

static const GridChoice usual_edges[] = {{"Edges Wrap", "a torus", .edges = EDGES_WRAP,
                                          .tip = "What leaves at one side comes back at the other"},
                                         {"Dead Edges", "nothing beyond", .edges = EDGES_DEAD,
                                          .tip = "The cells outside the grid are always empty"},
                                         {"Unbounded", "no edges", .edges = EDGES_UNBOUNDED,
                                          .tip = "The board grows as far as the pattern does"}};

static const GridChoice rare_edges[] = {
    {"Endless Tube", "top joins bottom", .edges = EDGES_WRAP, .is_strip = true},
    {"Endless Strip", "dead top and bottom", .edges = EDGES_DEAD, .is_strip = true},
    {"Shifted Torus", "by one cell", .edges = EDGES_WRAP, .shift = 1,
     .tip = "The edges wrap, and what crosses top or bottom comes back a cell aside"},
    {"Klein Bottle", "one twist", .edges = EDGES_WRAP, .twist = TWIST_X,
     .tip = "The edges wrap, and what crosses one pair comes back mirrored"},
    {"Cross-Surface", "two twists", .edges = EDGES_WRAP, .twist = TWIST_BOTH,
     .tip = "The edges wrap, and what crosses any comes back mirrored"},
    {"Sphere", "a square", .edges = EDGES_WRAP, .twist = TWIST_SPHERE,
     .tip = "The top joins the left side, and the bottom the right"}};

static Grid grid_for(const Shell *shell, const GridChoice *choice)
{
    Grid usual = launch_overrides(&shell->services.launch).grid.usual;
    Grid grid = grid_wish_apply((GridWish){choice->width, choice->height, choice->edges, usual},
                                shell_frame(shell)->grid);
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

static void choose_grid(void *shell, const void *choice)
{
    Tab *tab = ((Shell *)shell)->tabs.current;
    action_send(tab->session, "grid.set", ARGS(ARG_GRID(grid_for(shell, choice))));
}

static void add_grids(Shell *shell, int menu, const GridChoice *choices, int count)
{
    for (const GridChoice *choice = choices; choice < choices + count; choice++)
        add(shell,
            (MenuItem){menu, choice->label, .starts_group = choice == choices,
                       grid_equal(shell_frame(shell)->grid, grid_for(shell, choice)),
                       !shell_frame(shell)->rule || shell->tabs.current->search, choose_grid,
                       choice, .tip = choice->tip},
            choice->note);
}

void choices_of_grids(Shell *shell, int menu)
{
    add_grids(shell, menu, sizes, LENGTH(sizes));
    add_grids(shell, menu, usual_edges, LENGTH(usual_edges));
    add_grids(shell, menus_add(&shell->menus, (MenuItem){menu, .label = "More Topologies"}),
              rare_edges, LENGTH(rare_edges));
}

static void choose_file(void *shell, const void *path)
{
    Tabs *tabs = &((Shell *)shell)->tabs;
    for (int i = 0; i < tabs->count; i++)
        if (strcmp(tab_frame(tabs->items[i])->path.text, path) == 0) {
            tabs_choose(tabs, tabs->items[i]);
            messages_post(&tabs->services->messages, MESSAGE_INFO,
                          "%s is open already; File > Reload reads it again", path_name(path));
            return;
        }
    opening_file(tabs, path);
}

void choices_of_recent_files(Shell *shell, int menu)
{
    for (const Path *path = shell->services.recent.paths;
         path < shell->services.recent.paths + shell->services.recent.count; path++) {
        Path folder = path_folder(path->text);
        add(shell, (MenuItem){menu, path_name(path->text), .choose = choose_file, path->text},
            path_name(folder.text));
    }
}

static void choose_tab(void *context, const void *subject)
{
    Tabs *tabs = &((Shell *)context)->tabs;
    int index = tabs_index(tabs, subject);
    if (index >= 0)
        tabs_choose(tabs, tabs->items[index]);
}

void choices_of_tabs(Shell *shell, int menu)
{
    for (int i = 0; i < shell->tabs.count; i++) {
        const Tab *tab = shell->tabs.items[i];
        const Rule *rule = tab_frame(tab)->rule;
        MenuItem item = {menu,
                         tab_name(tab),
                         .is_checked = tab == shell->tabs.current,
                         .choose = choose_tab,
                         tab,
                         .keywords = TAB_KEYWORD};
        str_copy(item.hint, sizeof item.hint, rule ? rule->name : "");
        menus_add(&shell->menus, item);
    }
}
