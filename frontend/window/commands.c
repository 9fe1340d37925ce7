#include "frontend/window/commands.h"

#include "core/base/basics.h"
#include "core/base/str.h"
#include "frontend/window/authoring.h"
#include "frontend/window/canvas.h"
#include "frontend/window/choices.h"
#include "frontend/window/document.h"
#include "frontend/window/exports.h"
#include "frontend/window/live_config.h"
#include "frontend/window/selection.h"
#include "frontend/window/speed.h"

#include <SDL_keyboard.h>

static bool has_board(const App *app)
{
    return app->frame->rule != NULL;
}

/* A request that is still on its way may be about to make a command possible. */
static bool is_behind(const App *app)
{
    return app->ui.input.kind != INPUT_NONE && app->frame->requests_done < app->requests_sent;
}

static bool can_undo(const App *app)
{
    return app->frame->undo_action || is_behind(app);
}

static bool can_redo(const App *app)
{
    return app->frame->redo_action || is_behind(app);
}

static bool can_restore(const App *app)
{
    return app->frame->can_restore || is_behind(app);
}

static bool can_go_back(const App *app)
{
    return app->frame->generation > app->frame->played.first || is_behind(app);
}

static bool is_hyperspeed(const App *app, int unused)
{
    (void)unused;
    return app->frame->is_hyperspeed;
}

static bool is_on(const App *app, int which)
{
    return app->switches[which];
}

static bool has_tool(const App *app, int tool)
{
    return app->tool == (Tool)tool;
}

static bool has_theme(const App *app, int theme)
{
    return app->launch.settings.theme == theme;
}

static bool has_many_states(const App *app)
{
    return has_board(app) && app->frame->rule->states > 2;
}

static const char *start_or_stop(const App *app)
{
    return app->frame->is_running ? "Stop" : "Start";
}

static const char *undo_label(const App *app)
{
    static char label[48];
    str_format(label, sizeof label, "Undo %s",
               app->frame->undo_action ? app->frame->undo_action : "");
    return label;
}

static const char *redo_label(const App *app)
{
    static char label[48];
    str_format(label, sizeof label, "Redo %s",
               app->frame->redo_action ? app->frame->redo_action : "");
    return label;
}

static void toggle(App *app, int which)
{
    app->switches[which] = !app->switches[which];
    if (which == STOP_AT_OUTLOOK)
        app_send(app, (Request){REQUEST_STOP_AT_OUTLOOK, .number = app->switches[which]});
    if (which == FOLLOW_PATTERN)
        canvas_follow(app);
    if (which == SHOW_TRAILS && app->switches[which] && !app->frame->is_running)
        messages_post(&app->messages, MESSAGE_INFO, "Cells will leave trails as the game goes on");
    if (which == SHOW_TRAILS)
        trails_clear(&app->trails);
}

static void choose_tool(App *app, int tool)
{
    app->tool = (Tool)tool;
}

static void toggle_theme(App *app, int theme)
{
    app->launch.settings.theme = has_theme(app, theme) ? THEME_DARK : theme;
}

static void cycle_brush(App *app, int step)
{
    int choices = app->frame->rule->states - 1;
    app->brush = (uint8_t)((app->brush - 1 + choices + step) % choices + 1);
}

static void change_speed(App *app, int step)
{
    speed_choose(app, speed_position(app->speed) + step);
}

static void turn(App *app, int way)
{
    selection_turn(app, (Turn)way);
}

#define CTRL_SHIFT (MOD_CTRL | MOD_SHIFT)
#define SWITCH(which) .adjust = toggle, .is_checked = is_on, .value = (which)
#define TOOL(which) .adjust = choose_tool, .is_checked = has_tool, .value = (which)
#define TURN(way) .adjust = turn, .is_enabled = selection_can_turn, .value = (way)
#define ON_SELECTION(kind) .request = (kind), .is_enabled = selection_exists

