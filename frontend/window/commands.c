#include "commands.h"

#include "authoring.h"
#include "basics.h"
#include "canvas.h"
#include "choices.h"
#include "document.h"
#include "live_config.h"
#include "speed.h"
#include "str.h"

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

static bool is_hyperspeed(const App *app)
{
    return app->frame->is_hyperspeed;
}

static bool shows_stats(const App *app)
{
    return app->shows_stats;
}

static bool shows_grid_lines(const App *app)
{
    return app->shows_grid_lines;
}

static bool is_drawing(const App *app)
{
    return app->tool == TOOL_DRAW;
}

static bool is_moving(const App *app)
{
    return app->tool == TOOL_MOVE;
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

static void toggle_stats(App *app)
{
    app->shows_stats = !app->shows_stats;
}

static void toggle_grid_lines(App *app)
{
    app->shows_grid_lines = !app->shows_grid_lines;
}

static void choose_draw(App *app)
{
    app->tool = TOOL_DRAW;
}

static void choose_move(App *app)
{
    app->tool = TOOL_MOVE;
}

static void next_state(App *app)
{
    app->brush = (uint8_t)(app->brush % (app->frame->rule->states - 1) + 1);
}

static void previous_state(App *app)
{
    app->brush = (uint8_t)((app->brush > 1 ? app->brush : app->frame->rule->states) - 1);
}

static void faster(App *app)
{
    speed_choose(app, speed_position(app->speed) + 1);
}

static void slower(App *app)
{
    speed_choose(app, speed_position(app->speed) - 1);
}

static void zoom_in(App *app)
{
    canvas_zoom(app, 1);
}

static void zoom_out(App *app)
{
    canvas_zoom(app, -1);
}

#define CTRL_SHIFT (MOD_CTRL | MOD_SHIFT)

// clang-format off
static const Command table[] = {
    {"File", "New", .keys = {{SDLK_n, MOD_CTRL}}, .run = document_new, .is_enabled = has_board},
    {"File", "New Random Game", .keys = {{SDLK_n, CTRL_SHIFT}}, .run = document_new_random,
     .is_enabled = has_board},
    {"File", "Load…", .keys = {{SDLK_o, MOD_CTRL}}, .starts_group = true, .run = dialog_open_load},
    {"File", "Load from Clipboard", .keys = {{SDLK_o, CTRL_SHIFT}}, .run = document_open_clipboard},
    {"File", .submenu = "Recent"},
    {"Recent", .choices = choices_of_recent_files},
    {"Recent", "Unsaved Work…", .starts_group = true, .run = document_recover},
    {"File", "Save", .keys = {{SDLK_s, MOD_CTRL}}, .starts_group = true, .run = document_save,
     .is_enabled = has_board},
    {"File", "Save As…", .keys = {{SDLK_s, CTRL_SHIFT}}, .run = dialog_open_save_as,
     .is_enabled = has_board},
    {"File", "Name and Comments…", .keys = {{SDLK_i, CTRL_SHIFT}}, .run = dialog_open_notes,
     .is_enabled = has_board},
    {"File", "Stats", "Show or hide the statistics", {{SDLK_i, MOD_CTRL}}, .starts_group = true,
     .run = toggle_stats, .is_checked = shows_stats},
    {"File", "Edit life.ini…", .keys = {{SDLK_COMMA, MOD_CTRL}}, .run = live_config_edit},
    {"File", "Quit", .keys = {{SDLK_q, MOD_CTRL}}, .starts_group = true, .run = document_quit},

    {"Edit", "Undo", .keys = {{SDLK_z, MOD_CTRL}}, .repeats = true, .request = REQUEST_UNDO,
     .is_enabled = can_undo, .live_label = undo_label},
    {"Edit", "Redo", .keys = {{SDLK_y, MOD_CTRL}, {SDLK_z, CTRL_SHIFT}}, .repeats = true,
     .request = REQUEST_REDO, .is_enabled = can_redo, .live_label = redo_label},
    {"Edit", "Clear", "Empty the board", {{SDLK_DELETE, MOD_CTRL}}, .starts_group = true,
     .request = REQUEST_CLEAR, .is_enabled = has_board},
    {"Edit", "Draw", "The left button draws and the right erases", {{SDLK_d, 0}},
     .starts_group = true, .run = choose_draw, .is_checked = is_drawing},
    {"Edit", "Move", "Drag the board around", {{SDLK_m, 0}}, .run = choose_move,
     .is_checked = is_moving},
    {"Edit", "Next Species", .keys = {{SDLK_c, 0}}, .starts_group = true, .repeats = true,
     .run = next_state, .is_enabled = has_many_states},
    {"Edit", "Previous Species", .keys = {{SDLK_c, MOD_SHIFT}}, .repeats = true, .run = previous_state,
     .is_enabled = has_many_states},

    {"Simulation", "Start or Stop", "Run the game, or pause it", {{SDLK_SPACE, 0}},
     .request = REQUEST_TOGGLE_RUNNING, .is_enabled = has_board, .live_label = start_or_stop},
    {"Simulation", "Step", "Play one round", {{SDLK_n, 0}, {SDLK_RETURN, 0}}, .repeats = true,
     .request = REQUEST_STEP, .is_enabled = has_board},
    {"Simulation", "Restore", "Back to the board as it was when you started", {{SDLK_r, 0}},
     .request = REQUEST_RESTORE, .is_enabled = can_restore},
    {"Simulation", "Faster", .keys = {{SDLK_RIGHTBRACKET, 0}, {SDLK_PAGEUP, 0}},
     .starts_group = true, .repeats = true, .run = faster},
    {"Simulation", "Slower", .keys = {{SDLK_LEFTBRACKET, 0}, {SDLK_PAGEDOWN, 0}}, .repeats = true,
     .run = slower},
    {"Simulation", "Hyperspeed", .keys = {{SDLK_h, 0}}, .starts_group = true,
     .request = REQUEST_TOGGLE_HYPERSPEED, .is_enabled = has_board, .is_checked = is_hyperspeed},
    {"Simulation", "Go to Generation…", .keys = {{SDLK_g, MOD_CTRL}}, .run = dialog_open_go_to,
     .is_enabled = has_board},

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
     .repeats = true, .run = zoom_in},
    {"View", "Zoom Out", .keys = {{SDLK_MINUS, 0}}, .repeats = true, .run = zoom_out},
    {"View", "Fit", "Show the whole board", {{SDLK_f, 0}}, .starts_group = true, .run = canvas_fit,
     .is_enabled = has_board},
    {"View", "Fit the Pattern", .keys = {{SDLK_f, MOD_SHIFT}}, .run = canvas_fit_pattern,
     .is_enabled = has_board},
    {"View", "Grid Lines", .keys = {{SDLK_l, 0}}, .starts_group = true, .run = toggle_grid_lines,
     .is_checked = shows_grid_lines},

    {"Help", "Controls", .keys = {{SDLK_F1, 0}}, .run = dialog_open_controls},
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
    return command->is_checked && command->is_checked(app);
}

void command_run(const Command *command, App *app)
{
    if (command->run)
        command->run(app);
    else
        app_send(app, (Request){.kind = command->request});
}

void command_describe_keys(const Command *command, char *text, size_t size)
{
    Shortcut keys = command->keys[0];
    str_format(text, size, "%s%s%s", keys.modifiers & MOD_CTRL ? "Ctrl+" : "",
               keys.modifiers & MOD_SHIFT ? "Shift+" : "",
               keys.key ? SDL_GetKeyName(keys.key) : "");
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
