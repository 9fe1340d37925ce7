#include "core/rule/vet/program/guard.h"

#include "core/base/str.h"
#include "core/os/file.h"
#include "core/os/subprocess.h"
#include "core/os/thread.h"
#include "core/rule/vet/vet.h"

#include <stdarg.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

/* The watch counts its own rounds rather than read a clock, so a machine that sleeps is no hang. */
enum { ROUNDS_A_SECOND = 20, HANG_SECONDS = 2 };

typedef struct {
    _Atomic(const char *) what;
    _Atomic(const uint8_t *) cells;
    atomic_uint ticks;
    char apart[128]; /* keeps each post in a cache line of its own */
} Post;

static Post posts[GUARDED_THREADS];
static _Thread_local Post *own;
static FILE *verdict;
static _Atomic(const char *) circumstances;

static _Noreturn void conclude(char finding, const char *text)
{
    static atomic_flag is_concluded = ATOMIC_FLAG_INIT;
    while (atomic_flag_test_and_set(&is_concluded))
        thread_sleep(1);
    fprintf(verdict, "%c%s", finding, text);
    _Exit(fflush(verdict) == 0 ? EXIT_SUCCESS : EXIT_FAILURE);
}

void guard_acquit(const char *report)
{
    conclude(VERDICT_SOUND, report);
}

void guard_convict(const uint8_t cells[9], const char *format, ...)
{
    char text[MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    for (int i = 0; cells && i < 9; i++)
        str_append(text, sizeof text, "%s %d",
                   i == 0  ? ", on the neighbourhood"
                   : i % 3 ? ""
                           : " /",
                   cells[i]);
    const char *words = circumstances;
    str_append(text, sizeof text, "%s", words ? words : "");
    conclude(VERDICT_FAULTY, text);
}

static const char *culprit(void)
{
    return own && own->what ? own->what : "it";
}

static void report_crash(const char *kind)
{
    guard_convict(own ? own->cells : NULL, "%s crashed with %s%s", culprit(), kind,
                  strstr(kind, "bus") ? ", as a half-written file does" : "");
}

static void report_exit(void)
{
    guard_convict(own ? own->cells : NULL, "%s called exit()", culprit());
}

static void watch(void *context)
{
    (void)context;
    unsigned seen[GUARDED_THREADS] = {0}, rounds[GUARDED_THREADS] = {0};
    for (;;) {
        thread_sleep(1.0 / ROUNDS_A_SECOND);
        for (int i = 0; i < GUARDED_THREADS; i++) {
            const char *what = posts[i].what;
            unsigned ticks = posts[i].ticks;
            rounds[i] = what && ticks == seen[i] ? rounds[i] + 1 : 0;
            seen[i] = ticks;
            if (rounds[i] > HANG_SECONDS * ROUNDS_A_SECOND)
                guard_convict(posts[i].cells, "%s hangs: it did not return within %d seconds", what,
                              HANG_SECONDS);
        }
    }
}

bool guard_start(const char *verdict_file)
{
    Error error;
    verdict = file_create(verdict_file, &error);
    if (!verdict)
        fprintf(stderr, "%s\n", error.message);
    return verdict && atexit(report_exit) == 0 && thread_start(watch, NULL);
}

void guard_take_post(int post)
{
    own = &posts[post];
    process_catch_crashes(report_crash);
}

void guard_begin(const char *what, const uint8_t cells[9])
{
    own->what = what;
    own->cells = cells;
    guard_tick();
}

void guard_set_circumstances(const char *words)
{
    circumstances = words;
}

void guard_tick(void)
{
    unsigned ticks = atomic_load_explicit(&own->ticks, memory_order_relaxed);
    atomic_store_explicit(&own->ticks, ticks + 1, memory_order_relaxed);
}
