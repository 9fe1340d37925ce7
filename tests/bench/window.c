/* Runs the real window on a soup and prints three numbers: the clock at its first picture of the
 * board, the pictures a second that showed a new generation, and the longest time in seconds from
 * a click to the picture that has it painted. Usage: window LIBRARY_FOLDER [FLAGS] */
#include "frontend/window/shell/window.h"
#include "core/os/system.h"
#include "frontend/window/shell/loop.h"

#include <SDL.h>
#include <stdlib.h>

enum { CLICKS = 20, MILLISECONDS_APART = 150 };

static Shell shell;
static _Atomic double first_picture, clicked_at;
static atomic_bool is_over;
static double began, ended, slowest;
static int pictures;

// NOLINTBEGIN(*-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp): the linker's names
int __real_SDL_UpdateWindowSurface(SDL_Window *window);
int __wrap_SDL_UpdateWindowSurface(SDL_Window *window);

int __wrap_SDL_UpdateWindowSurface(SDL_Window *window)
{
    static int64_t generation;
    static RequestId requests_answered;
    const Frame *frame = shell_frame(&shell);
    int result = __real_SDL_UpdateWindowSurface(window);
    ended = system_clock();
    if (first_picture == 0 && frame->viewport.width && frame->rule)
        first_picture = ended;
    if (frame->generation != generation && pictures++ == 0)
        began = ended;
    generation = frame->generation;
    if (clicked_at == 0) {
        requests_answered = frame->last_done;
    } else if (frame->last_done > requests_answered) {
        slowest = MAX(slowest, ended - clicked_at);
        requests_answered = frame->last_done;
        clicked_at = 0;
    }
    shell.closing.is_window_done = is_over;
    return result;
}
// NOLINTEND(*-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp)

static void push_button(Uint32 type, int x)
{
    SDL_PushEvent(
        &(SDL_Event){.button = {.type = type, .button = SDL_BUTTON_LEFT, .x = x, .y = 400}});
}

static void play(void *context)
{
    (void)context;
    while (first_picture == 0)
        SDL_Delay(1);
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym.sym = SDLK_SPACE}});
    for (int i = 0; i < CLICKS; i++) {
        do
            SDL_Delay(MILLISECONDS_APART);
        while (clicked_at != 0);
        clicked_at = system_clock();
        push_button(SDL_MOUSEBUTTONDOWN, 400 + 10 * i);
        push_button(SDL_MOUSEBUTTONUP, 400 + 10 * i);
    }
    SDL_Delay(MILLISECONDS_APART);
    is_over = true;
}

int main(int count, char **arguments)
{
    Error error = {.message = "usage: window LIBRARY_FOLDER [FLAGS]"};
    if (count > 1)
        shell.services.launch.library = path_of(arguments[1]);
    if (count < 2 ||
        !options_parse(count - 1, arguments + 1, &shell.services.launch.options, &error) ||
        !window_open(&shell, &error)) {
        fprintf(stderr, "%s\n", error.message);
        return EXIT_FAILURE;
    }
    Thread *player = thread_start(play, NULL);
    loop_run(&shell);
    thread_join(player);
    window_close(&shell);
    printf("%f %f %f\n", first_picture, (pictures - 1) / (ended - began), slowest);
    return EXIT_SUCCESS;
}
