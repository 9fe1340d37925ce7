/* Windows tells each top-level window that the session ends, and may end the process as soon as
 * they have answered. SDL only queues such news, so a hidden window listens for it. */
#include "frontend/desktop/ending.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

static bool is_due;

static struct {
    void (*save_work)(void *context);
    void *context;
} last_act;

/* The default answer to WM_QUERYENDSESSION is yes. */
static LRESULT CALLBACK take_message(HWND window, UINT message, WPARAM is_ending, LPARAM reason)
{
    if (message != WM_ENDSESSION || !is_ending || is_due)
        return DefWindowProcW(window, message, is_ending, reason);
    is_due = true;
    last_act.save_work(last_act.context);
    ExitProcess(0);
}

void ending_watch(void (*save_work)(void *context), void *context)
{
    last_act.save_work = save_work;
    last_act.context = context;
    WNDCLASSW kind = {.lpfnWndProc = take_message,
                      .hInstance = GetModuleHandleW(NULL),
                      .lpszClassName = L"LifeEnding"};
    RegisterClassW(&kind);
    CreateWindowW(kind.lpszClassName, L"Life", 0, 0, 0, 0, 0, NULL, NULL, kind.hInstance, NULL);
}

bool ending_is_due(void)
{
    return is_due;
}
