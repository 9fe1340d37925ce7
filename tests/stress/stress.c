/* A monkey at the real window. After each bout of events, Undo must lead back to the first board.
 * Usage: stress LIBRARY_FOLDER EVENTS SEED, in a folder that stress.sh has furnished. */
#include "core/base/basics.h"
#include "core/base/str.h"
#include "core/game/history.h"
#include "core/os/system.h"
#include "core/os/whole_file.h"
#include "frontend/window/app.h"
#include "frontend/window/commands.h"

#include <SDL.h>
#include <stdlib.h>

enum { BOUT = 1000, EVENTS_A_PICTURE = 25, PATIENCE_SECONDS = 120 };

static App app;
static uint64_t seed;
static long events;
static Path home, patterns[128];
static int pattern_count;

static int below(int limit)
{
    return (int)(random_next(&seed) % (uint64_t)limit);
}

static void check(bool holds, const char *complaint)
{
    if (holds)
        return;
    fprintf(stderr, "after %ld events: %s\n", events, complaint);
    abort();
}

/* The monkey can work the file browser, so it is kept from the rest of the disk. */
static bool is_within(const char *path, const char *folder)
{
    return str_after_nocase(file_absolute(path).text, file_absolute(folder).text);
}

// NOLINTBEGIN(*-reserved-identifier): the linker's names
__typeof__(replacement_begin) __real_replacement_begin, __wrap_replacement_begin;
__typeof__(folder_list) __real_folder_list, __wrap_folder_list;

bool __wrap_replacement_begin(Replacement *replacement, const char *path, Error *error)
{
    return is_within(path_folder(path).text, home.text)
               ? __real_replacement_begin(replacement, path, error)
               : fail(error, "%s: out of bounds", path);
}

bool __wrap_folder_list(const char *path, void (*found)(void *context, const char *name),
                        void *context, Error *error)
{
    return is_within(path, home.text) || is_within(path, app.launch.library.text)
               ? __real_folder_list(path, found, context, error)
               : fail(error, "%s: out of bounds", path);
}
// NOLINTEND(*-reserved-identifier)

static void send(SDL_Event event)
{
    app_handle(&app, &event);
    app.is_done = false;
    if (++events % EVENTS_A_PICTURE)
        return;
    while (SDL_PollEvent(&event))
        app_handle(&app, &event);
    app_draw(&app);
}

static void press(SDL_Keycode key, int modifiers)
{
    int held = (modifiers & MOD_CTRL ? KMOD_LCTRL : 0) | (modifiers & MOD_SHIFT ? KMOD_LSHIFT : 0) |
               (modifiers & MOD_ALT ? KMOD_LALT : 0);
    send((SDL_Event){.key = {SDL_KEYDOWN, .keysym = {.sym = key, .mod = (Uint16)held}}});
}

static void use_shortcut(void)
{
    const Command *command = command_at(below(128));
    if (command && command->keys[0].key)
        press(command->keys[0].key, command->keys[0].modifiers);
}

static void use_key(void)
{
    static const SDL_Keycode keys[] = {
        SDLK_RETURN, SDLK_TAB, SDLK_UP,  SDLK_DOWN, SDLK_DOWN,      SDLK_LEFT,   SDLK_RIGHT,
        SDLK_HOME,   SDLK_END, SDLK_F10, SDLK_2,    SDLK_BACKSPACE, SDLK_PAGEUP, SDLK_DELETE};
    press(keys[below(LENGTH(keys))], below(8) ? 0 : below(8));
}

static void escape(void)
{
    press(SDLK_ESCAPE, 0);
}

static void type(void)
{
    static const char *const words[] = {"1", "7", "20", "-", "a", "é", "B36", " ", "%", "gl", "e9"};
    SDL_Event event = {.type = SDL_TEXTINPUT};
    str_copy(event.text.text, sizeof event.text.text, words[below(LENGTH(words))]);
    send((SDL_Event){.type = SDL_KEYUP});
    send(event);
}

/* A click, or a drag through a few points. */
static void use_mouse(void)
{
    int width, height;
    SDL_GetWindowSize(app.screen.window, &width, &height);
    SDL_MouseButtonEvent at = {SDL_MOUSEBUTTONDOWN, .button = (Uint8)(below(5) ? 1 : 2 + below(2)),
                               .clicks = 1};
    at.x = below(width);
    at.y = below(below(4) ? height : 120);
    send((SDL_Event){.button = at});
    for (int moves = below(2) * below(5); moves > 0; moves--) {
        at.x += below(401) - 200;
        at.y += below(401) - 200;
        send((SDL_Event){.motion = {SDL_MOUSEMOTION, .x = at.x, .y = at.y}});
        if (below(10) == 0)
            use_shortcut();
    }
    at.type = SDL_MOUSEBUTTONUP;
    send((SDL_Event){.button = at});
}

