#include "frontend/ui/screen.h"

#include "core/base/basics.h"
#include "core/base/str.h"

#include <SDL.h>
#include <math.h>

enum { MIN_WIDTH = 640, MIN_HEIGHT = 480 };

static bool start_video(Error *error)
{
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
    if (!SDL_getenv("XDG_RUNTIME_DIR")) /* Wayland cannot work, and its library would complain */
        SDL_SetHint(SDL_HINT_VIDEODRIVER, "x11,windows,kmsdrm");
    /* With no display, SDL quietly settles for a driver that shows nothing. */
    const char *driver = SDL_Init(SDL_INIT_VIDEO) == 0 ? SDL_GetCurrentVideoDriver() : NULL;
    if (!driver || (!SDL_getenv("SDL_VIDEODRIVER") &&
                    (str_equal_nocase(driver, "offscreen") || str_equal_nocase(driver, "dummy"))))
        return fail(error,
                    "there is no display to open a window on; \"life text\" plays in the terminal");
    return true;
}

/* X11 has no scale of its own, so this goes by what the desktop tells other toolkits. */
static float desktop_scale(void)
{
    const char *text = SDL_getenv("GDK_SCALE");
    SDL_DisplayMode mode;
    if (!str_equal_nocase(SDL_GetCurrentVideoDriver(), "x11"))
        return 1;
    if (text && text[0] >= '1' && text[0] <= '4')
        return (float)(text[0] - '0');
    return SDL_GetDesktopDisplayMode(0, &mode) == 0 && mode.h >= 2000 ? 2 : 1;
}

static float scale_of(const Screen *screen)
{
    return screen->chosen_scale > 0 ? screen->chosen_scale
                                    : desktop_scale() * screen->pixels_a_unit;
}

/* Where on its display the window can lie, with room for its frame. In SDL's units. */
static SDL_Rect room_for(SDL_Window *window)
{
    SDL_Rect room = {0, 0, INT32_MAX, INT32_MAX};
    int top = 0, left = 0, bottom = 0, right = 0;
    SDL_GetDisplayUsableBounds(window ? SDL_GetWindowDisplayIndex(window) : 0, &room);
    if (window)
        SDL_GetWindowBordersSize(window, &top, &left, &bottom, &right);
    /* Wayland tells of neither the frame nor the desktop's own bars. */
    if (str_equal_nocase(SDL_GetCurrentVideoDriver(), "wayland"))
        top = room.h / 10;
    return (SDL_Rect){room.x + left, room.y + top, room.w - left - right, room.h - top - bottom};
}

static SDL_Point window_size(const Screen *screen, Point size)
{
    SDL_Rect room = room_for(screen->window);
    float factor = scale_of(screen) / screen->pixels_a_unit;
    return (SDL_Point){MIN((int)(size.x * factor), room.w), MIN((int)(size.y * factor), room.h)};
}

static void measure_units(Screen *screen)
{
    int units, pixels;
    SDL_GetWindowSize(screen->window, &units, NULL);
    SDL_GetWindowSizeInPixels(screen->window, &pixels, NULL);
    screen->pixels_a_unit = (float)pixels / (float)MAX(units, 1);
}

/* The frame and the density are known only once there is a window. */
static void refit(Screen *screen, Point size, SDL_Point first_guess)
{
    SDL_PumpEvents();
    measure_units(screen);
    SDL_Point units = window_size(screen, size);
    if (units.x == first_guess.x && units.y == first_guess.y)
        return;
    SDL_SetWindowSize(screen->window, units.x, units.y);
    SDL_Rect room = room_for(screen->window);
    SDL_SetWindowPosition(screen->window, room.x + (room.w - units.x) / 2,
                          room.y + (room.h - units.y) / 2);
}

static void set_icon(SDL_Window *window, const Theme *theme)
{
    enum { SIDE = 64, GLIDER = 0742 };
    static uint32_t pixels[SIDE * SIDE];
    Painter painter = {pixels, SIDE, 1, {0, 0, SIDE, SIDE}};
    paint_box(&painter, painter.clip, theme->well);
    for (int y = 0; y < 3; y++)
        for (int x = 0; x < 3; x++)
            if (GLIDER >> (3 * y + x) & 1)
                paint_round(&painter, (Rect){(float)(6 + 18 * x), (float)(6 + 18 * y), 16, 16}, 3,
                            theme->accent);
    SDL_Surface *icon = SDL_CreateRGBSurfaceWithFormatFrom(pixels, SIDE, SIDE, 32, 4 * SIDE,
                                                           SDL_PIXELFORMAT_RGB888);
    SDL_SetWindowIcon(window, icon);
    SDL_FreeSurface(icon);
}

bool screen_open(Screen *screen, Ui *ui, const char *title, Point size, float scale, Error *error)
{
    /* SDL starts as if a field had the focus. */
    *screen = (Screen){.chosen_scale = scale, .pixels_a_unit = 1, .caret.h = 1};
    *ui = (Ui){.theme = &dark_theme, .pointer = {-1, -1}};
    if (!start_video(error))
        return false;
    SDL_Point units = window_size(screen, size);
    screen->window =
        SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, units.x, units.y,
                         SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (!screen->window)
        return fail(error, "cannot open a window: %s", SDL_GetError());
    SDL_SetWindowMinimumSize(screen->window, MIN_WIDTH, MIN_HEIGHT);
    set_icon(screen->window, ui->theme);
    if (!framebuffer_open(&screen->buffer, screen->window, error))
        return false;
    refit(screen, size, units);
    ui->painter.scale = scale_of(screen);
    ui->fonts = fonts_open(ui->painter.scale, error);
    if (ui->fonts)
        screen_measure(screen, ui);
    return ui->fonts != NULL;
}

