#include "core/os/system.h"

#include "core/base/basics.h"

#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

double system_clock(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

uint64_t system_entropy(void)
{
    uint64_t value;
    if (getentropy(&value, sizeof value) != 0)
        value = scramble((uint64_t)(system_clock() * 1e9)) ^ (uint64_t)getpid();
    return value;
}

void system_catch_signal(int number, void (*handler)(int number))
{
    sigaction(number, &(struct sigaction){.sa_handler = handler}, NULL);
}

int system_cores(void)
{
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
}

Path system_variable(const char *name)
{
    const char *value = getenv(name);
    return path_of(value ? value : "");
}

Path system_program(void)
{
    Path path;
    ssize_t length = readlink("/proc/self/exe", path.text, sizeof path.text - 1);
    path.text[MAX(length, 0)] = '\0';
    return path;
}

Path system_folder(UserFolder which)
{
    static const struct {
        const char *variable, *in_home;
    } places[] = {
        [FOLDER_CONFIG] = {"XDG_CONFIG_HOME", ".config/life"},
        [FOLDER_DATA] = {"XDG_DATA_HOME", ".local/share/life"},
        [FOLDER_STATE] = {"XDG_STATE_HOME", ".local/state/life"},
        [FOLDER_CACHE] = {"XDG_CACHE_HOME", ".cache/life"},
    };
    Path home = system_variable("HOME"), temporary = system_variable("TMPDIR");
    if (which == FOLDER_TEMPORARY)
        return path_is_absolute(temporary.text) ? temporary : path_of("/tmp");
    if (which == FOLDER_HOME)
        return home;
    Path base = system_variable(places[which].variable);
    if (path_is_absolute(base.text))
        return path_join(base.text, "life");
    return path_is_absolute(home.text) ? path_join(home.text, places[which].in_home) : path_of("");
}

/* Linux aligns a mapping for huge pages, and keeps it so when it moves, only if it is made of whole
 * ones. */
static size_t mapped_size(size_t size)
{
    const size_t huge = 2 << 20;
    return size < huge / 2 ? size : (size + huge - 1) / huge * huge;
}

static void *prefer_huge_pages(void *pages, size_t size)
{
    if (pages == MAP_FAILED)
        return NULL;
    madvise(pages, size, MADV_HUGEPAGE);
    return pages;
}

void *system_pages_new(size_t size)
{
    int flags = MAP_PRIVATE | MAP_ANONYMOUS;
    size = mapped_size(size);
    return prefer_huge_pages(mmap(NULL, size, PROT_READ | PROT_WRITE, flags, -1, 0), size);
}

void system_pages_free(void *pages, size_t size)
{
    if (pages)
        munmap(pages, mapped_size(size));
}

bool system_pages_forbid(void *pages, size_t size)
{
    return mprotect(pages, size, PROT_NONE) == 0;
}

bool system_pages_make_code(void *pages, size_t size)
{
    __builtin___clear_cache(pages, (char *)pages + size);
    return mprotect(pages, size, PROT_READ | PROT_EXEC) == 0;
}

void *system_pages_grow(void *pages, size_t old_size, size_t new_size)
{
    if (!pages)
        return system_pages_new(new_size);
#ifdef __SANITIZE_THREAD__ /* which does not notice mremap, and would see races on reused pages */
    void *grown = system_pages_new(new_size);
    if (grown) {
        __builtin_memcpy(grown, pages, old_size);
        system_pages_free(pages, old_size);
    }
    return grown;
#else
    new_size = mapped_size(new_size);
    return prefer_huge_pages(mremap(pages, mapped_size(old_size), new_size, MREMAP_MAYMOVE),
                             new_size);
#endif
}