static void turn_wheel(void)
{
    send((SDL_Event){.wheel = {SDL_MOUSEWHEEL, .preciseY = (float)(below(13) - 6)}});
}

static void resize(void)
{
    int width = 640 + below(640);
    SDL_SetWindowSize(app.screen.window, width, 480 + below(320));
    send((SDL_Event){.window = {SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_SIZE_CHANGED}});
}

static void drop_file(void)
{
    send((SDL_Event){
        .drop = {SDL_DROPFILE, .file = SDL_strdup(patterns[below(pattern_count)].text)}});
}

/* With a good build, another rule, a bad build or nothing. */
static void replace_module(void)
{
    static const char *const builds[] = {"drift.so", "drift.so", "flash.so", "NO_ENTRY.so", "gone"};
    const char *target = ".local/share/life/rules/own.so";
    Bytes bytes;
    Error error;
    file_remove(target);
    if (whole_file_read(builds[below(LENGTH(builds))], &bytes, &error))
        check(whole_file_create(target, bytes.data, bytes.size, &error), error.message);
    free(bytes.data);
    drop_file();
}

static void act(void)
{
    static const struct {
        int share;
        void (*act)(void);
    } habits[] = {{300, use_mouse}, {300, use_shortcut}, {180, use_key},
                  {100, escape},    {60, type},          {42, turn_wheel},
                  {12, drop_file},  {4, resize},         {2, replace_module}};
    int index = 0;
    for (int lot = below(1000); lot >= habits[index].share; index++)
        lot -= habits[index].share;
    habits[index].act();
}

static void await(Request request, bool cancels)
{
    app_send(&app, request);
    double deadline = system_clock() + PATIENCE_SECONDS;
    while (app.frame->requests_done < app.requests_sent) {
        check(system_clock() < deadline, "the game hangs");
        if (cancels)
            session_cancel(app.session);
        app_handle(&app, &(SDL_Event){.type = SDL_USEREVENT});
        SDL_Delay(1);
    }
}

static Bytes board_as_saved(void)
{
    Bytes bytes;
    Error error;
    file_remove("check.rle");
    await((Request){REQUEST_SAVE, .text = "check.rle"}, false);
    check(whole_file_read("check.rle", &bytes, &error), error.message);
    return bytes;
}

static int undo_everything(void)
{
    int undone = 0;
    await((Request){REQUEST_SPEED, .speed = app.speed}, true);
    for (; app.frame->undo_action; undone++) {
        check(undone <= 2 * MAX_UNDO, "undoing never ends");
        await((Request){.kind = REQUEST_UNDO}, false);
    }
    return undone;
}

static void note_pattern(void *context, const char *name)
{
    (void)context;
    if (pattern_count < LENGTH(patterns))
        patterns[pattern_count++] = path_join("patterns", name);
}

static int compare_paths(const void *a, const void *b)
{
    return strcmp(((const Path *)a)->text, ((const Path *)b)->text);
}

int main(int count, char **arguments)
{
    Error error;
    int64_t total = 0;
    check(count == 4 && number_parse(arguments[2], &total) &&
              number_parse_unsigned(arguments[3], &seed),
          "usage: stress LIBRARY_FOLDER EVENTS SEED");
    home = file_absolute(".");
    app.launch.library = path_of(arguments[1]);
    check(folder_list("patterns", note_pattern, NULL, &error) &&
              options_parse(1, arguments, &app.launch.options, &error) && app_open(&app, &error),
          error.message);
    qsort(patterns, (size_t)pattern_count, sizeof *patterns, compare_paths);
    Bytes start = board_as_saved();
    int undone = 0;
    while (events < total) {
        /* Running is no action, so a bout begins with more strokes than the monkey will undo. */
        for (int i = 0; i < 32; i++)
            app_send(&app, (Request){REQUEST_PAINT, .segment = {i, 29, i, 29, 1, false}});
        for (long end = events + BOUT; events < end;)
            act();
        undone += undo_everything();
        Bytes now = board_as_saved();
        check(strcmp(now.data, start.data) == 0, "undo did not lead back to the start");
        free(now.data);
    }
    free(start.data);
    app_close(&app);
    printf("%ld events; %d actions undone, back to the start each time\n", events, undone);
    return EXIT_SUCCESS;
}