// clang-format off
static const Command table[] = {
    {"File", "New", .keys = {{SDLK_n, MOD_CTRL}}, .run = document_new, .is_enabled = has_board},
    {"File", "New Random Game…", .keys = {{SDLK_n, CTRL_SHIFT}}, .run = dialog_open_soup,
     .is_enabled = has_board},
    {"File", "Patterns…", "Classics to place or open", {{SDLK_p, 0}}, .run = dialog_open_library},
    {"File", "Load…", .keys = {{SDLK_o, MOD_CTRL}}, .starts_group = true, .run = document_load},
    {"File", "Load from Clipboard", .keys = {{SDLK_o, CTRL_SHIFT}}, .run = document_open_clipboard},
    {"File", .submenu = "Recent"},
    {"Recent", .choices = choices_of_recent_files},
    {"Recent", "Unsaved Work…", .starts_group = true, .run = document_recover},
    {"File", "Save", .keys = {{SDLK_s, MOD_CTRL}}, .starts_group = true, .run = document_save,
     .is_enabled = has_board},
    {"File", "Save As…", "In a format that Golly reads too", {{SDLK_s, CTRL_SHIFT}},
     .run = document_save_as, .is_enabled = has_board},
    {"File", .submenu = "Export"},
    {"Export", "Picture (PNG)…", .run = exports_picture, .is_enabled = has_board},
    {"Export", "Animation (GIF)…", .run = exports_animation, .is_enabled = has_board},
    {"Export", "Statistics (CSV)…", .run = exports_statistics, .is_enabled = has_board},
    {"File", "Name and Comments…", .keys = {{SDLK_i, CTRL_SHIFT}}, .run = dialog_open_notes,
     .is_enabled = has_board},
    {"File", "Stats", "Show or hide the statistics", {{SDLK_i, MOD_CTRL}}, .starts_group = true,
     SWITCH(SHOW_STATS)},
    {"File", "Edit life.ini…", .keys = {{SDLK_COMMA, MOD_CTRL}}, .run = live_config_edit},
    {"File", "Quit", .keys = {{SDLK_q, MOD_CTRL}}, .starts_group = true, .run = document_quit},

    {"Edit", "Undo", .keys = {{SDLK_z, MOD_CTRL}}, .repeats = true, .request = REQUEST_UNDO,
     .is_enabled = can_undo, .live_label = undo_label},
    {"Edit", "Redo", .keys = {{SDLK_y, MOD_CTRL}, {SDLK_z, CTRL_SHIFT}}, .repeats = true,
     .request = REQUEST_REDO, .is_enabled = can_redo, .live_label = redo_label},
    {"Edit", "Cut", .keys = {{SDLK_x, MOD_CTRL}}, .starts_group = true, ON_SELECTION(REQUEST_CUT)},
    {"Edit", "Copy", .keys = {{SDLK_c, MOD_CTRL}}, ON_SELECTION(REQUEST_COPY)},
    {"Edit", "Paste", .keys = {{SDLK_v, MOD_CTRL}}, .run = selection_paste,
     .is_enabled = has_board},
    {"Edit", "Delete", .keys = {{SDLK_DELETE, 0}}, ON_SELECTION(REQUEST_DELETE)},
    {"Edit", "Select All", .keys = {{SDLK_a, MOD_CTRL}}, .run = selection_select_all,
     .is_enabled = has_board},
    {"Edit", .submenu = "Selection"},
    {"Selection", "Rotate Right", .keys = {{SDLK_PERIOD, 0}}, TURN(TURN_RIGHT)},
    {"Selection", "Rotate Left", .keys = {{SDLK_COMMA, 0}}, TURN(TURN_LEFT)},
    {"Selection", "Flip Left to Right", .keys = {{SDLK_x, 0}}, TURN(TURN_FLIP_X)},
    {"Selection", "Flip Top to Bottom", .keys = {{SDLK_y, 0}}, TURN(TURN_FLIP_Y)},
    {"Selection", "Crop", .keys = {{SDLK_DELETE, MOD_SHIFT}}, .starts_group = true,
     ON_SELECTION(REQUEST_CROP)},
    {"Selection", "Fill at Random", .keys = {{SDLK_f, MOD_CTRL}}, .run = selection_fill,
     .is_enabled = selection_exists},
    {"Edit", "Clear", "Empty the board", {{SDLK_DELETE, MOD_CTRL}}, .request = REQUEST_CLEAR,
     .is_enabled = has_board},
    {"Edit", "Draw", "The left button draws and the right erases", {{SDLK_d, 0}},
     .starts_group = true, TOOL(TOOL_DRAW)},
    {"Edit", "Select", "Mark a rectangle to copy, move or turn", {{SDLK_s, 0}}, TOOL(TOOL_SELECT)},
    {"Edit", "Move", "Drag the board around", {{SDLK_m, 0}}, TOOL(TOOL_MOVE)},
    {"Edit", "Next Species", .keys = {{SDLK_c, 0}}, .starts_group = true, .repeats = true,
     .adjust = cycle_brush, .value = 1, .is_enabled = has_many_states},
    {"Edit", "Previous Species", .keys = {{SDLK_c, MOD_SHIFT}}, .repeats = true,
     .adjust = cycle_brush, .value = -1, .is_enabled = has_many_states},

    {"Simulation", "Start or Stop", "Run the game, or pause it", {{SDLK_SPACE, 0}},
     .request = REQUEST_TOGGLE_RUNNING, .is_enabled = has_board, .live_label = start_or_stop},
    {"Simulation", "Step", "Play one round", {{SDLK_n, 0}, {SDLK_RETURN, 0}}, .repeats = true,
     .request = REQUEST_STEP, .is_enabled = has_board},
    {"Simulation", "Back", "Rewind one round", {{SDLK_b, 0}, {SDLK_BACKSPACE, 0}}, .repeats = true,
     .request = REQUEST_BACK, .is_enabled = can_go_back},
    {"Simulation", "Restore", "Back to the board as it was when you started", {{SDLK_r, 0}},
     .request = REQUEST_RESTORE, .is_enabled = can_restore},
    {"Simulation", "Faster", .keys = {{SDLK_RIGHTBRACKET, 0}, {SDLK_PAGEUP, 0}},
     .starts_group = true, .repeats = true, .adjust = change_speed, .value = 1},
    {"Simulation", "Slower", .keys = {{SDLK_LEFTBRACKET, 0}, {SDLK_PAGEDOWN, 0}}, .repeats = true,
     .adjust = change_speed, .value = -1},
    {"Simulation", "Hyperspeed", .keys = {{SDLK_h, 0}}, .starts_group = true,
     .request = REQUEST_TOGGLE_HYPERSPEED, .is_enabled = has_board, .is_checked = is_hyperspeed},
    {"Simulation", "Go to Generation…", .keys = {{SDLK_g, MOD_CTRL}}, .run = dialog_open_go_to,
     .is_enabled = has_board},
    {"Simulation", "Identify", .keys = {{SDLK_i, 0}}, .starts_group = true,
     .request = REQUEST_IDENTIFY, .is_enabled = has_board},
    {"Simulation", "Stop When It Settles", SWITCH(STOP_AT_OUTLOOK)},

    {"Rule", .choices = choices_of_bundled_rules},
    {"Rule", "Enter a Rule…", .keys = {{SDLK_r, MOD_CTRL}}, .run = dialog_open_enter_rule},
    {"Rule", .starts_group = true, .choices = choices_of_own_rules},
    {"Rule", "New Rule from Template…", .run = dialog_open_new_rule},
    {"Rule", "Edit This Rule…", .run = authoring_edit, .is_enabled = authoring_can_edit},
    {"Rule", "Modules and Problems…", .run = dialog_open_modules},

    {"Grid Size", .choices = choices_of_grids},
    {"Grid Size", "Custom Grid…", .keys = {{SDLK_g, CTRL_SHIFT}}, .starts_group = true,
     .run = dialog_open_grid_size, .is_enabled = has_board},

    {"View", "Zoom In", .keys = {{SDLK_PLUS, 0}, {SDLK_EQUALS, 0}, {SDLK_EQUALS, MOD_SHIFT}},
     .repeats = true, .adjust = canvas_zoom, .value = 1},
    {"View", "Zoom Out", .keys = {{SDLK_MINUS, 0}}, .repeats = true, .adjust = canvas_zoom,
     .value = -1},
    {"View", "Fit", "Show the whole board", {{SDLK_f, 0}}, .starts_group = true, .run = canvas_fit,
     .is_enabled = has_board},
    {"View", "Fit the Pattern", .keys = {{SDLK_f, MOD_SHIFT}}, .run = canvas_fit_pattern,
     .is_enabled = has_board},
    {"View", "Follow the Pattern", .keys = {{SDLK_w, 0}}, SWITCH(FOLLOW_PATTERN)},
    {"View", "Colour by Age", .keys = {{SDLK_a, 0}}, .starts_group = true, SWITCH(SHOW_AGES)},
    {"View", "Trails", .keys = {{SDLK_t, 0}}, SWITCH(SHOW_TRAILS)},
    {"View", "Births and Deaths", .keys = {{SDLK_o, 0}}, SWITCH(SHOW_FATES)},
    {"View", "Grid Lines", .keys = {{SDLK_l, 0}}, SWITCH(SHOW_GRID_LINES)},
    {"View", "Light Theme", .keys = {{SDLK_t, MOD_CTRL}}, .starts_group = true,
     .adjust = toggle_theme, .value = THEME_LIGHT, .is_checked = has_theme},

    {"Help", "The Rule and the Controls", .keys = {{SDLK_F1, 0}}, .run = dialog_open_controls},
    {"Help", "Search…", .keys = {{SDLK_k, MOD_CTRL}}, .run = dialog_open_search},
    {"Help", "About Life", .run = dialog_open_about},
};
// clang-format on

