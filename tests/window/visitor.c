#include "tests/window/visitor.h"

#include "core/base/str.h"
#include "frontend/window/shell/commands/commands.h"
#include "frontend/window/shell/window.h"
#include "tests/desktop/display.h"

#include <SDL.h>
#include <stdlib.h>

Shell shell;

static struct {
    char text[256];
    Point at;
} lines[1024];
static int line_count;

// NOLINTBEGIN(*-reserved-identifier): the linker's names
__typeof__(fonts_draw) __real_fonts_draw, __wrap_fonts_draw;

void __wrap_fonts_draw(Fonts *fonts, const Painter *painter, Font font, const char *text, Point at,
                       Color color)
{
    Box clip = painter->clip;
    if (painter->pixels && line_count < LENGTH(lines) && at.y > (float)clip.top &&
        at.y < (float)clip.bottom) {
        str_copy(lines[line_count].text, sizeof lines[0].text, text);
        lines[line_count++].at = at;
    }
    __real_fonts_draw(fonts, painter, font, text, at, color);
}
// NOLINTEND(*-reserved-identifier)

void open_window(const char *words)
{
    static char text[4096], *arguments[128];
    int count = 0;
    str_format(text, sizeof text, "life %s", words);
    for (char *word = strtok(text, " "); word; word = strtok(NULL, " "))
        arguments[count++] = word;
    static bool has_display;
    if (!has_display)
        display_start();
    has_display = true;
    ck_assert(freopen("errors", "a", stderr));

    memset(&shell, 0, sizeof shell);
    shell.services.launch.library = path_of(LIBRARY_FOLDER);
    assert_ok(options_parse(count, arguments, &shell.services.launch.options, &task.error) &&
              window_open(&shell, &task.error));
    settle();
}

void close_window(void)
{
    window_close(&shell);
}

void glance(void)
{
    SDL_Event event;
    for (int is_there = SDL_WaitEventTimeout(&event, 5); is_there; is_there = SDL_PollEvent(&event))
        window_handle(&shell, &event);
    live_config_check(&shell.config);
    line_count = 0;
    window_draw(&shell);
}

static bool is_settled(void)
{
    const Tab *tab = shell.tabs.current;
    Viewport wanted = canvas_view(&tab->canvas).viewport, shown = tab_frame(tab)->viewport;
    bool is_settled = !window_is_behind(&shell) &&
                      (!tab_frame(tab)->rule || tab_frame(tab)->is_running ||
                       frame_same_view((View){.viewport = wanted}, (View){.viewport = shown}));
    for (int i = 0; i < shell.tabs.count; i++)
        is_settled &= !session_is_behind(shell.tabs.items[i]->session);
    return is_settled;
}

/* What comes in during one picture may be shown only by the next. */
void settle(void)
{
    do {
        await(is_settled());
        glance();
    } while (!is_settled());
}

void start(const char *command)
{
    ck_assert_msg(command_named(command) && command_is_enabled(command_named(command), &shell),
                  "%s cannot be run", command);
    command_run(command_named(command), &shell);
}

void run(const char *command)
{
    start(command);
    settle();
}

void press(SDL_Keycode key, int modifiers)
{
    int held = (modifiers & MOD_CTRL ? KMOD_LCTRL : 0) | (modifiers & MOD_SHIFT ? KMOD_LSHIFT : 0);
    window_handle(&shell,
                  &(SDL_Event){.key = {SDL_KEYDOWN, .keysym = {.sym = key, .mod = (Uint16)held}}});
    window_handle(&shell, &(SDL_Event){.type = SDL_KEYUP});
    settle();
}

void type(const char *text)
{
    for (; *text; text++)
        window_handle(&shell, &(SDL_Event){.text = {SDL_TEXTINPUT, .text = {*text}}});
    settle();
}

void enter(const char *text)
{
    type(text);
    press(SDLK_RETURN, 0);
}

static void move_to(Point at)
{
    window_handle(&shell,
                  &(SDL_Event){.motion = {SDL_MOUSEMOTION, .x = (int)at.x, .y = (int)at.y}});
}