void screen_close(Screen *screen, Ui *ui)
{
    fonts_close(ui->fonts);
    framebuffer_close(&screen->buffer);
    if (screen->window)
        SDL_DestroyWindow(screen->window);
    SDL_Quit();
}

void screen_resize(Screen *screen, Point size, float scale)
{
    screen->chosen_scale = scale;
    SDL_Point units = window_size(screen, size);
    SDL_SetWindowSize(screen->window, units.x, units.y);
}

void screen_measure(Screen *screen, Ui *ui)
{
    int width, height;
    SDL_GetWindowSizeInPixels(screen->window, &width, &height);
    measure_units(screen);

    /* A window that is too small for the scale gets the largest one at which everything fits. */
    float fitting = floorf(4 * MIN((float)width / MIN_WIDTH, (float)height / MIN_HEIGHT)) / 4;
    float scale = MAX(fminf(scale_of(screen), fitting), 1);
    Error ignored;
    Fonts *fonts = scale != ui->painter.scale ? fonts_open(scale, &ignored) : NULL;
    if (fonts) {
        fonts_close(ui->fonts);
        ui->fonts = fonts;
        ui->painter.scale = scale;
    }
    ui->window = (Rect){0, 0, (float)width / ui->painter.scale, (float)height / ui->painter.scale};
}

static void move_pointer(const Screen *screen, Ui *ui, int x, int y)
{
    float factor = screen->pixels_a_unit / ui->painter.scale;
    ui->pointer = (Point){((float)x + 0.5F) * factor, ((float)y + 0.5F) * factor};
}

static void take_key(Screen *screen, const SDL_KeyboardEvent *event, Ui *ui)
{
    SDL_Keycode key = keys_meaning(event->keysym);
    screen->modifiers = keys_modifiers(event->keysym);
    screen->is_repeat = event->repeat;
    ui->key_is_spent = false;
    if (event->type == SDL_KEYDOWN && key != SDLK_UNKNOWN)
        ui->input = (Input){INPUT_KEY, .key = key, screen->modifiers, screen->is_repeat};
}

static void take_text(const Screen *screen, const char *text, Ui *ui)
{
    ui->composition[0] = '\0';
    if (ui->key_is_spent || SDL_GetModState() & (KMOD_LALT | KMOD_GUI))
        return;
    ui->input = (Input){INPUT_TEXT, .is_repeat = screen->is_repeat};
    str_copy(ui->input.text, sizeof ui->input.text, text);
}

bool screen_translate(Screen *screen, const SDL_Event *event, Ui *ui)
{
    ui->input = (Input){.kind = INPUT_NONE};
    switch (event->type) {
    case SDL_MOUSEMOTION:
        move_pointer(screen, ui, event->motion.x, event->motion.y);
        ui->input.kind = INPUT_MOVE;
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        move_pointer(screen, ui, event->button.x, event->button.y);
        if (event->button.button <= BUTTON_RIGHT)
            ui->input = (Input){event->type == SDL_MOUSEBUTTONDOWN ? INPUT_PRESS : INPUT_RELEASE,
                                .button = event->button.button, .modifiers = screen->modifiers,
                                .clicks = event->button.clicks};
        break;
    case SDL_MOUSEWHEEL:
        ui->input = (Input){INPUT_WHEEL, .wheel = {event->wheel.preciseX, event->wheel.preciseY}};
        break;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        take_key(screen, &event->key, ui);
        break;
    case SDL_TEXTINPUT:
        take_text(screen, event->text.text, ui);
        break;
    case SDL_TEXTEDITING:
        str_copy(ui->composition, sizeof ui->composition, event->edit.text);
        break;
    case SDL_TEXTEDITING_EXT:
        str_copy(ui->composition, sizeof ui->composition, event->editExt.text);
        SDL_free(event->editExt.text);
        break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_LEAVE && !SDL_GetMouseState(NULL, NULL))
            ui->pointer = (Point){-1, -1};
        break;
    default:
        break;
    }
    return ui->input.kind != INPUT_NONE;
}

/* Stopping also turns the text events off, and drops those that wait. But a quick typist's are on
 * their way before their field is open, and a sign that is typed may be a shortcut. */
static void stop_input_method(Ui *ui)
{
    ui->composition[0] = '\0';
    SDL_StopTextInput();
    SDL_EventState(SDL_TEXTINPUT, SDL_ENABLE);
}

void screen_follow_caret(Screen *screen, Ui *ui)
{
    Rect caret = ui->caret, old = screen->caret;
    float factor = ui->painter.scale / screen->pixels_a_unit;
    bool is_typing = caret.h > 0, was_typing = old.h > 0;
    if (!is_typing && SDL_HasEvent(SDL_TEXTINPUT))
        return;
    if (is_typing && !was_typing)
        SDL_StartTextInput();
    else if (was_typing && !is_typing)
        stop_input_method(ui);
    if (is_typing && (caret.x != old.x || caret.y != old.y))
        SDL_SetTextInputRect(&(SDL_Rect){(int)(caret.x * factor), (int)(caret.y * factor), 1,
                                         (int)(caret.h * factor)});
    screen->caret = caret;
}

void screen_begin_picture(Screen *screen, Ui *ui)
{
    ui->input = (Input){.kind = INPUT_NONE};
    SDL_Surface *target = framebuffer_begin(&screen->buffer);
    if (target)
        ui->painter = (Painter){
            target->pixels, target->pitch / 4, ui->painter.scale, {0, 0, target->w, target->h}};
}

void screen_end_picture(Screen *screen, Ui *ui)
{
    framebuffer_show(&screen->buffer);
    ui->painter.pixels = NULL;
}
