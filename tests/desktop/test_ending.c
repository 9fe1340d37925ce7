#include "core/os/thread.h"
#include "frontend/desktop/ending.h"
#include "frontend/desktop/wake.h"
#include "tests/desktop/display.h"
#include "tests/support/test.h"

#include <SDL.h>
#include <X11/Xlib.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static void start_window(void (*save_work)(void *context))
{
    Error error;
    ending_watch(save_work, NULL);
    ck_assert(SDL_Init(SDL_INIT_VIDEO) == 0 && SDL_CreateWindow("", 0, 0, 100, 100, 0));
    ck_assert(wake_start(&error));
}

static void await_wake(void)
{
    for (SDL_Event event; SDL_WaitEvent(&event) && event.type != SDL_USEREVENT;)
        ck_assert(event.type != SDL_QUIT);
}

static const int signals[] = {SIGTERM, SIGHUP, SIGINT};

TEST_EACH(a_signal_wakes_the_window_to_end, LENGTH(signals))
{
    signal(signals[_i], SIG_DFL);
    display_start();
    start_window(NULL);
    ck_assert(!ending_is_due());
    raise(signals[_i]);
    if (signals[_i] != SIGINT)
        raise(signals[_i]);
    await_wake();
    ck_assert(ending_is_due());
    wake_stop();
}

TEST(a_hangup_stays_ignored_under_nohup)
{
    signal(SIGHUP, SIG_IGN);
    ending_watch(NULL, NULL);
    raise(SIGHUP);
    ck_assert(!ending_is_due());
}

static atomic_bool is_asked_to_save;

/* Like the game's thread, it wakes the window all the time. */
static void work(void *unused)
{
    while (!is_asked_to_save) {
        wake_window(unused);
        thread_sleep(0.0001);
    }
    write_file("saved", "the work");
}

static Thread *worker;

static void save_work(void *unused)
{
    (void)unused;
    is_asked_to_save = true;
    thread_join(worker);
}

TEST(work_is_saved_when_the_display_is_lost)
{
    pid_t server = display_start(), window = fork();
    if (window == 0) {
        ck_assert(freopen("errors", "w", stderr) && setvbuf(stderr, NULL, _IONBF, 0) == 0);
        start_window(save_work);
        worker = thread_start(work, NULL);
        await_wake();
        kill(server, SIGTERM);
        for (SDL_Event event;;)
            SDL_WaitEvent(&event);
    }
    int status;
    ck_assert(waitpid(window, &status, 0) == window && WIFEXITED(status));
    ck_assert_str_eq(read_file("saved"), "the work");
    ck_assert_str_eq(read_file("errors"), "life: the connection to the display was lost\n");
}

static void note_saving(void *unused)
{
    (void)unused;
    write_file("saved", "the work");
}

TEST(a_message_to_a_vanished_window_is_harmless_and_other_refusals_save_the_work)
{
    display_start();
    pid_t window = fork();
    if (window == 0) {
        ck_assert(freopen("errors", "w", stderr) && setvbuf(stderr, NULL, _IONBF, 0) == 0);
        start_window(note_saving);
        Display *display = XOpenDisplay(NULL);
        Window gone = XAllocID(display);
        XSendEvent(display, gone, False, 0, &(XEvent){.xclient = {ClientMessage, .format = 32}});
        XMapWindow(display, gone);
        XSync(display, False);
        _exit(EXIT_SUCCESS);
    }
    ck_assert(!program_succeeds(window));
    ck_assert_str_eq(read_file("saved"), "the work");
    assert_contains(read_file("errors"), "life: the display refused request 8: BadWindow");
}
