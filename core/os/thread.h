/* Threads, and a lock with a condition to wait on. */
#pragma once

#include <stdbool.h>

typedef struct Thread Thread;

/* NULL if the system has no thread to spare. */
Thread *thread_start(void (*run)(void *context), void *context);

/* Waits for the thread to end, and frees it. */
void thread_join(Thread *thread);

/* Lets another thread that is ready have this core. */
void thread_yield(void);

void thread_sleep(double seconds);

typedef struct Monitor Monitor;

#define WAIT_FOREVER (-1.0)

Monitor *monitor_new(void);
void monitor_free(Monitor *monitor);
void monitor_enter(Monitor *monitor);
void monitor_leave(Monitor *monitor);

/* Leaves the monitor until it is notified or `seconds` pass, or for no reason at all. */
void monitor_wait(Monitor *monitor, double seconds);

/* Wakes every thread that waits. */
void monitor_notify(Monitor *monitor);
