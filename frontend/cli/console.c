#include "frontend/cli/console.h"

#include "core/base/str.h"
#include "core/os/file.h"
#include "core/os/system.h"
#include "frontend/launch/print.h"

#include <signal.h>
#include <time.h>

#define QUIET_SECONDS 0.7
#define REDRAW_SECONDS 0.2

static volatile sig_atomic_t interruption;

static struct {
    bool is_terminal, has_line;
    double start, next_redraw;
    char note[48];
} console;

/* A later Ctrl-C ends the program at once. But `timeout` and logging out send a signal twice. */
static void note_interrupt(int number)
{
    static time_t first;
    first = interruption ? first : time(NULL);
    interruption = number;
    if (number == SIGINT && time(NULL) > first + 1)
        console_honour_interrupt();
}

static void catch_unless_ignored(int number)
{
    if (signal(number, SIG_IGN) != SIG_IGN)
        system_catch_signal(number, note_interrupt);
}

void console_catch_interrupt(void)
{
    catch_unless_ignored(SIGINT);
#ifdef SIGHUP
    catch_unless_ignored(SIGHUP);
#endif
    system_catch_signal(SIGTERM, note_interrupt);
}

void console_honour_interrupt(void)
{
    if (!interruption)
        return;
    signal(interruption, SIG_DFL);
    raise(interruption);
}

void console_hide_progress(void)
{
    console.is_terminal = false;
}

void console_set_note(const char *note)
{
    str_copy(console.note, sizeof console.note, note);
}

void console_clear(void)
{
    if (console.has_line)
        fprintf(stderr, "\r%79s\r", "");
    console.has_line = false;
}

static bool show_progress(void *context, double progress)
{
    (void)context;
    double now = console.is_terminal ? system_clock() : 0;
    if (console.is_terminal && now >= console.next_redraw) {
        console_clear();
        fputs(console.note, stderr);
        if (progress >= 0)
            fprintf(stderr, "%.1f%% after ", 100 * progress);
        fprintf(stderr, "%.0f s; Ctrl-C stops", now - console.start);
        console.has_line = true;
        console.next_redraw = now + REDRAW_SECONDS;
    }
    return !interruption;
}

static void show_warning(void *context, const char *message)
{
    (void)context;
    console_clear();
    print_line(stderr, "%s", message);
}

Task console_task(void)
{
#ifdef SIGXFSZ /* so that a limit on file size is a failed write, like a full disk */
    signal(SIGXFSZ, SIG_IGN);
#endif
    console.is_terminal = file_is_terminal(stderr);
    console.start = system_clock();
    console.next_redraw = console.start + QUIET_SECONDS;
    return (Task){.poll = show_progress, .warn = show_warning};
}
