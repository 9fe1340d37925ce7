#include "core/os/thread.h"

#include "core/os/windows/wide.h"

#include <process.h>
#include <stdlib.h>

struct Thread {
    HANDLE handle;
    void (*run)(void *context);
    void *context;
};

struct Monitor {
    SRWLOCK lock;
    CONDITION_VARIABLE condition;
};

static unsigned __stdcall enter_thread(void *argument)
{
    Thread *thread = argument;
    thread->run(thread->context);
    return 0;
}

Thread *thread_start(void (*run)(void *context), void *context)
{
    Thread *thread = malloc(sizeof *thread);
    if (!thread)
        return NULL;
    *thread = (Thread){.run = run, .context = context};
    uintptr_t handle = _beginthreadex(NULL, 0, enter_thread, thread, 0, NULL);
    thread->handle = (HANDLE)handle; // NOLINT(performance-no-int-to-ptr): the library's way
    if (handle)
        return thread;
    free(thread);
    return NULL;
}

void thread_join(Thread *thread)
{
    WaitForSingleObject(thread->handle, INFINITE);
    CloseHandle(thread->handle);
    free(thread);
}

void thread_yield(void)
{
    SwitchToThread();
}

void thread_sleep(double seconds)
{
    Sleep((DWORD)(seconds * 1000));
}

Monitor *monitor_new(void)
{
    Monitor *monitor = malloc(sizeof *monitor);
    if (monitor)
        *monitor = (Monitor){SRWLOCK_INIT, CONDITION_VARIABLE_INIT};
    return monitor;
}

void monitor_free(Monitor *monitor)
{
    free(monitor);
}

void monitor_enter(Monitor *monitor)
{
    AcquireSRWLockExclusive(&monitor->lock);
}

void monitor_leave(Monitor *monitor)
{
    ReleaseSRWLockExclusive(&monitor->lock);
}

void monitor_wait(Monitor *monitor, double seconds)
{
    DWORD milliseconds = seconds < 0 ? INFINITE : (DWORD)(seconds * 1000 + 1);
    SleepConditionVariableSRW(&monitor->condition, &monitor->lock, milliseconds, 0);
}

void monitor_notify(Monitor *monitor)
{
    WakeAllConditionVariable(&monitor->condition);
}