static void use_button(Uint32 kind, Point at)
{
    move_to(at);
    window_handle(&shell, &(SDL_Event){.button = {kind, .button = SDL_BUTTON_LEFT, .clicks = 1,
                                                  .x = (int)at.x, .y = (int)at.y}});
}

void drag_through(const Point *places, int count)
{
    use_button(SDL_MOUSEBUTTONDOWN, places[0]);
    for (int i = 1; i < count - 1; i++) {
        move_to(places[i]);
        settle();
    }
    use_button(SDL_MOUSEBUTTONUP, places[count - 1]);
    move_to((Point){600, 0});
    settle();
}

Point place_of(const char *text)
{
    int i = line_count - 1;
    while (i >= 0 && strcmp(lines[i].text, text) != 0)
        i--;
    ck_assert_msg(i >= 0, "\"%s\" is not among:\n%s", text, drawn());
    return lines[i].at;
}

void click_on(const char *text)
{
    Point place = place_of(text);
    drag_through(&(Point){place.x + 2, place.y}, 1);
}

static Point middle_of(int64_t x, int64_t y)
{
    Box box = camera_box_of(&shell.tabs.current->canvas.camera, (Area){x, y, x, y});
    return (Point){(float)(box.left + box.right) / 2, (float)(box.top + box.bottom) / 2};
}

void drag(int64_t from_x, int64_t from_y, int64_t to_x, int64_t to_y)
{
    drag_through((Point[]){middle_of(from_x, from_y), middle_of(to_x, to_y)}, 2);
}

void point_at(int64_t x, int64_t y)
{
    move_to(middle_of(x, y));
    await(shell_frame(&shell)->has_probe && shell_frame(&shell)->probe.x == x &&
          shell_frame(&shell)->probe.y == y);
    glance();
}

const char *drawn(void)
{
    static char text[16384];
    text[0] = '\0';
    for (int i = 0; i < line_count; i++)
        str_append(text, sizeof text, "%s ", lines[i].text);
    return text;
}

bool is_drawn(const char *text)
{
    return strstr(drawn(), text);
}

Color pixel_at(Point point)
{
    const SDL_Surface *surface = SDL_GetWindowSurface(shell.screen.window);
    return ((const uint32_t *)surface->pixels)[(int)point.y * surface->pitch / 4 + (int)point.x] &
           0xFFFFFF;
}

/* Messages would cover some cells. */
const char *cells_on_screen(void)
{
    messages_dismiss(&shell.services.messages, MESSAGE_STANDING);
    glance();
    const Canvas *canvas = &shell.tabs.current->canvas;
    const Frame *frame = shell_frame(&shell);
    Box box = canvas->camera.box;
    World *seen = test_world_on("QuadLife", (Grid){0}, ENGINE_AUTO, 1, isa_best());
    Area cells;
    camera_cell_at(&canvas->camera, box.left, box.top, &cells.left, &cells.top);
    camera_cell_at(&canvas->camera, box.right, box.bottom, &cells.right, &cells.bottom);
    for (int64_t y = cells.top + 1; y < cells.bottom; y++)
        for (int64_t x = cells.left + 1; x < cells.right; x++)
            for (int state = 1; state < MIN(frame->rule->states, 5); state++)
                if ((int)middle_of(x, y).x > box.left && (int)middle_of(x, y).x < box.right &&
                    pixel_at(middle_of(x, y)) == canvas->palette.states[state])
                    draw_picture(seen, x, y, (const char *[]){"X", "2", "3", "4"}[state - 1]);
    return picture_of(keep(seen));
}

const char *tab_names(void)
{
    static char text[2048];
    text[0] = '\0';
    for (int i = 0; i < shell.tabs.count; i++)
        str_append(text, sizeof text, shell.tabs.items[i] == shell.tabs.current ? "[%s] " : "%s ",
                   tab_name(shell.tabs.items[i]));
    return text;
}

const char *cells_in(const char *path)
{
    Game *game = test_game("o!");
    assert_ok(game_load(game, path, NO_OVERRIDES, &task));
    return picture_of(world_of(game));
}
