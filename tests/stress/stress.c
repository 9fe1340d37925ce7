/* A monkey at the real window. After each bout of events, Undo must lead back to the first board
 * of the tab in which it began, and at no time may the window's thread touch the disk.
 * Usage: stress LIBRARY_FOLDER EVENTS SEED, in a folder that stress.sh has furnished. */
#include "core/actions/actions.h"
#include "core/base/str.h"
#include "core/game/history.h"
#include "core/os/system.h"
#include "frontend/window/shell/commands/commands.h"
#include "frontend/window/shell/opening.h"
#include "frontend/window/shell/window.h"

#include <SDL.h>
#include <stdlib.h>

enum { BOUT = 1000, EVENTS_A_PICTURE = 25, PATIENCE_SECONDS = 120, TABS_KEPT = 6 };

static Shell shell;
static Tab *watched; /* NULL once the monkey has closed it */
static _Thread_local bool is_in_window;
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
__typeof__(folder_make) __real_folder_make, __wrap_folder_make;
__typeof__(file_info) __real_file_info, __wrap_file_info;
__typeof__(whole_file_read) __real_whole_file_read, __wrap_whole_file_read;
__typeof__(tab_free) __real_tab_free, __wrap_tab_free;

FileInfo __wrap_file_info(const char *path)
{
    check(!is_in_window, "the window's thread has looked at a file");
    return __real_file_info(path);
}

bool __wrap_whole_file_read(const char *path, Bytes *bytes, Error *error)
{
    check(!is_in_window, "the window's thread has read a file");
    return __real_whole_file_read(path, bytes, error);
}

void __wrap_tab_free(Tab *tab)
{
    watched = tab == watched ? NULL : watched;
    __real_tab_free(tab);
}

bool __wrap_replacement_begin(Replacement *replacement, const char *path, Error *error)
{
    return is_within(path_folder(path).text, home.text)
               ? __real_replacement_begin(replacement, path, error)
               : fail(error, "%s: out of bounds", path);
}

bool __wrap_folder_make(const char *path, Error *error)
{
    return is_within(path, home.text) ? __real_folder_make(path, error)
                                      : fail(error, "%s: out of bounds", path);
}

bool __wrap_folder_list(const char *path, void (*found)(void *context, const char *name),
                        void *context, Error *error)
{
    check(!is_in_window, "the window's thread has listed a folder");
    return is_within(path, home.text) || is_within(path, shell.services.launch.library.text)
               ? __real_folder_list(path, found, context, error)
               : fail(error, "%s: out of bounds", path);
}
// NOLINTEND(*-reserved-identifier)

static void go_on(void)
{
    closing_go_on(&shell.closing);
    if (shell.closing.is_window_done)
        shell.closing = (Closing){.tabs = &shell.tabs};
    SDL_Event event;
    bool draws = ++events % EVENTS_A_PICTURE == 0;
    while (draws && SDL_PollEvent(&event))
        window_handle(&shell, &event);
    if (draws)
        window_draw(&shell);
}

static void send(SDL_Event event)
{
    is_in_window = true;
    window_handle(&shell, &event);
    go_on();
    is_in_window = false;
}

static void press(SDL_Keycode key, int modifiers)
{
    int held = (modifiers & MOD_CTRL ? KMOD_LCTRL : 0) | (modifiers & MOD_SHIFT ? KMOD_LSHIFT : 0) |
               (modifiers & MOD_ALT ? KMOD_LALT : 0);
    send((SDL_Event){.key = {SDL_KEYDOWN, .keysym = {.sym = key, .mod = (Uint16)held}}});
}

static void run(const Command *command)
{
    is_in_window = true;
    if (command && command->name && !dialogs_are_open(&shell.services.dialogs))
        command_run(command, &shell);
    go_on();
    is_in_window = false;
}

static void use_command(void)
{
    run(command_at(below(140)));
}

/* It mostly comes back to the tab that is watched, so that plenty happens there. */
static void use_tabs(void)
{
    static const char *const names[] = {"tab.next", "tab.previous", "tab.close", "file.fork"};
    if (below(3) && watched && tabs_index(&shell.tabs, watched) >= 0 &&
        !dialogs_are_open(&shell.services.dialogs))
        tabs_choose(&shell.tabs, watched);
    else
        run(command_named(names[below(LENGTH(names))]));
}

