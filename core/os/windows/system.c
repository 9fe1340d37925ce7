#include "core/os/system.h"

#include "core/base/basics.h"
#include "core/os/windows/wide.h"

#include <signal.h>
#include <string.h>

static int64_t ticks(void)
{
    LARGE_INTEGER now;
    QueryPerformanceCounter(&now);
    return now.QuadPart;
}

double system_clock(void)
{
    LARGE_INTEGER frequency;
    QueryPerformanceFrequency(&frequency);
    return (double)ticks() / (double)frequency.QuadPart;
}

uint64_t system_entropy(void)
{
    LUID unique = {0};
    AllocateLocallyUniqueId(&unique);
    return scramble((uint64_t)ticks()) ^
           scramble((uint64_t)unique.LowPart << 32 | GetCurrentThreadId());
}

static void (*handlers[NSIG])(int number);

/* The C library forgets a handler as it calls it. */
static void pass_signal_on(int number)
{
    signal(number, pass_signal_on);
    handlers[number](number);
}

void system_catch_signal(int number, void (*handler)(int number))
{
    handlers[number] = handler;
    signal(number, pass_signal_on);
}

int system_cores(void)
{
    SYSTEM_INFO info;
    GetSystemInfo(&info);
    return (int)info.dwNumberOfProcessors;
}

Path system_variable(const char *name)
{
    Wide value;
    DWORD length = GetEnvironmentVariableW(wide_from(name).text, value.text, PATH_SIZE);
    return wide_to_path(length && length < PATH_SIZE ? value.text : L"");
}

Path system_program(void)
{
    Wide path;
    return wide_to_path(GetModuleFileNameW(NULL, path.text, PATH_SIZE) ? path.text : L"");
}

Path system_folder(UserFolder which)
{
    if (which == FOLDER_HOME || which == FOLDER_TEMPORARY)
        return system_variable(which == FOLDER_HOME ? "USERPROFILE" : "TEMP");
    Path base = system_variable(which == FOLDER_STATE || which == FOLDER_CACHE ? "LOCALAPPDATA"
                                                                               : "APPDATA");
    return base.text[0] ? path_join(base.text, "life") : base;
}

void *system_pages_new(size_t size)
{
    return VirtualAlloc(NULL, size, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
}

void system_pages_free(void *pages, size_t size)
{
    (void)size;
    if (pages)
        VirtualFree(pages, 0, MEM_RELEASE);
}

bool system_pages_forbid(void *pages, size_t size)
{
    DWORD before;
    return VirtualProtect(pages, size, PAGE_NOACCESS, &before);
}

bool system_pages_make_code(void *pages, size_t size)
{
    DWORD before;
    return VirtualProtect(pages, size, PAGE_EXECUTE_READ, &before) &&
           FlushInstructionCache(GetCurrentProcess(), pages, size);
}

void *system_pages_grow(void *pages, size_t old_size, size_t new_size)
{
    void *grown = system_pages_new(new_size);
    if (grown && pages) {
        memcpy(grown, pages, old_size);
        system_pages_free(pages, old_size);
    }
    return grown;
}