const Command *command_at(int index)
{
    return index < LENGTH(table) ? &table[index] : NULL;
}

const Command *command_named(const char *label)
{
    int index = 0;
    while (index + 1 < LENGTH(table) &&
           (!table[index].label || strcmp(table[index].label, label) != 0))
        index++;
    return &table[index];
}

const char *command_label(const Command *command, const App *app)
{
    return command->live_label ? command->live_label(app) : command->label;
}

bool command_is_enabled(const Command *command, const App *app)
{
    return !command->is_enabled || command->is_enabled(app);
}

bool command_is_checked(const Command *command, const App *app)
{
    return command->is_checked && command->is_checked(app, command->value);
}

void command_run(const Command *command, App *app)
{
    if (command->run)
        command->run(app);
    else if (command->adjust)
        command->adjust(app, command->value);
    else
        selection_send(app, command->request);
}

void command_describe_keys(const Command *command, char *text, size_t size)
{
    Shortcut keys = command->keys[0];
    str_format(text, size, "%s%s%s", keys.modifiers & MOD_CTRL ? "Ctrl+" : "",
               keys.modifiers & MOD_SHIFT ? "Shift+" : "",
               keys.key == SDLK_PERIOD  ? "Dot"
               : keys.key == SDLK_COMMA ? "Comma"
               : keys.key               ? SDL_GetKeyName(keys.key)
                                        : "");
}

void commands_take_key(App *app)
{
    Ui *ui = &app->ui;
    for (const Command *command = table; command < table + LENGTH(table); command++)
        for (const Shortcut *keys = command->keys; keys < command->keys + LENGTH(command->keys);
             keys++)
            if (keys->key && (command->repeats || !ui->input.is_repeat) &&
                command_is_enabled(command, app) && ui_take_key(ui, keys->key, keys->modifiers))
                command_run(command, app);
}