static void use_shortcut(void)
{
    press(SDLK_a + below(26), below(3) ? 0 : below(4));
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
    SDL_GetWindowSize(shell.screen.window, &width, &height);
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
    SDL_SetWindowSize(shell.screen.window, width, 480 + below(320));
    send((SDL_Event){.window = {SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_SIZE_CHANGED}});
}

static void drop_file(void)
{
    send((SDL_Event){.type = SDL_DROPBEGIN});
    for (int count = 1 + below(2) * below(3); count > 0; count--)
        send((SDL_Event){
            .drop = {SDL_DROPFILE, .file = SDL_strdup(patterns[below(pattern_count)].text)}});
    send((SDL_Event){.type = SDL_DROPCOMPLETE});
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
    } habits[] = {{280, use_mouse}, {220, use_command}, {80, use_shortcut}, {150, use_key},
                  {50, use_tabs},   {100, escape},      {60, type},         {42, turn_wheel},
                  {12, drop_file},  {4, resize},        {2, replace_module}};
    int index = 0;
    for (int lot = below(1000); lot >= habits[index].share; index++)
        lot -= habits[index].share;
    habits[index].act();
}

/* Every request must complete. */
static void await(Tab *tab, bool cancels)
{
    double deadline = system_clock() + PATIENCE_SECONDS;
    while (tabs_index(&shell.tabs, tab) >= 0 && session_is_behind(tab->session)) {
        check(system_clock() < deadline, "a game hangs");
        if (cancels)
            session_cancel(tab->session, tab_frame(tab)->busy.request);
        SDL_Delay(1);
        window_collect_news(&shell);
    }
}

static void come_to_rest(void)
{
    for (int i = shell.tabs.count; i-- > 0; i = MIN(i, shell.tabs.count))
        await(shell.tabs.items[i], true);
    dialogs_close_for(&shell.services.dialogs, NULL);
    closing_cancel(&shell.closing);
    if (tabs_index(&shell.tabs, watched) < 0)
        watched = NULL;
}

static Bytes board_as_saved(void)
{
    Bytes bytes;
    Error error;
    file_remove("check.rle");
    action_send(watched->session, "file.save_as", ARGS(ARG_TEXT("check.rle")));
    await(watched, false);
    check(whole_file_read("check.rle", &bytes, &error), error.message);
    return bytes;
}

/* Running is no action, so a bout begins with more strokes than the monkey will undo. */
static Bytes begin_bout(void)
{
    while (shell.tabs.count > TABS_KEPT)
        tabs_remove(&shell.tabs, shell.tabs.items[below(shell.tabs.count)]);
    watched = tabs_add(&shell.tabs, NULL);
    Grid grid = {96, 60, .wraps = true};
    Soup soup = {40, 40, 0.3, .seed = random_next(&seed)};
    action_send(watched->session, "file.new_random",
                ARGS(ARG_RULE_NAMED("Life"), ARG_GRID(grid), ARG_SOUP(soup)));
    Bytes start = board_as_saved();
    for (int i = 0; i < 32; i++)
        action_send(watched->session, "edit.paint",
                    ARGS(ARG_SEGMENT(((Segment){i, 29, i, 29, .state = 1}))));
    return start;
}

static int undo_to(Bytes start)
{
    int undone = 0;
    for (; tab_frame(watched)->undo_label; undone++) {
        check(undone <= 2 * MAX_UNDO, "undoing never ends");
        action_send(watched->session, "edit.undo", NULL);
        await(watched, false);
    }
    Bytes now = board_as_saved();
    check(strcmp(now.data, start.data) == 0, "undo did not lead back to the start");
    free(now.data);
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
    shell.services.launch.library = path_of(arguments[1]);
    check(folder_list("patterns", note_pattern, NULL, &error) &&
              options_parse(1, arguments, &shell.services.launch.options, &error) &&
              window_open(&shell, &error),
          error.message);
    qsort(patterns, (size_t)pattern_count, sizeof *patterns, compare_paths);

    int undone = 0, most_tabs = 0;
    while (events < total || !undone) {
        Bytes start = begin_bout();
        for (long end = events + BOUT; events < end; most_tabs = MAX(most_tabs, shell.tabs.count))
            act();
        come_to_rest();
        undone += watched ? undo_to(start) : 0;
        free(start.data);
    }
    window_close(&shell);
    printf("%ld events in up to %d tabs; %d actions undone, back to the start each time\n", events,
           most_tabs, undone);
    return EXIT_SUCCESS;
}
